/* SPDX-License-Identifier: MIT */
/* Finds the name that a misspelt word most likely meant. */
#ifndef COMMON_SUGGEST_H
#define COMMON_SUGGEST_H

#include <stddef.h>

/* Start with { .word = ... }, then offer each candidate. */
struct suggestion {
	const char *word;
	const char *best; /* NULL while nothing is near enough */
	size_t distance;
	char hint[160];
};

void suggestion_offer(struct suggestion *suggestion, const char *candidate);

/* "; did you mean 'BEST'?", or "" when nothing is near. */
const char *suggestion_hint(struct suggestion *suggestion);

#endif
