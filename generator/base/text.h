/* SPDX-License-Identifier: MIT */
/* Small jobs on strings. Results are in the arena. */
#ifndef GENERATOR_BASE_TEXT_H
#define GENERATOR_BASE_TEXT_H

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

#include "generator/base/vec.h"

static inline const char *or_empty(const char *text)
{
	return text ? text : "";
}

static inline bool starts_with(const char *text, const char *prefix)
{
	return !strncmp(text, prefix, strlen(prefix));
}

bool ends_with(const char *text, const char *suffix);
/* Without white space at either end; the text itself if it has none. */
const char *trimmed(const char *text);
char *lower_case(const char *text);
char *upper_case(const char *text);

/* Control characters become spaces, so that the text keeps to one line of a terminal or file. */
char *one_line(const char *text);

/* Decimal or 0x hex. Refuses a leading zero, which some tools read as octal. */
bool parse_number(const char *text, uint64_t *number);

/* Ignores letter case. */
bool strings_contain(const struct strings *strings, const char *text);
char *strings_join(const struct strings *strings, const char *separator);
void strings_sort(struct strings *strings);

#endif
