// SPDX-License-Identifier: MIT
#include "common/table.h"

#include <assert.h>
#include <ctype.h>
#include <err.h>
#include <stdarg.h>
#include <stdlib.h>
#include <sys/param.h>

#include "common/cli.h"

#define MAX_COLUMNS 64
#define GAP 2

void table_cell(struct table *table, const char *format, ...)
{
	size_t count = table->cell_count;
	va_list arguments;
	char *cell;

	if (powerof2(count))
		table->cells = reallocarray(table->cells, MAX(2 * count, 1), sizeof(*table->cells));
	va_start(arguments, format);
	if (!table->cells || vasprintf(&cell, format, arguments) < 0)
		err(EXIT_TROUBLE, "cannot build a table");
	va_end(arguments);
	for (char *c = cell; *c; c++)
		if (iscntrl((unsigned char)*c))
			*c = '?';
	table->cells[table->cell_count++] = cell;
}

void table_column(struct table *table, const char *heading, enum table_alignment alignment)
{
	assert(table->column_count < MAX_COLUMNS);
	if (alignment == TABLE_RIGHT)
		table->right_aligned |= 1ULL << table->column_count;
	table->column_count++;
	table_cell(table, "%s", heading);
}

static int utf8_length(const char *text)
{
	int length = 0;

	for (; *text; text++)
		length += (*text & 0xc0) != 0x80;
	return length;
}

static void print_row(const struct table *table, char **cells, const int *widths, FILE *out)
{
	int blanks = 0; /* held back, so that no line ends in spaces */

	for (size_t column = 0; column < table->column_count; column++) {
		int padding = widths[column] - utf8_length(cells[column]);
		int before = table->right_aligned >> column & 1 ? padding : 0;

		blanks += before;
		if (*cells[column]) {
			fprintf(out, "%*s%s", blanks, "", cells[column]);
			blanks = 0;
		}
		blanks += padding - before + GAP;
	}
}

void table_print(struct table *table, FILE *out)
{
	size_t columns = table->column_count;
	int widths[MAX_COLUMNS] = { 0 };
	bool colour = cli_colour(out);

	for (size_t i = 0; i < table->cell_count; i++)
		widths[i % columns] = MAX(widths[i % columns], utf8_length(table->cells[i]));
	for (size_t i = 0; columns && i + columns <= table->cell_count; i += columns) {
		fputs(colour && !i ? "\033[1m" : "", out);
		print_row(table, table->cells + i, widths, out);
		fputs(colour && !i ? "\033[0m\n" : "\n", out);
	}
	for (size_t i = 0; i < table->cell_count; i++)
		free(table->cells[i]);
	free(table->cells);
	*table = (struct table){ 0 };
}
