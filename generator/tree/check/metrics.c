// SPDX-License-Identifier: MIT
/* Rules on the formulas of metrics. */
#include <string.h>

#include "common/suggest.h"
#include "generator/base/arena.h"
#include "generator/base/json.h"
#include "generator/base/text.h"
#include "generator/formula/formula.h"
#include "generator/tree/check/rules.h"

/* A folder, as the formula code takes it. */
struct folder_scope {
	struct event_set set;
	struct formula_scope scope;
};

/* The driver lists these in sysfs on any core that has them, so perf needs no JSON for them. */
static bool driver_exports(uint32_t code)
{
	return code <= 0x3f || (code >= 0x4000 && code <= 0x403f);
}

static void add_exported(struct index *exported, const struct events *events)
{
	vec_each(event, events) {
		if (!driver_exports(event->code))
			continue;
		index_add(exported, event->name, event);
		vec_each(alias, &event->aliases)
			index_add(exported, alias, event);
	}
}

static struct index exported_events(const struct checker *checker)
{
	struct index exported = { 0 };

	add_exported(&exported, &checker->db->architectural_events);
	add_exported(&exported, &checker->tree->standard.events);
	return exported;
}

static void open_scope(struct folder_scope *opened, const struct event_folder *folder,
		       const struct index *exported)
{
	opened->set = (struct event_set){ .name = folder->name,
					  .metrics = folder->metrics,
					  .events_by_name = folder->events_by_name,
					  .metrics_by_name = folder->metrics_by_name };
	opened->scope = (struct formula_scope){ &opened->set, exported, 0 };
}

/* Against the database's metric of the same name, on each release that the row serves. */
static enum agreement compare(const struct checker *checker, struct formula_scope scope,
			      const struct metric *metric, const struct assignment *user,
			      uint32_t *release)
{
	const struct cpu *cpu = user->cpu;
	const struct metric *ours = index_get(&cpu->event_set->metrics_by_name, metric->name);
	struct formula_scope our_scope = { cpu->event_set, &checker->db->architectural_by_name,
					   cpu->slots };

	if (!ours)
		return METRICS_BROKEN;
	scope.slots = cpu->slots;
	return metrics_compare((struct scoped_metric){ &scope, metric },
			       (struct scoped_metric){ &our_scope, ours },
			       midr_make(cpu->implementer->id, cpu->part, user->first_release),
			       user->last_release, release);
}

static bool is_unknown(const struct formula_scope *scope, const struct term *term)
{
	return term->kind == TERM_NAME && !scope_metric(scope, term) && !scope_event(scope, term);
}

/* The formula's one unknown name; NULL if it has none, or several. */
static const char *sole_unknown_name(const struct formula_scope *scope,
				     const struct formula *formula)
{
	const char *name = NULL;

	vec_each(term, &formula->terms) {
		if (!is_unknown(scope, term))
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
		if (!is_unknown(scope, term))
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
	if (compare(checker, *scope, &mended, user, NULL) == METRICS_AGREE)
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

/* Whether every name resolves, here and in the metrics that this one names. */
static bool is_sound(const struct formula_scope *scope, const struct metric *metric,
		     struct index *seen)
{
	const char *error;

	if (index_add(seen, metric->name, metric))
		return true;

	const struct formula *formula = formula_parse(metric->formula, &error);

	if (!formula || seen->count > MAX_FORMULA_DEPTH)
		return false;
	vec_each(term, &formula->terms) {
		const struct metric *inner = scope_metric(scope, term);

		if (inner ? !is_sound(scope, inner, seen) : is_unknown(scope, term))
			return false;
	}
	return true;
}

static void compare_metric(struct checker *checker, const struct formula_scope *scope,
			   const struct metric *metric, const struct assignment *user)
{
	const struct cpu *cpu = user->cpu;
	uint32_t release;

	if (compare(checker, *scope, metric, user, &release) != METRICS_DIFFER ||
	    !is_sound(scope, metric, &(struct index){ 0 }))
		return;

	struct drift *drift = report(checker, RULE_FORMULA_DIFFERS, metric->formula_at,
				     arena_printf("%s on %s", metric->name, cpu->name),
				     "%s gives other results on %s %s than the database's formula",
				     metric->name, cpu->name, release_text(release));

	drift->cpu = cpu;
	drift->advice = arena_printf(
		"correct it, or the database if the tree is right; the database has: %s",
		metric_formula(index_get(&cpu->event_set->metrics_by_name, metric->name), release));
}

void check_formula_values(struct checker *checker)
{
	struct index exported = exported_events(checker);

	vec_each(folder, &checker->tree->folders) {
		struct folder_scope opened;

		open_scope(&opened, folder, &exported);
		vec_each(user, users_of(checker, folder))
			vec_each(metric, &folder->metrics)
				compare_metric(checker, &opened.scope, metric, user);
	}
}

static bool any_user_has(const struct assignments *users, const struct metric *metric)
{
	vec_each(user, users)
		if (index_get(&user->cpu->event_set->metrics_by_name, metric->name))
			return true;
	return false;
}

void check_new_metrics(struct checker *checker)
{
	vec_each(folder, &checker->tree->folders) {
		const struct assignments *users = users_of(checker, folder);
		struct strings names = { 0 };

		vec_each(metric, &folder->metrics)
			if (users->count && !any_user_has(users, metric))
				vec_push(&names, metric->name);
		if (names.count)
			report(checker, RULE_NEW_METRIC,
			       place_position(users->items[0]->row->place), folder->name,
			       "%s has metrics that the database lacks: %s", folder->name,
			       names_in_brief(&names))
				->cpu = users->items[0]->cpu;
	}
}
