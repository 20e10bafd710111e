// SPDX-License-Identifier: MIT
#include "decoder/cli/analyses/columns.h"

#include <err.h>
#include <stdio_ext.h>
#include <stdlib.h>
#include <string.h>

#include "common/cli.h"

void open_scratch(struct scratch *scratch)
{
	scratch->stream = open_memstream(&scratch->text, &scratch->size);
	if (!scratch->stream)
		err(EXIT_TROUBLE, "cannot build a table");
	__fsetlocking(scratch->stream, FSETLOCKING_BYCALLER);
}

void close_scratch(struct scratch *scratch)
{
	fclose(scratch->stream);
	free(scratch->text);
}

const char *value_of(struct scratch *scratch, const struct field *field, const struct item *item,
		     enum reader reader)
{
	rewind(scratch->stream);
	field->print(
		&(struct cell){ scratch->stream, field, item, item_row(item), reader == PEOPLE });
	if (fputc('\0', scratch->stream) || fflush(scratch->stream))
		err(EXIT_TROUBLE, "cannot build a table");
	return *scratch->text ? scratch->text : NULL;
}

static const char *label(const struct field *field, enum reader reader)
{
	return reader == PEOPLE ? field->heading : field->name;
}

static void add_column(struct columns *columns, const struct field *field, enum reader reader)
{
	if (!label(field, reader))
		return;
	for (size_t i = 0; i < columns->count; i++)
		if (!strcmp(label(columns->fields[i], reader), label(field, reader)))
			return;
	if (columns->count < MAX_COLUMNS)
		columns->fields[columns->count++] = field;
}

static void add_lists(struct columns *columns, const struct field *const *lists, enum reader reader)
{
	for (size_t i = 0; i < MAX_LISTS && lists[i]; i++)
		for (const struct field *field = lists[i]; field->name || field->heading; field++)
			add_column(columns, field, reader);
}

struct columns columns_of(const struct view *view, enum reader reader)
{
	bool keys_first = view->keys_first || reader == PROGRAMS;
	struct columns columns = { 0 };

	add_lists(&columns, keys_first ? view->keys : view->measures, reader);
	add_lists(&columns, keys_first ? view->measures : view->keys, reader);
	return columns;
}

static bool is_worth_showing(struct scratch *scratch, const struct field *field,
			     const struct sheet *sheet)
{
	for (size_t i = 0; field->optional && i < sheet->count; i++) {
		const char *value = value_of(scratch, field, &sheet->items[i], PEOPLE);

		if (value && strcmp(value, "0") != 0)
			return true;
	}
	return !field->optional;
}

struct columns visible_columns(struct scratch *scratch, const struct sheet *sheet)
{
	struct columns all = columns_of(sheet->view, PEOPLE), visible = { 0 };

	for (size_t i = 0; i < all.count; i++)
		if (is_worth_showing(scratch, all.fields[i], sheet))
			visible.fields[visible.count++] = all.fields[i];
	return visible;
}
