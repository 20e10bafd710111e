// SPDX-License-Identifier: MIT
/* The JSON files of perf's pmu-events, into the model's events and metrics. */
#include <string.h>

#include "generator/base/arena.h"
#include "generator/base/text.h"
#include "generator/tree/read/read.h"

/* The keys that perf's build takes for strings. */
static const char *const text_keys[] = { "ArchStdEvent", "ConfigCode", "EventCode",
					 "EventName",	 "MetricExpr", "MetricName" };

struct reader {
	struct tree *tree;
	struct event_folder *folder;
	const char *topic;
};

static void bad_entry(const struct reader *reader, struct position at, const char *message)
{
	reader->folder->damaged = true;
	tree_fault(reader->tree, SEVERITY_ERROR, "bad-entry", at, "%s", message);
}

static const char *text_or(const struct node *entry, const char *key, const char *inherited)
{
	const char *text = node_text(entry, key);

	return text && *text ? text : inherited;
}

static const char *description_or(const struct node *entry, const char *inherited)
{
	return text_or(entry, "BriefDescription", text_or(entry, "PublicDescription", inherited));
}

static bool read_code(const struct reader *reader, const struct node *entry, struct event *event)
{
	const char *key = node_get(entry, "ConfigCode") ? "ConfigCode" : "EventCode";
	const char *text = text_or(entry, key, NULL);
	uint64_t code;

	if (!text) {
		bad_entry(reader, entry->at,
			  arena_printf("%s has no EventCode, so perf counts event 0", event->name));
		return false;
	}
	text += strspn(text, " \t");
	if (!parse_number(arena_strndup(text, strcspn(text, ", \t")), &code) || code > UINT32_MAX) {
		bad_entry(reader, node_position(entry, key),
			  arena_printf("the code of %s, '%s', is not a decimal or 0x number",
				       event->name, text));
		return false;
	}
	event->code = (uint32_t)code;
	return true;
}

static void read_event(const struct reader *reader, const struct node *entry,
		       const struct event *standard)
{
	struct event *event = arena_new(struct event);

	*event = (struct event){
		.origin = entry,
		.name = text_or(entry, "EventName", standard ? standard->name : ""),
		.code = standard ? standard->code : 0,
		.topic = reader->topic,
		.description = description_or(entry, standard ? standard->description : NULL),
		.standard = standard,
	};
	if (!standard && !read_code(reader, entry, event))
		return;
	if (reader->folder == &reader->tree->standard) {
		event->standard = event;
		event->recommended = !strcmp(reader->topic, "recommended");
	}
	vec_push(&reader->folder->events, event);
	index_add(&reader->folder->events_by_name, event->name, event);
}

static struct strings split_groups(const char *text)
{
	struct strings groups = { 0 };

	while (*(text += strspn(text, ";"))) {
		size_t length = strcspn(text, ";");

		vec_push(&groups, arena_strndup(text, length));
		text += length;
	}
	return groups;
}

/* "100%" is a scale and a unit. A scale that is not whole stays part of the unit. */
static void read_scale_unit(const char *text, struct metric *metric)
{
	char *unit;
	double scale = strtod(text, &unit);
	bool is_whole = scale >= 1 && scale <= UINT32_MAX && scale == (uint32_t)scale;

	metric->scale = is_whole ? (uint32_t)scale : 1;
	metric->unit = is_whole ? unit + strspn(unit, " ") : text;
	if (!*metric->unit)
		metric->unit = NULL;
}

static void read_metric(const struct reader *reader, const struct node *entry,
			const struct metric *standard)
{
	struct metric *metric = arena_new(struct metric);

	*metric = standard ? *standard : (struct metric){ .scale = 1 };
	metric->origin = entry;
	metric->name = text_or(entry, "MetricName", metric->name);
	/* perf takes "A;b" for either name; trees that write it mean the group A. */
	if (strrchr(metric->name, ';'))
		metric->name = strrchr(metric->name, ';') + 1;
	metric->description = description_or(entry, metric->description);
	metric->formula = text_or(entry, "MetricExpr", metric->formula);
	metric->formula_at = node_position(entry, "MetricExpr");
	if (text_or(entry, "MetricGroup", NULL))
		metric->groups = split_groups(node_text(entry, "MetricGroup"));
	if (text_or(entry, "ScaleUnit", NULL))
		read_scale_unit(node_text(entry, "ScaleUnit"), metric);
	if (!metric->formula) {
		bad_entry(reader, entry->at, arena_printf("%s has no MetricExpr", metric->name));
		return;
	}
	vec_push(&reader->folder->metrics, metric);
	index_add(&reader->folder->metrics_by_name, metric->name, metric);
}

