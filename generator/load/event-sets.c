// SPDX-License-Identifier: MIT
/* Works out each set's events from what it extends, leaves out and adds. */
#include <string.h>

#include "generator/base/arena.h"
#include "generator/base/text.h"
#include "generator/load/loader.h"

#define MAX_EXTENDS_DEPTH 32
#define DEFAULT_TOPIC "core-imp-def"

struct linker {
	struct loader *loader;
	struct index shared_metrics;
	struct index heights; /* size_t by set: its levels of extends; 0 while it is being linked */
	size_t depth;
};

static int compare_events(const void *left, const void *right)
{
	const struct event *a = *(struct event *const *)left, *b = *(struct event *const *)right;

	return a->code != b->code ? COMPARE(a->code, b->code) : strcmp(a->name, b->name);
}

/* Also indexes their aliases, which come second to any event's name. */
static void sort_events(struct loader *loader, struct events *events, struct index *by_name)
{
	const struct event *last = NULL;

	vec_sort(events, compare_events);
	vec_each(event, events) {
		if (last && last->code == event->code && event->code != BAD_NUMBER) {
			const struct event *own = last->standard == last ? event : last;
			const struct event *other = own == last ? event : last;

			findings_add(
				loader->findings, SEVERITY_WARNING, "duplicate-code",
				node_position(own->origin, "code"),
				"%s has the code 0x%x of %s (%s); if they are one event, use 'aliases'",
				own->name, own->code, other->name,
				position_text(other->origin->at));
		}
		last = event;
		vec_each(alias, &event->aliases) {
			const struct event *first = index_add(by_name, alias, event);

			if (first && (event->standard != event || first->standard == first))
				load_error(loader, "duplicate-name",
					   item_position(event->origin, "aliases", alias),
					   "'%s' also names the event at %s", alias,
					   position_text(first->origin->at));
		}
	}
}

static void complete_topic(struct loader *loader, struct event *event)
{
	if (!event->topic) {
		event->topic = event->standard && event->standard->topic ? event->standard->topic :
									   DEFAULT_TOPIC;
		return;
	}
	event->topic = lower_case(event->topic);
	if (ends_with(event->topic, "metrics") || ends_with(event->topic, "metricgroups"))
		load_error(loader, "bad-name", node_position(event->origin, "topic"),
			   "perf keeps the topic '%s' for metrics", event->topic);
}

static void link_own_event(struct loader *loader, struct event *event)
{
	const struct event *standard = index_get(&loader->db->architectural_by_name, event->name);

	if (standard && standard->code == event->code) {
		event->standard = standard;
		if (!event->description)
			event->description = standard->description;
	} else if (standard && event_code_is_common(event->code) && standard->code != BAD_NUMBER) {
		load_error(loader, "wrong-code", node_position(event->origin, "code"),
			   "the architecture gives %s the code 0x%x, not 0x%x", event->name,
			   standard->code, event->code);
	}
	complete_topic(loader, event);
}

static void add_architectural(struct loader *loader, struct event_set *set)
{
	const struct index *known = &loader->db->architectural_by_name;

	vec_each(name, &set->architectural) {
		struct event *event = index_get(known, name);

		if (event)
			event_set_add_event(set, event);
		else
			report_unknown(loader, "unknown-event",
				       item_position(set->origin, "architectural", name),
				       "architectural event", name, known);
	}
}

static struct index left_out(struct loader *loader, const struct event_set *set,
			     const struct event_sets *parents)
{
	struct index names = { 0 };

	vec_each(name, &set->without) {
		bool inherited = parents->count < set->extends.count;

		vec_each(parent, parents) {
			const struct event *event = index_get(&parent->events_by_name, name);

			inherited = inherited || event || index_get(&parent->metrics_by_name, name);
			if (event)
				index_add(&names, event->name, name);
		}
		index_add(&names, name, name);
		if (!inherited)
			report_unknown(loader, "unknown-event",
				       item_position(set->origin, "without", name),
				       "inherited event or metric", name,
				       parents->count ? &parents->items[0]->events_by_name :
							&set->events_by_name);
	}
	return names;
}

static size_t link_set(struct linker *linker, struct event_set *set);

