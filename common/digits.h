/* SPDX-License-Identifier: MIT */
/* Numbers as text, where printf is too slow. Each returns the end, and may scribble 8 past it. */
#ifndef COMMON_DIGITS_H
#define COMMON_DIGITS_H

#include <endian.h>
#include <stdint.h>
#include <string.h>

#define EACH_BYTE(value) (UINT64_C(0x0101010101010101) * (value))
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

static inline uint64_t hex_characters(uint32_t value)
{
	uint64_t nibbles = value;

	nibbles = (nibbles | nibbles << 16) & UINT64_C(0x0000ffff0000ffff);
	nibbles = (nibbles | nibbles << 8) & UINT64_C(0x00ff00ff00ff00ff);
	nibbles = __builtin_bswap64((nibbles | nibbles << 4) & EACH_BYTE(0xf));
	return nibbles + EACH_BYTE('0') +
	       ((nibbles + EACH_BYTE(6)) >> 4 & EACH_BYTE(1)) * ('a' - '9' - 1);
}

/* Lower case, with no prefix and no leading zeros. */
static inline char *put_hex(char *out, uint64_t value)
{
	unsigned int count = 16 - (unsigned int)__builtin_clzll(value | 1) / 4;

	if (count > 8) {
		out = put_last_characters(out, hex_characters((uint32_t)(value >> 32)), count - 8);
		count = 8;
	}
	return put_last_characters(out, hex_characters((uint32_t)value), count);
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

static inline char *put_decimal(char *out, uint64_t value)
{
	const uint64_t group = 100000000;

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
