// SPDX-License-Identifier: MIT
/* Decides which event set of the overlay each core gets. */
#include <string.h>

#include "generator/base/arena.h"
#include "generator/base/text.h"
#include "generator/import/importer.h"

static const struct event_set no_set;

static const struct event_set *present_set(const struct imported_core *core)
{
	return core->cpu && core->cpu->event_set ? core->cpu->event_set : &no_set;
}

static const struct cpu *folder_owner(const struct database *db, const char *folder)
{
	vec_each(cpu, &db->cpus)
		if (cpu_may_use(cpu, folder))
			return cpu;
	return NULL;
}

/* A row that gives a core with events of its own those of another is the tree's mistake. */
static bool borrows_events(struct importer *importer, const struct imported_core *core)
{
	const char *folder = core->offered->set->folder;
	const struct cpu *owner;

	if (!folder || present_set(core) == &no_set || cpu_may_use(core->cpu, folder))
		return false;
	owner = folder_owner(importer->db, folder);
	if (owner)
		lasting_conflict(importer, core->offered->set_at,
				 "%s gets the events of %s here, which the database gives to %s",
				 core->name, folder, owner->name);
	return owner != NULL;
}

static bool claim_name(struct importer *importer, const char *name)
{
	return !index_get(&importer->db->event_sets_by_name, name) &&
	       !index_add(&importer->set_names, name, name);
}

static const char *new_name(struct importer *importer, const struct imported_set *set)
{
	const char *name =
		slug(set->base == &no_set ? set->offered->name : set->cores.items[0]->name, "");

	if (claim_name(importer, name))
		return name;
	for (unsigned int i = 2;; i++)
		if (claim_name(importer, arena_printf("%s-%u", name, i)))
			return arena_printf("%s-%u", name, i);
}

static bool moves_every_core(const struct imported_set *set)
{
	return set->base != &no_set && set->base->cpus.count == set->cores.count;
}

/* An amendment reaches every core that uses the set, or one that extends it. */
static bool may_amend(const struct database *db, const struct imported_set *set)
{
	vec_each(other, &db->event_sets)
		if (set->base != &no_set && strings_contain(&other->extends, set->base->name))
			return false;
	return moves_every_core(set);
}

/* A set's own folder is VENDOR/NAME, and no other set's. */
static bool may_own(const struct importer *importer, const char *folder)
{
	if (!folder || !strchr(folder, '/') || strchr(folder, '/') != strrchr(folder, '/'))
		return false;
	vec_each(set, &importer->db->event_sets)
		if (set->folder && !strcasecmp(set->folder, folder))
			return false;
	return !index_get(&importer->set_names, folder);
}

/* Gives the cores a new set, and returns its folder. */
static const char *start_new_set(struct importer *importer, const struct imported_set *set,
				 json_t *entry)
{
	const char *name = new_name(importer, set), *folder = set->offered->folder;
	const char *usual = arena_printf("%s/%s", set->cores.items[0]->implementer_key, name);

	if (moves_every_core(set))
		folder = set->base->folder;
	else if (!may_own(importer, folder))
		folder = usual;
	index_add(&importer->set_names, folder, folder);
	json_set_text(entry, "name", name);
	if (strcmp(folder, usual) != 0 || set->cores.count > 1)
		json_set_text(entry, "folder", folder);
	if (set->base != &no_set)
		entry_append(entry, "extends", json_string(set->base->name));
	vec_each(core, &set->cores)
		json_set_text(core->pmu, "events", name);
	return folder;
}

/* Keeps the folders that each core may use now, and adds the tree's. */
static void add_folders(const struct imported_set *set, const char *own_folder)
{
	vec_each(core, &set->cores) {
		struct strings folders = { 0 };

		if (set->base->folder &&
		    !strings_contain(&core->offered->folders, set->base->folder))
			vec_push(&folders, set->base->folder);
		vec_each(folder, &core->offered->folders)
			vec_push(&folders, folder);
		vec_each(folder, &folders)
			if (!(own_folder && !strcmp(folder, own_folder)) &&
			    !(core->cpu && strings_contain(&core->cpu->folders, folder)))
				entry_append(core->pmu, "folders", json_string(folder));
	}
}

static void import_set(struct importer *importer, struct imported_set *set)
{
	const char *folder = set->base->folder;

	set->entry = json_object();
	import_events(importer, set);
	import_metrics(importer, set);
	if (json_object_size(set->entry)) {
		static const char *const keys[] = { "architectural", "events", "metrics" };
		json_t *entry = json_object();

		if (may_amend(importer->db, set))
			json_set_text(entry, "name", set->base->name);
		else
			folder = start_new_set(importer, set, entry);
		entry_cite(importer, entry);
		for (size_t i = 0; i < ARRAY_SIZE(keys); i++)
			if (json_object_get(set->entry, keys[i]))
				json_object_set(entry, keys[i],
						json_object_get(set->entry, keys[i]));
		entry_append(importer->sections, "event_sets", entry);
	}
	json_decref(set->entry);
	add_folders(set, folder);
}

void import_sets(struct importer *importer)
{
	vec_each(core, &importer->cores)
		core->takes_set = core->offered->set && !borrows_events(importer, core);
	/* Cores that share a set both here and in the database go on sharing one. */
	vec_each(first, &importer->cores) {
		struct imported_set set = { .offered = first->offered->set,
					    .base = present_set(first) };

		if (!first->takes_set)
			continue;
		vec_each(core, &importer->cores) {
			if (core->takes_set && core->offered->set == set.offered &&
			    present_set(core) == set.base) {
				vec_push(&set.cores, core);
				core->takes_set = false;
			}
		}
		import_set(importer, &set);
	}
}
