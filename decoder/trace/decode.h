/* SPDX-License-Identifier: MIT */
/* Turns trace in memory into records. */
#ifndef DECODER_TRACE_DECODE_H
#define DECODER_TRACE_DECODE_H

#include "decoder/trace/gather.h"
#include "decoder/trace/recover.h"

/* From counter ticks to perf's nanoseconds. */
struct clock {
	uint64_t zero, multiplier;
	uint64_t base, mask; /* of a counter with fewer than 64 bits */
	unsigned int shift;
};

#define CLOCK_OF_TICKS ((struct clock){ .multiplier = 1, .mask = UINT64_MAX })

/* Start with { 0 }. One decoder serves any number of traces, and adds up what it meets. */
struct decoder {
	struct trace trace;
	const uint8_t *at;
	unsigned int previous_slots;
	unsigned int cache_pause; /* batches to decode before the cache is tried again */
	struct damage damage;
	uint64_t unknown_indexes; /* as in struct layout */
	struct layout_cache cache;
	struct gatherer gatherer;
};

/* may_be_cut: the trace may begin in the middle of a record. */
void spe_decoder_start(struct decoder *decoder, struct trace trace, bool may_be_cut);

/*
 * Decodes up to room records, and returns 0 at the end. It sets the fields that come from
 * packets, and leaves the others alone.
 */
size_t spe_decode(struct decoder *decoder, const struct clock *clock, struct armspe_record *records,
		  size_t room);

#endif
