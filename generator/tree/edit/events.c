// SPDX-License-Identifier: MIT
/* The patches that give cores their events and metrics: one for each folder. */
#include <string.h>

#include "generator/base/text.h"
#include "generator/emit/perf-metrics.h"
#include "generator/tree/check/rules.h"
#include "generator/tree/edit/editor.h"

struct folder_edit {
	const char *name;
	const struct event_folder *folder; /* NULL if it is new */
	const struct event_set *set;
	struct core_list cpus, new_rows;
	struct event_set missing; /* what the patch adds */
	struct strings too_new; /* metrics that it cannot add */
};

struct folder_edits VEC_OF(struct folder_edit *);

static bool mentions(struct tree *tree, const char *path, const char *word)
{
	const struct file *file = tree_file(tree, path);

	return file && strstr(file->bytes, word);
}

/* Asks the tree's own scripts, since stable trees take features without taking the version. */
static struct perf_dialect tree_dialect(struct tree *tree)
{
	return (struct perf_dialect){
		.standard_events = &tree->standard.events_by_name,
		.has_strcmp_cpuid =
			mentions(tree, "tools/perf/pmu-events/metric.py", "strcmp_cpuid_str"),
		.has_default_metric_groups = mentions(tree, JEVENTS_PATH, "DefaultMetricgroupName"),
	};
}

/* The set's own folder, unless the tree has only one of the others that the core may use. */
static const char *folder_for(const struct tree *tree, const struct cpu *cpu)
{
	const struct mapfile_row *row = core_row(tree, cpu);

	if (row)
		return row->folder_name;
	if (!index_get(&tree->folders_by_name, cpu->event_set->folder))
		vec_each(name, &cpu->folders)
			if (index_get(&tree->folders_by_name, name))
				return name;
	return cpu->event_set->folder;
}

static void plan_core(const struct tree *tree, struct folder_edits *edits, const struct cpu *cpu)
{
	const char *name = folder_for(tree, cpu);
	struct folder_edit *edit = NULL;

	vec_each(other, edits)
		if (!strcmp(other->name, name))
			edit = other;
	if (!edit) {
		edit = arena_new(struct folder_edit);
		edit->name = name;
		edit->folder = index_get(&tree->folders_by_name, name);
		edit->set = cpu->event_set;
		vec_push(edits, edit);
	}
	core_list_add(&edit->cpus, cpu);
	if (!core_row(tree, cpu))
		core_list_add(&edit->new_rows, cpu);
}

static bool folder_has_event(const struct event_folder *folder, const char *name)
{
	return folder && index_get(&folder->events_by_name, name);
}

/* An alias is written as an event of its own, and a folder must not have a name twice. */
static struct event *without_known_aliases(const struct event *event,
					   const struct event_folder *folder)
{
	struct event *copy = arena_new(struct event);

	*copy = *event;
	copy->aliases = (struct strings){ 0 };
	vec_each(alias, &event->aliases)
		if (!folder_has_event(folder, alias))
			vec_push(&copy->aliases, alias);
	return copy;
}

static void find_missing(struct folder_edit *edit, const struct perf_dialect *dialect)
{
	const struct event_folder *folder = edit->folder;

	edit->missing = *edit->set;
	edit->missing.events = (struct events){ 0 };
	edit->missing.metrics = (struct metrics){ 0 };
	vec_each(event, &edit->set->events)
		if (!folder_has_event(folder, event->name))
			vec_push(&edit->missing.events, without_known_aliases(event, folder));
	vec_each(metric, &edit->set->metrics) {
		if (folder && index_get(&folder->metrics_by_name, metric->name))
			continue;
		if (perf_can_compute(edit->set, metric, dialect))
			vec_push(&edit->missing.metrics, metric);
		else
			vec_push(&edit->too_new, metric->name);
	}
}

static const char *contents(const struct event_set *set)
{
	const char *events =
		arena_printf("%zu event%s", set->events.count, set->events.count == 1 ? "" : "s");
	const char *metrics = arena_printf("%zu metric%s", set->metrics.count,
					   set->metrics.count == 1 ? "" : "s");

	if (set->events.count && set->metrics.count)
		return arena_printf("%s and %s", events, metrics);
	return set->events.count ? events : metrics;
}

