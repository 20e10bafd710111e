/* SPDX-License-Identifier: MIT */
/* A hash table from names to things, in the arena. It keeps its keys by reference. */
#ifndef GENERATOR_BASE_INDEX_H
#define GENERATOR_BASE_INDEX_H

#include <stdbool.h>
#include <stddef.h>

/* Start with { 0 }. Letter case does not count, as in perf's event names, unless exact is set. */
struct index {
	struct index_slot *slots;
	size_t count, capacity;
	bool exact;
};

void *index_get(const struct index *index, const char *key);

/* Adds the value, unless the key is taken: then it returns the earlier value. */
void *index_add(struct index *index, const char *key, const void *value);

/* Each hint searches the whole index, so a run gives no more than this. */
#define MAX_HINTS 100

/* "; did you mean 'KEY'?" for the key nearest to the word, or "". */
const char *index_hint(const struct index *index, const char *word);

#endif
