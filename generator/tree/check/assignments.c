// SPDX-License-Identifier: MIT
/* Which core each row of the mapfile is for, and so which cores each folder is compared with. */
#include <string.h>

#include "generator/base/arena.h"
#include "generator/base/text.h"
#include "generator/tree/check/rules.h"

#define NO_RELEASE 0x100

static bool is_empty(const struct event_folder *folder)
{
	return !folder->damaged && !folder->events.count && !folder->metrics.count &&
	       !folder->uncore_names.count && !folder->unresolved.count;
}

const char *why_dead(const struct mapfile_row *row)
{
	if (row->skipped)
		return "perf takes the first line for a heading";
	if ((row->midr >> 16 & 0xf) != 0xf)
		return "bits 19:16 of every arm64 MIDR are 0xf";
	if (!row->folder)
		return arena_printf("there is no folder '%s'", row->folder_name);
	return is_empty(row->folder) ? arena_printf("%s has no events", row->folder_name) : NULL;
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

		bool allowed = cpu_may_use(cpu, assignment->row->folder_name);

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

const struct cpu *owner_of(const struct database *db, const char *folder)
{
	const char *slash = strrchr(folder, '/');
	const struct cpu *named = cpu_by_name(db, slash ? slash + 1 : folder);

	if (named && cpu_may_use(cpu_primary(named), folder))
		return cpu_primary(named);
	vec_each(cpu, &db->cpus)
		if (cpu_may_use(cpu, folder))
			return cpu;
	return named ? cpu_primary(named) : NULL;
}

/* A folder that only a wrong row leads to is still compared, with the core that it is for. */
static void note_owner(struct checker *checker, const struct mapfile_row *row)
{
	if (index_get(&checker->folder_users, row->folder_name))
		return;

	const struct cpu *owner = owner_of(checker->db, row->folder_name);
	struct assignment *assignment = arena_new(struct assignment);

	if (!owner)
		return;
	*assignment = (struct assignment){ row, owner, cpu_may_use(owner, row->folder_name),
					   owner->variant_min << 4, owner->variant_max << 4 | 0xf };
	note_user(checker, assignment);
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
		if (why_dead(row) || midr_release(row->midr) >= *taken)
			continue;

		struct assignment *assignment = arena_new(struct assignment);

		*assignment = (struct assignment){ row, .first_release = midr_release(row->midr),
						   .last_release = *taken - 1 };
		*taken = assignment->first_release;
		find_core(checker->db, assignment);
		vec_push(&checker->assignments, assignment);
		note_user(checker, assignment);
	}
	vec_each(assignment, &checker->assignments)
		note_owner(checker, assignment->row);
}

const struct assignments *users_of(const struct checker *checker, const struct event_folder *folder)
{
	static const struct assignments none;
	const struct assignments *users = index_get(&checker->folder_users, folder->name);

	return users ? users : &none;
}
