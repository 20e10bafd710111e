/* SPDX-License-Identifier: MIT */
/* The lists that users type, and that perf stores: "0-3,7", "load, store". */
#ifndef DECODER_SUPPORT_WORDS_H
#define DECODER_SUPPORT_WORDS_H

#include <stdbool.h>
#include <stdint.h>

#define WORD_MAX 128

struct range {
	uint64_t first, last;
};

/*
 * Copies the next word, without the blanks around it, and moves *list past its separator: to
 * NULL after the last word. False if the list was already used up.
 */
bool spe_next_word(const char **list, const char *separators, char word[WORD_MAX]);

/* All of text as a number: decimal, or hexadecimal after 0x. */
bool spe_parse_number(const char *text, uint64_t *number);
/* "4-7" or "4". */
bool spe_parse_range(const char *text, struct range *range);

/* Equality that ignores letter case, and takes '-' and '_' for the same. */
bool spe_same_name(const char *a, const char *b);

#endif
