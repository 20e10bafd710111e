// SPDX-License-Identifier: MIT
#include "decoder/analysis/groups.h"

#include <stdlib.h>
#include <string.h>

#define FIRST_SLOTS 16
#define CACHED_SLOTS 16384

/* While a table fits in the cache, a collision is the dearest part of a look-up. */
static size_t capacity(size_t slot_count)
{
	return slot_count <= CACHED_SLOTS ? slot_count / 4 : slot_count / 8 * 5;
}

void spe_groups_prefetch(const struct groups *groups, const uint32_t *hashes, size_t count)
{
	size_t mask = groups->slot_count - 1;

	for (size_t i = 0; groups->count && i < count; i++) {
		size_t place = (uint32_t)groups->slots[hashes[i] & mask];
		const uint64_t *entry = groups_key(groups, place - (place > 0));

		__builtin_prefetch(entry);
		__builtin_prefetch(entry + groups->entry_words - 1);
	}
}

static void place(uint64_t *slots, size_t slot_count, uint64_t slot)
{
	size_t i = slot >> 32 & (slot_count - 1);

	while (slots[i])
		i = (i + 1) & (slot_count - 1);
	slots[i] = slot;
}

static bool grow(struct groups *groups)
{
	size_t slot_count = groups->slot_count ? 2 * groups->slot_count : FIRST_SLOTS;
	uint64_t *entries, *slots;

	if (slot_count > UINT32_MAX)
		return false;
	entries = reallocarray(groups->entries, capacity(slot_count),
			       groups->entry_words * sizeof(*entries));
	if (!entries)
		return false;
	groups->entries = entries;
	slots = reallocarray(NULL, slot_count, sizeof(*slots));
	if (!slots)
		return false;
	/* Not calloc(): a fresh page that is read before it is written faults twice. */
	explicit_bzero(slots, slot_count * sizeof(*slots));
	for (size_t i = 0; i < groups->slot_count; i++)
		if (groups->slots[i])
			place(slots, slot_count, groups->slots[i]);
	free(groups->slots);
	groups->slots = slots;
	groups->slot_count = slot_count;
	return true;
}

size_t spe_groups_add(struct groups *groups, const uint64_t *key, uint32_t hash)
{
	uint64_t *entry;

	if (groups->count == capacity(groups->slot_count) && !grow(groups))
		return 0;
	entry = groups_key(groups, groups->count++);
	place(groups->slots, groups->slot_count, (uint64_t)hash << 32 | groups->count);
	memcpy(entry, key, groups->key_words * sizeof(*entry));
	memset(entry + groups->key_words, 0,
	       (groups->entry_words - groups->key_words) * sizeof(*entry));
	return groups->count;
}

void spe_groups_clear(struct groups *groups)
{
	free(groups->entries);
	free(groups->slots);
	groups->entries = groups->slots = NULL;
	groups->count = groups->slot_count = 0;
}
