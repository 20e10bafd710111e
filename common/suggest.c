// SPDX-License-Identifier: MIT
#include "common/suggest.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>
#include <sys/param.h>

#define LONGEST_WORD 96

/* Case and the choice of separator are never the mistake that matters. */
static int fold(char c)
{
	return c == '_' || c == ' ' ? '-' : tolower((unsigned char)c);
}

/* Edits from a to b, counting a swap of neighbours as one. */
static size_t edit_distance(const char *a, size_t a_length, const char *b, size_t b_length)
{
	size_t rows[3][LONGEST_WORD + 1] = { 0 };

	for (size_t j = 0; j <= b_length; j++)
		rows[0][j] = j;
	for (size_t i = 1; i <= a_length; i++) {
		size_t *row = rows[i % 3], *above = rows[(i + 2) % 3], *older = rows[(i + 1) % 3];

		row[0] = i;
		for (size_t j = 1; j <= b_length; j++) {
			size_t replaced = above[j - 1] + (fold(a[i - 1]) != fold(b[j - 1]));

			row[j] = MIN(replaced, MIN(above[j], row[j - 1]) + 1);
			if (i > 1 && j > 1 && fold(a[i - 1]) == fold(b[j - 2]) &&
			    fold(a[i - 2]) == fold(b[j - 1]))
				row[j] = MIN(row[j], older[j - 2] + 1);
		}
	}
	return rows[a_length % 3][b_length];
}

void suggestion_offer(struct suggestion *suggestion, const char *candidate)
{
	size_t word_length = strlen(suggestion->word), length = strlen(candidate);
	size_t longer = MAX(word_length, length), shorter = MIN(word_length, length);
	size_t limit = suggestion->best ? suggestion->distance : longer / 3 + 2;
	size_t distance = limit;

	if (longer > LONGEST_WORD)
		return;
	if (longer - shorter < limit)
		distance = edit_distance(suggestion->word, word_length, candidate, length);
	/* Part of a name ("x4" for Cortex-X4) beats nothing, and loses to a near miss. */
	if (word_length > 1 && strcasestr(candidate, suggestion->word))
		distance = MIN(distance, 2);
	if (distance < limit && distance < longer) {
		suggestion->best = candidate;
		suggestion->distance = distance;
	}
}

const char *suggestion_hint(struct suggestion *suggestion)
{
	if (!suggestion->best)
		return "";
	snprintf(suggestion->hint, sizeof(suggestion->hint), "; did you mean '%s'?",
		 suggestion->best);
	return suggestion->hint;
}
