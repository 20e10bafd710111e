// SPDX-License-Identifier: MIT
#include "decoder/support/array.h"

#include <stdlib.h>

bool spe_array_grow(void *items_pointer, size_t *capacity, size_t needed, size_t item_size)
{
	size_t grown = *capacity + *capacity / 2;
	void *items;

	if (grown < needed)
		grown = needed;
	memcpy(&items, items_pointer, sizeof(items));
	items = reallocarray(items, grown, item_size);
	if (!items)
		return false;
	memcpy(items_pointer, &items, sizeof(items));
	*capacity = grown;
	return true;
}

void spe_sort(void *items, size_t count, size_t item_size,
	      int (*compare)(const void *, const void *))
{
	const char *item = items;

	for (size_t i = 1; i < count; i++, item += item_size) {
		if (compare(item, item + item_size) > 0) {
			qsort(items, count, item_size, compare);
			return;
		}
	}
}
