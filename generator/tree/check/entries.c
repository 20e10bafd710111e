// SPDX-License-Identifier: MIT
/* Rules on the form of the JSON files. */
#include <string.h>

#include "common/suggest.h"
#include "generator/base/arena.h"
#include "generator/base/json.h"
#include "generator/base/text.h"
#include "generator/tree/check/rules.h"

/* A key this near to one of perf's, and to no key that the entry has, is a slip of the pen. */
#define SLIP_DISTANCE 2

/* All that any jevents.py up to Linux 7.1 reads. */
static const char *const perf_keys[] = { "AggregationMode",
					 "AnyThread",
					 "ArchStdEvent",
					 "BriefDescription",
					 "Compat",
					 "ConfigCode",
					 "CounterMask",
					 "Data_LA",
					 "DefaultMetricgroupName",
					 "DefaultShowEvents",
					 "Deprecated",
					 "EdgeDetect",
					 "EnAllCores",
					 "EnAllSlices",
					 "Errata",
					 "EventCode",
					 "EventName",
					 "EventidCode",
					 "ExtSel",
					 "FCMask",
					 "Filter",
					 "Invert",
					 "LegacyCacheCode",
					 "LegacyConfigCode",
					 "MSRIndex",
					 "MSRValue",
					 "MetricConstraint",
					 "MetricExpr",
					 "MetricGroup",
					 "MetricName",
					 "MetricThreshold",
					 "MetricgroupNoGroup",
					 "NodeType",
					 "PEBS",
					 "PerPkg",
					 "PortMask",
					 "PublicDescription",
					 "RdWrMask",
					 "RetirementLatencyMax",
					 "RetirementLatencyMean",
					 "RetirementLatencyMin",
					 "SampleAfterValue",
					 "ScaleUnit",
					 "SliceId",
					 "ThreadMask",
					 "UMask",
					 "Unit" };

void check_byte_order_marks(struct checker *checker)
{
	vec_each(folder, &checker->folders) {
		vec_each(json, &folder->files) {
			size_t length = json->file->size - file_without_bom(json->file).size;
			struct place mark = { json->file, 0, (uint32_t)length, 1 };

			if (length)
				mend_by_replacing(
					report(checker, RULE_BYTE_ORDER_MARK, place_position(mark),
					       "",
					       "jevents.py refuses JSON that starts with a byte-order mark"),
					mark, "");
		}
	}
}

static const char *entry_name(const struct node *entry)
{
	static const char *const keys[] = { "EventName", "MetricName", "ArchStdEvent" };

	for (size_t i = 0; i < ARRAY_SIZE(keys); i++)
		if (node_text(entry, keys[i]))
			return node_text(entry, keys[i]);
	return "an entry";
}

/* A later perf may read keys that are not in our list. */
static bool tree_reads_key(const struct tree *tree, const char *key)
{
	return tree->jevents && (strstr(tree->jevents->bytes, arena_printf("jd.get('%s'", key)) ||
				 strstr(tree->jevents->bytes, arena_printf("'%s' in jd", key)) ||
				 strstr(tree->jevents->bytes, arena_printf("('%s', '", key)));
}

static void report_unknown_key(struct checker *checker, const struct node *entry,
			       const struct node *key)
{
	struct suggestion nearest = { .word = key->text };

	for (size_t i = 0; i < ARRAY_SIZE(perf_keys); i++)
		suggestion_offer(&nearest, perf_keys[i]);

	struct drift *drift = report(checker, RULE_UNKNOWN_KEY, key->at,
				     arena_printf("%s: %s", entry_name(entry), key->text),
				     "perf ignores the key '%s' of %s%s", key->text,
				     entry_name(entry), suggestion_hint(&nearest));

	/* Uncore entries are not ours to change. */
	if (nearest.best && nearest.distance <= SLIP_DISTANCE && !node_get(entry, nearest.best) &&
	    strlen(key->text) + SLIP_DISTANCE >= strlen(nearest.best) && !node_get(entry, "Unit"))
		mend_by_replacing(drift, node_place(checker->tree, key),
				  arena_printf("\"%s\"", nearest.best));
}

