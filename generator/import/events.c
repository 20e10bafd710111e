// SPDX-License-Identifier: MIT
/* The overlay's events. */
#include <string.h>

#include "generator/base/arena.h"
#include "generator/base/text.h"
#include "generator/import/importer.h"

static json_t *event_entry(const char *name, uint32_t code)
{
	json_t *entry = json_pack("{ss}", "name", name);

	entry_set_hex(entry, "code", code, 2);
	return entry;
}

/* NULL if the event's file in perf is named for something other than a category. */
static const char *topic_of(const struct event *event)
{
	const char *topic = event->topic ? slug(event->topic, "_") : NULL;

	if (!topic || !strcmp(topic, "common-and-microarch") || !strcmp(topic, "recommended") ||
	    ends_with(topic, "metrics") || ends_with(topic, "metricgroups"))
		return NULL;
	return topic;
}

static json_t *offered_entry(const struct importer *importer, const struct event *event)
{
	json_t *entry = event_entry(event->name, event->code);

	json_set_text(entry, "topic", topic_of(event));
	entry_describe(importer, entry, event->description);
	return entry;
}

/* Warns if the database cannot hold the event. */
static bool event_fits(struct importer *importer, const struct event *event)
{
	const char *why = refusal("architectural_events", "name", event->name);

	if (!why)
		why = refusal("architectural_events", "code", arena_printf("0x%x", event->code));
	if (why)
		left_out(importer, event->origin->at, "an event: %s", why);
	return !why;
}

static const struct event *architectural_named(const struct importer *importer, const char *name)
{
	const struct event *event = index_get(&importer->db->architectural_by_name, name);

	return event ? event : index_get(&importer->architectural, name);
}

static const char *code_key(uint32_t code)
{
	return arena_printf("%x", code);
}

static struct index by_code(const struct events *events)
{
	struct index index = { 0 };

	vec_each(event, events)
		index_add(&index, code_key(event->code), event);
	return index;
}

/* The event's entry in the list at the key, which is added if there is none. */
static json_t *entry_for(json_t *parent, const char *key, const struct event *event)
{
	json_t *added = event_entry(event->name, event->code), *entry;
	size_t i;

	json_array_foreach(json_object_get(parent, key), i, entry) {
		if (json_equal(json_object_get(entry, "name"), json_object_get(added, "name"))) {
			json_decref(added);
			return entry;
		}
	}
	entry_append(parent, key, added);
	return added;
}

/* The code keeps the name that the database has; the source's name may become an alias. */
static bool takes_alias(struct importer *importer, const struct event *theirs,
			const struct event *ours, const char *owner)
{
	return conflict(importer, theirs->origin->at,
			"event 0x%x of %s is %s here, and %s in the database", theirs->code, owner,
			theirs->name, ours->name);
}

static void add_architectural(struct importer *importer, const struct event *event)
{
	json_t *entry = offered_entry(importer, event);

	if (!event_code_is_common(event->code))
		json_set_text(entry, "recommended", "true");
	entry_cite(importer, entry);
	entry_append(importer->sections, "architectural_events", entry);
	index_add(&importer->architectural, event->name, event);
	importer->counts->events++;
}

void import_architectural_events(struct importer *importer)
{
	struct index codes = by_code(&importer->db->architectural_events);

	vec_each(event, &importer->offer->architectural_events) {
		const struct event *named = architectural_named(importer, event->name);
		const struct event *numbered = index_get(&codes, code_key(event->code));

		if (named && named->code != event->code)
			lasting_conflict(
				importer, event->origin->at,
				"the architectural event %s is 0x%x here, and 0x%x in the database",
				event->name, event->code, named->code);
		if (named || !event_fits(importer, event))
			continue;
		if (!numbered) {
			add_architectural(importer, event);
		} else if (takes_alias(importer, event, numbered, "the architecture")) {
			entry_append(
				entry_for(importer->sections, "architectural_events", numbered),
				"aliases", json_string(event->name));
			index_add(&importer->architectural, event->name, numbered);
		}
	}
}

static void add_event(struct importer *importer, struct imported_set *set,
		      const struct event *event)
{
	const struct event *standard = architectural_named(importer, event->name);

	if (standard && standard->code == event->code)
		entry_append(set->entry, "architectural", json_string(event->name));
	else
		entry_append(set->entry, "events", offered_entry(importer, event));
	index_add(&set->added_events, event->name, event);
	importer->counts->events++;
}

static void add_alias(struct importer *importer, struct imported_set *set,
		      const struct event *theirs, const struct event *ours)
{
	json_t *entry;

	if (!takes_alias(importer, theirs, ours, set->cores.items[0]->name))
		return;
	entry = entry_for(set->entry, "events", ours);
	/* The entry may replace an inherited one, so it carries all that that one has. */
	if (!json_object_get(entry, "aliases"))
		vec_each(alias, &ours->aliases)
			entry_append(entry, "aliases", json_string(alias));
	entry_append(entry, "aliases", json_string(theirs->name));
	json_set_text(entry, "topic", ours->topic);
	entry_describe(importer, entry, ours->description);
	index_add(&set->added_events, theirs->name, ours);
}

/* An event that the core has under no such name; numbered is the one at its code, or NULL. */
static void import_new_name(struct importer *importer, struct imported_set *set,
			    const struct event *event, const struct event *numbered)
{
	const struct event *twin =
		numbered ? index_get(&set->offered->events_by_name, numbered->name) : NULL;

	if (numbered && !twin)
		add_alias(importer, set, event, numbered);
	/* Two events at one code may be the source's slip, which an alias would hide from check. */
	else if (
		!twin || twin->code != event->code ||
		conflict(
			importer, event->origin->at,
			"event 0x%x of %s is both %s and %s here, and only the first in the database",
			event->code, set->cores.items[0]->name, twin->name, event->name))
		add_event(importer, set, event);
}

void import_events(struct importer *importer, struct imported_set *set)
{
	struct index codes = by_code(&set->base->events);
	const char *owner = set->cores.items[0]->name;

	vec_each(event, &set->offered->events) {
		const struct event *named = index_get(&set->base->events_by_name, event->name);
		const struct event *standard = architectural_named(importer, event->name);
		struct position at = event->origin->at;

		if ((named && named->code == event->code) || !event_fits(importer, event))
			continue;
		if (standard && standard->code != event->code && event_code_is_common(event->code))
			lasting_conflict(importer, at,
					 "%s of %s is 0x%x here, and 0x%x in the architecture",
					 event->name, owner, event->code, standard->code);
		else if (!named)
			import_new_name(importer, set, event,
					index_get(&codes, code_key(event->code)));
		else if (conflict(importer, at, "%s of %s is 0x%x here, and 0x%x in the database",
				  event->name, owner, event->code, named->code))
			add_event(importer, set, event);
	}
}
