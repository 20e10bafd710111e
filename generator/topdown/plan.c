// SPDX-License-Identifier: MIT
#include "generator/topdown/plan.h"

#include <math.h>
#include <string.h>

#include "generator/base/arena.h"
#include "generator/base/text.h"

#define CYCLES_CODE 0x11 /* has a counter of its own */

bool same_event(const struct term *a, const struct term *b)
{
	if (a->kind != b->kind)
		return false;
	return a->kind == TERM_CODE ? a->code == b->code : !strcasecmp(a->name, b->name);
}

static struct need *need_for(struct plan *plan, const struct term *term)
{
	struct need *added;

	vec_each(need, &plan->needs)
		if (same_event(&need->term, term) && !strcmp(need->term.modifiers, term->modifiers))
			return need;
	added = arena_new(struct need);
	added->term = *term;
	added->number = plan->needs.count;
	vec_each(event, &plan->scope.set->events)
		if (!added->term.name && event->code == term->code)
			added->term.name = event->name;
	vec_push(&plan->needs, added);
	return added;
}

struct listing {
	struct plan *plan;
	struct uses *uses;
};

static double note_use(const struct term *term, void *context)
{
	struct listing *listing = context;
	struct use *added;
	struct need *need;

	if (term->kind == TERM_LITERAL)
		return NAN;
	need = need_for(listing->plan, term);
	vec_each(use, listing->uses)
		if (use->need == need)
			return NAN;
	added = arena_new(struct use);
	added->need = need;
	vec_push(listing->uses, added);
	return NAN;
}

/* Groups go by several spellings: Topdown_L1, TopdownL1, TopDownL1. */
static bool answers_to(const struct metric *metric, const char *name)
{
	const char *key = cpu_name_key(name);

	vec_each(group, &metric->groups)
		if (!strcmp(cpu_name_key(group), key))
			return true;
	return !strcasecmp(metric->name, name) || !strcasecmp(name, "all");
}

static void add_metric(struct plan *plan, const struct metric *metric)
{
	struct planned_metric *added = arena_new(struct planned_metric);

	vec_each(planned, &plan->metrics)
		if (planned->metric == metric)
			return;
	added->metric = metric;
	vec_push(&plan->metrics, added);
}

bool plan_add_metrics(struct plan *plan, const char *name)
{
	bool found = false;

	if (!plan->cpu->event_set)
		return false;
	plan->scope = (struct formula_scope){ plan->cpu->event_set, NULL, plan->cpu->slots };
	vec_each(metric, &plan->scope.set->metrics) {
		if (answers_to(metric, name)) {
			add_metric(plan, metric);
			found = true;
		}
	}
	return found;
}

static double no_count(const struct term *term, void *context)
{
	(void)term;
	(void)context;
	return NAN;
}

/* Moves to the last release at which a formula changes. */
static void assume_latest_revision(struct plan *plan)
{
	plan->midr = cpu_midr(plan->cpu);
	for (;;) {
		struct evaluation evaluation = { &plan->scope, plan->midr, .count = no_count };

		vec_each(planned, &plan->metrics)
			metric_evaluate(&evaluation, planned->metric);
		if (!evaluation.next_release)
			return;
		plan->revision_assumed = true;
		plan->midr = midr_make(midr_implementer(plan->midr), midr_part(plan->midr),
				       evaluation.next_release);
	}
}

static void list_uses(struct plan *plan, struct planned_metric *planned)
{
	struct listing listing = { plan, &planned->uses };

	planned->evaluation =
		(struct evaluation){ &plan->scope, plan->midr, note_use, .context = &listing };
	metric_evaluate(&planned->evaluation, planned->metric);
	planned->evaluation.context = NULL;
}

/* perf counts the others, such as duration_time, outside any group. */
static bool is_hardware(const struct need *need)
{
	return need->term.kind == TERM_CODE || *need->term.pmu;
}

static bool takes_counter(const struct need *need)
{
	return is_hardware(need) && !(need->term.kind == TERM_CODE &&
				      need->term.code == CYCLES_CODE && !*need->term.modifiers);
}

static bool holds(const struct needs *group, const struct need *need)
{
	vec_each(member, group)
		if (member == need)
			return true;
	return false;
}

