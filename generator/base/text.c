// SPDX-License-Identifier: MIT
#include "generator/base/text.h"

#include <ctype.h>
#include <errno.h>
#include <string.h>

#include "generator/base/arena.h"

bool ends_with(const char *text, const char *suffix)
{
	size_t length = strlen(text), suffix_length = strlen(suffix);

	return length >= suffix_length && !strcmp(text + length - suffix_length, suffix);
}

const char *trimmed(const char *text)
{
	size_t length;

	while (isspace((unsigned char)*text))
		text++;
	for (length = strlen(text); length && isspace((unsigned char)text[length - 1]);)
		length--;
	return text[length] ? arena_strndup(text, length) : text;
}

static char *map_characters(const char *text, int (*map)(int))
{
	char *copy = arena_strndup(text, strlen(text));

	for (char *c = copy; *c; c++)
		*c = (char)map((unsigned char)*c);
	return copy;
}

char *lower_case(const char *text)
{
	return map_characters(text, tolower);
}

char *upper_case(const char *text)
{
	return map_characters(text, toupper);
}

static int blank_control(int c)
{
	return iscntrl(c) ? ' ' : c;
}

char *one_line(const char *text)
{
	return map_characters(text, blank_control);
}

bool parse_number(const char *text, uint64_t *number)
{
	bool hex = !strncasecmp(text, "0x", 2);
	char *end;

	if (!isdigit((unsigned char)text[0]) || (text[0] == '0' && text[1] && !hex))
		return false;
	errno = 0;
	*number = strtoull(text, &end, hex ? 16 : 10);
	return !*end && !errno;
}

bool strings_contain(const struct strings *strings, const char *text)
{
	vec_each(item, strings)
		if (!strcasecmp(item, text))
			return true;
	return false;
}

char *strings_join(const struct strings *strings, const char *separator)
{
	size_t size = 1;
	char *joined, *end;

	vec_each(item, strings)
		size += strlen(item) + strlen(separator);
	joined = end = arena_alloc(size);
	for (size_t i = 0; i < strings->count; i++)
		end = stpcpy(stpcpy(end, i ? separator : ""), strings->items[i]);
	return joined;
}

static int compare_strings(const void *a, const void *b)
{
	return strcmp(*(const char *const *)a, *(const char *const *)b);
}

void strings_sort(struct strings *strings)
{
	vec_sort(strings, compare_strings);
}
