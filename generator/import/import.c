// SPDX-License-Identifier: MIT
#include <string.h>

#include "generator/base/arena.h"
#include "generator/base/text.h"
#include "generator/import/importer.h"
#include "generator/import/write-yaml.h"
#include "generator/load/loader.h"

void entry_append(json_t *entry, const char *key, json_t *item)
{
	if (!json_object_get(entry, key))
		json_object_set_new(entry, key, json_array());
	json_array_append_new(json_object_get(entry, key), item);
}

void entry_set_hex(json_t *entry, const char *key, uint32_t number, int digits)
{
	json_set_text(entry, key, arena_printf("0x%0*x", digits, number));
}

void entry_set_decimal(json_t *entry, const char *key, uint32_t number)
{
	json_set_text(entry, key, arena_printf("%u", number));
}

void entry_describe(const struct importer *importer, json_t *entry, const char *description)
{
	if (description && !importer->options.facts_only)
		json_set_text(entry, "description", one_line(description));
}

void entry_cite(const struct importer *importer, json_t *entry)
{
	entry_append(entry, "sources", json_string(importer->offer->name));
}

const char *refusal(const char *section, const char *key, const char *text)
{
	const struct field *field = shape_field(shape_field(&database_shape, section)->shape, key);
	struct findings findings = { 0 };
	max_align_t value;

	read_scalar(&(struct loader){ .findings = &findings }, field,
		    &(struct node){ .kind = NODE_SCALAR, .text = text }, &value);
	return findings.count ? findings.items[0]->message : NULL;
}

static void list_conflict(struct importer *importer, struct position at, const char *message,
			  bool taken)
{
	importer->counts->conflicts++;
	findings_add(importer->findings, SEVERITY_WARNING, "conflict", at, "%s; the overlay %s",
		     message, taken ? "takes the source's side" : "leaves it");
}

bool conflict(struct importer *importer, struct position at, const char *format, ...)
{
	va_list arguments;

	va_start(arguments, format);
	list_conflict(importer, at, arena_vprintf(format, arguments), !importer->options.keep_ours);
	va_end(arguments);
	return !importer->options.keep_ours;
}

void lasting_conflict(struct importer *importer, struct position at, const char *format, ...)
{
	va_list arguments;

	va_start(arguments, format);
	list_conflict(importer, at, arena_vprintf(format, arguments), false);
	va_end(arguments);
}

static void import_groups(struct importer *importer)
{
	struct index described = { 0 };

	vec_each(group, &importer->db->metric_groups)
		index_add(&described, group->name, group);
	vec_each(group, &importer->offer->groups) {
		json_t *entry;

		if (!group->description || importer->options.facts_only ||
		    !index_get(&importer->groups_used, group->name) ||
		    index_add(&described, group->name, group))
			continue;
		entry = json_pack("{ss}", "name", group->name);
		entry_describe(importer, entry, group->description);
		entry_append(importer->sections, "metric_groups", entry);
	}
}

static void add_core_entries(struct importer *importer)
{
	vec_each(core, &importer->cores) {
		if (json_object_size(core->pmu))
			json_object_set(core->entry, "pmu", core->pmu);
		if (json_object_size(core->entry) > 1) {
			entry_cite(importer, core->entry);
			entry_append(importer->sections, "cpus", json_incref(core->entry));
		}
		json_decref(core->pmu);
		json_decref(core->entry);
	}
}

static void declare_source(struct importer *importer)
{
	const struct offer *offer = importer->offer;
	size_t entry_count = 0;
	const char *key;
	json_t *entries;

	vec_each(source, &importer->db->sources)
		if (!strcasecmp(source->name, offer->name))
			return;
	json_object_foreach(importer->sections, key, entries)
		entry_count += json_array_size(entries);
	if (entry_count)
		entry_append(
			importer->sections, "sources",
			json_pack("{ssss}", "name", offer->name, "title", one_line(offer->title)));
}

/* YAML ends a comment at some characters beyond ASCII, and refuses others. */
static void print_comment(const char *text, FILE *out)
{
	fputs("# ", out);
	for (; *text; text++)
		fputc(*text >= ' ' && *text <= '~' ? *text : '?', out);
	fputc('\n', out);
}

static const char *overlay_text(const struct importer *importer)
{
	struct text_stream stream;
	FILE *out = text_open(&stream);

	print_comment(arena_printf("What the database lacks, or has otherwise, of %s.",
				   importer->offer->title),
		      out);
	if (importer->counts->conflicts)
		fputs("#\n# Conflicts:\n", out);
	vec_each(finding, importer->findings)
		if (!strcmp(finding->rule, "conflict"))
			print_comment(arena_printf("- %s", finding->message), out);
	fprintf(out, "\nformat: %d\n", DATABASE_FORMAT);
	write_yaml_sections(importer->sections, out);
	return text_close(&stream);
}

const char *import_overlay(const struct database *db, const struct offer *offer,
			   struct import_options options, struct import_counts *counts,
			   struct findings *findings)
{
	struct importer importer = {
		db,
		offer,
		options,
		counts,
		findings,
		.sections = json_pack("{s[]s[]s[]s[]s[]s[]}", "sources", "implementers", "cpus",
				      "architectural_events", "event_sets", "metric_groups"),
	};
	const char *text;

	import_cores(&importer);
	import_architectural_events(&importer);
	import_sets(&importer);
	import_groups(&importer);
	add_core_entries(&importer);
	declare_source(&importer);
	text = overlay_text(&importer);
	json_decref(importer.sections);
	return text;
}
