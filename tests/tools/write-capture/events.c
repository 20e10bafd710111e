// SPDX-License-Identifier: MIT
/*
 * The recorded events, in order: one for each SPE PMU, the dummy that carries
 * the side band and, with --samples, cycles. Also the clock and SPE metadata.
 */
#include <linux/perf_event.h>

#include "tests/tools/write-capture/capture.h"

#define RECORD_AUXTRACE_INFO 70
#define RECORD_TIME_CONV 79
#define AUXTRACE_ARM_SPE 4
#define CPU_BLOCK_MAGIC 0x1010101010101010ULL
#define MIN_INTERVAL 1024

/* A counter of 19.2 MHz, so that a tick is no whole number of nanoseconds. */
#define TIME_SHIFT 22
#define TIME_MULT 218453333ULL
#define TIME_ZERO 1000000ULL

uint64_t nanoseconds(uint64_t ticks)
{
	uint64_t fraction = ticks & ((1 << TIME_SHIFT) - 1);

	return TIME_ZERO + (ticks >> TIME_SHIFT) * TIME_MULT + (fraction * TIME_MULT >> TIME_SHIFT);
}

uint32_t tracking_event(const struct options *options)
{
	return options->nr_clusters;
}

uint32_t nr_events(const struct options *options)
{
	return tracking_event(options) + 1 + options->samples;
}

uint64_t event_id(uint32_t event, uint32_t cpu)
{
	return 1000ULL * (event + 1) + cpu;
}

bool is_timeless(const struct options *options)
{
	return options->thread_source == FROM_BUFFER && options->no_timestamps;
}

void put_event_name(struct bytes *bytes, const struct options *options, uint32_t event)
{
	char name[32];

	snprintf(name, sizeof(name), "arm_spe_%u//", event);
	if (event < tracking_event(options))
		put_string(bytes, name);
	else
		put_string(bytes, event == tracking_event(options) ? "dummy:u" : "cycles");
}

static void describe_event(struct perf_event_attr *attr, const struct options *options,
			   uint32_t event)
{
	if (event < tracking_event(options)) {
		attr->type = FIRST_PMU_TYPE + event;
		attr->config = (options->no_timestamps ? 0U : 1U) | (options->no_pa ? 0U : 2U);
		attr->sample_type |= PERF_SAMPLE_DATA_SRC;
		if (!options->no_pa)
			attr->sample_type |= PERF_SAMPLE_PHYS_ADDR;
	} else if (event == tracking_event(options)) {
		attr->type = PERF_TYPE_SOFTWARE;
		attr->config = PERF_COUNT_SW_DUMMY;
		attr->mmap = attr->mmap2 = attr->task = 1;
		attr->comm = attr->comm_exec = 1;
		attr->mmap_data = !options->no_data_maps;
		attr->build_id = options->build_id == ID_IN_MMAP;
		attr->context_switch = options->thread_source != FROM_CONTEXT &&
				       options->thread_source != FROM_BUFFER;
	} else {
		attr->sample_type |= PERF_SAMPLE_REGS_USER;
		attr->sample_regs_user = (1ULL << SAMPLED_REGISTERS) - 1;
	}
}

void put_attr(struct bytes *bytes, const struct options *options, uint32_t event)
{
	struct perf_event_attr attr = {
		.size = options->attr_size,
		.sample_period = MIN_INTERVAL,
		.sample_type = PERF_SAMPLE_IP | PERF_SAMPLE_TID | PERF_SAMPLE_IDENTIFIER,
		.read_format = PERF_FORMAT_ID,
		.sample_id_all = 1,
	};
	size_t known = attr.size < sizeof(attr) ? attr.size : sizeof(attr);

	if (!is_timeless(options))
		attr.sample_type |= PERF_SAMPLE_TIME | PERF_SAMPLE_CPU;
	describe_event(&attr, options, event);
	put(bytes, &attr, known);
	put_zeros(bytes, attr.size - known);
}

void put_ids(struct bytes *bytes, const struct options *options, uint32_t event)
{
	for (uint32_t cpu = 0; cpu < options->cpus; cpu++)
		put64(bytes, event_id(event, cpu));
}

/* perf knows the type and the capabilities of the first PMU only. */
static void put_cpu_blocks(struct bytes *bytes, const struct options *options)
{
	uint32_t cpu = 0;

	for (uint32_t i = 0; i < options->nr_clusters; i++) {
		for (uint32_t j = 0; j < options->clusters[i].cpus; j++) {
			put64(bytes, CPU_BLOCK_MAGIC);
			put64(bytes, cpu++);
			put64(bytes, options->block_words - 3);
			put64(bytes, options->clusters[i].midr);
			put64(bytes, i ? UINT64_MAX : FIRST_PMU_TYPE);
			put64(bytes, i ? 0 : MIN_INTERVAL);
			if (options->block_words == 7)
				put64(bytes, i ? 0 : options->exotic ? 0xff0ffe : 0xaa);
		}
	}
}

void put_preamble(struct bytes *bytes, const struct options *options)
{
	size_t start = begin_record(bytes, RECORD_TIME_CONV, 0);

	put64(bytes, TIME_SHIFT);
	put64(bytes, TIME_MULT);
	put64(bytes, TIME_ZERO);
	put64(bytes, 0);
	put64(bytes, (1ULL << 56) - 1);
	put(bytes, "\1\1\0\0\0\0\0", 8); /* zero is valid; a short counter */
	end_record(bytes, start);

	start = begin_record(bytes, RECORD_AUXTRACE_INFO, 0);
	put32(bytes, AUXTRACE_ARM_SPE);
	put32(bytes, 0);
	if (options->metadata == 1) {
		put64(bytes, FIRST_PMU_TYPE);
		put64(bytes, 0);
	} else {
		put64(bytes, 2);
		put64(bytes, 4);
		put64(bytes, FIRST_PMU_TYPE);
		put64(bytes, options->cpus);
		put_cpu_blocks(bytes, options);
	}
	end_record(bytes, start);
}
