// SPDX-License-Identifier: MIT
#include "generator/base/index.h"

#include <stdint.h>
#include <string.h>

#include "common/hash.h"
#include "common/suggest.h"
#include "generator/base/arena.h"

struct index_slot {
	const char *key;
	const void *value;
};

static uint64_t mix(uint64_t sum, uint64_t word)
{
	/* Blind to the bit that tells a letter's case. */
	sum = (sum ^ (word | 0x2020202020202020)) * GOLDEN_RATIO;
	return sum ^ sum >> 32;
}

/* Eight bytes at a time; the last eight may overlap those before. */
static uint32_t hash(const char *key)
{
	size_t length = strlen(key);
	uint64_t sum = length, word = 0;

	for (size_t i = 0; i + sizeof(word) < length; i += sizeof(word)) {
		memcpy(&word, key + i, sizeof(word));
		sum = mix(sum, word);
	}
	if (length < sizeof(word))
		memcpy(&word, key, length);
	else
		memcpy(&word, key + length - sizeof(word), sizeof(word));
	return (uint32_t)mix(mix(sum, word), 0);
}

static struct index_slot *find_slot(const struct index *index, const char *key)
{
	for (size_t place = hash(key);; place++) {
		struct index_slot *slot = &index->slots[place & (index->capacity - 1)];

		if (!slot->key || (index->exact ? strcmp : strcasecmp)(slot->key, key) == 0)
			return slot;
	}
}

static void grow(struct index *index)
{
	struct index old = *index;

	index->capacity = old.capacity ? 4 * old.capacity : 32;
	index->slots = arena_alloc(index->capacity * sizeof(*index->slots));
	for (size_t i = 0; i < old.capacity; i++)
		if (old.slots[i].key)
			*find_slot(index, old.slots[i].key) = old.slots[i];
}

void *index_get(const struct index *index, const char *key)
{
	return index->count ? (void *)find_slot(index, key)->value : NULL;
}

void *index_add(struct index *index, const char *key, const void *value)
{
	struct index_slot *slot;

	if (3 * index->count >= 2 * index->capacity)
		grow(index);
	slot = find_slot(index, key);
	if (slot->key)
		return (void *)slot->value;
	*slot = (struct index_slot){ key, value };
	index->count++;
	return NULL;
}

const char *index_hint(const struct index *index, const char *word)
{
	struct suggestion near = { .word = word };

	for (size_t i = 0; i < index->capacity; i++)
		if (index->slots[i].key)
			suggestion_offer(&near, index->slots[i].key);
	return arena_printf("%s", suggestion_hint(&near));
}
