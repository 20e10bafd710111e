// SPDX-License-Identifier: MIT
/* Finds the faults in a set's formulas: bad syntax, unknown names and cycles. */
#include <strings.h>

#include "common/suggest.h"
#include "generator/base/arena.h"
#include "generator/base/text.h"
#include "generator/formula/formula.h"

static const char *const literals[] = {
	"#slots",	 "#num_cpus", "#num_cpus_online", "#num_cores", "#num_dies",
	"#num_packages", "#smt_on",   "#core_wide",	  "#has_pmem",	"#system_tsc_freq",
};

struct visit {
	bool in_progress;
	size_t height; /* of the longest chain of metrics that starts here */
};

struct checker {
	const struct formula_scope *scope; /* NULL: names are not judged */
	struct findings *findings;
	struct index visits;
	struct strings path; /* the metrics in progress */
};

bool literal_is_known(const char *name)
{
	for (size_t i = 0; i < ARRAY_SIZE(literals); i++)
		if (!strcasecmp(name, literals[i]))
			return true;
	return false;
}

static void report_literal(struct checker *checker, const struct term *term, struct position at)
{
	struct suggestion nearest = { .word = term->name };

	for (size_t i = 0; i < ARRAY_SIZE(literals); i++)
		suggestion_offer(&nearest, literals[i]);
	findings_error(checker->findings, "formula-syntax", at, "perf has no constant '%s'%s",
		       term->name, suggestion_hint(&nearest));
}

static const char *nearest_name(const struct formula_scope *scope, const char *name)
{
	const char *hint = index_hint(&scope->set->events_by_name, name);

	if (!*hint)
		hint = index_hint(&scope->set->metrics_by_name, name);
	if (!*hint && scope->fallback_events)
		hint = index_hint(scope->fallback_events, name);
	return hint;
}

static void report_cycle(struct checker *checker, const struct metric *metric, struct position at)
{
	struct strings cycle = { 0 };

	vec_each(name, &checker->path)
		if (cycle.count || name == metric->name)
			vec_push(&cycle, name);
	findings_error(checker->findings, "metric-cycle", at,
		       "metric '%s' depends on itself: %s -> %s", metric->name,
		       strings_join(&cycle, " -> "), metric->name);
}

static const struct visit *visit_metric(struct checker *checker, const struct metric *metric);

/* Returns the length of the chain of metrics that the term starts. */
static size_t check_term(struct checker *checker, const struct metric *metric,
			 const struct term *term, struct position at)
{
	const struct formula_scope *scope = checker->scope;
	const struct metric *inner = scope ? scope_metric(scope, term) : NULL;

	if (inner) {
		const struct visit *visit;

		if (checker->path.count > MAX_METRIC_DEPTH)
			return 1;
		visit = visit_metric(checker, inner);
		if (visit->in_progress)
			report_cycle(checker, inner, at);
		return visit->height;
	}
	if (term->kind == TERM_LITERAL && !literal_is_known(term->name))
		report_literal(checker, term, at);
	else if (scope && term->kind == TERM_NAME && !scope_event(scope, term))
		findings_error(checker->findings, "unknown-event", at,
			       "metric '%s' names the event '%s', which %s lacks%s", metric->name,
			       term->name, scope->set->name,
			       checker->findings->count < MAX_HINTS ?
				       nearest_name(scope, term->name) :
				       "");
	return 0;
}

static void check_formula(struct checker *checker, const struct metric *metric, const char *text,
			  struct position at, struct visit *visit)
{
	const char *error;
	const struct formula *formula = formula_parse(text, &error);

	if (!formula) {
		findings_error(checker->findings, "formula-syntax", at,
			       "in the formula of '%s': %s", metric->name, error);
		return;
	}
	vec_each(term, &formula->terms) {
		size_t height = check_term(checker, metric, term, at) + 1;

		if (height > visit->height)
			visit->height = height;
	}
}

static const struct visit *visit_metric(struct checker *checker, const struct metric *metric)
{
	struct visit *visit = index_get(&checker->visits, metric->name);

	if (visit)
		return visit;
	visit = arena_new(struct visit);
	index_add(&checker->visits, metric->name, visit);
	visit->in_progress = true;
	visit->height = 1;
	vec_push(&checker->path, metric->name);
	if (metric->formula)
		check_formula(checker, metric, metric->formula, metric->formula_at, visit);
	vec_each(earlier, &metric->earlier)
		if (earlier->formula)
			check_formula(checker, metric, earlier->formula,
				      node_position(earlier->origin, "formula"), visit);
	checker->path.count--;
	visit->in_progress = false;
	if (visit->height == MAX_METRIC_DEPTH + 1)
		findings_error(checker->findings, "metric-cycle", metric->formula_at,
			       "metric '%s' starts a chain of more than %d metrics", metric->name,
			       MAX_METRIC_DEPTH);
	return visit;
}

void metrics_check(const struct formula_scope *scope, struct findings *findings)
{
	struct checker checker = { .scope = scope, .findings = findings };

	vec_each(metric, &scope->set->metrics)
		visit_metric(&checker, metric);
}

void metric_check_syntax(const struct metric *metric, struct findings *findings)
{
	visit_metric(&(struct checker){ .findings = findings }, metric);
}
