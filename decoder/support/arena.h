/* SPDX-License-Identifier: MIT */
/* Memory that is freed all at once. Start with { 0 }. Functions give NULL when out of memory. */
#ifndef DECODER_SUPPORT_ARENA_H
#define DECODER_SUPPORT_ARENA_H

#include <stddef.h>

struct spe_arena {
	struct spe_arena_block *blocks;
	size_t left; /* in the newest block */
};

/* Zeroed, and aligned for pointers and 64-bit numbers. */
void *spe_arena_alloc(struct spe_arena *arena, size_t size);
/* A terminated copy of size bytes. */
char *spe_arena_text(struct spe_arena *arena, const char *text, size_t size);
void spe_arena_free(struct spe_arena *arena);

#endif
