// SPDX-License-Identifier: MIT
/* Rules on the rows that give each core its folder of events. */
#include <string.h>

#include "generator/base/arena.h"
#include "generator/base/text.h"
#include "generator/tree/check/rules.h"

#define NO_RELEASE 0x100

static bool may_use(const struct cpu *cpu, const char *folder)
{
	return (cpu->event_set && !strcmp(cpu->event_set->folder, folder)) ||
	       strings_contain(&cpu->folders, folder);
}

static bool is_empty(const struct event_folder *folder)
{
	return !folder->damaged && !folder->events.count && !folder->metrics.count &&
	       !folder->uncore_names.count && !folder->unresolved.count;
}

static const char *why_dead(const struct tree *tree, const struct mapfile_row *row)
{
	if (row->skipped)
		return "perf takes the first line for a heading";
	if ((row->midr >> 16 & 0xf) != 0xf)
		return "bits 19:16 of every arm64 MIDR are 0xf";
	if (!row->folder)
		return arena_printf("there is no folder '%s'%s", row->folder_name,
				    index_hint(&tree->folders_by_name, row->folder_name));
	return is_empty(row->folder) ? arena_printf("%s has no events", row->folder_name) : NULL;
}

static const char *row_subject(const struct mapfile_row *row)
{
	return arena_printf("0x%08x,%s", row->midr, row->folder_name);
}

/* Where one part number is several cores, the row is meant for the one that may use its folder. */
static void find_core(const struct database *db, struct assignment *assignment)
{
	uint32_t first = assignment->first_release, last = assignment->last_release;

	vec_each(cpu, &db->cpus) {
		uint32_t lowest = cpu->variant_min << 4, highest = cpu->variant_max << 4 | 0xf;

		if (cpu->alias_of ||
		    midr_model(cpu_midr(cpu)) != midr_model(assignment->row->midr) ||
		    highest < first || lowest > last)
			continue;

		bool allowed = may_use(cpu, assignment->row->folder_name);

		if (assignment->cpu && (assignment->allowed || !allowed))
			continue;
		*assignment = (struct assignment){ assignment->row, cpu, allowed,
						   first > lowest ? first : lowest,
						   last < highest ? last : highest };
	}
}

static void note_user(struct checker *checker, struct assignment *assignment)
{
	const char *folder = assignment->row->folder_name;

	if (!assignment->allowed || !assignment->cpu->event_set)
		return;
	index_add(&checker->folder_users, folder, arena_new(struct assignments));

	struct assignments *users = index_get(&checker->folder_users, folder);

	vec_push(users, assignment);
}

void assign_rows(struct checker *checker)
{
	struct index taken_from = { 0 }; /* by model: the lowest release that a row has taken */

	checker->folder_users.exact = true;
	vec_each(row, &checker->tree->rows) {
		const char *model = arena_printf("%x", midr_model(row->midr));
		uint32_t *taken = index_get(&taken_from, model);

		if (!taken) {
			taken = arena_new(uint32_t);
			*taken = NO_RELEASE;
			index_add(&taken_from, model, taken);
		}
		if (why_dead(checker->tree, row) || midr_release(row->midr) >= *taken)
			continue;

		struct assignment *assignment = arena_new(struct assignment);

		*assignment = (struct assignment){ row, .first_release = midr_release(row->midr),
						   .last_release = *taken - 1 };
		*taken = assignment->first_release;
		find_core(checker->db, assignment);
		vec_push(&checker->assignments, assignment);
		note_user(checker, assignment);
	}
}

const struct assignments *users_of(const struct checker *checker, const struct event_folder *folder)
{
	static const struct assignments none;
	const struct assignments *users = index_get(&checker->folder_users, folder->name);

	return users ? users : &none;
}

void check_dead_rows(struct checker *checker)
{
	vec_each(row, &checker->tree->rows) {
		const char *why = why_dead(checker->tree, row);

		if (why)
			report(checker, RULE_MAPFILE_DEAD_ROW, place_position(row->place),
			       row_subject(row), "the row for %s has no effect: %s",
			       core_name(checker->db, row->midr), why)
				->cpu = cpu_by_midr(checker->db, row->midr);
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

		if (earlier && earlier->place.line < row->place.line &&
		    !why_dead(checker->tree, row) && !why_dead(checker->tree, earlier))
			report_duplicate(checker, row, earlier);
	}
}

/* Of several cores that share a folder, the one that it is named after. */
static const struct cpu *owner_of(const struct database *db, const char *folder)
{
	const char *slash = strrchr(folder, '/');
	const struct cpu *named = cpu_by_name(db, slash ? slash + 1 : folder);

	if (named && may_use(cpu_primary(named), folder))
		return cpu_primary(named);
	vec_each(cpu, &db->cpus)
		if (may_use(cpu, folder))
			return cpu;
	return named ? cpu_primary(named) : NULL;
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

void check_missing_rows(struct checker *checker)
{
	const struct tree *tree = checker->tree;

	if (!tree->mapfile)
		return;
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