/* The last set in extends wins, so it comes first. Returns the height of the tallest. */
static size_t link_parents(struct linker *linker, const struct event_set *set,
			   struct event_sets *parents)
{
	struct loader *loader = linker->loader;
	size_t tallest = 0;

	for (size_t i = set->extends.count; i--;) {
		const char *name = set->extends.items[i];
		struct position at = item_position(set->origin, "extends", name);
		struct event_set *parent = index_get(&loader->db->event_sets_by_name, name);
		size_t height;

		if (!parent) {
			report_unknown(loader, "unknown-set", at, "event set", name,
				       &loader->db->event_sets_by_name);
			continue;
		}
		height = linker->depth < MAX_EXTENDS_DEPTH ? link_set(linker, parent) :
							     MAX_EXTENDS_DEPTH;
		if (!height) {
			load_error(loader, "extends-cycle", at,
				   "'%s' extends '%s', which leads back to it", set->name, name);
		} else if (height >= MAX_EXTENDS_DEPTH) {
			load_error(loader, "limit", at, "extends nests past the limit of %d levels",
				   MAX_EXTENDS_DEPTH);
		} else {
			vec_push(parents, parent);
			tallest = height > tallest ? height : tallest;
		}
	}
	return tallest;
}

static size_t link_set(struct linker *linker, struct event_set *set)
{
	size_t *height = index_get(&linker->heights, set->name);
	struct loader *loader = linker->loader;
	struct event_sets parents = { 0 };
	struct index without;

	if (height)
		return *height;
	height = arena_new(size_t);
	index_add(&linker->heights, set->name, height);
	linker->depth++;
	*height = link_parents(linker, set, &parents) + 1;
	linker->depth--;

	vec_each(event, &set->own_events) {
		link_own_event(loader, event);
		event_set_add_event(set, event);
	}
	add_architectural(loader, set);
	without = left_out(loader, set, &parents);
	vec_each(parent, &parents)
		vec_each(event, &parent->events)
			if (!index_get(&without, event->name))
				event_set_add_event(set, event);
	sort_events(loader, &set->events, &set->events_by_name);
	link_metrics(loader, set, &parents, &without, &linker->shared_metrics);
	return *height;
}

static int compare_sets(const void *a, const void *b)
{
	return strcmp((*(struct event_set *const *)a)->name, (*(struct event_set *const *)b)->name);
}

void link_event_sets(struct loader *loader)
{
	struct linker linker = { .loader = loader, .shared_metrics = link_shared_metrics(loader) };
	struct database *db = loader->db;

	vec_each(event, &db->architectural_events) {
		event->standard = event;
		complete_topic(loader, event);
		index_add(&db->architectural_by_name, event->name, event);
	}
	sort_events(loader, &db->architectural_events, &db->architectural_by_name);
	vec_sort(&db->event_sets, compare_sets);
	vec_each(set, &db->event_sets)
		index_add(&db->event_sets_by_name, set->name, set);
	vec_each(set, &db->event_sets)
		link_set(&linker, set);
}

static void check_folder(struct loader *loader, struct index *folders, const struct event_set *set)
{
	const char *slash = strchr(set->folder, '/');
	/* jevents.py makes a C name of each folder. */
	const struct event_set *first = index_add(folders, macro_spelling(set->folder), set);
	struct position at = node_position(set->origin, "folder");

	if (!slash || !slash[1] || strchr(slash + 1, '/'))
		load_error(loader, "bad-name", at, "the folder '%s' must have the form VENDOR/NAME",
			   set->folder);
	else if (first)
		load_error(loader, "duplicate-folder", at,
			   "the sets '%s' and '%s' (%s) would share the folder %s", set->name,
			   first->name, position_text(first->origin->at), set->folder);
}

void assign_folders(struct loader *loader)
{
	struct index folders = { 0 };

	vec_each(cpu, &loader->db->cpus)
		if (cpu->event_set && cpu->implementer)
			vec_push(&((struct event_set *)cpu->event_set)->cpus, cpu);
	vec_each(set, &loader->db->event_sets) {
		if (!set->cpus.count) {
			set->folder = NULL;
			continue;
		}
		if (!set->folder)
			set->folder = lower_case(
				path_join(set->cpus.items[0]->implementer->key, set->name));
		check_folder(loader, &folders, set);
	}
}
