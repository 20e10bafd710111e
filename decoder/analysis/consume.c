// SPDX-License-Identifier: MIT
/*
 * Adds a chunk to one thread's groups. Each step is a short loop over the whole chunk, so that
 * the processor can overlap the cache misses of different records.
 */
#include "decoder/analysis/analysis.h"
#include "decoder/scan/worker.h"

/* A table of fewer groups stays in the cache. */
#define PREFETCH_FROM 1024

static bool wants_all(uint32_t only, const struct chunk *chunk)
{
	return !only || only & chunk->common_flags ||
	       (chunk->all_accesses && (only & ACCESS_FLAGS) == ACCESS_FLAGS);
}

/* The numbers of the chunk's records that the query, and those above it, want. */
static size_t choose(const struct grouping *grouping, const struct chunk *chunk, uint16_t *chosen)
{
	size_t count = chunk->count;

	for (uint16_t i = 0; i < CHUNK_RECORDS; i++)
		chosen[i] = i;
	for (; grouping; grouping = grouping->parent) {
		uint32_t only = grouping->query->only;
		size_t kept = 0;

		if (wants_all(only, chunk))
			continue;
		for (size_t i = 0; i < count; i++) {
			chosen[kept] = chosen[i];
			kept += !!(chunk->flags[chosen[i]] & only);
		}
		count = kept;
	}
	return count;
}

static ALWAYS_INLINE void load_key(uint64_t *key, const uint64_t *const *columns, size_t words,
				   size_t record)
{
#pragma GCC unroll 6
	for (size_t word = 0; word < words; word++)
		key[word] = columns[word][record];
}

static ALWAYS_INLINE bool find_groups(struct groups *groups, const uint64_t *const *columns,
				      size_t words, const uint16_t *chosen, size_t count,
				      uint32_t *numbers)
{
	uint32_t hashes[CHUNK_RECORDS];
	uint64_t key[MAX_WORDS];

	for (size_t i = 0; i < count; i++) {
		load_key(key, columns, words, chosen[i]);
		hashes[i] = groups_hash(key, words);
	}
	if (count && groups->count >= PREFETCH_FROM)
		spe_groups_prefetch(groups, hashes, count);
	for (size_t i = 0; i < count; i++) {
		size_t place;

		load_key(key, columns, words, chosen[i]);
		place = groups_place(groups, key, words, hashes[i]);
		if (!place)
			return false;
		numbers[i] = (uint32_t)place - 1;
	}
	return true;
}

/* Sets the number of each chosen record's group, with unrolled code for the usual keys. */
static bool number_records(const struct grouping *grouping, struct groups *groups,
			   const struct chunk *chunk, const uint16_t *chosen, size_t count,
			   uint32_t *numbers)
{
	const uint64_t *columns[MAX_WORDS];

	for (size_t word = 0; word < grouping->raw_words; word++)
		columns[word] = chunk->columns[grouping->columns[word]];
	switch (grouping->raw_words) {
	case 0:
		return find_groups(groups, columns, 0, chosen, count, numbers);
	case 1:
		return find_groups(groups, columns, 1, chosen, count, numbers);
	case 2:
		return find_groups(groups, columns, 2, chosen, count, numbers);
	case 3:
		return find_groups(groups, columns, 3, chosen, count, numbers);
	case 4:
		return find_groups(groups, columns, 4, chosen, count, numbers);
	case 5:
		return find_groups(groups, columns, 5, chosen, count, numbers);
	default:
		return find_groups(groups, columns, grouping->raw_words, chosen, count, numbers);
	}
}

static bool add_records(const struct grouping *grouping, struct partial *partial,
			const struct chunk *chunk)
{
	uint16_t chosen[CHUNK_RECORDS];
	uint32_t numbers[CHUNK_RECORDS];
	size_t count = choose(grouping, chunk, chosen);
	struct groups groups;

	if (!number_records(grouping, &partial->groups, chunk, chosen, count, numbers))
		return false;
	groups = partial->groups; /* a copy that no store below can change */
	for (size_t i = 0; i < count; i++) {
		struct partial_group *group = groups_value(&groups, numbers[i]);

		if (!tally_add(&group->tally, &chunk->samples[chosen[i]], &partial->arena))
			return false;
	}
	return !grouping->query->latencies ||
	       spe_latencies_add(partial, chunk, chosen, numbers, count);
}

static void take_samples(struct chunk *chunk)
{
	uint32_t common = ~0U;
	bool all_accesses = true;

	for (size_t i = 0, count = chunk->count; i < count; i++) {
		uint32_t flags = flags_of(chunk->records[i]);

		chunk->flags[i] = flags;
		sample_set(&chunk->samples[i], chunk->records[i], flags);
		common &= flags;
		all_accesses &= !!(flags & ACCESS_FLAGS);
	}
	chunk->common_flags = common;
	chunk->all_accesses = all_accesses;
}

bool spe_plan_consume(const struct armspe_analysis *analysis, struct plan *plan,
		      struct chunk *chunk, unsigned int thread)
{
	take_samples(chunk);
	if (plan->needs & NEEDS_CODE_MAP)
		spe_find_maps(chunk->worker, chunk->records, chunk->count, false, chunk->code_maps);
	if (plan->needs & NEEDS_DATA_MAP)
		spe_find_maps(chunk->worker, chunk->records, chunk->count, true, chunk->data_maps);
	for (size_t key = 0; key < ARMSPE_KEYS; key++)
		if (plan->keys >> key & 1 && spe_keys[key].gather)
			spe_keys[key].gather(analysis, chunk, &chunk->columns[key * KEY_WORDS]);
	for (size_t i = 0; i < plan->count; i++) {
		struct grouping *grouping = &plan->groupings[i];

		if (!add_records(grouping, &grouping->by_thread[thread], chunk))
			return false;
	}
	return true;
}
