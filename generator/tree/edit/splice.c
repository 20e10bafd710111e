// SPDX-License-Identifier: MIT
/* Edits are splices into a file's bytes, so all that they do not cover stays as it was. */
#include <string.h>

#include "generator/base/text.h"
#include "generator/tree/edit/editor.h"

struct place place_before(struct place place)
{
	place.end = place.start;
	return place;
}

struct place place_after(struct place place)
{
	place.start = place.end;
	return place;
}

static bool is_comment_line(struct place line)
{
	const char *text = line.file->bytes + line.start;

	text += strspn(text, " \t");
	return starts_with(text, "/*") || starts_with(text, "//") || *text == '*';
}

struct place place_above(struct place place)
{
	place = place_before(place_lines(place));
	while (place.start) {
		struct place previous = { place.file, place.start - 1, place.start, 0 };

		previous = place_lines(previous);
		if (!is_comment_line(previous))
			break;
		place = place_before(previous);
	}
	return place;
}

const char *place_indent(struct place place)
{
	uint32_t start = place_lines(place).start;
	const char *indent = arena_strndup(place.file->bytes + start, place.start - start);

	return indent[strspn(indent, " \t")] ? NULL : indent;
}

static void add_splice(struct editor *editor, struct place place, uint64_t rank, const char *text)
{
	vec_push(&editor->splices, (struct splice){ place, text, rank, editor->splices.count });
	vec_each(file, &editor->touched)
		if (!strcmp(file->path, place.file->path))
			return;
	vec_push(&editor->touched, (struct file *)place.file);
}

void edit_replace(struct editor *editor, struct place place, const char *text)
{
	add_splice(editor, place, UINT64_MAX, text);
}

void edit_insert(struct editor *editor, struct place at, uint64_t rank, const char *text)
{
	add_splice(editor, at, rank, text);
}

void edit_create(struct editor *editor, const char *path, const char *text)
{
	struct file *empty = arena_new(struct file);

	*empty = (struct file){ .path = path, .bytes = "" };
	add_splice(editor, (struct place){ .file = empty }, 0, text);
}

static int compare_splices(const void *a, const void *b)
{
	const struct splice *left = a, *right = b;

	if (left->place.start != right->place.start)
		return COMPARE(left->place.start, right->place.start);
	return left->rank != right->rank ? COMPARE(left->rank, right->rank) :
					   COMPARE(left->number, right->number);
}

static const char *line_ending(const struct file *file)
{
	const char *newline = strchr(file->bytes, '\n');

	return newline && newline > file->bytes && newline[-1] == '\r' ? "\r\n" : "\n";
}

static void put_text(const char *text, const char *newline, FILE *out)
{
	for (; *text; text++)
		if (*text == '\n')
			fputs(newline, out);
		else if (*text != '\r')
			fputc(*text, out);
}

static struct file *spliced(const struct splices *splices, const struct file *file)
{
	bool ends_open = file->size && file->bytes[file->size - 1] != '\n';
	const char *newline = line_ending(file);
	struct file *result = arena_new(struct file);
	struct text_stream text;
	FILE *out = text_open(&text);
	size_t done = 0;

	vec_each(splice, splices) {
		if (strcmp(splice.place.file->path, file->path) != 0 || splice.place.start < done)
			continue;
		fwrite(file->bytes + done, 1, splice.place.start - done, out);
		if (ends_open && splice.place.start == file->size) {
			fputs(newline, out);
			ends_open = false;
		}
		put_text(splice.text, newline, out);
		done = splice.place.end;
	}
	fwrite(file->bytes + done, 1, file->size - done, out);
	result->path = file->path;
	result->bytes = text_close(&text);
	result->size = text.size;
	return result;
}

void patch_apply_splices(struct editor *editor, struct patch *patch)
{
	vec_sort(&editor->splices, compare_splices);
	vec_each(file, &editor->touched) {
		struct file *result = spliced(&editor->splices, file);

		vec_push(&patch->files, result);
		vec_push(&editor->written, result);
	}
	editor->touched = (struct file_set){ 0 };
}
