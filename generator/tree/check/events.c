// SPDX-License-Identifier: MIT
/* Rules on the names and codes of events. */
#include <string.h>

#include "generator/base/arena.h"
#include "generator/base/text.h"
#include "generator/tree/check/rules.h"

/* CHAIN only joins two counters, which the driver does by itself, so perf lists it nowhere. */
#define CHAIN_CODE 0x1e

static struct position name_position(const struct node *entry)
{
	if (node_get(entry, "ArchStdEvent"))
		return node_position(entry, "ArchStdEvent");
	return node_position(entry, node_get(entry, "EventName") ? "EventName" : "MetricName");
}

static const char *where(const struct node *entry)
{
	struct position at = name_position(entry);

	return arena_printf("%s:%u", strrchr(at.file, '/') + 1, at.line);
}

static bool is_first_of_name(const struct event_folder *folder, const struct event *event)
{
	return index_get(&folder->events_by_name, event->name) == event;
}

static void report_twice(struct checker *checker, const char *name, const struct node *entry,
			 const struct node *first, bool harmless)
{
	struct drift *drift = report(checker, RULE_DUPLICATE_EVENT, name_position(entry), name,
				     "%s is already at %s", name, where(first));

	if (harmless)
		drift->finding.severity = SEVERITY_WARNING;
}

void check_duplicate_names(struct checker *checker)
{
	const struct tree *tree = checker->tree;
	bool stops_build = tree->jevents && strstr(tree->jevents->bytes, "Duplicate event");

	vec_each(folder, &checker->folders) {
		vec_each(event, &folder->events) {
			const struct event *first = index_get(&folder->events_by_name, event->name);

			if (first != event)
				report_twice(checker, event->name, event->origin, first->origin,
					     first->code == event->code &&
						     (!stops_build || folder == &tree->standard));
		}
		vec_each(metric, &folder->metrics) {
			const struct metric *first =
				index_get(&folder->metrics_by_name, metric->name);

			if (first != metric)
				report_twice(checker, metric->name, metric->origin, first->origin,
					     !strcmp(first->formula, metric->formula));
		}
	}
}

static bool one_event_in(const struct index *events, const char *a, const char *b)
{
	return index_get(events, a) && index_get(events, a) == index_get(events, b);
}

static bool are_aliases(const struct checker *checker, const struct event_folder *folder,
			const char *a, const char *b)
{
	vec_each(cpu, &checker->db->cpus)
		if (cpu->event_set && cpu_may_use(cpu, folder->name) &&
		    one_event_in(&cpu->event_set->events_by_name, a, b))
			return true;
	return one_event_in(&checker->db->architectural_by_name, a, b);
}

static int compare_codes(const void *left, const void *right)
{
	const struct event *a = *(struct event *const *)left, *b = *(struct event *const *)right;

	return a->code != b->code ? COMPARE(a->code, b->code) : strcasecmp(a->name, b->name);
}

static void check_folder_codes(struct checker *checker, const struct event_folder *folder)
{
	struct events by_code = { 0 };

	vec_each(event, &folder->events)
		if (is_first_of_name(folder, event))
			vec_push(&by_code, event);
	vec_sort(&by_code, compare_codes);
	for (size_t i = 1; i < by_code.count; i++) {
		const struct event *a = by_code.items[i - 1], *b = by_code.items[i];
		/* Then the standard files have the finding. */
		bool inherited = a->standard && b->standard && a->standard != a;

		if (a->code == b->code && !inherited &&
		    !are_aliases(checker, folder, a->name, b->name))
			report(checker, RULE_SHARED_CODE, name_position(b->origin),
			       arena_printf("%s, %s", a->name, b->name),
			       "%s and %s (%s) both have the code 0x%X", b->name, a->name,
			       where(a->origin), a->code);
	}
}

void check_shared_codes(struct checker *checker)
{
	vec_each(folder, &checker->folders)
		check_folder_codes(checker, folder);
}

