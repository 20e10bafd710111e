/* SPDX-License-Identifier: MIT */
/* Aligned columns for a terminal. Running out of memory exits. */
#ifndef COMMON_TABLE_H
#define COMMON_TABLE_H

#include <stddef.h>
#include <stdio.h>

#include "common/macros.h"

/* Start with { 0 }, name the columns, then add cells row by row. */
struct table {
	char **cells; /* the headings are the first row */
	size_t cell_count, column_count;
	unsigned long long right_aligned; /* a bit for each column */
};

enum table_alignment {
	TABLE_LEFT,
	TABLE_RIGHT,
};

void table_column(struct table *table, const char *heading, enum table_alignment alignment);
PRINTF_LIKE(2) void table_cell(struct table *table, const char *format, ...);

/* Prints the table and frees it. Control characters in cells show as '?'. */
void table_print(struct table *table, FILE *out);

#endif
