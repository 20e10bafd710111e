// SPDX-License-Identifier: MIT
/* Links each core to what it names, and sees that no two share a name or a MIDR. */
#include <string.h>

#include "generator/base/arena.h"
#include "generator/base/text.h"
#include "generator/load/loader.h"

static bool has_midr(const struct cpu *cpu)
{
	return cpu->implementer && cpu->implementer->id != BAD_NUMBER && cpu->part != BAD_NUMBER;
}

static const char *describe(const struct cpu *cpu)
{
	if (!has_midr(cpu))
		return cpu->name;
	return arena_printf("%s (%s 0x%03x)", cpu->name, cpu->implementer->key, cpu->part);
}

static bool claim_name(struct loader *loader, const struct cpu *cpu, const char *name,
		       struct position at)
{
	const struct cpu *first = index_add(&loader->db->cpus_by_name, cpu_name_key(name), cpu);

	if (!first || first == cpu)
		return true;
	load_error(loader, "duplicate-name", at, "'%s' names both %s and %s, at %s", name,
		   describe(cpu), describe(first), position_text(first->origin->at));
	return false;
}

static void claim_macro(struct loader *loader, const struct cpu *cpu, const char *macro)
{
	claim_c_name(loader, macro, cpu->origin);
	index_add(&loader->db->cpus_by_macro, macro, cpu);
}

static void link_macros(struct loader *loader, struct cpu *cpu)
{
	const char *spelling = macro_spelling(cpu->name);

	if (!cpu->part_macro)
		cpu->part_macro = arena_printf("%s%s", cpu->implementer->part_prefix, spelling);
	if (!cpu->model_macro)
		cpu->model_macro = arena_printf("%s%s", cpu->implementer->model_prefix, spelling);
	else if (!strcasecmp(cpu->model_macro, "none"))
		cpu->model_macro = NULL;
	claim_macro(loader, cpu, cpu->part_macro);
	if (cpu->model_macro)
		claim_macro(loader, cpu, cpu->model_macro);
	vec_each(macro, &cpu->former_macros)
		claim_macro(loader, cpu, macro);
}

static void *look_up(struct loader *loader, const struct index *index, const struct node *map,
		     const char *key, const char *noun, const char *rule)
{
	const char *name = node_text(map, key);
	void *found = name ? index_get(index, trimmed(name)) : NULL;

	if (name && !found)
		report_unknown(loader, rule, node_position(map, key), noun, name, index);
	return found;
}

static int compare_bits(const void *a, const void *b)
{
	return COMPARE((*(struct spe_event_bit *const *)a)->bit,
		       (*(struct spe_event_bit *const *)b)->bit);
}

static void link_cpu(struct loader *loader, struct cpu *cpu)
{
	const struct node *origin = cpu->origin;

	if (cpu->implementer_name)
		cpu->implementer = find_implementer(loader, cpu->implementer_name,
						    node_position(origin, "implementer"));
	/* A repeated name would repeat its macros too. */
	if (claim_name(loader, cpu, cpu->name, node_position(origin, "name")) && cpu->implementer)
		link_macros(loader, cpu);
	vec_each(alias, &cpu->aliases)
		claim_name(loader, cpu, alias, item_position(origin, "aliases", alias));
	if (cpu->variant_min > cpu->variant_max && cpu->variant_min != BAD_NUMBER)
		load_error(loader, "out-of-range", node_position(origin, "variants"),
			   "the variants' min, %u, is above their max, %u", cpu->variant_min,
			   cpu->variant_max);
	cpu->encoding = look_up(loader, &loader->encodings_by_name, node_get(origin, "spe"),
				"data_source", "SPE encoding", "unknown-encoding");
	cpu->event_set = look_up(loader, &loader->db->event_sets_by_name, node_get(origin, "pmu"),
				 "events", "event set", "unknown-set");
	vec_sort(&cpu->event_bits, compare_bits);
}

static bool is_set(const struct node *map, const char *key)
{
	const struct node *member = node_get(map, key);

	return member && member->kind != NODE_NULL;
}

