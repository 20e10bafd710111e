// SPDX-License-Identifier: MIT
/* Rules on the rows that give each core its folder of events. */
#include <string.h>

#include "generator/base/arena.h"
#include "generator/tree/check/rules.h"

static const char *row_subject(const struct mapfile_row *row)
{
	return arena_printf("0x%08x,%s", row->midr, row->folder_name);
}

void check_dead_rows(struct checker *checker)
{
	vec_each(row, &checker->tree->rows) {
		const char *why = why_dead(row);

		if (why)
			report(checker, RULE_MAPFILE_DEAD_ROW, place_position(row->place),
			       row_subject(row), "the row for %s has no effect: %s%s",
			       core_name(checker->db, row->midr), why,
			       row->folder ? "" :
					     hint_from(checker, &checker->tree->folders_by_name,
						       row->folder_name))
				->cpu = cpu_by_midr(checker->db, row->midr);
	}
}

void check_row_spellings(struct checker *checker)
{
	const struct tree *tree = checker->tree;

	if (tree_rows_have_revisions(tree))
		return;
	vec_each(assignment, &checker->assignments) {
		const struct mapfile_row *row = assignment->row;
		const char *wanted = arena_printf("0x%016x", midr_model(row->midr));

		if (strcmp(row->midr_text, wanted) != 0)
			report(checker, RULE_MAPFILE_SPELLING, place_position(row->place),
			       row_subject(row),
			       "'%s' matches no CPU: perf before Linux 6.6 looks for the text %s",
			       row->midr_text, wanted)
				->cpu = assignment->cpu;
	}
}

static void report_duplicate(struct checker *checker, const struct mapfile_row *row,
			     const struct mapfile_row *earlier)
{
	struct drift *drift = report(
		checker, RULE_MAPFILE_DUPLICATE, place_position(row->place), row_subject(row),
		"the row for %s (0x%08x, %s) is never reached: line %u (0x%08x, %s) matches first",
		core_name(checker->db, row->midr), row->midr, row->folder_name, earlier->place.line,
		earlier->midr, earlier->folder_name);

	drift->cpu = cpu_by_midr(checker->db, row->midr);
	if (row->folder == earlier->folder)
		mend_by_replacing(drift, row->place, "");
}

void check_duplicate_rows(struct checker *checker)
{
	vec_each(row, &checker->tree->rows) {
		const struct mapfile_row *earlier = tree_row(checker->tree, row->midr);

		if (earlier && earlier->place.line < row->place.line && !why_dead(row) &&
		    !why_dead(earlier))
			report_duplicate(checker, row, earlier);
	}
}

static bool has_row(const struct tree *tree, const struct cpu *cpu)
{
	return tree_row(tree,
			midr_make(cpu->implementer->id, cpu->part, cpu->variant_max << 4 | 0xf));
}

static void check_row_folder(struct checker *checker, const struct assignment *assignment)
{
	const struct mapfile_row *row = assignment->row;
	const struct cpu *cpu = assignment->cpu, *owner = owner_of(checker->db, row->folder_name);
	struct position at = place_position(row->place);

	if (!cpu)
		report(checker, RULE_UNKNOWN_CORE, at, row_subject(row),
		       "the database has no core with MIDR 0x%08x (%s)", row->midr,
		       row->folder_name);
	else if (!owner || owner == cpu)
		report(checker, RULE_MAPFILE_UNKNOWN_FOLDER, at, row_subject(row),
		       "the database does not know %s as a folder of %s", row->folder_name,
		       cpu->name)
			->cpu = cpu;
	else
		report(checker, RULE_MAPFILE_WRONG_CORE, at, row_subject(row),
		       "0x%08x is %s, but %s holds the events of %s%s", row->midr, cpu->name,
		       row->folder_name, owner->name,
		       has_row(checker->tree, owner) ?
			       "" :
			       arena_printf(" (0x%08x), which has no row and so no events",
					    cpu_midr(owner)))
			->cpu = cpu;
}

void check_row_folders(struct checker *checker)
{
	vec_each(assignment, &checker->assignments)
		if (!assignment->allowed)
			check_row_folder(checker, assignment);
}

static bool has_core_events(const struct tree *tree)
{
	vec_each(folder, &tree->folders)
		if (folder->events.count)
			return true;
	return false;
}

void check_missing_rows(struct checker *checker)
{
	const struct tree *tree = checker->tree;

	if (!tree->mapfile)
		return;
	if (!tree->rows.count && has_core_events(tree)) {
		report(checker, RULE_MISSING_FILE, (struct position){ .file = MAPFILE_PATH },
		       MAPFILE_PATH, "the mapfile has no rows, so no core gets its events");
		return;
	}
	vec_each(cpu, &checker->db->cpus) {
		if (cpu->alias_of || !cpu->event_set || has_row(tree, cpu))
			continue;
		if (!core_in_headers(tree, cpu) &&
		    !(index_get(&tree->folders_by_name, cpu->event_set->folder) &&
		      owner_of(checker->db, cpu->event_set->folder) == cpu))
			continue;

		struct drift *drift = report(checker, RULE_MAPFILE_NO_ROW,
					     (struct position){ .file = MAPFILE_PATH }, cpu->name,
					     "%s (0x%08x) has no row, so perf has no events for it",
					     cpu->name, cpu_midr(cpu));

		drift->cpu = cpu;
		drift->advice = arena_printf("'cpudb sync --tree DIR \"%s\"' adds them", cpu->name);
	}
}
