// SPDX-License-Identifier: MIT
/* What perf says about the trace: its kind, each CPU's identity, and the clock. */
#include <inttypes.h>

#include "decoder/recording.h"

#define WORD sizeof(uint64_t)
#define AUXTRACE_ARM_SPE 4
#define VERSION_1_WORDS 2
#define VERSION_2_HEADER_WORDS 4

static const char *trace_name(uint32_t type)
{
	static const char *const names[] = {
		[1] = "Intel PT",    [2] = "Intel BTS",	    [3] = "CoreSight",
		[5] = "s390 CPU-MF", [6] = "HiSilicon PTT",
	};

	return type < ARRAY_SIZE(names) && names[type] ? names[type] : "unknown";
}

static struct cursor take_words(struct cursor *cursor, uint64_t count)
{
	return take(cursor, MIN(count, UINT32_MAX) * WORD);
}

static enum armspe_status read_cpu_block(struct capture *capture, struct cursor *blocks)
{
	struct cursor values;
	struct capture_cpu *cpu;
	uint64_t number, pmu_type;

	take_u64(blocks); /* a magic number */
	number = take_u64(blocks);
	values = take_words(blocks, take_u64(blocks));
	if (blocks->overrun)
		return ARMSPE_OK;
	if (number >= ARMSPE_MAX_CPUS)
		return spe_refuse(capture, ARMSPE_E_LIMIT,
				  "the SPE metadata has CPU %" PRIu64 "; the limit is %d CPUs",
				  number, ARMSPE_MAX_CPUS);
	cpu = spe_capture_cpu(capture, (int32_t)number);
	if (!cpu)
		return ARMSPE_E_MEMORY;
	cpu->midr = (uint32_t)take_u64(&values);
	pmu_type = take_u64(&values);
	take_u64(&values); /* the minimum interval */
	cpu->filterable_events = take_u64(&values);
	return spe_add_spe_pmu(capture, (uint32_t)pmu_type);
}

static enum armspe_status read_version_2(struct capture *capture, struct cursor words)
{
	struct cursor blocks = words;
	uint64_t header_words, count;

	capture->metadata_version = (uint32_t)take_u64(&words);
	header_words = take_u64(&words);
	TRY(spe_add_spe_pmu(capture, (uint32_t)take_u64(&words)));
	count = take_u64(&words);
	if (count > ARMSPE_MAX_CPUS)
		return spe_refuse(capture, ARMSPE_E_LIMIT,
				  "the SPE metadata lists %" PRIu64 " CPUs; the limit is %d", count,
				  ARMSPE_MAX_CPUS);
	take_words(&blocks, header_words);
	blocks.overrun |= header_words < VERSION_2_HEADER_WORDS;
	for (; count && !blocks.overrun; count--)
		TRY(read_cpu_block(capture, &blocks));
	capture->bad_metadata |= blocks.overrun;
	return ARMSPE_OK;
}

enum armspe_status spe_read_auxtrace_info(struct capture *capture, struct perf_record *record)
{
	uint32_t type = take_u32(&record->body);

	take_u32(&record->body);
	if (type != AUXTRACE_ARM_SPE) {
		capture->recording->info.other_trace = trace_name(type);
		return ARMSPE_OK;
	}
	capture->has_spe = true;
	if (record->body.left / WORD > VERSION_1_WORDS)
		return read_version_2(capture, record->body);
	capture->metadata_version = 1;
	capture->bad_metadata |= record->body.left / WORD < VERSION_1_WORDS;
	return spe_add_spe_pmu(capture, (uint32_t)take_u64(&record->body));
}

enum armspe_status spe_read_time_conv(struct capture *capture, struct perf_record *record)
{
	struct clock clock = CLOCK_OF_TICKS;
	uint64_t shift = take_u64(&record->body), base, mask;

	clock.multiplier = take_u64(&record->body);
	clock.zero = take_u64(&record->body);
	if (record->body.overrun || !clock.multiplier || shift >= 64)
		return ARMSPE_OK;
	clock.shift = (unsigned int)shift;
	base = take_u64(&record->body);
	mask = take_u64(&record->body);
	take(&record->body, 1); /* whether zero is valid, which perf's decoder does not ask */
	if (take_number(&record->body, 1)) {
		clock.base = base;
		clock.mask = mask;
	}
	capture->clock = clock;
	capture->has_clock = true;
	return ARMSPE_OK;
}
