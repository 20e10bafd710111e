/* SPDX-License-Identifier: MIT */
/* Numbers as text, where printf is too slow. Each returns the end, and may scribble 16 past it. */
#ifndef COMMON_DIGITS_H
#define COMMON_DIGITS_H

#include <endian.h>
#include <stdint.h>
#include <string.h>

#define EACH_BYTE(value) (UINT64_C(0x0101010101010101) * (value))
#define FIRST_HALVES 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23
#ifdef __clang__
#define INTERLEAVE(a, b) __builtin_shufflevector(a, b, FIRST_HALVES)
#else
#define INTERLEAVE(a, b) __builtin_shuffle(a, b, (__typeof__(a)){ FIRST_HALVES })
#endif
#define put_literal(out, text) put_bytes(out, "" text, sizeof(text) - 1)

static inline char *put_bytes(char *out, const void *bytes, size_t size)
{
	memcpy(out, bytes, size);
	return out + size;
}

static inline char *put_string(char *out, const char *text)
{
	return put_bytes(out, text, strlen(text));
}

/* The last count of eight characters, the first of which is in the lowest byte. */
static inline char *put_last_characters(char *out, uint64_t characters, unsigned int count)
{
	characters = htole64(characters >> (64 - 8 * count));
	memcpy(out, &characters, sizeof(characters));
	return out + count;
}

/* The last count of a value's 16 digits, in lower case. */
static inline char *put_hex_digits(char *out, uint64_t value, unsigned int count)
{
	typedef int8_t lanes __attribute__((vector_size(16)));
	typedef uint64_t words __attribute__((vector_size(16)));
	words word = { htobe64(value << (64 - 4 * count)) };
	lanes digits = INTERLEAVE((lanes)(word >> 4), (lanes)word) & 0xf;

	digits += '0' + ((digits > 9) & ('a' - '9' - 1));
	memcpy(out, &digits, sizeof(digits));
	return out + count;
}

/* With no prefix and no leading zeros. */
static inline char *put_hex(char *out, uint64_t value)
{
	return put_hex_digits(out, value, 16 - (unsigned int)__builtin_clzll(value | 1) / 4);
}

/* A byte for each digit of a value below 10^8: each step divides all its lanes at once. */
static inline uint64_t decimal_digits(uint64_t value)
{
	uint64_t fours = value / 10000 | value % 10000 << 32;
	uint64_t hundreds = fours * 10486 >> 20 & UINT64_C(0x0000007f0000007f);
	uint64_t pairs = hundreds | (fours - hundreds * 100) << 16;
	uint64_t tens = pairs * 103 >> 10 & UINT64_C(0x000f000f000f000f);

	return tens | (pairs - tens * 10) << 8;
}

static inline char *put_short_decimal(char *out, uint64_t value)
{
	uint64_t digits = decimal_digits(value);
	unsigned int zeros = (unsigned int)__builtin_ctzll(digits | UINT64_C(1) << 56) / 8;

	return put_last_characters(out, digits + EACH_BYTE('0'), 8 - zeros);
}

/* Below 10^4, as most counts and latencies are: the same, with one step less. */
static inline char *put_small_decimal(char *out, uint32_t value)
{
	uint32_t hundreds = value * 10486 >> 20;
	uint32_t pairs = hundreds | (value - hundreds * 100) << 16;
	uint32_t tens = pairs * 103 >> 10 & 0x000f000f;
	uint32_t digits = tens | (pairs - tens * 10) << 8;
	unsigned int zeros = (unsigned int)__builtin_ctz(digits | 1U << 24) & 24;

	digits = htole32((digits + 0x30303030) >> zeros);
	memcpy(out, &digits, sizeof(digits));
	return out + 4 - zeros / 8;
}

static inline char *put_decimal(char *out, uint64_t value)
{
	const uint64_t group = 100000000;

	if (value < 10000)
		return put_small_decimal(out, (uint32_t)value);
	if (value < group)
		return put_short_decimal(out, value);
	if (value < group * group) {
		out = put_short_decimal(out, value / group);
	} else {
		out = put_short_decimal(out, value / group / group);
		out = put_last_characters(
			out, decimal_digits(value / group % group) + EACH_BYTE('0'), 8);
	}
	return put_last_characters(out, decimal_digits(value % group) + EACH_BYTE('0'), 8);
}

#endif
