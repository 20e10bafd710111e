/* SPDX-License-Identifier: MIT */
/* Counts, as locales and spreadsheets write them. */
#ifndef GENERATOR_TOPDOWN_STAT_COUNT_H
#define GENERATOR_TOPDOWN_STAT_COUNT_H

#include <stdbool.h>
#include <stddef.h>

/* Gives NAN for <not counted> and <not supported>. */
bool stat_count_parse(const char *text, size_t length, double *count);

/* Undoes a spreadsheet's quoting of the fields: "1,000","" becomes 1'000, */
void stat_unquote(char *line);

#endif