static void check_entry_keys(struct checker *checker, const struct index *known,
			     const struct node *entry)
{
	uint64_t seen = 0;

	_Static_assert(ARRAY_SIZE(perf_keys) <= 64, "a bit for each key");
	vec_each(member, &entry->children) {
		const struct node *key = member->key;
		const char *const *slot = index_get(known, key->text);
		uint64_t bit = slot ? UINT64_C(1) << (slot - perf_keys) : 0;

		if (seen & bit)
			report(checker, RULE_DUPLICATE_KEY, key->at,
			       arena_printf("%s: %s", entry_name(entry), key->text),
			       "%s has the key '%s' twice", entry_name(entry), key->text);
		else if (!slot && !tree_reads_key(checker->tree, key->text))
			report_unknown_key(checker, entry, key);
		seen |= bit;
	}
}

void check_keys(struct checker *checker)
{
	struct index known = { .exact = true };

	for (size_t i = 0; i < ARRAY_SIZE(perf_keys); i++)
		index_add(&known, perf_keys[i], &perf_keys[i]);
	vec_each(folder, &checker->folders)
		vec_each(json, &folder->files)
			if (json->root && json->root->kind == NODE_LIST)
				vec_each(entry, &json->root->children)
					if (entry->kind == NODE_MAP)
						check_entry_keys(checker, &known, entry);
}

/* Names resolve in the core first. */
static const struct event *known_event(const struct checker *checker,
				       const struct event_folder *folder, const char *name)
{
	vec_each(user, users_of(checker, folder)) {
		const struct event *event = index_get(&user->cpu->event_set->events_by_name, name);

		if (event)
			return event;
	}
	return index_get(&checker->db->architectural_by_name, name);
}

/* What the file puts between two members: a comma, then what comes before this one's key. */
static const char *member_separator(struct place key)
{
	struct place gap = { key.file, key.start, key.start, key.line };

	while (gap.start && strchr(" \t\r\n", key.file->bytes[gap.start - 1]))
		gap.start--;
	return arena_printf(",%s", place_text(gap));
}

static void mend_by_spelling_out(struct checker *checker, struct drift *drift,
				 const struct node *entry, const struct event *event)
{
	const struct node *reference = node_get(entry, "ArchStdEvent");
	struct place place = node_place(checker->tree, reference->key);
	struct strings members = { 0 };

	if (node_get(entry, "EventName") || node_get(entry, "EventCode"))
		return;
	vec_push(&members, arena_printf("\"EventName\": %s", json_quote(reference->text)));
	vec_push(&members, arena_printf("\"EventCode\": \"0x%X\"", event->code));
	if (event->description && !node_get(entry, "BriefDescription"))
		vec_push(&members,
			 arena_printf("\"BriefDescription\": %s", json_quote(event->description)));
	place.end = reference->end;
	mend_by_replacing(drift, place, strings_join(&members, member_separator(place)));
}

static void report_reference(struct checker *checker, const struct event_folder *folder,
			     const struct node *entry)
{
	const char *name = node_text(entry, "ArchStdEvent");
	const struct event *event = known_event(checker, folder, name);
	struct drift *drift = report(
		checker, RULE_UNDEFINED_STANDARD_EVENT, node_position(entry, "ArchStdEvent"), name,
		"the tree has no standard event %s, so perf does not build%s", name,
		event ? "" : hint_from(checker, &checker->tree->standard.events_by_name, name));

	if (!event)
		return;
	drift->advice =
		arena_printf("spell it out, with EventName and the EventCode 0x%X", event->code);
	mend_by_spelling_out(checker, drift, entry, event);
}

void check_references(struct checker *checker)
{
	if (checker->tree->standard.damaged)
		return;
	vec_each(folder, &checker->folders)
		vec_each(entry, &folder->unresolved)
			report_reference(checker, folder, entry);
}
