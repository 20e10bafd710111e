/* SPDX-License-Identifier: MIT */
/* Little-endian, unaligned loads, and a cursor that cannot leave its bytes. */
#ifndef DECODER_SUPPORT_BYTES_H
#define DECODER_SUPPORT_BYTES_H

#include <endian.h>
#include <stdbool.h>
#include <stdint.h>
#include <string.h>
#include <sys/param.h>

static inline uint64_t load_u64(const uint8_t *bytes)
{
	uint64_t value;

	memcpy(&value, bytes, sizeof(value));
	return le64toh(value);
}

/* Of 0 to 8 bytes. */
static inline uint64_t load_number(const uint8_t *bytes, size_t size)
{
	uint64_t value = 0;

	memcpy(&value, bytes, size);
	return le64toh(value);
}

/* Reading past the end gives zeros and sets overrun, so a parser can check once. */
struct cursor {
	const uint8_t *at;
	size_t left;
	bool overrun;
};

/* The next size bytes, as a cursor of their own; empty if there are not so many. */
static inline struct cursor take(struct cursor *cursor, uint64_t size)
{
	struct cursor part = { .at = cursor->at };

	if (size > cursor->left) {
		cursor->left = 0;
		cursor->overrun = part.overrun = true;
		return part;
	}
	part.left = (size_t)size;
	cursor->at += size;
	cursor->left -= part.left;
	return part;
}

static inline uint64_t take_number(struct cursor *cursor, size_t size)
{
	struct cursor part = take(cursor, size);

	return part.overrun ? 0 : load_number(part.at, size);
}

static inline uint64_t take_u64(struct cursor *cursor)
{
	return take_number(cursor, 8);
}

static inline uint32_t take_u32(struct cursor *cursor)
{
	return (uint32_t)take_number(cursor, 4);
}

static inline int32_t take_s32(struct cursor *cursor)
{
	return (int32_t)take_u32(cursor);
}

/* Text that need not be terminated. */
struct text {
	const char *at;
	size_t size;
};

/* A field of size bytes, up to its first zero. */
static inline struct text take_text(struct cursor *cursor, uint64_t size)
{
	struct cursor part = take(cursor, size);

	return (struct text){ (const char *)part.at, strnlen((const char *)part.at, part.left) };
}

#endif
