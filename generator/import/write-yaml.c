// SPDX-License-Identifier: MIT
#include "generator/import/write-yaml.h"

#include <err.h>
#include <string.h>
#include <yaml.h>

#include "common/cli.h"
#include "generator/base/arena.h"

#define WIDTH 88 /* libyaml breaks a line at the first space past this */

static int add_scalar(yaml_document_t *document, const char *text)
{
	bool reads_as_null = !*text || !strcmp(text, "~") || !strcasecmp(text, "null");
	bool needs_quotes = reads_as_null || strpbrk(text, "#\n");

	return yaml_document_add_scalar(document, NULL, (const yaml_char_t *)text, -1,
					needs_quotes ? YAML_DOUBLE_QUOTED_SCALAR_STYLE :
						       YAML_ANY_SCALAR_STYLE);
}

/* An event with no prose fits on one line. */
static bool is_short(json_t *map)
{
	return json_object_get(map, "code") && !json_object_get(map, "description") &&
	       !json_object_get(map, "note");
}

static bool holds_entries(json_t *value)
{
	return json_is_object(json_array_get(value, 0));
}

static int add_value(yaml_document_t *document, json_t *value)
{
	const char *key;
	json_t *item;
	size_t i;
	int node;

	if (json_is_string(value))
		return add_scalar(document, json_string_value(value));
	if (json_is_array(value)) {
		node = yaml_document_add_sequence(document, NULL, YAML_FLOW_SEQUENCE_STYLE);
		json_array_foreach(value, i, item)
			yaml_document_append_sequence_item(document, node,
							   add_value(document, item));
		return node;
	}
	node = yaml_document_add_mapping(document, NULL,
					 is_short(value) ? YAML_FLOW_MAPPING_STYLE :
							   YAML_BLOCK_MAPPING_STYLE);
	json_object_foreach(value, key, item) {
		int name;

		if (holds_entries(item))
			continue;
		name = add_scalar(document, key);
		yaml_document_append_mapping_pair(document, node, name, add_value(document, item));
	}
	return node;
}

/* As the one item of a list, without the entries that it holds. */
static const char *entry_text(json_t *entry, int indent)
{
	struct text_stream stream;
	yaml_document_t document;
	yaml_emitter_t emitter;
	int list;

	if (!yaml_emitter_initialize(&emitter) ||
	    !yaml_document_initialize(&document, NULL, NULL, NULL, 1, 1))
		errx(EXIT_TROUBLE, "out of memory");
	yaml_emitter_set_output_file(&emitter, text_open(&stream));
	yaml_emitter_set_width(&emitter, WIDTH - indent);
	yaml_emitter_set_unicode(&emitter, 1);
	list = yaml_document_add_sequence(&document, NULL, YAML_BLOCK_SEQUENCE_STYLE);
	yaml_document_append_sequence_item(&document, list, add_value(&document, entry));
	if (!yaml_emitter_dump(&emitter, &document))
		errx(EXIT_TROUBLE, "cannot write YAML: %s", emitter.problem);
	yaml_emitter_delete(&emitter);
	return text_close(&stream);
}

static void print_indented(const char *text, int indent, FILE *out)
{
	while (*text) {
		size_t length = strcspn(text, "\n");

		fprintf(out, "%*s%.*s\n", length ? indent : 0, "", (int)length, text);
		text += length + (text[length] != '\0');
	}
}

/* libyaml would not indent a list under its key, so lists of entries are laid out here. */
static void print_entries(const char *key, json_t *entries, int indent, FILE *out)
{
	json_t *entry, *value;
	const char *member;
	size_t i;

	fprintf(out, "%*s%s:\n", indent, "", key);
	json_array_foreach(entries, i, entry) {
		if (i && !indent && !json_object_get(entry, "code"))
			fputc('\n', out);
		print_indented(entry_text(entry, indent + 2), indent + 2, out);
		json_object_foreach(entry, member, value)
			if (holds_entries(value))
				print_entries(member, value, indent + 4, out);
	}
}

void write_yaml_sections(json_t *sections, FILE *out)
{
	const char *key;
	json_t *entries;

	json_object_foreach(sections, key, entries) {
		if (holds_entries(entries)) {
			fputc('\n', out);
			print_entries(key, entries, 0, out);
		}
	}
}
