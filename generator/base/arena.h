/* SPDX-License-Identifier: MIT */
/*
 * A run of cpudb is short, so all that it builds lives in one arena until the end.
 * Nothing here returns NULL: running out of memory exits.
 */
#ifndef GENERATOR_BASE_ARENA_H
#define GENERATOR_BASE_ARENA_H

#include <stdarg.h>
#include <stddef.h>
#include <stdio.h>

#include "common/macros.h"

/* Zeroed. */
__attribute__((returns_nonnull)) void *arena_alloc(size_t size);
#define arena_new(type) ((type *)arena_alloc(sizeof(type)))

__attribute__((returns_nonnull)) char *arena_strndup(const char *text, size_t length);
__attribute__((returns_nonnull)) char *arena_vprintf(const char *format, va_list arguments);
__attribute__((returns_nonnull)) PRINTF_LIKE(1) char *arena_printf(const char *format, ...);

/* Text built with stdio. The structure must not move while it is open. */
struct text_stream {
	FILE *out;
	char *bytes;
	size_t size;
};

FILE *text_open(struct text_stream *stream);
/* Returns the text, in the arena; stream->size is its length. */
char *text_close(struct text_stream *stream);

/* Frees everything; for tests and fuzzers that run many times in one process. */
void arena_reset(void);

#endif
