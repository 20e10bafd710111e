/* SPDX-License-Identifier: MIT */
#ifndef COMMON_HASH_H
#define COMMON_HASH_H

#include <stddef.h>
#include <stdint.h>

#define GOLDEN_RATIO UINT64_C(0x9e3779b97f4a7c15)

/* The key's place in a table of 1 << bits entries. */
static inline size_t hash_slot(uint64_t key, unsigned int bits)
{
	return (size_t)(key * GOLDEN_RATIO >> (64 - bits));
}

#endif
