// SPDX-License-Identifier: MIT
#include "decoder/analysis/tally.h"

#include <string.h>

#define COUNTS_SIZE (ARMSPE_COUNTS * sizeof(uint64_t))

#define SPREAD1(n) n, (n) + 1
#define SPREAD2(n) SPREAD1(n), SPREAD1((n) + (1ULL << 8))
#define SPREAD3(n) SPREAD2(n), SPREAD2((n) + (1ULL << 16))
#define SPREAD4(n) SPREAD3(n), SPREAD3((n) + (1ULL << 24))
#define SPREAD5(n) SPREAD4(n), SPREAD4((n) + (1ULL << 32))
#define SPREAD6(n) SPREAD5(n), SPREAD5((n) + (1ULL << 40))
#define SPREAD7(n) SPREAD6(n), SPREAD6((n) + (1ULL << 48))
const uint64_t spe_spread_bits[256] = { SPREAD7(0), SPREAD7(1ULL << 56) };

static void unpack_onto(uint64_t *restrict counts, const struct sample *packed)
{
#pragma GCC unroll 32
	for (size_t i = 0; i < ARMSPE_RECORDS; i++)
		counts[i] += (uint8_t)(packed->flags[i / 8] >> i % 8 * 8);
	counts[ARMSPE_RECORDS] += packed->records;
	counts[ARMSPE_TOTAL_LAT] += packed->total_lat;
	counts[ARMSPE_ISSUE_LAT] += packed->issue_lat;
	counts[ARMSPE_XLAT_LAT] += packed->xlat_lat;
}

bool spe_tally_carry(struct tally *tally, struct spe_arena *arena)
{
	if (!tally->carried)
		tally->carried = spe_arena_alloc(arena, COUNTS_SIZE);
	if (!tally->carried)
		return false;
	unpack_onto(tally->carried, &tally->packed);
	tally->packed = (struct sample){ 0 };
	return true;
}

bool spe_tally_merge(struct tally *tally, const struct tally *from, struct spe_arena *arena)
{
	if (!tally->carried)
		tally->carried = from->carried;
	else if (from->carried)
		for (size_t i = 0; i < ARMSPE_COUNTS; i++)
			tally->carried[i] += from->carried[i];
	return tally_add(tally, &from->packed, arena);
}

void spe_tally_counts(const struct tally *tally, uint64_t counts[ARMSPE_COUNTS])
{
	if (tally->carried)
		memcpy(counts, tally->carried, COUNTS_SIZE);
	else
		memset(counts, 0, COUNTS_SIZE);
	unpack_onto(counts, &tally->packed);
}
