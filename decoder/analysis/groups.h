/* SPDX-License-Identifier: MIT */
/* A hash table whose keys are a few words. Entries lie side by side, in the order of arrival. */
#ifndef DECODER_ANALYSIS_GROUPS_H
#define DECODER_ANALYSIS_GROUPS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "common/hash.h"
#include "common/macros.h"

struct groups {
	uint64_t *entries; /* each is a key, then its value */
	uint64_t *slots; /* a hash in the high half, an entry's number plus one in the low */
	size_t count, slot_count;
	size_t key_words, entry_words;
};

static inline struct groups groups_empty(size_t key_words, size_t value_size)
{
	return (struct groups){
		.key_words = key_words,
		.entry_words = key_words + (value_size + 7) / 8,
	};
}

static inline uint64_t *groups_key(const struct groups *groups, size_t number)
{
	return groups->entries + number * groups->entry_words;
}

static inline void *groups_value(const struct groups *groups, size_t number)
{
	return groups_key(groups, number) + groups->key_words;
}

static ALWAYS_INLINE uint32_t groups_hash(const uint64_t *key, size_t words)
{
	uint64_t state = 0;

#pragma GCC unroll 6
	for (size_t i = 0; i < words; i++)
		state = (state + key[i]) * GOLDEN_RATIO;
	return (uint32_t)((state ^ state >> 32) * GOLDEN_RATIO >> 32);
}

/* Starts to fetch what look-ups of these hashes will need, so that their cache misses overlap. */
void spe_groups_prefetch(const struct groups *groups, const uint32_t *hashes, size_t count);

/* The number of the key's entry plus one, or 0. words is key_words, for the compiler to see. */
static ALWAYS_INLINE size_t groups_search(const struct groups *groups, const uint64_t *key,
					  size_t words, uint32_t hash)
{
	size_t mask = groups->slot_count - 1;

	if (!groups->count)
		return 0;
	for (size_t i = hash & mask; groups->slots[i]; i = (i + 1) & mask) {
		size_t place = (uint32_t)groups->slots[i];
		uint64_t difference = 0;

		if (groups->slots[i] >> 32 != hash)
			continue;
#pragma GCC unroll 6
		for (size_t word = 0; word < words; word++)
			difference |= groups_key(groups, place - 1)[word] ^ key[word];
		if (!difference)
			return place;
	}
	return 0;
}

/* Adds a key that is not there yet, with a zeroed value. Returns as above; 0 if out of memory. */
size_t spe_groups_add(struct groups *groups, const uint64_t *key, uint32_t hash);

static ALWAYS_INLINE size_t groups_place(struct groups *groups, const uint64_t *key, size_t words,
					 uint32_t hash)
{
	size_t place = groups_search(groups, key, words, hash);

	return place ? place : spe_groups_add(groups, key, hash);
}

/* Leaves the table empty, and ready for use. */
void spe_groups_clear(struct groups *groups);

#endif
