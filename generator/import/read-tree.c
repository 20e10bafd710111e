// SPDX-License-Identifier: MIT
/* A kernel tree as an offer. */
#include <ctype.h>
#include <string.h>

#include "generator/base/arena.h"
#include "generator/base/text.h"
#include "generator/formula/formula.h"
#include "generator/import/offer.h"
#include "generator/tree/tree.h"

struct reader {
	const struct tree *tree;
	const struct database *db;
	struct findings *findings;
	struct offer *offer;
	struct index cores_by_model, sets_by_folder;
};

static struct offered_core *core_for(struct reader *reader, uint32_t midr, struct place place)
{
	const char *key = arena_printf("%x", midr_model(midr));
	struct offered_core *core = index_get(&reader->cores_by_model, key);

	if (core)
		return core;
	core = arena_new(struct offered_core);
	core->at = place_position(place);
	core->midr = midr_model(midr);
	core->last_release = UINT8_MAX;
	index_add(&reader->cores_by_model, key, core);
	vec_push(&reader->offer->cores, core);
	return core;
}

/* CORTEX_X4 gives Cortex-X4; a short word, or one with a digit, stays in capitals. */
static const char *name_from(const char *text)
{
	char *name = upper_case(text);

	for (char *word = name; *word;) {
		size_t length = strcspn(word, "_-");

		if (length > 3 && strcspn(word, "0123456789") >= length)
			for (size_t i = 1; i < length; i++)
				word[i] = (char)tolower((unsigned char)word[i]);
		word += length;
		if (*word)
			*word++ = '-';
	}
	return name;
}

static const char *after(const char *text, const char *mark)
{
	const char *at = strstr(text, mark);

	return at ? at + strlen(mark) : text;
}

static void read_define(struct reader *reader, const struct define *define)
{
	struct offered_core *core = core_for(reader, define->midr, define->place);
	struct strings *macros =
		define->kind == DEFINE_PART ? &core->part_macros : &core->model_macros;

	if (define->implementer && !core->implementer_macro)
		core->implementer_macro = define->implementer->name;
	if (!strings_contain(macros, define->name))
		vec_push(macros, define->name);
	if (!core->name)
		core->name = name_from(
			after(define->name, define->kind == DEFINE_PART ? "_PART_" : "MIDR_"));
}

static void read_header(struct reader *reader, const struct header *header)
{
	vec_each(define, &header->defines) {
		if (define->midr && (define->kind == DEFINE_PART || define->kind == DEFINE_MODEL))
			read_define(reader, define);
		else if (define->kind == DEFINE_PART &&
			 !index_get(&reader->db->cpus_by_macro, define->name))
			findings_add(reader->findings, SEVERITY_WARNING, "left-out",
				     place_position(define->place),
				     "%s: its implementer or its value is not known", define->name);
	}
}

static void read_spe_list(struct reader *reader, const struct spe_list *list)
{
	const struct spe_encoding *found = NULL;

	vec_each(encoding, &reader->db->encodings)
		if (tree_spe_list(reader->tree, encoding) == list)
			found = encoding;
	if (!found) {
		findings_add(reader->findings, SEVERITY_WARNING, "left-out",
			     place_position(list->place),
			     "%s: no encoding has this perf_list, and its values are in C code",
			     list->name);
		return;
	}
	vec_each(entry, &list->entries)
		if (entry->midr)
			core_for(reader, entry->midr, entry->place)->encoding = found;
}

/* The kernel's driver exports these, so a formula may name them though no JSON file does. */
static void add_exported_events(const struct tree *tree, struct event_set *set, const char *text)
{
	const char *error;
	const struct formula *formula = formula_parse(text, &error);
	struct formula_scope scope = { set, &tree->standard.events_by_name, 0 };

	if (!formula)
		return;
	vec_each(term, &formula->terms) {
		const struct event *event = scope_event(&scope, term);

		if (event && event_code_is_common(event->code) && !scope_metric(&scope, term))
			event_set_add_event(set, (struct event *)event);
	}
}

static const struct event_set *set_for(struct reader *reader, const struct event_folder *folder)
{
	struct event_set *set = index_get(&reader->sets_by_folder, folder->name);

	if (set)
		return set;
	set = arena_new(struct event_set);
	set->name = strrchr(folder->name, '/') ? strrchr(folder->name, '/') + 1 : folder->name;
	set->folder = folder->name;
	vec_each(event, &folder->events)
		event_set_add_event(set, event);
	vec_each(metric, &folder->metrics)
		event_set_add_metric(set, metric);
	vec_each(metric, &folder->metrics)
		add_exported_events(reader->tree, set, metric->formula);
	vec_each(group, &folder->groups)
		vec_push(&reader->offer->groups, group);
	vec_each(entry, &folder->unresolved)
		findings_add(reader->findings, SEVERITY_WARNING, "left-out", entry->at,
			     "%s: the tree does not define this ArchStdEvent",
			     node_text(entry, "ArchStdEvent"));
	reader->offer->codeless_events += folder->unresolved.count;
	index_add(&reader->sets_by_folder, folder->name, set);
	return set;
}

/* A core has one set, so the row for its earlier revisions can add only events. */
static const struct event_set *with_events_of(const struct event_set *set,
					      const struct event_set *other)
{
	struct event_set *both = arena_new(struct event_set);

	*both = (struct event_set){ .name = set->name, .folder = set->folder };
	both->metrics = set->metrics;
	both->metrics_by_name = set->metrics_by_name;
	vec_each(event, &set->events)
		event_set_add_event(both, event);
	vec_each(event, &other->events)
		event_set_add_event(both, event);
	return both;
}

static void read_row(struct reader *reader, const struct mapfile_row *row)
{
	struct offered_core *core = core_for(reader, row->midr, row->place);
	const struct event_set *set = set_for(reader, row->folder);

	if (strings_contain(&core->folders, row->folder_name))
		return;
	vec_push(&core->folders, row->folder_name);
	if (core->set) {
		core->set = with_events_of(core->set, set);
		return;
	}
	core->set = set;
	core->set_at = place_position(row->place);
	core->midr = row->midr;
	if (!core->name)
		core->name = name_from(set->name);
}

struct offer *offer_read_tree(const char *root, const struct database *db,
			      struct findings *findings)
{
	struct reader reader = { tree_read(root, NULL), db, findings, arena_new(struct offer),
				 .sets_by_folder.exact = true };
	const struct tree *tree = reader.tree;

	if (!tree)
		return NULL;
	vec_each(fault, &tree->faults)
		findings_add(findings, SEVERITY_WARNING, "left-out", fault->at, "%s",
			     fault->message);
	reader.offer->name = slug(arena_printf("linux-%s", tree->version), ".");
	reader.offer->title = arena_printf("Linux %s", tree->version);
	reader.offer->architectural_events = tree->standard.events;
	read_header(&reader, &tree->kernel);
	read_header(&reader, &tree->tools);
	read_header(&reader, &tree->spe);
	vec_each(list, &tree->spe_lists)
		read_spe_list(&reader, list);
	vec_each(row, &tree->rows)
		if (row->folder && !row->skipped)
			read_row(&reader, row);
	return reader.offer;
}
