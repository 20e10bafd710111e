// SPDX-License-Identifier: MIT
/* Ranks the merged groups, and makes rows of the best. */
#include <stdlib.h>

#include "decoder/analysis/analysis.h"
#include "decoder/analysis/ranking.h"

/* A grouping has one table for each row of its parent: every stride-th, from first. */
struct tables {
	struct armspe_table *first;
	size_t stride;
};

static bool rank_groups(struct grouping *grouping, struct tables tables, struct ranking *ranking)
{
	const struct armspe_query *query = grouping->query;

	for (size_t i = 0; i < grouping->merged.count; i++) {
		const struct merged_group *group = groups_value(&grouping->merged, i);
		struct candidate candidate = { group->parent_row,
					       .key = groups_key(&grouping->merged, i) };
		uint64_t counts[ARMSPE_COUNTS];

		spe_tally_counts(&group->tally, counts);
		for (size_t count = 0; count < ARMSPE_COUNTS; count++)
			grouping->totals[count] += counts[count];
		if (!query->by_key) {
			candidate.scores[0] = counts[query->rank];
			candidate.scores[1] = counts[ARMSPE_RECORDS];
		}
		tables.first[candidate.table * tables.stride].full_count++;
		if (!spe_ranking_offer(ranking, candidate))
			return false;
	}
	spe_ranking_sort(ranking);
	return true;
}

static void make_row(const struct armspe_analysis *analysis, struct grouping *grouping,
		     struct merged_group *group)
{
	size_t number = grouping->row_count++;
	struct armspe_row *row = &grouping->rows[number];
	const uint64_t *raw = group->raw;

	row->cpu = row->node = row->pid = row->tid = row->source = -1;
	row->details = &grouping->details[number * grouping->query->detail_count];
	for (size_t i = 0; i < grouping->key_count; i++) {
		const struct key *key = &spe_keys[grouping->keys[i]];

		key->describe(analysis, raw, row);
		raw += key->raw_words;
	}
	group->row = (uint32_t)number + 1;
	spe_tally_counts(&group->tally, row->counts);
}

static bool make_rows(const struct armspe_analysis *analysis, struct grouping *grouping,
		      struct tables tables, const struct ranking *ranking)
{
	const struct armspe_query *query = grouping->query;

	grouping->rows = calloc(ranking->best.count + 1, sizeof(*grouping->rows));
	grouping->details =
		calloc(ranking->best.count * query->detail_count + 1, sizeof(*grouping->details));
	if (!grouping->rows || !grouping->details)
		return false;
	for (size_t i = 0; i < ranking->best.count; i++) {
		const struct candidate *candidate = &ranking->best.items[i];
		struct armspe_table *table = &tables.first[candidate->table * tables.stride];
		void *group = candidate->key + grouping->identity_words;

		if (query->limit && table->count == query->limit)
			continue;
		if (!table->count++)
			table->rows = &grouping->rows[grouping->row_count];
		make_row(analysis, grouping, group);
	}
	return !query->latencies || spe_latencies_collect(grouping, analysis->request.threads);
}

static bool fill_tables(struct armspe_analysis *analysis, struct grouping *grouping,
			struct tables tables)
{
	struct ranking ranking = {
		.limit = grouping->parent ? 0 : grouping->query->limit,
		.key_words = grouping->identity_words,
		.text_words = grouping->text_words,
	};
	bool done = spe_merge(analysis, grouping) && rank_groups(grouping, tables, &ranking) &&
		    make_rows(analysis, grouping, tables, &ranking);

	free(ranking.best.items);
	return done;
}

bool spe_make_tables(struct armspe_analysis *analysis, struct plan *plan,
		     struct armspe_table *tables)
{
	for (size_t i = 0; i < plan->count; i++) {
		struct grouping *grouping = &plan->groupings[i];
		const struct grouping *parent = grouping->parent;
		struct tables its;

		if (!parent) {
			tables->totals = grouping->totals;
			its = (struct tables){ tables++, 1 };
		} else if (parent->row_count) {
			its.first = parent->details + (grouping->query - parent->query->details);
			its.stride = parent->query->detail_count;
		} else {
			continue;
		}
		if (!fill_tables(analysis, grouping, its))
			return false;
	}
	return true;
}
