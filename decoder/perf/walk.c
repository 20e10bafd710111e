// SPDX-License-Identifier: MIT
/* A file is walked twice: for what describes the trace, wherever that lies; then for the trace. */
#include "decoder/recording.h"

/* perf's types are far below this, so a larger one is damage and not a newer perf. */
#define MAX_RECORD_TYPE 0xffff

static bool is_auxtrace_header(const uint8_t *bytes)
{
	struct perf_record record = perf_record_at(bytes);

	return record.type == RECORD_AUXTRACE && !record.misc &&
	       record.size == AUXTRACE_RECORD_SIZE;
}

/* Only an AUXTRACE header is distinct enough to be found again. False if none follows. */
static bool skip_to_trace(struct reader *reader)
{
	const uint8_t *bytes;

	do {
		spe_reader_skip(reader, 1);
		bytes = reader_peek(reader, RECORD_HEADER_SIZE);
	} while (bytes && !is_auxtrace_header(bytes));
	return bytes;
}

enum armspe_status spe_next_record(struct capture *capture, struct perf_record *record)
{
	struct reader *reader = &capture->reader;
	const uint8_t *bytes;

	*record = (struct perf_record){ 0 };
	while ((bytes = reader_peek(reader, RECORD_HEADER_SIZE))) {
		struct perf_record header = perf_record_at(bytes);
		uint64_t offset = reader->offset;
		bool is_sound =
			header.size >= RECORD_HEADER_SIZE && header.type <= MAX_RECORD_TYPE &&
			(header.type != RECORD_AUXTRACE || header.size >= AUXTRACE_RECORD_SIZE);

		if (is_sound && (bytes = reader_peek(reader, header.size))) {
			*record = perf_record_at(bytes);
			spe_reader_skip(reader, record->size);
			if (record->type == RECORD_TRACING_DATA) {
				spe_reader_skip(reader,
						(take_u32(&record->body) + UINT64_C(7)) / 8 * 8);
				record->body.left = 0;
			}
			return ARMSPE_OK;
		}
		if (!skip_to_trace(reader) && is_sound)
			capture->cut_short = true;
		else if (!capture->first_bad_offset)
			capture->first_bad_offset = offset;
	}
	if (reader->failure)
		return spe_refuse(capture, ARMSPE_E_IO, "cannot be read");
	if (spe_reader_skip(reader, RECORD_HEADER_SIZE) && !capture->first_bad_offset)
		capture->cut_short = true;
	return ARMSPE_OK;
}

enum armspe_status spe_buffer_of(struct capture *capture, struct perf_record *record,
				 struct trace_buffer *buffer)
{
	*buffer =
		(struct trace_buffer){ .fd = capture->reader.fd, .offset = capture->reader.offset };
	buffer->size = take_u64(&record->body);
	buffer->position = take_u64(&record->body);
	buffer->reference = take_u64(&record->body);
	buffer->ring = take_u32(&record->body);
	buffer->tid = take_s32(&record->body);
	buffer->cpu = take_s32(&record->body);
	if (buffer->cpu < -1 || buffer->cpu >= ARMSPE_MAX_CPUS)
		return spe_refuse(capture, ARMSPE_E_LIMIT,
				  "trace from CPU %u; the limit is %d CPUs", (uint32_t)buffer->cpu,
				  ARMSPE_MAX_CPUS);
	return ARMSPE_OK;
}

enum armspe_status spe_count_buffer(struct capture *capture, const struct trace_buffer *buffer)
{
	struct capture_cpu *cpu = spe_capture_cpu(capture, buffer->cpu);

	if (!cpu)
		return ARMSPE_E_MEMORY;
	cpu->has_trace = true;
	cpu->trace_bytes += buffer->size;
	capture->buffers = capture->raw ? 1 : capture->buffers + 1;
	return ARMSPE_OK;
}

/* In a file, passes over a buffer's trace, and keeps the part that is there. */
static void skip_trace(struct capture *capture, struct trace_buffer *buffer)
{
	uint64_t size = spe_reader_skip(&capture->reader, buffer->size);

	capture->cut_short |= size < buffer->size && !capture->raw;
	buffer->size = size;
}

static struct trace_buffer skip_bare_buffer(struct capture *capture)
{
	struct trace_buffer buffer = {
		.size = UINT64_MAX, .tid = -1, .cpu = -1, .fd = capture->reader.fd
	};

	skip_trace(capture, &buffer);
	return buffer;
}

enum armspe_status spe_survey(struct capture *capture)
{
	struct trace_buffer buffer;
	struct perf_record record;

	if (capture->raw) {
		buffer = skip_bare_buffer(capture);
		return spe_count_buffer(capture, &buffer);
	}
	for (;;) {
		TRY(spe_next_record(capture, &record));
		if (!record.size)
			break;
		TRY(spe_read_record(capture, &record));
		if (record.type == RECORD_AUXTRACE) {
			TRY(spe_buffer_of(capture, &record, &buffer));
			skip_trace(capture, &buffer);
			TRY(spe_count_buffer(capture, &buffer));
		}
	}
	spe_end_compressed(capture);
	return ARMSPE_OK;
}

void spe_rewind(struct capture *capture)
{
	spe_reader_seek(&capture->reader, capture->data_offset, capture->data_end);
}

enum armspe_status spe_next_buffer(struct capture *capture, struct trace_buffer *buffer)
{
	struct held_trace *held = &capture->held;
	struct perf_record record;

	*buffer = (struct trace_buffer){ 0 };
	if (capture->reader.is_stream) {
		if (held->taken < held->ready)
			*buffer = held->buffers.items[held->taken++];
		return ARMSPE_OK;
	}
	if (capture->raw) {
		*buffer = skip_bare_buffer(capture);
		return ARMSPE_OK;
	}
	do {
		TRY(spe_next_record(capture, &record));
		if (record.type == RECORD_AUXTRACE) {
			TRY(spe_buffer_of(capture, &record, buffer));
			skip_trace(capture, buffer);
		}
	} while (record.size && !buffer->size);
	if (buffer->size && ((size_t)buffer->cpu + 1 >= capture->cpus.count ||
			     !capture->cpus.items[buffer->cpu + 1].core))
		return spe_refuse(capture, ARMSPE_E_IO, "the file changed while it was being read");
	return ARMSPE_OK;
}

enum armspe_status spe_read_buffer(const struct capture *capture, const struct trace_buffer *buffer,
				   uint64_t offset, uint8_t *bytes, size_t size,
				   struct armspe_error *error)
{
	if (!buffer->memory)
		return spe_read_at(buffer->fd, bytes, size, buffer->offset + offset, capture->name,
				   error);
	memcpy(bytes, buffer->memory + offset, size);
	return ARMSPE_OK;
}
