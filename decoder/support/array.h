/* SPDX-License-Identifier: MIT */
/* Growable arrays. Start with { 0 }, and free items when done. */
#ifndef DECODER_SUPPORT_ARRAY_H
#define DECODER_SUPPORT_ARRAY_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#include "common/macros.h"

#define ARRAY_OF(type)                                                        \
	struct {                                                              \
		type *items; /* NOLINT(bugprone-macro-parentheses): a type */ \
		size_t count, capacity;                                       \
	}

/* Makes room for more items; false if out of memory. */
#define array_reserve(array, more)                                                    \
	((array)->capacity - (array)->count >= (more) ||                              \
	 spe_array_grow(&(array)->items, &(array)->capacity, (array)->count + (more), \
			sizeof(*(array)->items)))

/* Appends a value; false if out of memory. */
#define array_push(array, ...) \
	(array_reserve(array, 1) && ((array)->items[(array)->count++] = (__VA_ARGS__), true))

/* Appends more values; false if out of memory. */
#define array_append(array, values, more)                                                     \
	(!(more) ||                                                                           \
	 (array_reserve(array, more) &&                                                       \
	  (memcpy((array)->items + (array)->count, values, (more) * sizeof(*(array)->items)), \
	   (array)->count += (more))))

#define array_sort(array, compare) \
	spe_sort((array)->items, (array)->count, sizeof(*(array)->items), compare)

/* In an array that is sorted by a uint64_t member: how many items have it at or below key. */
#define array_rank(array, member, key)                                                             \
	((array)->count ?                                                                          \
		 spe_rank(&(array)->items->member, (array)->count, sizeof(*(array)->items), key) : \
		 0)

bool spe_array_grow(void *items_pointer, size_t *capacity, size_t needed, size_t item_size);

/* qsort() that is quick on sorted input, and takes NULL for no items. */
void spe_sort(void *items, size_t count, size_t item_size,
	      int (*compare)(const void *, const void *));

static inline size_t spe_rank(const void *first_key, size_t count, size_t stride, uint64_t key)
{
	size_t rank = 0;

	while (count) {
		size_t half = count / 2;
		uint64_t middle;

		memcpy(&middle, (const char *)first_key + (rank + half) * stride, sizeof(middle));
		rank += middle <= key ? count - half : 0;
		count = half;
	}
	return rank;
}

#endif
