/* SPDX-License-Identifier: MIT */
/* Finds an object by the bytes of its key. Start with { 0 }. Objects never move. */
#ifndef DECODER_SUPPORT_DICTIONARY_H
#define DECODER_SUPPORT_DICTIONARY_H

#include <stdbool.h>
#include <stdint.h>

#include "decoder/support/arena.h"
#include "decoder/support/array.h"

struct spe_dictionary {
	ARRAY_OF(void *) objects; /* in the order of their making */
	struct spe_dictionary_entry **buckets;
	size_t bucket_count;
	struct spe_arena arena;
};

void *spe_dictionary_find(const struct spe_dictionary *dictionary, const void *key,
			  size_t key_size);
/* Finds the object, or makes a zeroed one. NULL if out of memory. */
void *spe_dictionary_get(struct spe_dictionary *dictionary, const void *key, size_t key_size,
			 size_t object_size);
/* For a dictionary of strings: the one terminated copy of this text. */
const char *spe_intern(struct spe_dictionary *dictionary, const char *text, size_t size);
void spe_dictionary_free(struct spe_dictionary *dictionary);

#endif
