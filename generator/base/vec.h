/* SPDX-License-Identifier: MIT */
/* Growing arrays in the arena. Start with { 0 }. */
#ifndef GENERATOR_BASE_VEC_H
#define GENERATOR_BASE_VEC_H

#include <stddef.h>
#include <stdlib.h>

#include "common/macros.h"

#define VEC_OF(type)                     \
	{                                \
		__typeof__(type) *items; \
		size_t count, capacity;  \
	}

struct strings VEC_OF(const char *);

__attribute__((returns_nonnull)) void *vec_reserve(void *items, size_t count, size_t *capacity,
						   size_t item_size);

#define vec_push(vec, ...)                                                                         \
	((vec)->items =                                                                            \
		 vec_reserve((vec)->items, (vec)->count, &(vec)->capacity, sizeof(*(vec)->items)), \
	 (vec)->items[(vec)->count] = (__VA_ARGS__), (void)(vec)->count++)

/* Declares item, a copy of each element in turn. The vector must not grow meanwhile. */
// NOLINTBEGIN(bugprone-macro-parentheses)
#define vec_each(item, vec)                                                                  \
	for (__typeof__(*(vec)->items) *item##_at = (vec)->items, item;                      \
	     item##_at && item##_at < (vec)->items + (vec)->count && (item = *item##_at, 1); \
	     item##_at++)
// NOLINTEND(bugprone-macro-parentheses)

#define vec_sort(vec, compare) \
	((vec)->items ? qsort((vec)->items, (vec)->count, sizeof(*(vec)->items), compare) : (void)0)

#endif
