// SPDX-License-Identifier: MIT
/* A set's metrics, as perf's pmu-events has them. */
#include "generator/emit/perf-metrics.h"

#include <string.h>

#include "generator/base/arena.h"
#include "generator/base/json.h"
#include "generator/base/text.h"
#include "generator/formula/formula.h"

#define DEFAULT_GROUP "Default" /* what perf stat shows when no event is named */

const char *perf_text(const char *text)
{
	char *safe = arena_alloc(2 * strlen(text) + 1), *end = safe;

	/* jevents.py escapes quotes, and nothing else. */
	for (const char *c = one_line(text); *c; c++) {
		*end++ = *c;
		if (*c == '\\')
			*end++ = *c;
		else if (starts_with(c, "*/") || starts_with(c, "/*") || starts_with(c, "??"))
			*end++ = ' ';
	}
	return safe;
}

/* 0 if the set's cores differ. */
static uint32_t common_slots(const struct event_set *set)
{
	vec_each(cpu, &set->cpus)
		if (cpu->slots != set->cpus.items[0]->slots)
			return 0;
	return set->cpus.count ? set->cpus.items[0]->slots : 0;
}

static const struct formula *parse_valid(const char *text)
{
	const char *error;

	return formula_parse(text, &error);
}

/* strcmp_cpuid_str() is the youngest of perf's ways to ask; #slots and has_event() came before. */
static bool asks_about_core(const struct formula_scope *scope, const struct metric *metric,
			    struct index *seen)
{
	const struct formula *formula;

	if (index_add(seen, metric->name, metric))
		return false;
	formula = parse_valid(metric->formula);
	if (metric->earlier.count || formula->asks_about_core)
		return true;
	vec_each(term, &formula->terms) {
		const struct metric *inner = scope_metric(scope, term);

		if (inner ? asks_about_core(scope, inner, seen) :
			    term_is_slots(term) && !scope->slots)
			return true;
	}
	return false;
}

bool perf_can_compute(const struct event_set *set, const struct metric *metric,
		      const struct perf_dialect *dialect)
{
	struct formula_scope scope = { set, NULL, common_slots(set) };

	return dialect->has_strcmp_cpuid || !asks_about_core(&scope, metric, &(struct index){ 0 });
}

struct speller {
	const struct formula_scope *scope;
	const char *text;
};

static const char *spell_term(const struct term *term, void *context)
{
	const struct speller *speller = context;
	const struct metric *metric = scope_metric(speller->scope, term);
	const struct event *event = scope_event(speller->scope, term);
	const char *name = metric ? metric->name : event ? event->name : NULL;

	/* perf would take #slots from sysfs, which may have 0, as on older cores and in guests. */
	if (term_is_slots(term) && speller->scope->slots)
		return arena_printf("%u", speller->scope->slots);
	if (term->kind == TERM_LITERAL)
		return lower_case(term->name);
	/* perf knows a metric only in its own letter case, and an event not by every alias. */
	if (name && !*term->pmu && !*term->modifiers && !strchr(name, '-'))
		return name;
	return arena_strndup(speller->text + term->offset, term->length);
}

static const char *perf_formula(const struct formula_scope *scope, const char *text)
{
	return formula_text(parse_valid(text), spell_term, &(struct speller){ scope, text });
}

static const char *release_test(const struct event_set *set, uint32_t release)
{
	struct strings tests = { 0 };

	vec_each(cpu, &set->cpus)
		vec_push(&tests, arena_printf("strcmp_cpuid_str(0x%08x)",
					      midr_make(cpu->implementer->id, cpu->part, release)));
	return strings_join(&tests, " | ");
}

static const char *metric_expression(const struct formula_scope *scope, const struct metric *metric)
{
	const char *text = perf_formula(scope, metric_formula(metric, 0));

	vec_each(earlier, &metric->earlier)
		text = arena_printf("(%s) if %s else (%s)",
				    perf_formula(scope, metric_formula(metric, earlier->before)),
				    release_test(scope->set, earlier->before), text);
	return text;
}

static const char *scale_unit(const struct metric *metric)
{
	const char *unit = metric->unit ? perf_text(metric->unit) : "";
	const char *joined = arena_printf("%u%s", metric->scale, unit);
	char *after_number;

	if (!*unit && metric->scale == 1)
		return NULL;
	/* A unit such as "64B lines" must not run on from the scale. */
	(void)strtod(joined, &after_number);
	return strcmp(after_number, unit) ? arena_printf("%u %s", metric->scale, unit) : joined;
}

static void set_groups(json_t *entry, const struct metric *metric,
		       const struct perf_dialect *dialect)
{
	struct strings groups = { 0 };

	vec_each(group, &metric->groups)
		if (strcasecmp(group, DEFAULT_GROUP) != 0)
			vec_push(&groups, perf_text(group));
	if (groups.count < metric->groups.count && dialect->has_default_metric_groups) {
		vec_push(&groups, DEFAULT_GROUP);
		json_set_text(entry, "DefaultMetricgroupName", groups.items[0]);
	}
	if (groups.count)
		json_set_text(entry, "MetricGroup", strings_join(&groups, ";"));
}

json_t *perf_metrics_json(const struct event_set *set, const struct perf_dialect *dialect)
{
	struct formula_scope scope = { set, NULL, common_slots(set) };
	json_t *entries = json_array();

	vec_each(metric, &set->metrics) {
		json_t *entry;

		if (!perf_can_compute(set, metric, dialect))
			continue;
		entry = json_pack("{ssss}", "MetricName", metric->name, "MetricExpr",
				  metric_expression(&scope, metric));
		if (metric->description)
			json_set_text(entry, "BriefDescription", perf_text(metric->description));
		set_groups(entry, metric, dialect);
		json_set_text(entry, "ScaleUnit", scale_unit(metric));
		json_array_append_new(entries, entry);
	}
	return entries;
}
