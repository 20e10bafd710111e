// SPDX-License-Identifier: MIT
/* Rules on the syntax of formulas, and on the names in them. */
#include <string.h>

#include "common/suggest.h"
#include "generator/base/arena.h"
#include "generator/base/json.h"
#include "generator/base/text.h"
#include "generator/tree/check/metrics.h"

/* The formula's one unknown name; NULL if it has none, or several. */
static const char *sole_unknown_name(const struct formula_scope *scope,
				     const struct formula *formula)
{
	const char *name = NULL;

	vec_each(term, &formula->terms) {
		if (!term_is_unknown(scope, term))
			continue;
		if (name && strcasecmp(name, term->name) != 0)
			return NULL;
		name = term->name;
	}
	return name;
}

static const char *with_name(const struct formula_scope *scope, const char *text,
			     const struct formula *formula, const char *name)
{
	struct text_stream stream;
	FILE *out = text_open(&stream);
	size_t done = 0;

	vec_each(term, &formula->terms) {
		if (!term_is_unknown(scope, term))
			continue;
		fprintf(out, "%.*s%s", (int)(term->offset - done), text + done, name);
		done = term->offset + term->length;
	}
	fputs(text + done, out);
	return text_close(&stream);
}

/* The nearest name is a guess, unless it makes the formula agree with the database's. */
static void mend_misspelling(struct checker *checker, struct drift *drift,
			     const struct formula_scope *scope, const struct metric *metric,
			     const struct assignment *user)
{
	const struct node *text = node_get(metric->origin, "MetricExpr");
	const char *error;
	const struct formula *formula = formula_parse(metric->formula, &error);
	const char *unknown = text && formula ? sole_unknown_name(scope, formula) : NULL;
	struct suggestion nearest = { .word = unknown };
	struct metric mended = *metric;

	if (!unknown)
		return;
	vec_each(event, &user->row->folder->events)
		suggestion_offer(&nearest, event->name);
	if (!nearest.best)
		return;
	mended.formula = with_name(scope, metric->formula, formula, nearest.best);
	if (compare_with_ours(checker, *scope, &mended, user, NULL) == METRICS_AGREE)
		mend_by_replacing(drift, node_place(checker->tree, text),
				  json_quote(mended.formula));
}

static const struct metric *metric_at(const struct event_folder *folder, struct position at)
{
	vec_each(metric, &folder->metrics)
		if (metric->formula_at.file == at.file && metric->formula_at.line == at.line &&
		    metric->formula_at.column == at.column)
			return metric;
	return NULL;
}

/* Whether events may be missing from the folder for a reason that has its own finding. */
static bool is_incomplete(const struct tree *tree, const struct event_folder *folder)
{
	return folder->damaged || folder->unresolved.count || tree->standard.damaged;
}

/* Whether the formula draws on other PMUs than the core's, whose events sysfs may name. */
static bool uses_uncore(const struct event_folder *folder, const struct metric *metric)
{
	const char *error;
	const struct formula *formula = formula_parse(metric->formula, &error);

	if (!formula)
		return false;
	vec_each(term, &formula->terms)
		if ((term->name && index_get(&folder->uncore_names, term->name)) ||
		    (*term->pmu && !starts_with(term->pmu, "armv") &&
		     !starts_with(term->pmu, "cpu")))
			return true;
	return false;
}

static void check_folder_formulas(struct checker *checker, const struct event_folder *folder,
				  const struct index *exported)
{
	const struct assignments *users = users_of(checker, folder);
	/* A standard metric's events are those of each folder that takes it. */
	bool names_resolve =
		folder != &checker->tree->standard && !is_incomplete(checker->tree, folder);
	struct findings findings = { 0 };
	struct folder_scope opened;

	open_scope(&opened, folder, exported);
	metrics_check(&opened.scope, &findings);
	findings_sort(&findings);
	vec_each(finding, &findings) {
		bool is_unknown_event = !strcmp(finding->rule, rules[RULE_UNKNOWN_EVENT].name);
		const struct metric *metric =
			is_unknown_event ? metric_at(folder, finding->at) : NULL;

		if (is_unknown_event && (!names_resolve || (metric && uses_uncore(folder, metric))))
			continue;

		struct drift *drift = report_finding(checker, finding);

		if (metric && users->count && checker->hint_count++ < MAX_HINTS)
			mend_misspelling(checker, drift, &opened.scope, metric, users->items[0]);
	}
}

void check_formulas(struct checker *checker)
{
	struct index exported = exported_events(checker);

	vec_each(folder, &checker->folders)
		check_folder_formulas(checker, folder, &exported);
}
