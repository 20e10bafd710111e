// SPDX-License-Identifier: MIT
/*
 * jansson judges the text and decodes its escapes, but keeps no positions, and libyaml refuses some
 * valid JSON (surrogate pairs, a leading tab). So a walk over the tokens builds the nodes. It runs
 * first, because it stops at our limits, and takes any text without complaint.
 *
 * Most of jansson's time would go on plain strings and indentation, where nothing can be wrong, so
 * it first judges an outline of the text without them, and the whole only to place an error.
 */
#include <err.h>
#include <jansson.h>
#include <string.h>

#include "common/cli.h"
#include "generator/base/arena.h"
#include "generator/base/document-builder.h"

#define DELIMITERS " \t\r\n,:[]{}\""

static size_t string_length(const char *start)
{
	const char *end = start + 1;

	while (*(end += strcspn(end, "\"\\")) == '\\')
		end += end[1] ? 2 : 1;
	return (size_t)(end - start) + (*end == '"');
}

static const char *string_text(const char *start, size_t length)
{
	const char *text;
	json_t *decoded;

	if (length >= 2 && !memchr(start, '\\', length))
		return arena_strndup(start + 1, length - 2);
	decoded = json_loadb(start, length, JSON_DECODE_ANY, NULL);
	text = arena_printf("%s", decoded ? json_string_value(decoded) : "");
	json_decref(decoded);
	return text;
}

/* Returns the token's length, or 0 after an error. */
static size_t add_token(struct document_builder *builder, const char *token, struct node node)
{
	size_t length = *token == '"' ? string_length(token) : strcspn(token, DELIMITERS);
	struct node *closed;

	switch (*token) {
	case '[':
	case '{':
		node.kind = *token == '[' ? NODE_LIST : NODE_MAP;
		return builder_open(builder, node) ? 1 : 0;
	case ']':
	case '}':
		closed = builder_close(builder);
		if (closed)
			closed->end = node.start + 1;
		return 1;
	default:
		node.quoted = *token == '"';
		node.text = node.quoted ? string_text(token, length) : arena_strndup(token, length);
		node.kind = !node.quoted && !strcmp(node.text, "null") ? NODE_NULL : NODE_SCALAR;
		node.end = node.start + (uint32_t)length;
		return builder_add(builder, node) ? length : 0;
	}
}

static bool is_plain_string(const char *token, size_t length)
{
	bool plain = length >= 2 && token[0] == '"' && token[length - 1] == '"';

	for (size_t i = 0; plain && i < length; i++)
		plain = token[i] >= ' ' && token[i] <= '~' && token[i] != '\\';
	return plain;
}

/* Returns the outline's new end. A space keeps a bare word apart from what follows. */
static char *add_to_outline(char *outline, const char *token, size_t length)
{
	if (is_plain_string(token, length))
		return stpcpy(outline, "\"\"");
	outline = mempcpy(outline, token, length);
	return strchr(DELIMITERS, *token) ? outline : stpcpy(outline, " ");
}

static bool walk_tokens(const struct file *file, const char *next, struct document_builder *builder,
			char *outline)
{
	const char *line_start = next;
	uint32_t line = 1;

	while (*(next += strspn(next, " \t\r"))) {
		struct node node = { .at = { file->path, line, (uint32_t)(next - line_start) + 1 },
				     .start = (uint32_t)(next - file->bytes) };
		size_t length = *next == '\n' || *next == ',' || *next == ':' ?
					1 :
					add_token(builder, next, node);

		if (!length)
			return false;
		if (*next == '\n') {
			line++;
			line_start = next + 1;
		} else {
			outline = add_to_outline(outline, next, length);
		}
		next += length;
	}
	*outline = '\0';
	return true;
}

static bool is_json(const char *text, json_error_t *error)
{
	json_t *judged = json_loads(text, JSON_DECODE_ANY | JSON_DECODE_INT_AS_REAL, error);

	json_decref(judged);
	return judged != NULL;
}

struct node *json_parse(const struct file *file, struct findings *findings)
{
	struct document_builder builder = { .findings = findings };
	struct file text = file_without_bom(file);
	size_t text_length = strlen(file->bytes);
	json_error_t error;

	if (text_length < file->size) {
		findings_error(findings, "syntax", position_at_offset(file, text_length),
			       "a NUL byte; JSON must be saved as UTF-8, not UTF-16");
		return NULL;
	}

	char *outline = malloc(2 * text.size + 1);

	if (!outline)
		err(EXIT_TROUBLE, "%s", file->path);

	bool good = walk_tokens(file, text.bytes, &builder, outline);

	if (good && !is_json(outline, NULL) && !is_json(text.bytes, &error)) {
		struct position at = { file->path, (uint32_t)error.line, (uint32_t)error.column };

		findings_error(findings, "syntax", at, "not valid JSON: %s", error.text);
		good = false;
	}
	free(outline);
	return good ? builder.root : NULL;
}
