// SPDX-License-Identifier: MIT
#include "generator/model/model.h"

#include <ctype.h>
#include <string.h>

#include "generator/base/arena.h"
#include "generator/base/text.h"

const char *const spe_level_names[] = {
	[SPE_LEVEL_UNKNOWN] = "unknown",
	[SPE_LEVEL_L1] = "l1",
	[SPE_LEVEL_L2] = "l2",
	[SPE_LEVEL_L3] = "l3",
	[SPE_LEVEL_PEER_CLUSTER] = "peer-cluster",
	[SPE_LEVEL_REMOTE_CACHE] = "remote-cache",
	[SPE_LEVEL_RAM] = "ram",
	[SPE_LEVEL_REMOTE_RAM] = "remote-ram",
	[SPE_LEVEL_IO] = "io",
	NULL,
};

const char *const spe_snoop_names[] = {
	[SPE_SNOOP_UNKNOWN] = "unknown",
	[SPE_SNOOP_NONE] = "none",
	[SPE_SNOOP_HIT] = "hit",
	[SPE_SNOOP_HITM] = "hitm",
	NULL,
};

const char *cpu_name_key(const char *name)
{
	char *key = lower_case(name), *end = key;

	for (const char *c = key; *c; c++)
		if (isalnum((unsigned char)*c) || *c == '+')
			*end++ = *c;
	*end = '\0';
	return key;
}

const char *macro_spelling(const char *name)
{
	char *macro = arena_alloc(strlen(name) * strlen("_PLUS") + 1), *end = macro;
	bool gap = false;

	for (; *name; name++) {
		bool kept = isalnum((unsigned char)*name);

		if (kept && gap && end > macro)
			*end++ = '_';
		if (kept)
			*end++ = (char)toupper((unsigned char)*name);
		else if (*name == '+')
			end = stpcpy(end, "_PLUS");
		gap = !kept;
	}
	return macro;
}

uint32_t cpu_midr(const struct cpu *cpu)
{
	return midr_make(cpu->implementer->id, cpu->part, cpu->variant_min << 4);
}

bool cpu_matches(const struct cpu *cpu, uint32_t midr)
{
	return cpu->part == midr_part(midr) && cpu->implementer->id == midr_implementer(midr) &&
	       cpu->variant_min <= midr_variant(midr) && midr_variant(midr) <= cpu->variant_max;
}

bool cpu_has_all_variants(const struct cpu *cpu)
{
	return cpu->variant_min == 0 && cpu->variant_max == MAX_VARIANT;
}

struct strings cpu_spellings(const struct cpu *cpu)
{
	struct strings spellings = { 0 };

	vec_push(&spellings, cpu->name);
	vec_each(alias, &cpu->aliases)
		vec_push(&spellings, alias);
	vec_push(&spellings, cpu->part_macro);
	if (cpu->model_macro)
		vec_push(&spellings, cpu->model_macro);
	vec_each(macro, &cpu->former_macros)
		vec_push(&spellings, macro);
	return spellings;
}

const struct cpu *cpu_by_midr(const struct database *db, uint32_t midr)
{
	vec_each(cpu, &db->cpus)
		if (cpu_matches(cpu, midr))
			return cpu_primary(cpu);
	return NULL;
}

const struct cpu *cpu_by_name(const struct database *db, const char *name)
{
	const char *key = cpu_name_key(name);
	const struct cpu *cpu = index_get(&db->cpus_by_name, key);

	/* "Arm Cortex-X4" */
	vec_each(implementer, &db->implementers) {
		const char *vendor = cpu ? NULL : cpu_name_key(implementer->name);
		const struct cpu *named;

		if (!vendor || !starts_with(key, vendor))
			continue;
		named = index_get(&db->cpus_by_name, key + strlen(vendor));
		if (named && named->implementer == implementer)
			cpu = named;
	}
	return cpu;
}

const struct cpu *cpu_primary(const struct cpu *cpu)
{
	return cpu->alias_of ? cpu->alias_of : cpu;
}

const struct implementer *implementer_by_id(const struct database *db, uint32_t id)
{
	vec_each(implementer, &db->implementers)
		if (implementer->id == id)
			return implementer;
	return NULL;
}

const struct implementer *implementer_by_name(const struct database *db, const char *name)
{
	uint64_t id;

	if (parse_number(name, &id))
		return id <= UINT8_MAX ? implementer_by_id(db, (uint32_t)id) : NULL;
	vec_each(implementer, &db->implementers)
		if (!strcasecmp(implementer->key, name) || !strcasecmp(implementer->name, name))
			return implementer;
	return NULL;
}

const char *source_title(const struct database *db, const char *name)
{
	vec_each(source, &db->sources)
		if (!strcasecmp(source->name, name) && source->title)
			return source->title;
	return name;
}

bool cpu_may_use(const struct cpu *cpu, const char *folder)
{
	return (cpu->event_set && !strcmp(cpu->event_set->folder, folder)) ||
	       strings_contain(&cpu->folders, folder);
}