static size_t counters_taken(const struct needs *group)
{
	size_t taken = 0;

	vec_each(member, group)
		taken += takes_counter(member);
	return taken;
}

static size_t counters_added(const struct needs *group, const struct uses *uses)
{
	size_t added = 0;

	vec_each(use, uses)
		added += takes_counter(use->need) && !holds(group, use->need);
	return added;
}

/* The group that has room, and already holds most of the events; or a new one. */
static struct needs *best_group(struct plan *plan, const struct uses *uses)
{
	struct needs *best = NULL;
	size_t fewest = SIZE_MAX;

	vec_each(group, &plan->groups) {
		size_t added = counters_added(group, uses);

		if (added < fewest && counters_taken(group) + added <= plan->counters) {
			best = group;
			fewest = added;
		}
	}
	if (!best) {
		best = arena_new(struct needs);
		vec_push(&plan->groups, best);
	}
	return best;
}

struct placement {
	struct use *use;
	const struct needs *group;
};

struct placements VEC_OF(struct placement);

static size_t counters_needed(const struct uses *uses)
{
	return counters_added(&(struct needs){ 0 }, uses);
}

static void place(struct plan *plan, const struct uses *uses, struct placements *placements)
{
	struct needs *group = NULL;

	vec_each(use, uses) {
		if (!is_hardware(use->need))
			continue;
		if (counters_needed(uses) > plan->counters)
			group = best_group(plan, &(struct uses){ .items = &use, .count = 1 });
		else if (!group)
			group = best_group(plan, uses);
		if (!holds(group, use->need)) {
			vec_push(group, use->need);
			use->need->group_count++;
		}
		vec_push(placements, (struct placement){ use, group });
	}
}

static int compare_codes(const void *a, const void *b)
{
	const struct need *first = *(struct need *const *)a, *second = *(struct need *const *)b;

	if (takes_counter(first) != takes_counter(second))
		return COMPARE(takes_counter(first), takes_counter(second));
	if (first->term.code != second->term.code)
		return COMPARE(first->term.code, second->term.code);
	return COMPARE(first->number, second->number);
}

void plan_make_groups(struct plan *plan)
{
	struct placements placements = { 0 };

	if (!plan->midr)
		assume_latest_revision(plan);
	vec_each(planned, &plan->metrics)
		list_uses(plan, planned);
	/* The largest first, so that the small ones fill the gaps. */
	for (size_t size = plan->needs.count; size; size--)
		vec_each(planned, &plan->metrics)
			if (planned->uses.count == size)
				place(plan, &planned->uses, &placements);
	vec_each(placement, &placements)
		for (size_t i = 0; plan->groups.items[i] != placement.group; i++)
			placement.use->copy += holds(plan->groups.items[i], placement.use->need);
	vec_each(group, &plan->groups)
		vec_sort(group, compare_codes);
}

const char *need_spelling(const struct plan *plan, const struct need *need)
{
	const struct term *term = &need->term;
	const char *pmu = plan->pmu ? plan->pmu : term->pmu;
	const char *colon = *term->modifiers ? ":" : "";

	if (!is_hardware(need))
		return arena_printf("%s%s%s", term->name, colon, term->modifiers);
	if (term->kind != TERM_CODE)
		return arena_printf("%s/%s/%s", pmu, term->name, term->modifiers);
	if (plan->pmu)
		return arena_printf("%s/event=0x%x/%s", pmu, term->code, term->modifiers);
	return arena_printf("r%x%s%s", term->code, colon, term->modifiers);
}

static void add_events(const struct plan *plan, struct strings *events)
{
	vec_each(group, &plan->groups) {
		struct strings members = { 0 };

		vec_each(need, group)
			vec_push(&members, need_spelling(plan, need));
		vec_push(events, arena_printf("{%s}", strings_join(&members, ",")));
	}
	vec_each(need, &plan->needs)
		if (!is_hardware(need) && !strings_contain(events, need_spelling(plan, need)))
			vec_push(events, need_spelling(plan, need));
}

const char *plans_command(const struct plans *plans, const char *output_path)
{
	struct strings events = { 0 };

	vec_each(plan, plans)
		add_events(plan, &events);
	return arena_printf("perf stat -o %s -e '%s' --", output_path, strings_join(&events, ","));
}
