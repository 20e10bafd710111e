// SPDX-License-Identifier: MIT
/*
 * One file may hold an event for several PMUs, and for several privilege levels. Adding those up
 * would give a plausible wrong answer, so a tally takes one of each.
 */
#include <string.h>

#include "generator/base/arena.h"
#include "generator/base/text.h"
#include "generator/topdown/tally.h"

#define MAX_PMUS 64

/* The others, such as arm_dsu_0, number their own events in the same range. */
static bool is_core_pmu(const char *name)
{
	name = lower_case(name);
	return starts_with(name, "armv") || starts_with(name, "apple_") || !strcmp(name, "cpu");
}

static struct strings pmus_named(const struct tally *tally)
{
	struct strings all = { 0 }, cores = { 0 };
	bool bare = false;

	vec_each(held, &tally->rows) {
		const struct term *term = &held.row.event->term;

		if (!*term->pmu)
			bare |= held.need->group_count > 0;
		else if (all.count < MAX_PMUS && !strings_contain(&all, term->pmu))
			vec_push(&all, term->pmu);
	}
	vec_each(name, &all)
		if (is_core_pmu(name))
			vec_push(&cores, name);
	return cores.count || bare ? cores : all;
}

/* With a device tree, a PMU is named after its core: armv9_cortex_x4. */
static const char *pmu_named_after(const struct cpu *cpu, const struct strings *pmus)
{
	vec_each(pmu, pmus)
		if (ends_with(cpu_name_key(pmu), cpu_name_key(cpu->name)))
			return pmu;
	return NULL;
}

static void choose_pmu(struct tally *tally)
{
	const struct plan *plan = tally->plan;
	struct strings pmus = pmus_named(tally);

	tally->takes_bare_events = pmus.count < 2 && !plan->shares_machine;
	if (plan->pmu)
		tally->pmu = plan->pmu;
	else if (pmus.count < 2)
		tally->pmu = pmus.count ? pmus.items[0] : NULL;
	else if (!(tally->pmu = pmu_named_after(plan->cpu, &pmus)))
		tally->error = one_line(arena_printf(
			"the counts come from several PMUs (%s); say which is %s's with --pmu",
			strings_join(&pmus, ", "), plan->cpu->name));
}

static size_t needs_met(const struct tally *tally)
{
	bool *met = arena_alloc(tally->plan->needs.count * sizeof(*met));
	size_t count = 0;

	vec_each(held, &tally->rows) {
		if (!met[held.need->number] && tally_takes(tally, &held)) {
			met[held.need->number] = true;
			count++;
		}
	}
	return count;
}

/* The one that most of the events were counted at; on a tie, the widest. */
static void choose_privilege(struct tally *tally)
{
	static const char *const privileges[] = { "", "uk", "uh", "kh", "u", "k", "h" };
	const char *best = "";
	size_t most = 0;

	for (size_t i = 0; i < ARRAY_SIZE(privileges); i++) {
		size_t met;

		tally->privilege = privileges[i];
		met = needs_met(tally);
		if (met > most) {
			most = met;
			best = privileges[i];
		}
	}
	tally->privilege = best;
}

void tally_choose_source(struct tally *tally)
{
	choose_pmu(tally);
	choose_privilege(tally);
}

bool tally_takes(const struct tally *tally, const struct held_row *held)
{
	const struct stat_event *event = held->row.event;
	const char *modifiers = held->need->term.modifiers;

	if (!held->need->group_count)
		return true;
	if (*modifiers ? strcmp(event->term.modifiers, modifiers) != 0 :
			 strcmp(event->privilege, tally->privilege) != 0)
		return false;
	if (!*event->term.pmu)
		return tally->takes_bare_events;
	return tally->pmu && !strcasecmp(event->term.pmu, tally->pmu);
}