static void link_alias(struct loader *loader, struct cpu *alias, const struct index *names)
{
	const struct cpu *cpu = cpu_by_name(loader->db, alias->alias_of_name);
	struct position at = node_position(alias->origin, "alias_of");

	if (!cpu) {
		report_unknown(loader, "unknown-cpu", at, "core", alias->alias_of_name, names);
		return;
	}
	if (cpu->alias_of_name)
		load_error(loader, "bad-alias", at, "%s is an alias itself", cpu->name);
	else if (has_midr(cpu) && has_midr(alias) &&
		 (cpu->implementer != alias->implementer || cpu->part != alias->part))
		load_error(loader, "bad-alias", at, "%s has another MIDR than %s", describe(alias),
			   describe(cpu));
	else if (is_set(alias->origin, "spe") || is_set(alias->origin, "pmu") ||
		 is_set(alias->origin, "variants"))
		load_error(loader, "bad-alias", at,
			   "an alias has no spe, pmu or variants of its own; give them to %s",
			   cpu->name);
	alias->alias_of = cpu;
	alias->variant_min = cpu->variant_min;
	alias->variant_max = cpu->variant_max;
}

static void claim_midrs(struct loader *loader, struct index *parts, const struct cpu *cpu)
{
	const char *key = arena_printf("%x:%x", cpu->implementer->id, cpu->part);
	const struct cpu **owners = (const struct cpu **)index_get(parts, key);

	if (!owners) {
		owners = (const struct cpu **)arena_alloc((MAX_VARIANT + 1) * sizeof(void *));
		index_add(parts, key, (const void *)owners);
	}
	for (uint32_t variant = cpu->variant_min; variant <= cpu->variant_max; variant++) {
		const struct cpu *first = owners[variant];

		if (first) {
			load_error(
				loader, "duplicate-midr", node_position(cpu->origin, "part"),
				"%s has the MIDR of %s, at %s; if that is meant, use 'aliases', 'alias_of' or 'variants' that do not overlap",
				describe(cpu), first->name, position_text(first->origin->at));
			return;
		}
		owners[variant] = cpu;
	}
}

static uint64_t sort_key(const struct cpu *cpu)
{
	uint64_t id = cpu->implementer ? cpu->implementer->id : 0;

	return id << 32 | cpu->part << 8 | cpu->variant_min << 1 | (cpu->alias_of != NULL);
}

static int compare_cpus(const void *left, const void *right)
{
	const struct cpu *a = *(struct cpu *const *)left, *b = *(struct cpu *const *)right;
	int order = COMPARE(sort_key(a), sort_key(b));

	return order ? order : strcmp(a->name, b->name);
}

static int compare_implementers(const void *a, const void *b)
{
	return COMPARE((*(struct implementer *const *)a)->id,
		       (*(struct implementer *const *)b)->id);
}

void link_cpus(struct loader *loader)
{
	struct database *db = loader->db;
	struct index names = { 0 }, parts = { 0 };

	db->cpus_by_macro.exact = true;
	vec_each(cpu, &db->cpus) {
		link_cpu(loader, cpu);
		index_add(&names, cpu->name, cpu);
	}
	vec_each(cpu, &db->cpus) {
		struct strings spellings = cpu_spellings(cpu);

		if (cpu->alias_of_name)
			link_alias(loader, cpu, &names);
		else if (has_midr(cpu) && cpu->variant_max != BAD_NUMBER)
			claim_midrs(loader, &parts, cpu);
		/* Macros name a core too, where no name is spelt the same. */
		vec_each(spelling, &spellings)
			if (spelling)
				index_add(&db->cpus_by_name, cpu_name_key(spelling), cpu);
	}
	vec_sort(&db->cpus, compare_cpus);
	vec_sort(&db->implementers, compare_implementers);
}

static bool changes_number(const struct database *db, struct amendment amendment, const char *key)
{
	const char *old = node_text(amendment.base, key), *new = node_text(amendment.overlay, key);
	uint64_t old_part, new_part;

	if (!old || !new)
		return false;
	if (strcmp(key, "part") != 0)
		return implementer_by_name(db, new) &&
		       implementer_by_name(db, new) != implementer_by_name(db, old);
	return parse_number(old, &old_part) && parse_number(new, &new_part) && old_part != new_part;
}

void check_amendments(struct loader *loader)
{
	static const char *const keys[] = { "implementer", "part" };

	vec_each(amendment, &loader->amendments) {
		const struct cpu *cpu = cpu_by_name(loader->db, node_text(amendment.base, "name"));

		for (size_t i = 0; i < ARRAY_SIZE(keys); i++)
			if (!cpu->renumber && changes_number(loader->db, amendment, keys[i]))
				load_error(
					loader, "duplicate-name",
					node_position(amendment.overlay, keys[i]),
					"%s has the %s %s at %s, not %s; give a new core another name, or say 'renumber: true'",
					cpu->name, keys[i], node_text(amendment.base, keys[i]),
					position_text(node_position(amendment.base, keys[i])),
					node_text(amendment.overlay, keys[i]));
	}
}
