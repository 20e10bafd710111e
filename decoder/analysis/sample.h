/* SPDX-License-Identifier: MIT */
/* What a record adds to the counts: the one place that says what each count means. */
#ifndef DECODER_ANALYSIS_SAMPLE_H
#define DECODER_ANALYSIS_SAMPLE_H

#include <linux/perf_event.h>

#include "decoder/armspe.h"

#define FLAG(count) (UINT32_C(1) << ARMSPE_##count)
#define FLAG_IF(condition, count) ((uint32_t)((condition) != 0) << ARMSPE_##count)

/* PERF_MEM_SNOOPX_PEER, which headers before Linux 6.1 lack. */
#define SNOOPX_PEER (UINT64_C(2) << PERF_MEM_SNOOPX_SHIFT)

/* The first eight counts are in the order of these event bits. */
#define FIRST_EVENT ARMSPE_EVENT_L1D_ACCESS
_Static_assert(ARMSPE_EVENT_LLC_REFILL - FIRST_EVENT == ARMSPE_LLC_MISSES, "order of counts");

/* The three counts of latency packets are in the order of their bits in a record's has. */
#define HAS_LATENCIES (ARMSPE_HAS_TOTAL_LAT | ARMSPE_HAS_ISSUE_LAT | ARMSPE_HAS_XLAT_LAT)
#define LATENCY_FLAGS(has) (((has)&HAS_LATENCIES) * (FLAG(WITH_TOTAL_LAT) / ARMSPE_HAS_TOTAL_LAT))
_Static_assert(LATENCY_FLAGS(ARMSPE_HAS_XLAT_LAT) == FLAG(WITH_XLAT_LAT), "order of counts");

/* Counts that only loads and stores add to, and counts that only branches do. */
#define ACCESS_FLAGS (FLAG(LOADS) | FLAG(STORES))
#define MEMORY_FLAGS (ACCESS_FLAGS | FLAG(WITH_ADDRESS))
#define BRANCH_FLAGS (FLAG(BRANCHES) | FLAG(TAKEN) | FLAG(MISPREDICTED))

/* Remote is what perf c2c calls remote, which takes in another cluster's cache on some cores. */
static inline uint32_t snoop_flags(const struct armspe_record *record)
{
	uint64_t source = record->data_src;
	bool remote = source & (PERF_MEM_S(REMOTE, REMOTE) | PERF_MEM_S(LVL, REM_CCE1) |
				PERF_MEM_S(LVL, REM_CCE2));
	bool hitm = source & PERF_MEM_S(SNOOP, HITM);
	bool peer = source & SNOOPX_PEER ||
		    (!hitm && record->events & ARMSPE_BIT(ARMSPE_EVENT_SNOOPED));

	if (remote)
		return FLAG(SNOOPS) | (hitm ? FLAG(REMOTE_HITM) : FLAG(REMOTE_PEER));
	return FLAG(SNOOPS) | FLAG_IF(hitm, LOCAL_HITM) | FLAG_IF(peer, LOCAL_PEER);
}

/*
 * FLAG() of each count that the record adds one to. Operations come in no order that a branch
 * predictor could learn, so this hardly branches.
 */
static inline uint32_t flags_of(const struct armspe_record *record)
{
	const uint32_t misses = FLAG(L1_MISSES) | FLAG(TLB_MISSES) | FLAG(LLC_MISSES);
	const uint32_t outcomes = FLAG(TAKEN) | FLAG(MISPREDICTED);
	static const uint32_t op_flags[ARMSPE_OP_COUNT] = {
		[ARMSPE_OP_LOAD] = FLAG(LOADS),
		[ARMSPE_OP_STORE] = FLAG(STORES),
		[ARMSPE_OP_BRANCH] = FLAG(BRANCHES),
	};
	static const uint32_t applies[ARMSPE_OP_COUNT] = {
		[ARMSPE_OP_LOAD] =
			FLAG(WITH_ADDRESS) | FLAG(LOCKED) | FLAG(UNSOURCED_MISSES) | FLAG(SNOOPS),
		[ARMSPE_OP_STORE] = FLAG(WITH_ADDRESS) | FLAG(LOCKED),
		[ARMSPE_OP_BRANCH] =
			FLAG(TAKEN) | FLAG(MISPREDICTED) | FLAG(CONDITIONAL) | FLAG(INDIRECT),
	};
	uint64_t source = record->data_src;
	uint32_t events = (uint8_t)(record->events >> FIRST_EVENT) ^ FLAG(TAKEN);
	uint32_t flags = (events & outcomes) | (record->subclass & 3U) << ARMSPE_CONDITIONAL |
			 FLAG_IF(record->has & ARMSPE_HAS_VA, WITH_ADDRESS) |
			 FLAG_IF(source & PERF_MEM_S(LOCK, LOCKED), LOCKED) |
			 FLAG_IF((source & (PERF_MEM_S(SNOOP, HITM) | SNOOPX_PEER)) |
					 (record->events & ARMSPE_BIT(ARMSPE_EVENT_SNOOPED)),
				 SNOOPS);

	if (!record->core->encoding && source & PERF_MEM_S(SNOOP, NA))
		flags |= FLAG_IF(events & FLAG(L1_MISSES), UNSOURCED_MISSES);
	flags &= applies[record->op];
	if (flags & FLAG(SNOOPS))
		flags |= snoop_flags(record);
	return flags | FLAG(RECORDS) | op_flags[record->op] | (events & ~outcomes) |
	       (events & misses) >> 1 | LATENCY_FLAGS(record->has);
}

#endif
