// SPDX-License-Identifier: MIT
#include "generator/topdown/stat-count.h"

#include <ctype.h>
#include <math.h>
#include <string.h>

#define MAX_COUNT_LENGTH 64
#define MAX_GROUP 4 /* digits between thousands separators; most locales have three */

static bool is_digit(char c)
{
	return c >= '0' && c <= '9';
}

static bool is_word(const char *text, size_t length, const char *word)
{
	return length == strlen(word) && !strncasecmp(text, word, length);
}

/*
 * Locales set thousands apart with commas, dots, apostrophes or spaces of several widths, and
 * differ on the decimal mark. perf prints two or six decimals, so the groups' lengths decide.
 */
bool stat_count_parse(const char *text, size_t length, double *count)
{
	double last_group = 0, whole = 0, scale = 1;
	bool marked = false, ungrouped = false;
	size_t digits = 0;

	*count = NAN;
	if (is_word(text, length, "<not counted>") || is_word(text, length, "<not supported>"))
		return true;
	if (!length || length > MAX_COUNT_LENGTH || !is_digit(*text) || !is_digit(text[length - 1]))
		return false;
	for (const char *c = text; c < text + length; c++) {
		if (is_digit(*c)) {
			last_group = 10 * last_group + (*c - '0');
			scale *= 10;
			digits++;
			continue;
		}
		if (isascii(*c) && !strchr(",.' ", *c))
			return false;
		whole = whole * scale + last_group;
		ungrouped |= digits > MAX_GROUP;
		last_group = 0;
		scale = 1;
		digits = 0;
		marked = true;
	}
	if (marked && (ungrouped || digits < 3 || digits > MAX_GROUP))
		*count = whole + last_group / scale;
	else
		*count = whole * scale + last_group;
	return true;
}

void stat_unquote(char *line)
{
	char *end = strchr(line, '"');
	bool quoted = false;

	if (!end)
		return;
	for (const char *c = end; *c; c++) {
		if (*c == '"')
			quoted = !quoted;
		else if (quoted && *c == ',' && is_digit(c[-1]) && is_digit(c[1]))
			*end++ = '\'';
		else
			*end++ = *c;
	}
	*end = '\0';
}
