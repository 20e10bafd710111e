/* SPDX-License-Identifier: MIT */
/*
 * The counts of one group. They lie side by side in a few words, so that a few additions update
 * them all. Before they can overflow they are carried into full counts, which most groups never
 * need.
 *
 * Functions that return bool fail only when out of memory.
 */
#ifndef DECODER_ANALYSIS_TALLY_H
#define DECODER_ANALYSIS_TALLY_H

#include <string.h>

#include "decoder/analysis/sample.h"
#include "decoder/support/arena.h"

#define FLAG_WORDS (ARMSPE_RECORDS / 8)
#define MAX_PACKED_RECORDS 255

_Static_assert(ARMSPE_RECORDS == 3 * 8, "flags fill three words");

/* The counts of at most MAX_PACKED_RECORDS records. */
struct sample {
	uint64_t flags[FLAG_WORDS]; /* a byte for each */
	uint32_t records, total_lat, issue_lat, xlat_lat;
};

/* All zero is empty. */
struct tally {
	struct sample packed;
	uint64_t *carried; /* by enum armspe_count, or NULL */
};

/* Bit i of the index is byte i of the word. */
extern const uint64_t spe_spread_bits[256];

static inline void sample_set(struct sample *sample, const struct armspe_record *record,
			      uint32_t flags)
{
#pragma GCC unroll 4
	for (size_t i = 0; i < FLAG_WORDS; i++)
		sample->flags[i] = spe_spread_bits[(uint8_t)(flags >> 8 * i)];
	sample->records = 1;
	sample->total_lat = record->total_lat;
	sample->issue_lat = record->issue_lat;
	sample->xlat_lat = record->xlat_lat;
}

bool spe_tally_carry(struct tally *tally, struct spe_arena *arena);

/* Two words at once. No count overflows, so none carries into its neighbour. */
static inline void add_pair(void *restrict sum, const void *restrict more)
{
	uint64_t __attribute__((vector_size(16))) a, b;

	memcpy(&a, sum, sizeof(a));
	memcpy(&b, more, sizeof(b));
	a += b;
	memcpy(sum, &a, sizeof(a));
}

static inline bool tally_add(struct tally *restrict tally, const struct sample *restrict sample,
			     struct spe_arena *arena)
{
	if (tally->packed.records + sample->records > MAX_PACKED_RECORDS &&
	    !spe_tally_carry(tally, arena))
		return false;
	add_pair(tally->packed.flags, sample->flags);
	tally->packed.flags[2] += sample->flags[2];
	add_pair(&tally->packed.records, &sample->records);
	return true;
}

/* from is of no use afterwards, but its arena must last. */
bool spe_tally_merge(struct tally *tally, const struct tally *from, struct spe_arena *arena);
void spe_tally_counts(const struct tally *tally, uint64_t counts[ARMSPE_COUNTS]);

#endif
