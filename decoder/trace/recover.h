/* SPDX-License-Identifier: MIT */
/* Finding the next whole record after damage. */
#ifndef DECODER_TRACE_RECOVER_H
#define DECODER_TRACE_RECOVER_H

#include "decoder/trace/layout.h"

struct damage {
	uint64_t bad_bytes, partial_records;
};

/* Whether trace that may begin in the middle of a record begins with a whole one. */
bool spe_starts_whole(const struct trace *trace, const uint8_t *start);

/*
 * The first whole record after the broken one at start, or the end of the trace. Counts what
 * lies between. previous_slots are those of the last whole record, or 0.
 */
const uint8_t *spe_recover(const struct trace *trace, const uint8_t *start,
			   unsigned int previous_slots, struct damage *damage);

/* The same where a record with these slots ends at start: the damage may show that it is broken
 * too. */
const uint8_t *spe_recover_after_record(const struct trace *trace, const uint8_t *start,
					unsigned int slots, struct damage *damage, bool *was_whole);

#endif
