// SPDX-License-Identifier: MIT
/* One pass of perf record over its buffers: the side band, then each trace. */
#include <linux/perf_event.h>
#include <stdlib.h>

#include "tests/tools/write-capture/capture.h"

#define RECORD_FINISHED_ROUND 68
#define RECORD_AUXTRACE 71
#define AUXTRACE_SIZE 48

/* A stretch of one CPU's trace. */
struct span {
	uint64_t start, end;
};

static uint64_t trace_end(const struct cpu *cpu)
{
	return cpu->trace_offset + cpu->trace.size;
}

/*
 * A snapshot is the last buffer_size bytes. The first is taken after the ring
 * has wrapped; the later ones come soon enough to overlap.
 */
bool round_is_due(const struct capture *capture, const struct cpu *cpu)
{
	size_t size = capture->options.buffer_size;

	if (capture->options.snapshot)
		size += size / 2;
	return cpu->trace.size >= size;
}

static struct span span_to_write(const struct options *options, const struct cpu *cpu, bool last)
{
	struct span span = { cpu->trace_offset, trace_end(cpu) };

	if (options->snapshot && cpu->trace.size > options->buffer_size)
		span.start = span.end - options->buffer_size;
	if (options->split && !last)
		span.end = cpu->split_offset > span.start ? cpu->split_offset : span.start;
	return span;
}

static uint64_t aux_flags(const struct capture *capture)
{
	static const uint64_t losses[] = { 0, PERF_AUX_FLAG_TRUNCATED, 0, PERF_AUX_FLAG_COLLISION };

	return (capture->options.snapshot ? PERF_AUX_FLAG_OVERWRITE : 0) |
	       (capture->options.lossy ? losses[capture->rounds % 4] : 0);
}

/* In snapshot mode the driver's head is a place in the ring, not a total. */
static uint64_t aux_offset(const struct options *options, struct span span)
{
	return options->snapshot ? span.start % options->buffer_size : span.start;
}

static void write_auxtrace_header(struct capture *capture, const struct cpu *cpu, struct span span)
{
	bool per_thread = capture->options.thread_source == FROM_BUFFER;
	struct bytes bytes = { 0 };
	size_t start = begin_record(&bytes, RECORD_AUXTRACE, 0);

	put64(&bytes, round_up(span.end - span.start, 8));
	put64(&bytes, aux_offset(&capture->options, span));
	put64(&bytes, capture->rounds);
	put32(&bytes, cpu->number);
	put32(&bytes, per_thread ? cpu->thread->tid : UINT32_MAX);
	put32(&bytes, per_thread ? UINT32_MAX : cpu->number);
	put32(&bytes, 0);
	end_record(&bytes, start);
	put64(&capture->aux_index, capture->position);
	put64(&capture->aux_index, AUXTRACE_SIZE);
	emit(capture, bytes.data, bytes.size);
	free(bytes.data);
}

/* List the samples that are whole in the file; keep those still to come. */
static void settle_samples(struct capture *capture, struct cpu *cpu, struct span span)
{
	const struct sample *samples = (const void *)cpu->samples.data;
	size_t count = cpu->samples.size / sizeof(*samples), done = 0;

	for (; done < count && samples[done].trace_end <= span.end; done++)
		if (!capture->options.snapshot || samples[done].trace_start >= span.start)
			write_expected(capture, &samples[done]);
	drop_front(&cpu->samples, done * sizeof(*samples));
}

static void write_trace(struct capture *capture, struct cpu *cpu, struct span span, bool cut_short)
{
	static const uint8_t zeros[8];
	bool framed = capture->options.form != FORM_RAW;
	size_t size = span.end - span.start, done;

	if (!size)
		return;
	if (framed)
		write_auxtrace_header(capture, cpu, span);
	if (cut_short) {
		size = (size / 2) | 1;
		span.end = span.start + size;
	}
	emit(capture, cpu->trace.data + (span.start - cpu->trace_offset), size);
	if (framed && !cut_short)
		emit(capture, zeros, round_up(size, 8) - size);
	settle_samples(capture, cpu, span);

	done = (capture->options.snapshot ? span.start : span.end) - cpu->trace_offset;
	drop_front(&cpu->trace, done);
	cpu->trace_offset += done;
}

static void finish_round(struct capture *capture)
{
	struct perf_event_header record = { RECORD_FINISHED_ROUND, 0, sizeof(record) };

	if (capture->options.form != FORM_RAW)
		emit(capture, &record, sizeof(record));
	capture->rounds++;
}

void write_round(struct capture *capture, bool last)
{
	const struct options *options = &capture->options;
	bool killed = last && options->killed;
	struct span spans[MAX_CPUS] = { 0 };

	for (uint32_t i = 0; i < options->cpus; i++) {
		struct cpu *cpu = &capture->cpus[i];

		put_zeros(&cpu->trace, options->buffer_padding);
		spans[i] = span_to_write(options, cpu, last);
		if (spans[i].end > spans[i].start)
			note_aux(capture, cpu, aux_offset(options, spans[i]),
				 spans[i].end - spans[i].start, aux_flags(capture));
	}
	if (last && !killed)
		exit_tasks(capture);
	if (!options->late || killed) {
		write_sideband(capture, &capture->late_sideband);
		write_sideband(capture, &capture->sideband);
	}
	for (uint32_t i = 0; i < options->cpus; i++)
		write_trace(capture, &capture->cpus[i], spans[i], killed && i + 1 == options->cpus);
	if (killed)
		return;

	write_sideband(capture, &capture->late_sideband);
	put(&capture->late_sideband, capture->sideband.data, capture->sideband.size);
	capture->sideband.size = 0;
	finish_round(capture);
	if (last)
		write_sideband(capture, &capture->late_sideband);
}
