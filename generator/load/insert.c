// SPDX-License-Identifier: MIT
#include "generator/load/insert.h"

#include <string.h>

#include "generator/base/arena.h"
#include "generator/base/json.h"
#include "generator/base/text.h"
#include "generator/load/load.h"

#define PLAIN_CHARACTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789 -_.+/()"

struct yaml_style {
	int indent; /* of the list's dashes */
	const char *newline;
};

static const char *yaml_scalar(const json_t *value)
{
	const char *text = json_string_value(value);

	if (!text)
		return arena_printf("%" JSON_INTEGER_FORMAT, json_integer_value(value));
	return text[strspn(text, PLAIN_CHARACTERS)] || *text == '-' || !strcasecmp(text, "null") ?
		       json_quote(text) :
		       text;
}

static void print_map(json_t *map, struct yaml_style style, const char *lead, FILE *out)
{
	const char *key;
	json_t *value;

	json_object_foreach(map, key, value) {
		fprintf(out, "%*s%s%s:", style.indent, "", lead, key);
		if (json_is_object(value)) {
			fputs(style.newline, out);
			print_map(value, (struct yaml_style){ style.indent + 2, style.newline },
				  "  ", out);
		} else {
			fprintf(out, " %s%s", yaml_scalar(value), style.newline);
		}
		lead = "  ";
	}
}

static const char *line_start(const char *text, uint32_t line)
{
	while (--line && *(text = strchrnul(text, '\n')))
		text++;
	return text;
}

static const char *previous_line(const char *text, const char *line)
{
	const char *newline = memrchr(text, '\n', (size_t)(line - text - 1));

	return newline ? newline + 1 : text;
}

/* Backs up over the lines that start with one of the marks. */
static const char *above(const char *text, const char *line, const char *marks)
{
	while (line > text) {
		const char *previous = previous_line(text, line);

		if (!strchr(marks, previous[strspn(previous, " ")]))
			break;
		line = previous;
	}
	return line;
}

/* Comments belong to what follows them. */
static const char *end_of_list(const struct file *file, const struct node *root,
			       const struct node *list)
{
	vec_each(member, &root->children)
		if (list && member->key->at.line > list->key->at.line)
			return above(file->bytes, line_start(file->bytes, member->key->at.line),
				     "#\r\n");
	return above(file->bytes, file->bytes + file->size, ".\r\n");
}

static const char *with_yaml_entry(const struct file *file, json_t *entry, const struct node *next)
{
	const struct node *root = yaml_parse(file, &(struct findings){ 0 });
	const struct node *list = node_get(root, "cpus");
	struct yaml_style style = { 2, strstr(file->bytes, "\r\n") ? "\r\n" : "\n" };
	const char *place = next ? above(file->bytes, line_start(file->bytes, next->at.line), "#") :
				   end_of_list(file, root, list);
	const char *rest = place, *empty = NULL;
	struct text_stream text;
	FILE *out = text_open(&text);

	if (list && list->children.count)
		style.indent = (int)list->at.column - 1;
	else if (list && list->kind == NODE_LIST)
		empty = strstr(line_start(file->bytes, list->at.line), " []");
	if (empty) {
		place = empty;
		rest = strchrnul(empty, '\n');
		rest += *rest == '\n';
	}
	fwrite(file->bytes, 1, (size_t)(place - file->bytes), out);
	if (place > file->bytes && place[-1] != '\n')
		fputs(style.newline, out);
	if (!list)
		fprintf(out, "%scpus:%s", file->size ? style.newline : "", style.newline);
	else if (!next && list->children.count)
		fputs(style.newline, out);
	print_map(entry, style, "- ", out);
	fprintf(out, "%s%s", next ? style.newline : "", rest);
	return text_close(&text);
}

static const char *with_json_entry(const struct file *file, json_t *entry)
{
	json_t *root =
		file->size ? json_loads(file_without_bom(file).bytes, 0, NULL) : json_object();

	if (!json_is_array(json_object_get(root, "cpus")))
		json_object_set_new(root, "cpus", json_pack("[O*]", json_object_get(root, "cpus")));
	json_array_append(json_object_get(root, "cpus"), entry);
	return json_text(root, 2);
}

const char *with_cpu_entry(const struct file *file, json_t *entry, const struct node *next)
{
	return is_json_path(file->path) ? with_json_entry(file, entry) :
					  with_yaml_entry(file, entry, next);
}
