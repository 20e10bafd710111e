// SPDX-License-Identifier: MIT
/* Rules on formulas. Their names mean something only in a set that a core uses. */
#include "generator/load/validate-metrics.h"

#include "generator/formula/formula.h"

static bool names_slots(const char *text)
{
	const char *error;
	const struct formula *formula = text ? formula_parse(text, &error) : NULL;

	if (formula)
		vec_each(term, &formula->terms)
			if (term_is_slots(term))
				return true;
	return false;
}

static const struct metric *first_that_needs_slots(const struct event_set *set)
{
	vec_each(metric, &set->metrics) {
		if (names_slots(metric->formula))
			return metric;
		vec_each(earlier, &metric->earlier)
			if (names_slots(earlier->formula))
				return metric;
	}
	return NULL;
}

static void check_slots(const struct event_set *set, struct findings *findings)
{
	const struct metric *metric = NULL;

	vec_each(cpu, &set->cpus) {
		if (cpu->slots)
			continue;
		metric = metric ? metric : first_that_needs_slots(set);
		if (!metric)
			return;
		findings_error(findings, "missing-slots", node_position(cpu->origin, "pmu"),
			       "%s needs pmu.slots, since its metric '%s' uses #slots", cpu->name,
			       metric->name);
	}
}

void validate_metrics(const struct database *db, struct findings *findings)
{
	vec_each(metric, &db->metrics)
		metric_check_syntax(metric, findings);
	vec_each(set, &db->event_sets) {
		if (set->cpus.count)
			metrics_check(&(struct formula_scope){ .set = set }, findings);
		else
			vec_each(metric, &set->own_metrics)
				metric_check_syntax(metric, findings);
		check_slots(set, findings);
	}
}