static void report_code(struct checker *checker, const struct event *event,
			const struct event *right, const struct cpu *cpu)
{
	bool by_reference = event->standard && event->standard != event;
	struct drift *drift =
		report(checker, RULE_WRONG_CODE,
		       node_position(event->origin, by_reference ? "ArchStdEvent" : "EventCode"),
		       arena_printf("%s = 0x%X", event->name, event->code),
		       "%s has the code 0x%X, but %s it is 0x%X", event->name, event->code,
		       cpu ? arena_printf("on %s", cpu->name) : "in the architecture", right->code);

	drift->cpu = cpu;
	if (by_reference)
		drift->advice = "give the core's own EventName and EventCode, not ArchStdEvent";
}

static void report_new(struct checker *checker, const struct event_folder *folder,
		       const struct event *event, const struct cpu *cpu)
{
	const struct events *known =
		cpu ? &cpu->event_set->events : &checker->db->architectural_events;
	const char *hint = "";

	vec_each(other, known) {
		if (other->code != event->code)
			continue;

		const struct event *twin = index_get(&folder->events_by_name, other->name);

		if (twin && twin->code == event->code)
			return; /* the shared code is the finding */
		hint = arena_printf("; it calls that code %s", other->name);
	}
	report(checker, RULE_NEW_EVENT, name_position(event->origin), event->name,
	       "the database has no event %s (0x%X) for %s%s", event->name, event->code,
	       cpu ? cpu->name : "the architecture", hint)
		->cpu = cpu;
}

/* Returns whether any core that uses the folder has an event of this name. */
static bool check_code_on_cores(struct checker *checker, const struct assignments *users,
				const struct event *event)
{
	bool known = false;

	vec_each(user, users) {
		const struct event *right =
			index_get(&user->cpu->event_set->events_by_name, event->name);

		if (!right)
			continue;
		known = true;
		/* A reference to an architectural event is as right as the standard files. */
		if (right->code != event->code && !(event->standard && right->standard)) {
			report_code(checker, event, right, user->cpu);
			break;
		}
	}
	return known;
}

static void check_core_event(struct checker *checker, const struct assignments *users,
			     const struct event *event)
{
	const struct event *architectural =
		index_get(&checker->db->architectural_by_name, event->name);

	if (check_code_on_cores(checker, users, event))
		return;
	/* At a code of the core's own, it may bear a name that later became architectural. */
	if (architectural && architectural->code != event->code && !event->standard &&
	    event_code_is_common(event->code))
		report_code(checker, event, architectural, NULL);
	else if (users->count)
		report_new(checker, users->items[0]->row->folder, event, users->items[0]->cpu);
}

void check_codes(struct checker *checker)
{
	vec_each(event, &checker->tree->standard.events) {
		const struct event *right =
			index_get(&checker->db->architectural_by_name, event->name);

		if (!right)
			report_new(checker, &checker->tree->standard, event, NULL);
		else if (right->code != event->code)
			report_code(checker, event, right, NULL);
	}
	vec_each(folder, &checker->tree->folders) {
		const struct assignments *users = users_of(checker, folder);

		vec_each(event, &folder->events)
			check_core_event(checker, users, event);
	}
}

static bool folder_has(const struct event_folder *folder, const struct event *event)
{
	vec_each(alias, &event->aliases)
		if (index_get(&folder->events_by_name, alias))
			return true;
	return index_get(&folder->events_by_name, event->name);
}

static void check_set_size(struct checker *checker, const struct assignment *user)
{
	const struct event_folder *folder = user->row->folder;
	const struct events *events = &user->cpu->event_set->events;
	struct strings lacking = { 0 };

	vec_each(event, events)
		if (event->code != CHAIN_CODE && !folder_has(folder, event))
			vec_push(&lacking, event->name);
	if (lacking.count && !folder->damaged)
		report(checker, RULE_FEWER_EVENTS, place_position(user->row->place),
		       user->cpu->name, "%s lacks %zu of the %zu events of %s: %s", folder->name,
		       lacking.count, events->count, user->cpu->name, names_in_brief(&lacking))
			->cpu = user->cpu;
}

void check_set_sizes(struct checker *checker)
{
	vec_each(folder, &checker->tree->folders)
		vec_each(user, users_of(checker, folder))
			check_set_size(checker, user);
}
