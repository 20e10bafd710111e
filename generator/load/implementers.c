// SPDX-License-Identifier: MIT
/* Implementers and SPE encodings: what cores refer to, besides event sets. */
#include <ctype.h>
#include <string.h>

#include "generator/base/arena.h"
#include "generator/base/text.h"
#include "generator/load/loader.h"

/* The helpers that cputype.h defines beside the models. */
static bool is_reserved(const char *name)
{
	static const char *const stems[] = { "IMPLEMENTOR", "VARIANT",	    "ARCHITECTURE",
					     "PARTNUM",	    "REVISION",	    "CPU_MODEL",
					     "CPU_VAR_REV", "ALL_VERSIONS", "REV_RANGE",
					     "RANGE",	    "REV" };

	if (!starts_with(name, "MIDR_"))
		return false;
	name += strlen("MIDR_");
	for (size_t i = 0; i < ARRAY_SIZE(stems); i++) {
		const char *rest = starts_with(name, stems[i]) ? name + strlen(stems[i]) : NULL;

		if (rest && (!*rest || !strcmp(rest, "_MASK") || !strcmp(rest, "_SHIFT")))
			return true;
	}
	return false;
}

void claim_c_name(struct loader *loader, const char *name, const struct node *origin)
{
	const struct node *first = index_add(&loader->c_names, name, origin);

	if (first)
		load_error(loader, "duplicate-macro", origin->at,
			   "the C name %s is also given at %s", name, position_text(first->at));
	else if (is_reserved(name))
		load_error(loader, "duplicate-macro", origin->at,
			   "%s is one of cputype.h's helpers; give another name in 'macros'", name);
	else if (isdigit((unsigned char)*name))
		load_error(loader, "bad-name", origin->at,
			   "the C name %s starts with a digit; spell out another", name);
}

static void complete_implementer(struct loader *loader, struct implementer *implementer)
{
	const char *spelling = macro_spelling(implementer->key);

	if (!implementer->name)
		implementer->name = implementer->key;
	if (!implementer->macro)
		implementer->macro = arena_printf("ARM_CPU_IMP_%s", spelling);
	if (!implementer->part_prefix)
		implementer->part_prefix = arena_printf("%s_CPU_PART_", spelling);
	if (!implementer->model_prefix)
		implementer->model_prefix = arena_printf("MIDR_%s_", spelling);
	claim_c_name(loader, implementer->macro, implementer->origin);
	index_add(&loader->implementers_by_key, implementer->key, implementer);
}

void link_implementers(struct loader *loader)
{
	const struct implementer *by_id[UINT8_MAX + 1] = { 0 };

	vec_each(implementer, &loader->db->implementers) {
		complete_implementer(loader, implementer);
		if (implementer->id == BAD_NUMBER)
			continue;
		if (by_id[implementer->id])
			load_error(loader, "duplicate-id", node_position(implementer->origin, "id"),
				   "'%s' has the id 0x%02x of '%s' (%s)", implementer->key,
				   implementer->id, by_id[implementer->id]->key,
				   position_text(by_id[implementer->id]->origin->at));
		else
			by_id[implementer->id] = implementer;
	}
}

static const struct implementer *add_unlisted(struct loader *loader, uint32_t id,
					      struct position at)
{
	struct implementer *implementer = arena_new(struct implementer);
	struct node *origin = arena_new(struct node);

	*origin = (struct node){ .kind = NODE_MAP, .at = at };
	*implementer = (struct implementer){ .origin = origin,
					     .key = arena_printf("vendor-%02x", id),
					     .name = arena_printf("Vendor 0x%02x", id),
					     .id = id };
	complete_implementer(loader, implementer);
	vec_push(&loader->db->implementers, implementer);
	return implementer;
}

const struct implementer *find_implementer(struct loader *loader, const char *name,
					   struct position at)
{
	const struct implementer *found = implementer_by_name(loader->db, name);
	uint64_t id;

	if (found)
		return found;
	found = implementer_by_name(loader->db, arena_printf("0x%s", name));
	if (found)
		load_error(loader, "bad-number", at,
			   "implementer '%s' looks like hex; write 0x%02x or '%s'", name, found->id,
			   found->key);
	else if (!parse_number(name, &id))
		report_unknown(loader, "unknown-implementer", at, "implementer", name,
			       &loader->implementers_by_key);
	else if (id > UINT8_MAX)
		load_error(loader, "out-of-range", at, "implementer '%s' is over 0xff", name);
	else
		return add_unlisted(loader, (uint32_t)id, at);
	return NULL;
}

static int compare_values(const void *a, const void *b)
{
	return COMPARE((*(struct spe_source *const *)a)->value,
		       (*(struct spe_source *const *)b)->value);
}

static int compare_encodings(const void *a, const void *b)
{
	return strcmp((*(struct spe_encoding *const *)a)->name,
		      (*(struct spe_encoding *const *)b)->name);
}

void link_encodings(struct loader *loader)
{
	vec_each(encoding, &loader->db->encodings) {
		if (!encoding->perf_list)
			encoding->perf_list = arena_printf(
				"%s_ds_encoding_cpus", lower_case(macro_spelling(encoding->name)));
		claim_c_name(loader, encoding->perf_list, encoding->origin);
		vec_each(list, &encoding->former_perf_lists)
			claim_c_name(loader, list, encoding->origin);
		vec_sort(&encoding->values, compare_values);
		index_add(&loader->encodings_by_name, encoding->name, encoding);
	}
	vec_sort(&loader->db->encodings, compare_encodings);
}