static void read_reference(const struct reader *reader, const struct node *entry, const char *name)
{
	const struct event_folder *standard = &reader->tree->standard;
	const struct event *event = index_get(&standard->events_by_name, name);
	const struct metric *metric = index_get(&standard->metrics_by_name, name);

	if (event)
		read_event(reader, entry, event);
	else if (metric)
		read_metric(reader, entry, metric);
	else
		vec_push(&reader->folder->unresolved, (struct node *)entry);
}

static bool has_text_values(const struct reader *reader, const struct node *entry)
{
	for (size_t i = 0; i < ARRAY_SIZE(text_keys); i++) {
		const struct node *value = node_get(entry, text_keys[i]);

		if (value && !(value->kind == NODE_SCALAR && value->quoted)) {
			bad_entry(reader, value->at,
				  arena_printf("perf's build needs %s to be a string, in quotes",
					       text_keys[i]));
			return false;
		}
	}
	return true;
}

static void read_entry(const struct reader *reader, const struct node *entry)
{
	if (entry->kind != NODE_MAP) {
		bad_entry(reader, entry->at, "an entry must be an object");
		return;
	}
	if (!has_text_values(reader, entry))
		return;

	const char *reference = text_or(entry, "ArchStdEvent", NULL);
	const char *event = text_or(entry, "EventName", NULL);
	const char *metric = text_or(entry, "MetricName", NULL);

	if (reference)
		read_reference(reader, entry, reference);
	else if (!event && !metric)
		tree_fault(reader->tree, SEVERITY_WARNING, "not-understood", entry->at,
			   "perf ignores an entry with no EventName, MetricName or ArchStdEvent");
	else if (node_get(entry, "Unit"))
		index_add(&reader->folder->uncore_names, event ? event : metric, entry);
	else if (event)
		read_event(reader, entry, NULL);
	else
		read_metric(reader, entry, NULL);
}

static void read_groups(const struct reader *reader, const struct node *root)
{
	vec_each(member, &root->children) {
		struct metric_group *group = arena_new(struct metric_group);

		*group = (struct metric_group){ member, member->key->text, member->text };
		vec_push(&reader->folder->groups, group);
	}
}

static void read_event_file(struct tree *tree, struct event_folder *folder, const struct file *file)
{
	const char *name = strrchr(file->path, '/') + 1;
	struct reader reader = { tree, folder,
				 arena_strndup(name, strlen(name) - strlen(".json")) };
	struct event_file *json = arena_new(struct event_file);
	bool holds_groups = ends_with(name, "metricgroups.json");

	*json = (struct event_file){ file, json_parse(file, &tree->faults) };
	vec_push(&folder->files, json);
	if (!json->root)
		folder->damaged = true;
	else if (json->root->kind != (holds_groups ? NODE_MAP : NODE_LIST))
		bad_entry(&reader, json->root->at,
			  holds_groups ? "the file must hold an object" :
					 "the file must hold a list");
	else if (holds_groups)
		read_groups(&reader, json->root);
	else
		vec_each(entry, &json->root->children)
			read_entry(&reader, entry);
}

static const char *folder_name(const char *path)
{
	const char *inside = path + strlen(PMU_EVENTS_PATH "/"), *slash = strrchr(inside, '/');

	return arena_strndup(inside, slash ? (size_t)(slash - inside) : 0);
}

static struct event_folder *folder_named(struct tree *tree, const char *name)
{
	struct event_folder *folder =
		*name ? index_get(&tree->folders_by_name, name) : &tree->standard;

	if (!folder) {
		folder = arena_new(struct event_folder);
		folder->name = name;
		vec_push(&tree->folders, folder);
		index_add(&tree->folders_by_name, name, folder);
	}
	return folder;
}

static void read_files(struct tree *tree, const struct strings *paths, bool standard)
{
	vec_each(path, paths) {
		const char *name = folder_name(path);
		const struct file *file = !*name == standard ? tree_file(tree, path) : NULL;

		if (file && table_is_readable(tree, file, MAX_JSON_MIB))
			read_event_file(tree, folder_named(tree, name), file);
	}
}

static int compare_folders(const void *a, const void *b)
{
	return strcmp((*(struct event_folder *const *)a)->name,
		      (*(struct event_folder *const *)b)->name);
}

void read_event_folders(struct tree *tree, const struct strings *paths)
{
	tree->standard.name = "";
	tree->folders_by_name.exact = true;
	read_files(tree, paths, true);
	read_files(tree, paths, false);
	vec_sort(&tree->folders, compare_folders);
}
