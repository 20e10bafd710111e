// SPDX-License-Identifier: MIT
#include "decoder/support/arena.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#define BLOCK_SIZE 32768

struct spe_arena_block {
	struct spe_arena_block *next;
	uint64_t words[];
};

void *spe_arena_alloc(struct spe_arena *arena, size_t size)
{
	size = (size + 7) & ~(size_t)7;
	if (!arena->blocks || size > arena->left) {
		size_t room = size > BLOCK_SIZE ? size : BLOCK_SIZE;
		struct spe_arena_block *block = calloc(1, sizeof(*block) + room);

		if (!block)
			return NULL;
		block->next = arena->blocks;
		arena->blocks = block;
		arena->left = room;
	}
	arena->left -= size;
	return (char *)arena->blocks->words + arena->left;
}

char *spe_arena_text(struct spe_arena *arena, const char *text, size_t size)
{
	char *copy = spe_arena_alloc(arena, size + 1);

	return copy ? memcpy(copy, text, size) : NULL;
}

void spe_arena_free(struct spe_arena *arena)
{
	while (arena->blocks) {
		struct spe_arena_block *block = arena->blocks;

		arena->blocks = block->next;
		free(block);
	}
}
