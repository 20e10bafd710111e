// SPDX-License-Identifier: MIT
/*
 * Counts records over time, in one scan that does not know the span: the bins double in width
 * whenever it outgrows them. They start at multiples of that width, so any two timelines merge.
 */
#include <stdlib.h>
#include <string.h>
#include <sys/param.h>

#include "decoder/analysis/analysis.h"

#define BINS ARMSPE_TIMELINE_BINS

static void add_bin(struct armspe_bin *bin, struct armspe_bin more)
{
	bin->records += more.records;
	bin->total_lat += more.total_lat;
	bin->l1_misses += more.l1_misses;
}

static size_t bin_count(const struct timeline *timeline)
{
	return (timeline->last >> timeline->shift) - (timeline->first >> timeline->shift) + 1;
}

/* Adds a lane of from to a ring of bins that are at least as wide. */
static void pour(struct armspe_bin *ring, unsigned int shift, const struct timeline *from,
		 size_t lane)
{
	for (size_t i = 0; i < bin_count(from); i++) {
		uint64_t bin = (from->first >> from->shift) + i;

		add_bin(&ring[(bin >> (shift - from->shift)) % BINS],
			from->lanes[lane][bin % BINS]);
	}
}

static void widen(struct timeline *timeline, uint64_t first, uint64_t last)
{
	unsigned int shift = timeline->shift;

	if (timeline->lane_count) {
		first = MIN(first, timeline->first);
		last = MAX(last, timeline->last);
	}
	while ((last >> shift) - (first >> shift) >= BINS)
		shift++;
	for (size_t lane = 0; shift != timeline->shift && lane < timeline->lane_count; lane++) {
		struct armspe_bin ring[BINS] = { 0 };

		pour(ring, shift, timeline, lane);
		memcpy(timeline->lanes[lane], ring, sizeof(ring));
	}
	timeline->first = first;
	timeline->last = last;
	timeline->shift = shift;
}

static bool cover(struct timeline *timeline, uint64_t first, uint64_t last, size_t lane_count)
{
	struct armspe_bin(*lanes)[BINS];

	widen(timeline, first, last);
	if (lane_count <= timeline->lane_count)
		return true;
	lanes = reallocarray(timeline->lanes, lane_count, sizeof(*lanes));
	if (!lanes)
		return false;
	memset(lanes + timeline->lane_count, 0,
	       (lane_count - timeline->lane_count) * sizeof(*lanes));
	timeline->lanes = lanes;
	timeline->lane_count = lane_count;
	return true;
}

bool spe_timeline_consume(struct timeline *timeline, const struct armspe_batch *batch)
{
	const struct armspe_record *end = batch->records + batch->count;
	uint64_t first = UINT64_MAX, last = 0;
	size_t lane_count = 0;

	for (const struct armspe_record *record = batch->records; record < end; record++) {
		if (!(record->has & ARMSPE_HAS_TIME))
			continue;
		first = MIN(first, record->time);
		last = MAX(last, record->time);
		lane_count = MAX(lane_count, record->core->index + 1);
	}
	if (!lane_count)
		return true;
	if (!cover(timeline, first, last, lane_count))
		return false;
	for (const struct armspe_record *record = batch->records; record < end; record++) {
		size_t bin = (record->time >> timeline->shift) % BINS;

		if (record->has & ARMSPE_HAS_TIME)
			add_bin(&timeline->lanes[record->core->index][bin],
				(struct armspe_bin){ 1, record->total_lat,
						     record->events >> ARMSPE_EVENT_L1D_REFILL &
							     1 });
	}
	return true;
}

bool spe_timeline_merge(struct timeline *timelines, unsigned int count,
			struct armspe_timeline *result)
{
	struct timeline *all = &timelines[0];

	for (const struct timeline *from = all + 1; from < timelines + count; from++) {
		if (from->lane_count && !cover(all, from->first, from->last, from->lane_count))
			return false;
		for (size_t lane = 0; lane < from->lane_count; lane++)
			pour(all->lanes[lane], all->shift, from, lane);
	}
	if (!all->lane_count)
		return true;
	*result = (struct armspe_timeline){
		.first = all->first,
		.last = all->last,
		.start = all->first >> all->shift << all->shift,
		.step = UINT64_C(1) << all->shift,
		.bin_count = bin_count(all),
		.lanes = calloc(all->lane_count, sizeof(*result->lanes)),
		.lane_count = all->lane_count,
	};
	if (!result->lanes)
		return false;
	for (size_t lane = 0; lane < all->lane_count; lane++)
		for (size_t i = 0; i < result->bin_count; i++)
			result->lanes[lane][i] =
				all->lanes[lane][((all->first >> all->shift) + i) % BINS];
	return true;
}
