// SPDX-License-Identifier: MIT
#include "decoder/support/words.h"

#include <ctype.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

bool spe_next_word(const char **list, const char *separators, char word[WORD_MAX])
{
	const char *start = *list, *end;

	if (!start)
		return false;
	end = start + strcspn(start, separators);
	*list = *end ? end + 1 : NULL;
	while (start < end && isspace((unsigned char)*start))
		start++;
	while (end > start && isspace((unsigned char)end[-1]))
		end--;
	snprintf(word, WORD_MAX, "%.*s", (int)(end - start), start);
	return true;
}

bool spe_parse_number(const char *text, uint64_t *number)
{
	char *end;

	errno = 0;
	*number = strtoull(text, &end, strncasecmp(text, "0x", 2) ? 10 : 16);
	return isdigit((unsigned char)*text) && !*end && !errno;
}

bool spe_parse_range(const char *text, struct range *range)
{
	char word[WORD_MAX];

	if (!spe_next_word(&text, "-", word) || !spe_parse_number(word, &range->first))
		return false;
	range->last = range->first;
	if (spe_next_word(&text, "", word) && !spe_parse_number(word, &range->last))
		return false;
	return range->first <= range->last;
}

static int folded(char character)
{
	return character == '_' ? '-' : tolower((unsigned char)character);
}

bool spe_same_name(const char *a, const char *b)
{
	for (; *a && folded(*a) == folded(*b); b++)
		a++;
	return !*a && !*b;
}
