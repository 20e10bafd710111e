/* SPDX-License-Identifier: MIT */
/* Symbols by address. Fill a table, seal it, then look up from any thread. */
#ifndef DECODER_SYMBOLS_TABLE_H
#define DECODER_SYMBOLS_TABLE_H

#include <stdatomic.h>

#include "decoder/armspe.h"
#include "decoder/support/arena.h"
#include "decoder/support/array.h"

/* Which of several names for one address is shown: the later here, the better. */
enum symbol_rank {
	RANK_WEAK,
	RANK_LOCAL,
	RANK_GLOBAL,
	RANK_REPLACES, /* JIT code: the last one added */
};

struct symbol_entry {
	struct armspe_symbol symbol;
	uint32_t order; /* of adding */
	uint32_t outer; /* 1 + the entry that was still open at this one's start, or 0 */
	uint8_t rank;
	bool open_ended; /* a label: it ends at the next symbol, if not before */
	atomic_bool mangled; /* the name has yet to be demangled */
};

/* Start with { 0 }. */
struct symbol_table {
	ARRAY_OF(struct symbol_entry) entries;
	struct spe_arena names;
	bool out_of_memory;

	/* The first entry at or after each multiple of 2^shift above the lowest address. */
	uint32_t *buckets;
	size_t bucket_count;
	unsigned int shift;
};

void spe_table_add(struct symbol_table *table, struct armspe_symbol symbol, enum symbol_rank rank,
		   bool open_ended);
/* Before sealing, which keeps only one name for each address. */
bool spe_table_address_of(const struct symbol_table *table, const char *name, uint64_t *address);
void spe_table_seal(struct symbol_table *table);
struct symbol_entry *spe_table_find(const struct symbol_table *table, uint64_t address);

struct extent {
	uint64_t start, size;
};

/* Nothing is found outside it. */
struct extent spe_table_extent(const struct symbol_table *table);
/* Leaves the table empty. */
void spe_table_free(struct symbol_table *table);

#endif
