// SPDX-License-Identifier: MIT
/* New entries at the end of a tree's JSON list, in that file's indentation. */
#include <string.h>

#include "generator/base/text.h"
#include "generator/tree/edit/editor.h"

#define EMITTED_INDENT "    "

/* The entries of an emitted list, without its brackets, indented in steps of the given size. */
static const char *reindented(const char *list, const char *step)
{
	const char *end = strrchr(list, '}') + 1;
	struct text_stream text;
	FILE *out = text_open(&text);

	for (const char *at = strchr(list, '\n'); at < end;) {
		fputc(*at, out);
		if (*at++ != '\n')
			continue;
		for (; starts_with(at, EMITTED_INDENT); at += strlen(EMITTED_INDENT))
			fputs(step, out);
	}
	return text_close(&text);
}

void edit_append_entries(struct editor *editor, const struct node *list, const char *emitted)
{
	struct place place = node_place(editor->tree, list);
	const char *step;

	if (!list->children.count) {
		edit_replace(editor, place,
			     arena_printf("[%s\n]", reindented(emitted, EMITTED_INDENT)));
		return;
	}
	place = node_place(editor->tree, list->children.items[list->children.count - 1]);
	step = place_indent(place);
	edit_insert(
		editor, place_after(place), 0,
		arena_printf(",%s", reindented(emitted, step && *step ? step : EMITTED_INDENT)));
}
