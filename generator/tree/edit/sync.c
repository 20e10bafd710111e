// SPDX-License-Identifier: MIT
#include <string.h>

#include "generator/base/text.h"
#include "generator/tree/check/rules.h"
#include "generator/tree/edit/editor.h"

/* One mend can uncover another: a misspelt key may hide an event that has a fault of its own. */
#define MAX_ROUNDS 4

enum input {
	INPUT_C = 1,
	INPUT_MAPFILE = 2,
};

static const struct step {
	void (*run)(struct editor *editor);
	unsigned int inputs; /* that must be free of syntax errors */
} steps[] = {
	{ mend_kernel_header, INPUT_C },
	{ add_to_kernel_header, INPUT_C },
	{ mend_tools_header, INPUT_C },
	{ add_to_tools_header, INPUT_C },
	{ mend_spe_lists, INPUT_C },
	{ add_to_spe_lists, INPUT_C },
	{ mend_events, 0 },
	{ add_events, INPUT_MAPFILE },
};

static bool read_tree(struct editor *editor)
{
	struct file_set *edits = arena_new(struct file_set);

	*edits = editor->written;
	editor->tree = tree_read(editor->request->root, edits);
	editor->splices = (struct splices){ 0 };
	if (editor->tree && !editor->request->cpus.count)
		editor->drifts = tree_check(editor->tree, editor->db);
	return editor->tree;
}

static struct drifts present_drifts(const struct editor *editor)
{
	return editor->request->cpus.count ? tree_check(editor->tree, editor->db) : editor->drifts;
}

/* What a file seems to lack may be in the part of it that could not be read. */
static unsigned int damaged_inputs(const struct editor *editor)
{
	unsigned int damaged = 0;

	vec_each(fault, &editor->tree->faults) {
		bool in_mapfile = !strcmp(fault->at.file, MAPFILE_PATH);

		if (fault->severity != SEVERITY_ERROR || ends_with(fault->at.file, ".json") ||
		    (in_mapfile && !editor->request->cpus.count))
			continue;
		damaged |= in_mapfile ? INPUT_MAPFILE : INPUT_C;
		findings_error(&editor->series->remarks, fault->rule, fault->at,
			       "%s; until that is mended, %s", fault->message,
			       in_mapfile ? "no events are added" : "no C file is changed");
	}
	return damaged;
}

/* Each step sees the tree as the steps before it have left it. */
static bool run_steps(struct editor *editor, unsigned int damaged)
{
	for (size_t i = 0; i < ARRAY_SIZE(steps); i++) {
		if (steps[i].inputs & damaged)
			continue;
		steps[i].run(editor);
		if (editor->tree->unreadable || (editor->splices.count && !read_tree(editor)))
			return false;
	}
	return true;
}

static bool is_named(const struct sync_request *request, const struct cpu *cpu)
{
	vec_each(named, &request->cpus)
		if (cpu == named || cpu == cpu_primary(named))
			return true;
	return false;
}

static void choose_cores(struct editor *editor)
{
	const struct tree *tree = editor->tree;
	struct findings *remarks = &editor->series->remarks;
	struct drifts drifts = present_drifts(editor);

	vec_each(drift, &drifts)
		if (!strcmp(drift->finding.rule, rules[RULE_PART_CLASH].name))
			vec_push(&editor->clashes, drift);
	vec_each(cpu, &editor->db->cpus) {
		if (!is_named(editor->request, cpu) || core_conflicts(editor, cpu, remarks))
			continue;
		vec_push(&editor->cpus, cpu);
		if (!tree->tools.file)
			findings_error(
				remarks, "missing-file",
				(struct position){ .file = TOOLS_HEADER_PATH },
				"the tree lacks this file, so perf cannot learn a core's MIDR");
		if (!tree->mapfile && cpu->event_set)
			findings_error(
				remarks, "missing-file", (struct position){ .file = MAPFILE_PATH },
				"the tree lacks this file, so perf cannot learn a core's events");
	}
}

static void collect_leftovers(const struct editor *editor)
{
	bool mending = !editor->request->cpus.count;
	struct drifts drifts = present_drifts(editor);

	vec_each(drift, &drifts)
		if (drift->finding.severity != SEVERITY_NOTE &&
		    (mending || is_named(editor->request, drift->cpu)))
			vec_push(&editor->series->left, drift);
}

/*
 * Definitions come before their uses, and a folder's files before the row that names it, so that
 * a write that is cut short leaves a tree that builds and that the next run can finish.
 */
static int write_order(const char *path)
{
	if (!strcmp(path, MAPFILE_PATH))
		return 2;
	return !strcmp(path, SPE_SOURCE_PATH);
}

static int compare_files(const void *a, const void *b)
{
	const char *left = (*(struct file *const *)a)->path,
		   *right = (*(struct file *const *)b)->path;
	int order = write_order(left) - write_order(right);

	return order ? order : strcmp(left, right);
}

static void collect_files(const struct editor *editor, struct tree *original)
{
	struct series *series = editor->series;
	struct index seen = { .exact = true };

	for (size_t i = editor->written.count; i--;) {
		struct file *file = editor->written.items[i];
		const struct file *old = tree_file(original, file->path);

		if (index_add(&seen, file->path, file))
			continue;
		vec_push(&series->after, file);
		if (old)
			vec_push(&series->before, (struct file *)old);
	}
	vec_sort(&series->after, compare_files);
}

struct series *sync_plan(const struct database *db, const struct sync_request *request)
{
	struct editor editor = { .db = db, .request = request, .series = arena_new(struct series) };
	int rounds = request->cpus.count ? 1 : MAX_ROUNDS;
	struct tree *original;
	unsigned int damaged;
	size_t earlier;

	if (!read_tree(&editor))
		return NULL;
	original = editor.tree;
	damaged = damaged_inputs(&editor);
	choose_cores(&editor);
	do {
		earlier = editor.written.count;
		if (!run_steps(&editor, damaged))
			return NULL;
	} while (--rounds && editor.written.count > earlier);
	collect_leftovers(&editor);
	collect_files(&editor, original);
	return editor.series;
}
