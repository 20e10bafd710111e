// SPDX-License-Identifier: MIT
#include "decoder/support/dictionary.h"

#include <stdlib.h>

struct spe_dictionary_entry {
	struct spe_dictionary_entry *next;
	uint32_t hash, key_size;
	char key[]; /* terminated, and followed by the object */
};

static uint32_t hash_of(const uint8_t *key, size_t size)
{
	uint32_t hash = 2166136261;

	for (size_t i = 0; i < size; i++)
		hash = (hash ^ key[i]) * 16777619;
	return hash ^ hash >> 15;
}

static size_t key_room(size_t key_size)
{
	return (key_size + 8) & ~(size_t)7;
}

static struct spe_dictionary_entry **bucket_of(const struct spe_dictionary *dictionary,
					       uint32_t hash)
{
	return &dictionary->buckets[hash & (dictionary->bucket_count - 1)];
}

static void link_entry(struct spe_dictionary *dictionary, struct spe_dictionary_entry *entry)
{
	struct spe_dictionary_entry **bucket = bucket_of(dictionary, entry->hash);

	entry->next = *bucket;
	*bucket = entry;
}

static bool grow(struct spe_dictionary *dictionary)
{
	size_t old_count = dictionary->bucket_count, count = old_count ? 2 * old_count : 64;
	struct spe_dictionary_entry **old = dictionary->buckets;
	struct spe_dictionary_entry **buckets = calloc(count, sizeof(*buckets));

	if (!buckets)
		return false;
	dictionary->buckets = buckets;
	dictionary->bucket_count = count;
	for (size_t i = 0; i < old_count; i++) {
		while (old[i]) {
			struct spe_dictionary_entry *entry = old[i];

			old[i] = entry->next;
			link_entry(dictionary, entry);
		}
	}
	free(old);
	return true;
}

void *spe_dictionary_find(const struct spe_dictionary *dictionary, const void *key, size_t key_size)
{
	uint32_t hash = hash_of(key, key_size);

	if (!dictionary->bucket_count)
		return NULL;
	for (struct spe_dictionary_entry *entry = *bucket_of(dictionary, hash); entry;
	     entry = entry->next)
		if (entry->hash == hash && entry->key_size == key_size &&
		    !memcmp(entry->key, key, key_size))
			return entry->key + key_room(key_size);
	return NULL;
}

void *spe_dictionary_get(struct spe_dictionary *dictionary, const void *key, size_t key_size,
			 size_t object_size)
{
	void *object = spe_dictionary_find(dictionary, key, key_size);
	struct spe_dictionary_entry *entry;

	if (object)
		return object;
	if (dictionary->objects.count >= dictionary->bucket_count && !grow(dictionary))
		return NULL;
	entry = spe_arena_alloc(&dictionary->arena,
				sizeof(*entry) + key_room(key_size) + object_size);
	if (!entry)
		return NULL;
	object = entry->key + key_room(key_size);
	if (!array_push(&dictionary->objects, object))
		return NULL;
	entry->hash = hash_of(key, key_size);
	entry->key_size = (uint32_t)key_size;
	memcpy(entry->key, key, key_size);
	link_entry(dictionary, entry);
	return object;
}

const char *spe_intern(struct spe_dictionary *dictionary, const char *text, size_t size)
{
	const char *object = spe_dictionary_get(dictionary, text, size, 0);

	return object ? object - key_room(size) : NULL;
}

void spe_dictionary_free(struct spe_dictionary *dictionary)
{
	free(dictionary->objects.items);
	free(dictionary->buckets);
	spe_arena_free(&dictionary->arena);
	*dictionary = (struct spe_dictionary){ 0 };
}
