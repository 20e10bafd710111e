// SPDX-License-Identifier: MIT
#include "generator/base/arena.h"

#include <err.h>
#include <stdalign.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/param.h>

#include "common/cli.h"
#include "common/macros.h"
#include "generator/base/vec.h"

/* AddressSanitizer sees an overrun only if each allocation has a block to itself. */
#ifdef ARENA_UNPOOLED
#define BLOCK_SIZE ((size_t)0)
#else
#define BLOCK_SIZE ((size_t)16 << 20)
#endif

struct block {
	struct block *next;
	size_t used, size;
	alignas(max_align_t) char bytes[];
};

static struct block *blocks;

static _Noreturn void out_of_memory(void)
{
	errx(EXIT_TROUBLE, "out of memory");
}

/* A large request gets a block to itself, behind the one that is being filled. */
static struct block *add_block(size_t needed)
{
	bool large = needed > BLOCK_SIZE / 16;
	struct block **link = large && blocks ? &blocks->next : &blocks;
	size_t size = large ? needed : BLOCK_SIZE;
	struct block *block = calloc(1, sizeof(*block) + size);

	if (!block)
		out_of_memory();
	/* Faults on small pages would take a sixth of a run. */
	if (!large) {
		block->used = -(uintptr_t)block->bytes % HUGE_PAGE_SIZE;
		madvise(block->bytes + block->used, size - block->used, MADV_HUGEPAGE);
	}
	block->next = *link;
	block->size = size;
	*link = block;
	return block;
}

void *arena_alloc(size_t size)
{
	size_t needed = BLOCK_SIZE ? roundup(size, alignof(max_align_t)) : size;
	struct block *block = blocks;

	if (!block || needed > block->size - block->used)
		block = add_block(needed);
	block->used += needed;
	return block->bytes + block->used - needed;
}

void arena_reset(void)
{
	while (blocks) {
		struct block *next = blocks->next;

		free(blocks);
		blocks = next;
	}
}

char *arena_strndup(const char *text, size_t length)
{
	return memcpy(arena_alloc(length + 1), text, length);
}

char *arena_vprintf(const char *format, va_list arguments)
{
	char *text, *copy;
	int length = vasprintf(&text, format, arguments);

	if (length < 0)
		out_of_memory();
	copy = arena_strndup(text, (size_t)length);
	free(text);
	return copy;
}

char *arena_printf(const char *format, ...)
{
	va_list arguments;
	char *text;

	va_start(arguments, format);
	text = arena_vprintf(format, arguments);
	va_end(arguments);
	return text;
}

FILE *text_open(struct text_stream *stream)
{
	stream->out = open_memstream(&stream->bytes, &stream->size);
	if (!stream->out)
		out_of_memory();
	return stream->out;
}

char *text_close(struct text_stream *stream)
{
	char *text;

	if (ferror(stream->out) || fclose(stream->out))
		out_of_memory();
	text = arena_strndup(stream->bytes, stream->size);
	free(stream->bytes);
	stream->bytes = text;
	return text;
}

void *vec_reserve(void *items, size_t count, size_t *capacity, size_t item_size)
{
	void *grown;

	if (count < *capacity)
		return items;
	*capacity = MAX(2 * count, 4);
	grown = arena_alloc(*capacity * item_size);
	return count ? memcpy(grown, items, count * item_size) : grown;
}
