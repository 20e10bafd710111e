// SPDX-License-Identifier: MIT
/* Turns queries into groupings. */
#include <stdlib.h>

#include "decoder/analysis/analysis.h"

static size_t count_queries(const struct armspe_query *queries, size_t count)
{
	size_t total = count;

	for (size_t i = 0; i < count; i++)
		total += count_queries(queries[i].details, queries[i].detail_count);
	return total;
}

static void add_key(struct grouping *grouping, size_t number)
{
	const struct key *key = &spe_keys[number];

	for (size_t i = 0; i < grouping->key_count; i++)
		if (grouping->keys[i] == number)
			return;
	grouping->keys[grouping->key_count++] = (uint8_t)number;
	for (size_t word = 0; word < key->raw_words; word++)
		grouping->columns[grouping->raw_words++] = (uint8_t)(number * KEY_WORDS + word);
	grouping->text_words |= (uint64_t)key->text_words << grouping->identity_words;
	grouping->identity_words += key->identity_words;
}

static bool add_grouping(struct plan *plan, const struct armspe_query *query,
			 struct grouping *parent, unsigned int threads)
{
	struct grouping *grouping = &plan->groupings[plan->count];

	grouping->by_thread = calloc(threads, sizeof(*grouping->by_thread));
	if (!grouping->by_thread)
		return false;
	plan->count++;
	plan->keys |= query->keys;
	grouping->query = query;
	grouping->parent = parent;
	for (size_t i = 0; parent && i < parent->key_count; i++)
		add_key(grouping, parent->keys[i]);
	for (size_t key = 0; key < ARMSPE_KEYS; key++) {
		if (query->keys >> key & 1) {
			add_key(grouping, key);
			plan->needs |= spe_keys[key].needs;
		}
	}
	for (unsigned int thread = 0; thread < threads; thread++)
		grouping->by_thread[thread] = (struct partial){
			.groups = groups_empty(grouping->raw_words,
					       sizeof(struct partial_group) +
						       (query->latencies ? QUICK_LATENCIES : 0)),
			.latencies = groups_empty(1, sizeof(uint64_t)),
		};
	grouping->merged =
		groups_empty(grouping->identity_words,
			     sizeof(struct merged_group) + grouping->raw_words * sizeof(uint64_t));
	for (size_t i = 0; i < query->detail_count; i++)
		if (!add_grouping(plan, &query->details[i], grouping, threads))
			return false;
	return true;
}

bool spe_plan_init(struct plan *plan, const struct armspe_query *queries, size_t count,
		   unsigned int threads)
{
	plan->groupings = calloc(count_queries(queries, count) + 1, sizeof(*plan->groupings));
	if (!plan->groupings)
		return false;
	for (size_t i = 0; i < count; i++) {
		plan->only |= queries[i].only ? queries[i].only : FLAG(RECORDS);
		if (!add_grouping(plan, &queries[i], NULL, threads))
			return false;
	}
	return true;
}

void spe_plan_free(struct plan *plan, unsigned int threads)
{
	for (size_t i = 0; i < plan->count; i++) {
		struct grouping *grouping = &plan->groupings[i];

		for (unsigned int thread = 0; thread < threads; thread++) {
			spe_groups_clear(&grouping->by_thread[thread].groups);
			spe_groups_clear(&grouping->by_thread[thread].latencies);
			spe_arena_free(&grouping->by_thread[thread].arena);
		}
		spe_groups_clear(&grouping->merged);
		free(grouping->by_thread);
		free(grouping->rows);
		free(grouping->details);
		free(grouping->latencies);
	}
	free(plan->groupings);
}
