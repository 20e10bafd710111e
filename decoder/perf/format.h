/* SPDX-License-Identifier: MIT */
/* The parts of perf.data that perf defines itself, beyond <linux/perf_event.h>. */
#ifndef DECODER_PERF_FORMAT_H
#define DECODER_PERF_FORMAT_H

#include <linux/perf_event.h>

#include "decoder/support/bytes.h"

#define RECORD_HEADER_SIZE 8
#define AUXTRACE_RECORD_SIZE 48

enum tool_record {
	RECORD_ATTR = 64,
	RECORD_TRACING_DATA = 66,
	RECORD_BUILD_ID = 67,
	RECORD_FINISHED_ROUND = 68,
	RECORD_ID_INDEX = 69,
	RECORD_AUXTRACE_INFO = 70,
	RECORD_AUXTRACE = 71,
	RECORD_TIME_CONV = 79,
	RECORD_FEATURE = 80,
	RECORD_COMPRESSED = 81,
	RECORD_COMPRESSED2 = 83,
};

enum feature {
	FEATURE_BUILD_ID = 2,
	FEATURE_HOSTNAME = 3,
	FEATURE_OS_RELEASE = 4,
	FEATURE_VERSION = 5,
	FEATURE_ARCH = 6,
	FEATURE_CPUID = 9,
	FEATURE_COMMAND_LINE = 11,
	FEATURE_EVENT_DESCRIPTIONS = 12,
	FEATURE_NUMA_TOPOLOGY = 14,
	FEATURE_PMU_MAPPINGS = 16,
	FEATURE_CACHE = 20,
	FEATURE_CACHE_LINE_SIZE = 34,
	FEATURE_BITS = 256,
};

struct perf_record {
	uint32_t type;
	uint16_t misc;
	uint16_t size; /* with the header; 0 for no record */
	struct cursor body;
};

/* The body is for the caller to check, once it knows that size bytes are there. */
static inline struct perf_record perf_record_at(const uint8_t *bytes)
{
	uint64_t header = load_u64(bytes);
	uint16_t size = (uint16_t)(header >> 48);

	return (struct perf_record){
		.type = (uint32_t)header,
		.misc = (uint16_t)(header >> 32),
		.size = size,
		.body = { bytes + RECORD_HEADER_SIZE,
			  size > RECORD_HEADER_SIZE ? size - (size_t)RECORD_HEADER_SIZE : 0,
			  false },
	};
}

/* False, taking nothing, if no whole record is next. */
static inline bool take_record(struct cursor *cursor, struct perf_record *record)
{
	if (cursor->left < RECORD_HEADER_SIZE)
		return false;
	*record = perf_record_at(cursor->at);
	if (record->size < RECORD_HEADER_SIZE || record->size > cursor->left)
		return false;
	take(cursor, record->size);
	return true;
}

#endif
