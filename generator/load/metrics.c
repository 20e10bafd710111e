// SPDX-License-Identifier: MIT
/* Works out each set's metrics from the shared definitions, its parents' and its own. */
#include <string.h>

#include "generator/load/loader.h"

static int compare_earlier(const void *a, const void *b)
{
	return COMPARE((*(struct earlier_formula *const *)a)->before,
		       (*(struct earlier_formula *const *)b)->before);
}

static int compare_metrics(const void *a, const void *b)
{
	return strcmp((*(struct metric *const *)a)->name, (*(struct metric *const *)b)->name);
}

static void complete_metric(struct metric *metric)
{
	if (node_text(metric->origin, "formula") || !metric->formula)
		metric->formula_at = node_position(metric->origin, "formula");
	if (!metric->scale)
		metric->scale = 1;
	vec_sort(&metric->earlier, compare_earlier);
}

struct index link_shared_metrics(struct loader *loader)
{
	struct index shared = { 0 };

	vec_each(metric, &loader->db->metrics) {
		complete_metric(metric);
		if (!metric->formula)
			load_error(loader, "missing-key", metric->origin->at,
				   "a shared metric needs 'formula'");
		index_add(&shared, metric->name, metric);
	}
	return shared;
}

#define INHERIT(key)                                 \
	do {                                         \
		if (!node_get(metric->origin, #key)) \
			metric->key = base->key;     \
	} while (0)

static void inherit(struct metric *metric, const struct metric *base)
{
	metric->name = base->name;
	INHERIT(description);
	INHERIT(groups);
	INHERIT(unit);
	INHERIT(scale);
	/* What corrects or explains one formula says nothing of another. */
	if (metric->formula)
		return;
	metric->formula = base->formula;
	metric->formula_at = base->formula_at;
	INHERIT(earlier);
	INHERIT(note);
	INHERIT(sources);
}

/* A name alone, or a new formula, starts from the shared definition; other keys amend. */
static const struct metric *base_of(const struct metric *metric, const struct event_sets *parents,
				    const struct index *shared)
{
	const struct metric *definition = index_get(shared, metric->name);

	if (definition && (metric->formula || metric->origin->children.count == 1))
		return definition;
	vec_each(parent, parents) {
		const struct metric *inherited = index_get(&parent->metrics_by_name, metric->name);

		if (inherited)
			return inherited;
	}
	return definition;
}

void link_metrics(struct loader *loader, struct event_set *set, const struct event_sets *parents,
		  const struct index *without, const struct index *shared)
{
	vec_each(metric, &set->own_metrics) {
		const struct metric *base = base_of(metric, parents, shared);

		if (base)
			inherit(metric, base);
		else if (!metric->formula)
			report_unknown(loader, "unknown-metric", metric->origin->at,
				       "formula here, and no shared metric", metric->name, shared);
		complete_metric(metric);
		event_set_add_metric(set, metric);
	}
	vec_each(parent, parents)
		vec_each(metric, &parent->metrics)
			if (!index_get(without, metric->name))
				event_set_add_metric(set, metric);
	vec_sort(&set->metrics, compare_metrics);
}
