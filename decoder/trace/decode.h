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

#define BATCH_SIZE 256

/* A whole record, whose fields have yet to be read. */
struct found {
	const uint8_t *bytes;
	const struct layout *layout;
	uint32_t marks;
	uint8_t op;
};

/* Start with { 0 }. One decoder serves any number of traces, and adds up what it meets. */
struct decoder {
	unsigned int skipped_ops, skipped_packets; /* as in struct armspe_scan */
	struct trace trace;
	struct clock clock;
	const uint8_t *at;
	uint64_t records; /* of this trace, skipped ones too */
	struct found previous;
	unsigned int cache_pause; /* batches to decode before the cache is tried again */
	struct damage damage;
	uint64_t unknown_indexes; /* as in struct layout */
	struct layout_cache cache;
	struct gatherer gatherer;
	struct found found[BATCH_SIZE];
};

/* may_be_cut: the trace may begin in the middle of a record. */
void spe_decoder_start(struct decoder *decoder, struct trace trace, struct clock clock,
		       bool may_be_cut);

/*
 * Decodes up to room records, at most BATCH_SIZE, and returns 0 at the end. It sets the fields that
 * come from packets, and leaves the others alone.
 */
size_t spe_decode(struct decoder *decoder, struct armspe_record *records, size_t room);

#endif
