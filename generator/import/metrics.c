// SPDX-License-Identifier: MIT
/* The overlay's metrics. */
#include <string.h>

#include "generator/base/arena.h"
#include "generator/base/text.h"
#include "generator/formula/formula.h"
#include "generator/import/importer.h"

static bool has_event(const struct imported_set *set, const char *name)
{
	return index_get(&set->base->events_by_name, name) || index_get(&set->added_events, name);
}

static bool has_metric(const struct imported_set *set, const char *name)
{
	return index_get(&set->base->metrics_by_name, name) || index_get(&set->added_metrics, name);
}

static const char *term_obstacle(const struct imported_set *set, const struct term *term, bool hint)
{
	struct formula_scope source = { .set = set->offered };

	if (term->kind == TERM_LITERAL && !literal_is_known(term->name))
		return arena_printf("perf has no constant %s", term->name);
	if (term_is_slots(term))
		vec_each(core, &set->cores)
			if (!core->slots)
				return arena_printf("it needs #slots, and %s has no pmu.slots",
						    core->name);
	if (term->kind != TERM_NAME || has_metric(set, term->name))
		return NULL;
	if (scope_metric(&source, term))
		return arena_printf("it needs the metric %s, which is left out", term->name);
	return has_event(set, term->name) ?
		       NULL :
		       arena_printf("it names the unknown event %s%s", term->name,
				    hint ? index_hint(&set->offered->events_by_name, term->name) :
					   "");
}

/* Why the database could not take the metric as things stand; or NULL. */
static const char *obstacle(const struct imported_set *set, const struct metric *metric, bool hint)
{
	const char *error;
	const struct formula *formula = formula_parse(metric->formula, &error);

	if (!formula)
		return error;
	/* The tree's reader keeps a scale that is not whole in the unit. */
	if (metric->unit && metric->unit == node_text(metric->origin, "ScaleUnit") &&
	    strtod(metric->unit, NULL) != 0)
		return "its scale is not a whole number";
	if ((error = refusal("metrics", "name", metric->name)) ||
	    (error = refusal("metrics", "scale", arena_printf("%u", metric->scale))))
		return error;
	vec_each(term, &formula->terms)
		if ((error = term_obstacle(set, term, hint)))
			return error;
	return NULL;
}

/* A label that the database cannot hold is no reason to lose the formula. */
static bool label_fits(struct importer *importer, const struct metric *metric, const char *key,
		       const char *label)
{
	const char *why = refusal("metrics", key, label);

	if (why)
		left_out(importer, metric->origin->at, "a label of %s: %s", metric->name, why);
	return !why;
}

static json_t *new_entry(struct importer *importer, const struct metric *metric)
{
	json_t *entry = json_pack("{ss}", "name", metric->name);

	entry_describe(importer, entry, metric->description);
	vec_each(group, &metric->groups) {
		if (!label_fits(importer, metric, "groups", group))
			continue;
		entry_append(entry, "groups", json_string(group));
		index_add(&importer->groups_used, group, group);
	}
	if (metric->unit && label_fits(importer, metric, "unit", metric->unit))
		json_set_text(entry, "unit", metric->unit);
	if (metric->scale > 1)
		entry_set_decimal(entry, "scale", metric->scale);
	json_set_text(entry, "formula", one_line(metric->formula));
	return entry;
}

/* The first of the set's cores on which the two differ; or NULL. */
static const struct imported_core *core_that_differs(const struct imported_set *set,
						     const struct metric *theirs,
						     const struct metric *ours)
{
	vec_each(core, &set->cores) {
		struct formula_scope source = { set->offered, &set->base->events_by_name,
						core->slots };
		struct formula_scope database = { set->base, NULL, core->slots };

		if (metrics_compare((struct scoped_metric){ &source, theirs },
				    (struct scoped_metric){ &database, ours }, core->offered->midr,
				    core->offered->last_release, NULL) == METRICS_DIFFER)
			return core;
	}
	return NULL;
}

static json_t *changed_entry(struct importer *importer, const struct imported_set *set,
			     const struct metric *theirs, const struct metric *ours)
{
	const struct imported_core *core = core_that_differs(set, theirs, ours);
	uint32_t release = core ? midr_release(core->offered->midr) : 0;
	const char *message;
	json_t *entry;

	if (!core)
		return NULL;
	message =
		arena_printf("%s of %s is '%s' here, and '%s' in the database", theirs->name,
			     core->name, one_line(theirs->formula), metric_formula(ours, release));
	/* One revision's formula cannot be fitted into a history, nor have its own scale. */
	if (ours->earlier.count || (release && ours->scale != theirs->scale)) {
		lasting_conflict(importer, theirs->formula_at, "%s", message);
		return NULL;
	}
	if (!conflict(importer, theirs->formula_at, "%s", message))
		return NULL;
	entry = new_entry(importer, theirs);
	entry_set_decimal(entry, "scale", theirs->scale);
	if (release)
		entry_append(entry, "earlier",
			     json_pack("{ssss}", "before", release_text(release), "formula",
				       ours->formula));
	return entry;
}

static void add_metric(struct importer *importer, struct imported_set *set,
		       const struct metric *metric)
{
	const struct metric *ours = index_get(&set->base->metrics_by_name, metric->name);
	json_t *entry =
		ours ? changed_entry(importer, set, metric, ours) : new_entry(importer, metric);

	if (!entry)
		return;
	entry_append(set->entry, "metrics", entry);
	importer->counts->metrics++;
}

void import_metrics(struct importer *importer, struct imported_set *set)
{
	size_t taken = SIZE_MAX;

	/* A round admits the metrics that name only admitted ones, so no cycle gets in. */
	for (size_t round = 0; round < MAX_METRIC_DEPTH && taken != set->added_metrics.count;
	     round++) {
		taken = set->added_metrics.count;
		vec_each(metric, &set->offered->metrics)
			if (!index_get(&set->added_metrics, metric->name) &&
			    !obstacle(set, metric, false))
				index_add(&set->added_metrics, metric->name, metric);
	}
	vec_each(metric, &set->offered->metrics) {
		const char *why;

		if (index_get(&set->added_metrics, metric->name)) {
			add_metric(importer, set, metric);
			continue;
		}
		why = obstacle(set, metric, importer->findings->count < MAX_HINTS);
		left_out(importer, metric->formula_at, "%s: %s", metric->name,
			 why ? why : "its chain of metrics is too long");
	}
}
