// SPDX-License-Identifier: MIT
/* The overlay's implementers and cores. */
#include <string.h>

#include "generator/base/arena.h"
#include "generator/base/text.h"
#include "generator/import/importer.h"

#define IMPLEMENTER_PREFIX "ARM_CPU_IMP_"

static bool has_part(const struct cpu *cpu, uint32_t midr)
{
	return cpu->implementer->id == midr_implementer(midr) && cpu->part == midr_part(midr);
}

static bool is_named_by(const struct cpu *cpu, const struct offered_core *offered)
{
	if (!offered->set)
		return false;
	return !strcmp(cpu_name_key(cpu->name), cpu_name_key(offered->set->name)) ||
	       (cpu->event_set && strings_contain(&offered->folders, cpu->event_set->folder));
}

/* Where one part number is several cores, the name of the events says which is meant. */
static const struct cpu *find_cpu(const struct database *db, const struct offered_core *offered)
{
	const struct cpu *found = cpu_by_midr(db, offered->midr);

	vec_each(cpu, &db->cpus)
		if (has_part(cpu, offered->midr) && (!found || is_named_by(cpu, offered)))
			found = cpu_primary(cpu);
	return found;
}

/* Lists a conflict if the database gives the macro to another core. */
static bool macro_is_free(struct importer *importer, const struct offered_core *offered,
			  const char *macro)
{
	const struct cpu *owner = index_get(&importer->db->cpus_by_macro, macro);

	if (owner && !has_part(owner, offered->midr))
		lasting_conflict(
			importer, offered->at,
			"%s is part 0x%03x of 0x%02x here, and 0x%03x of 0x%02x in the database",
			macro, midr_part(offered->midr), midr_implementer(offered->midr),
			owner->part, owner->implementer->id);
	return !owner;
}

static struct strings all_macros(const struct offered_core *offered)
{
	struct strings macros = { 0 };

	vec_each(macro, &offered->part_macros)
		vec_push(&macros, macro);
	vec_each(macro, &offered->model_macros)
		vec_push(&macros, macro);
	return macros;
}

static void set_if_any(json_t *entry, const char *key, json_t *map)
{
	if (json_object_size(map))
		json_object_set(entry, key, map);
	json_decref(map);
}

static void amend_names(struct importer *importer, struct imported_core *core)
{
	const struct offered_core *offered = core->offered;
	struct strings macros = all_macros(offered);
	json_t *entry = json_object();
	const struct cpu *named;

	vec_each(macro, &macros)
		if (macro_is_free(importer, offered, macro) &&
		    conflict(importer, offered->at, "the database has no macro %s for %s", macro,
			     core->name))
			entry_append(entry, "former", json_string(macro));
	set_if_any(core->entry, "macros", entry);
	/* A tree has no names but those made from its macros and folders. */
	if (macros.count || offered->folders.count || !offered->name)
		return;
	named = cpu_by_name(importer->db, offered->name);
	if (!named || !has_part(named, offered->midr))
		lasting_conflict(importer, offered->at,
				 "part 0x%03x is %s here, and %s in the database", core->cpu->part,
				 offered->name, core->name);
}

static const struct implementer *add_implementer(struct importer *importer,
						 const struct offered_core *offered)
{
	struct implementer *implementer = arena_new(struct implementer);
	const char *macro = offered->implementer_macro, *id_key;
	json_t *entry = json_object();

	implementer->id = midr_implementer(offered->midr);
	id_key = arena_printf("vendor-%02x", implementer->id);
	if (index_get(&importer->implementers, id_key)) {
		json_decref(entry);
		return index_get(&importer->implementers, id_key);
	}
	implementer->key = macro && starts_with(macro, IMPLEMENTER_PREFIX) ?
				   slug(macro + strlen(IMPLEMENTER_PREFIX), "_") :
				   id_key;
	if (implementer_by_name(importer->db, implementer->key))
		implementer->key = id_key;
	implementer->part_prefix = arena_printf("%s_CPU_PART_", macro_spelling(implementer->key));
	implementer->model_prefix = arena_printf("MIDR_%s_", macro_spelling(implementer->key));
	index_add(&importer->implementers, id_key, implementer);
	json_set_text(entry, "key", implementer->key);
	json_set_text(entry, "name", upper_case(implementer->key));
	entry_set_hex(entry, "id", implementer->id, 2);
	entry_append(importer->sections, "implementers", entry);
	return implementer;
}

static bool claim_name(struct importer *importer, const char *name)
{
	return name && !cpu_by_name(importer->db, name) &&
	       !index_add(&importer->cpu_names, cpu_name_key(name), name);
}

