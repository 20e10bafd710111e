// SPDX-License-Identifier: MIT
/*
 * How many of a group's records had each total latency. Most latencies are short, and have a
 * byte in the group. Longer ones, and what overflows those bytes, go to a table that grows with
 * the distinct latencies. They are put in order only for the groups that become rows.
 */
#include <stdlib.h>

#include "decoder/analysis/analysis.h"

#define CYCLE_BITS 16

/* A key is a group's number above the cycles. */
static bool add_to_table(struct groups *table, const uint64_t *keys, size_t count)
{
	uint32_t hashes[CHUNK_RECORDS];

	for (size_t i = 0; i < count; i++)
		hashes[i] = groups_hash(&keys[i], 1);
	spe_groups_prefetch(table, hashes, count);
	for (size_t i = 0; i < count; i++) {
		size_t place = groups_place(table, &keys[i], 1, hashes[i]);

		if (!place)
			return false;
		*(uint64_t *)groups_value(table, place - 1) +=
			(uint16_t)keys[i] < QUICK_LATENCIES ? UINT8_MAX + 1 : 1;
	}
	return true;
}

bool spe_latencies_add(struct partial *partial, const struct chunk *chunk, const uint16_t *chosen,
		       const uint32_t *numbers, size_t count)
{
	const struct groups groups = partial->groups;
	uint64_t left[CHUNK_RECORDS];
	size_t left_count = 0;

	for (size_t i = 0; i < count; i++) {
		struct partial_group *group = groups_value(&groups, numbers[i]);
		uint32_t cycles = chunk->samples[chosen[i]].total_lat;
		bool counts = chunk->flags[chosen[i]] & FLAG(WITH_TOTAL_LAT);
		bool is_quick = cycles < QUICK_LATENCIES;
		uint8_t *quick = &group->quick_latencies[cycles % QUICK_LATENCIES];

		*quick = (uint8_t)(*quick + (counts & is_quick));
		left[left_count] = (uint64_t)numbers[i] << CYCLE_BITS | cycles;
		left_count += counts & (!is_quick | !*quick);
	}
	return !left_count || add_to_table(&partial->latencies, left, left_count);
}

/* A part of a row's distribution, in a list. */
struct piece {
	uint64_t records;
	uint32_t next; /* its number plus one, or 0 */
	uint16_t cycles;
};

struct collection {
	const struct grouping *grouping;
	ARRAY_OF(struct piece) pieces;
	uint32_t *heads; /* by row */
	uint32_t *places; /* by cycles: where the row being made has them, plus one */
};

static uint32_t row_of(const struct grouping *grouping, const struct partial_group *group)
{
	return group->merged_place ? merged_group(grouping, group->merged_place)->row : 0;
}

static bool add_piece(struct collection *collection, uint32_t row, uint16_t cycles,
		      uint64_t records)
{
	if (!row || !records)
		return true;
	if (collection->pieces.count == UINT32_MAX ||
	    !array_push(&collection->pieces,
			(struct piece){ records, collection->heads[row - 1], cycles }))
		return false;
	collection->heads[row - 1] = (uint32_t)collection->pieces.count;
	return true;
}

static bool take_pieces(struct collection *collection, struct partial *partial)
{
	for (size_t i = 0; i < partial->groups.count; i++) {
		const struct partial_group *group = groups_value(&partial->groups, i);
		uint32_t row = row_of(collection->grouping, group);

		for (uint16_t cycles = 0; row && cycles < QUICK_LATENCIES; cycles++)
			if (!add_piece(collection, row, cycles, group->quick_latencies[cycles]))
				return false;
	}
	for (size_t i = 0; i < partial->latencies.count; i++) {
		const uint64_t *entry = groups_key(&partial->latencies, i);
		const struct partial_group *group =
			groups_value(&partial->groups, entry[0] >> CYCLE_BITS);

		if (!add_piece(collection, row_of(collection->grouping, group), (uint16_t)entry[0],
			       entry[1]))
			return false;
	}
	spe_groups_clear(&partial->groups);
	spe_groups_clear(&partial->latencies);
	return true;
}

static int compare_cycles(const void *a, const void *b)
{
	return ((const struct armspe_latency *)a)->cycles -
	       ((const struct armspe_latency *)b)->cycles;
}

/* Adds up a row's pieces in the zeroed list. Returns its length. */
static size_t join_pieces(struct collection *collection, size_t row, struct armspe_latency *list)
{
	uint32_t count = 0;

	for (uint32_t next = collection->heads[row]; next;) {
		const struct piece *piece = &collection->pieces.items[next - 1];
		uint32_t *place = &collection->places[piece->cycles];

		if (!*place)
			*place = ++count;
		list[*place - 1].cycles = piece->cycles;
		list[*place - 1].records += piece->records;
		next = piece->next;
	}
	for (size_t i = 0; i < count; i++)
		collection->places[list[i].cycles] = 0;
	qsort(list, count, sizeof(*list), compare_cycles);
	return count;
}

static bool collect(struct collection *collection, struct grouping *grouping, unsigned int threads)
{
	struct armspe_latency *list;

	for (unsigned int thread = 0; thread < threads; thread++)
		if (!take_pieces(collection, &grouping->by_thread[thread]))
			return false;
	if (!collection->pieces.count)
		return true;
	list = grouping->latencies = calloc(collection->pieces.count, sizeof(*list));
	for (size_t i = 0; list && i < grouping->row_count; i++) {
		grouping->rows[i].latencies = list;
		grouping->rows[i].latency_count = join_pieces(collection, i, list);
		list += grouping->rows[i].latency_count;
	}
	return list;
}

bool spe_latencies_collect(struct grouping *grouping, unsigned int threads)
{
	struct collection collection = {
		.grouping = grouping,
		.heads = calloc(grouping->row_count + 1, sizeof(*collection.heads)),
		.places = calloc(1 << CYCLE_BITS, sizeof(*collection.places)),
	};
	bool done =
		collection.heads && collection.places && collect(&collection, grouping, threads);

	free(collection.pieces.items);
	free(collection.heads);
	free(collection.places);
	return done;
}

uint16_t armspe_percentile(const struct armspe_row *row, unsigned int percent)
{
	uint64_t wanted = row->counts[ARMSPE_WITH_TOTAL_LAT] * percent, seen = 0;

	for (size_t i = 0; i < row->latency_count; i++) {
		seen += row->latencies[i].records;
		if (seen * 100 >= wanted)
			return row->latencies[i].cycles;
	}
	return 0;
}
