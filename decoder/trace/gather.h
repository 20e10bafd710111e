/* SPDX-License-Identifier: MIT */
/*
 * For trace whose layouts do not repeat: collects the payloads of several records in one walk,
 * in which no branch depends on a packet's type or on where a record ends.
 */
#ifndef DECODER_TRACE_GATHER_H
#define DECODER_TRACE_GATHER_H

#include "decoder/trace/layout.h"

#define GATHERED_RECORDS 48

struct payloads {
	uint64_t values[SLOT_NONE + 1]; /* little-endian; 0 if the packet is absent */
	uint64_t tally; /* its low half is the record's marks */
	size_t end; /* from the start of the walk */
};

/* What the walk does at one header. */
struct step {
	uint64_t mask, tally;
	uint8_t slot;
	uint8_t stride; /* to the payloads of the next packet's record */
	uint8_t kind, kinds_after; /* the walk ends at a kind that may not come next */
};

/* Start with { 0 }. */
struct gatherer {
	struct step steps[256];
	struct layout layout; /* reads the values of a struct payloads as a record */
	struct payloads records[GATHERED_RECORDS];
};

/*
 * Fills up to room of the gatherer's records, moves *at past them, and returns their count. It
 * stops before a record that is unusual in any way, which spe_parse_layout() must judge.
 */
size_t spe_gather(struct gatherer *gatherer, const struct trace *trace, const uint8_t **at,
		  size_t room);

#endif