/* Why the folder must stay as it is; NULL if it may be filled up. */
static const char *reason_to_keep(const struct editor *editor, const struct folder_edit *edit)
{
	bool in_use = false;

	if (edit->folder && edit->folder->damaged)
		return "some of its files cannot be read";
	vec_each(cpu, &edit->cpus)
		if (cpu->event_set != edit->set)
			return "it serves other cores too";
	vec_each(row, &editor->tree->rows) {
		const struct cpu *user = cpu_by_midr(editor->db, row->midr);

		if (strcmp(row->folder_name, edit->name) != 0)
			continue;
		if (!user || user->event_set != edit->set)
			return "it serves other cores too";
		in_use = true;
	}
	if (!cpu_may_use(edit->cpus.items[0], edit->name))
		return "the database does not give the core that folder";
	if (in_use && edit->folder && !editor->request->all_events)
		return "--all-events adds them";
	return NULL;
}

static const struct node *existing_root(const struct event_folder *folder, const char *path)
{
	if (folder)
		vec_each(file, &folder->files)
			if (!strcmp(file->file->path, path))
				return file->root;
	return NULL;
}

static void fill_folder(struct editor *editor, const struct folder_edit *edit,
			const struct perf_dialect *dialect)
{
	const char *path = path_join(PMU_EVENTS_PATH, edit->name);
	struct file_set files = { 0 };

	if (edit->too_new.count)
		findings_add(
			&editor->series->remarks, SEVERITY_NOTE, "old-perf",
			(struct position){ .file = path },
			"this perf has no strcmp_cpuid_str(), so these metrics are left out: %s",
			strings_join(&edit->too_new, ", "));
	emit_event_set(&edit->missing, dialect, path, &files);
	vec_each(file, &files) {
		const struct node *root = existing_root(edit->folder, file->path);

		if (!tree_file(editor->tree, file->path))
			edit_create(editor, file->path, file->bytes);
		else if (root && root->kind == NODE_LIST)
			edit_append_entries(editor, root, file->bytes);
	}
}

static bool shares_source(const struct cpu *cpu, const struct event_set *set)
{
	vec_each(source, &cpu->sources)
		if (strings_contain(&set->sources, source))
			return true;
	return false;
}

static void finish_folder_patch(struct editor *editor, const struct folder_edit *edit, bool filled)
{
	const struct core_list *cpus = filled ? &edit->cpus : &edit->new_rows;
	const char *what = edit->missing.metrics.count ? "events and metrics" : "events";
	struct message message;

	message_open(&message);
	if (filled)
		message_paragraph(
			&message, "Add %s for %s, in %s.%s", contents(&edit->missing),
			core_names(cpus), edit->name,
			edit->missing.events.count ?
				" Events that this tree's standard files define are named by"
				" ArchStdEvent, and the others are spelt out." :
				"");
	else
		message_paragraph(&message,
				  "No row of mapfile.csv matches %s, so perf offers none of its "
				  "events by name. Those in %s apply; add the mapping.",
				  core_names(cpus), edit->name);
	message_cite(&message, editor, &edit->set->sources, edit->set->origin);
	/* That a core has another's events is a fact of the core's own entry. */
	vec_each(cpu, &edit->new_rows)
		if (!shares_source(cpu, edit->set))
			message_cite(&message, editor, &cpu->sources, cpu->origin);
	if (filled)
		patch_finish(editor, &message, EVENTS_SUBJECT "Add %s %s", core_names_briefly(cpus),
			     edit->missing.events.count ? what : "metrics");
	else
		patch_finish(editor, &message, EVENTS_SUBJECT "Map %s to %s",
			     core_names_briefly(cpus), edit->name);
}

static void edit_folder(struct editor *editor, struct folder_edit *edit)
{
	const char *reason = reason_to_keep(editor, edit);
	struct perf_dialect dialect = tree_dialect(editor->tree);
	bool filled;

	find_missing(edit, &dialect);
	if (edit->missing.events.count || edit->missing.metrics.count) {
		if (reason)
			findings_add(
				&editor->series->remarks, SEVERITY_NOTE, "folder-kept",
				(struct position){ .file = path_join(PMU_EVENTS_PATH, edit->name) },
				"this folder lacks %s that the database has for %s; %s",
				contents(&edit->missing), edit->cpus.items[0]->name, reason);
		else
			fill_folder(editor, edit, &dialect);
	}
	filled = editor->touched.count;
	if (filled || edit->folder)
		vec_each(cpu, &edit->new_rows)
			add_row(editor, cpu, edit->name);
	if (editor->touched.count)
		finish_folder_patch(editor, edit, filled);
}

void add_events(struct editor *editor)
{
	struct folder_edits edits = { 0 };

	if (!editor->tree->mapfile)
		return;
	vec_each(named, &editor->cpus) {
		const struct cpu *cpu = cpu_primary(named);

		if (cpu->event_set && (core_row(editor->tree, cpu) || row_can_match(editor, cpu)))
			plan_core(editor->tree, &edits, cpu);
	}
	vec_each(edit, &edits)
		edit_folder(editor, edit);
}