static const char *new_name(struct importer *importer, const struct offered_core *offered,
			    const struct implementer *implementer)
{
	const char *fallback =
		arena_printf("Unknown-%02x-%03x", implementer->id, midr_part(offered->midr));
	const char *name = offered->name, *why = name ? refusal("cpus", "name", name) : NULL;

	if (why) {
		left_out(importer, offered->at, "%s; the core is named %s", why, fallback);
		return fallback;
	}
	if (claim_name(importer, name))
		return name;
	/* A folder's name says nothing of a core that only borrows the folder. */
	if (offered->part_macros.count || offered->model_macros.count) {
		name = arena_printf("%s-%s", upper_case(implementer->key), name);
		if (claim_name(importer, name))
			return name;
	}
	return fallback;
}

/* The first goes under the key, unless it is the usual one; the others count as former. */
static void list_macros(json_t *map, const char *key, const struct strings *macros,
			const char *usual)
{
	vec_each(macro, macros) {
		if (macro != macros->items[0])
			entry_append(map, "former", json_string(macro));
		else if (strcmp(macro, usual) != 0)
			json_set_text(map, key, macro);
	}
}

static void name_macros(struct imported_core *core, const struct implementer *implementer)
{
	const char *spelling = macro_spelling(core->name);
	json_t *macros = json_object();

	list_macros(macros, "part", &core->offered->part_macros,
		    arena_printf("%s%s", implementer->part_prefix, spelling));
	list_macros(macros, "model", &core->offered->model_macros,
		    arena_printf("%s%s", implementer->model_prefix, spelling));
	set_if_any(core->entry, "macros", macros);
}

/* A known name at a new number is a slip on one side far more often than it is a new core. */
static bool is_new_core(struct importer *importer, const struct offered_core *offered)
{
	struct strings macros = all_macros(offered);
	const struct cpu *named;
	bool is_new = true;

	vec_each(macro, &macros)
		is_new &= macro_is_free(importer, offered, macro);
	if (macros.count || offered->folders.count || !offered->name)
		return is_new;
	named = cpu_by_name(importer->db, offered->name);
	if (named)
		lasting_conflict(
			importer, offered->at,
			"%s is part 0x%03x of 0x%02x here, and 0x%03x of 0x%02x in the database",
			offered->name, midr_part(offered->midr), midr_implementer(offered->midr),
			named->part, named->implementer->id);
	return !named;
}

static void describe_new_core(struct importer *importer, struct imported_core *core)
{
	const struct offered_core *offered = core->offered;
	const struct implementer *implementer =
		implementer_by_id(importer->db, midr_implementer(offered->midr));

	if (!implementer)
		implementer = add_implementer(importer, offered);
	core->implementer_key = implementer->key;
	core->name = new_name(importer, offered, implementer);
	json_set_text(core->entry, "name", core->name);
	json_set_text(core->entry, "implementer", implementer->key);
	entry_set_hex(core->entry, "part", midr_part(offered->midr), 3);
	name_macros(core, implementer);
	importer->counts->cores++;
}

static void import_encoding(struct importer *importer, struct imported_core *core)
{
	const struct spe_encoding *ours = core->cpu ? core->cpu->encoding : NULL;
	const struct spe_encoding *theirs = core->offered->encoding;

	if (!theirs || theirs == ours)
		return;
	if (!ours || conflict(importer, core->offered->at,
			      "%s has the SPE encoding %s here, and %s in the database", core->name,
			      theirs->name, ours->name))
		json_object_set_new(core->entry, "spe",
				    json_pack("{ss}", "data_source", theirs->name));
}

/* Returns the number that the core has once the overlay is applied. */
static uint32_t import_count(struct importer *importer, struct imported_core *core, const char *key,
			     uint32_t ours, uint32_t theirs)
{
	if (!theirs || theirs == ours ||
	    (ours &&
	     !conflict(importer, core->offered->at, "%s has %u %s here, and %u in the database",
		       core->name, theirs, key, ours)))
		return ours;
	entry_set_decimal(core->pmu, key, theirs);
	return theirs;
}

static void import_core(struct importer *importer, const struct offered_core *offered)
{
	const struct cpu *cpu = find_cpu(importer->db, offered);
	struct imported_core *core;

	if (!cpu && !is_new_core(importer, offered))
		return;
	core = arena_new(struct imported_core);
	*core = (struct imported_core){ offered, cpu, .entry = json_object(),
					.pmu = json_object() };
	if (cpu) {
		core->name = cpu->name;
		core->implementer_key = cpu->implementer->key;
		json_set_text(core->entry, "name", cpu->name);
		amend_names(importer, core);
	} else {
		describe_new_core(importer, core);
	}
	import_encoding(importer, core);
	core->slots = import_count(importer, core, "slots", cpu ? cpu->slots : 0, offered->slots);
	import_count(importer, core, "counters", cpu ? cpu->counters : 0, offered->counters);
	vec_push(&importer->cores, core);
}

void import_cores(struct importer *importer)
{
	vec_each(offered, &importer->offer->cores)
		import_core(importer, offered);
}
