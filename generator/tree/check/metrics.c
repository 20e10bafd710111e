// SPDX-License-Identifier: MIT
/* Rules on the agreement of a tree's metrics with the database's. */
#include "generator/tree/check/metrics.h"

#include "generator/base/arena.h"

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

struct index exported_events(const struct checker *checker)
{
	struct index exported = { 0 };

	add_exported(&exported, &checker->db->architectural_events);
	add_exported(&exported, &checker->tree->standard.events);
	return exported;
}

void open_scope(struct folder_scope *opened, const struct event_folder *folder,
		const struct index *exported)
{
	opened->set = (struct event_set){ .name = folder->name,
					  .metrics = folder->metrics,
					  .events_by_name = folder->events_by_name,
					  .metrics_by_name = folder->metrics_by_name };
	opened->scope = (struct formula_scope){ &opened->set, exported, 0 };
}

enum agreement compare_with_ours(const struct checker *checker, struct formula_scope scope,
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

bool term_is_unknown(const struct formula_scope *scope, const struct term *term)
{
	return term->kind == TERM_NAME && !scope_metric(scope, term) && !scope_event(scope, term);
}

static bool has_wrong_code(const struct formula_scope *scope, const struct term *term,
			   const struct cpu *cpu)
{
	const struct event *event = scope_event(scope, term);
	const struct event *right =
		event ? index_get(&cpu->event_set->events_by_name, event->name) : NULL;

	return right && right->code != event->code;
}

/* Whether no name has a finding of its own, here or in the metrics that this one names. */
static bool is_sound(const struct formula_scope *scope, const struct metric *metric,
		     const struct cpu *cpu, struct index *seen)
{
	const char *error;

	if (index_add(seen, metric->name, metric))
		return true;

	const struct formula *formula = formula_parse(metric->formula, &error);

	if (!formula || seen->count > MAX_FORMULA_DEPTH)
		return false;
	vec_each(term, &formula->terms) {
		const struct metric *inner = scope_metric(scope, term);

		if (inner ? !is_sound(scope, inner, cpu, seen) :
			    term_is_unknown(scope, term) || has_wrong_code(scope, term, cpu))
			return false;
	}
	return true;
}

static void compare_metric(struct checker *checker, const struct formula_scope *scope,
			   const struct metric *metric, const struct assignment *user)
{
	const struct cpu *cpu = user->cpu;
	const struct metric *ours = index_get(&cpu->event_set->metrics_by_name, metric->name);
	uint32_t release;

	if (compare_with_ours(checker, *scope, metric, user, &release) != METRICS_DIFFER ||
	    !is_sound(scope, metric, cpu, &(struct index){ 0 }))
		return;

	struct drift *drift = report(checker, RULE_FORMULA_DIFFERS, metric->formula_at,
				     arena_printf("%s on %s", metric->name, cpu->name),
				     "%s gives other results on %s %s than the database's formula",
				     metric->name, cpu->name, release_text(release));

	drift->cpu = cpu;
	drift->advice = arena_printf(
		"correct it, or the database if the tree is right; the database has: %s%s",
		metric_formula(ours, release),
		ours->scale > 1 ? arena_printf(", scaled by %u", ours->scale) : "");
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
