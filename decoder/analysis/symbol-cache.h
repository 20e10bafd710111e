/* SPDX-License-Identifier: MIT */
/* One thread's recent symbol look-ups. symbols may be NULL, for no names. */
#ifndef DECODER_ANALYSIS_SYMBOL_CACHE_H
#define DECODER_ANALYSIS_SYMBOL_CACHE_H

#include "decoder/analysis/groups.h"
#include "decoder/symbols/symbols.h"

#define CACHED_ADDRESS_BITS 15
#define CACHED_EXTENT_BITS 12

struct cached_address {
	const struct armspe_map *map;
	uint64_t address;
	const struct armspe_symbol *symbol;
};

struct cached_extent {
	const struct armspe_map *code, *data;
	struct extent extent;
};

/* Start with { 0 }. */
struct symbol_cache {
	struct cached_address addresses[1 << CACHED_ADDRESS_BITS];
	struct cached_extent extents[1 << CACHED_EXTENT_BITS];
};

static inline const struct armspe_symbol *cached_symbol(struct symbol_cache *cache,
							struct armspe_symbols *symbols,
							const struct armspe_map *map,
							uint64_t address)
{
	uint64_t hash = (address + (uintptr_t)map) * GOLDEN_RATIO;
	struct cached_address *entry = &cache->addresses[hash >> (64 - CACHED_ADDRESS_BITS)];

	if (symbols && (entry->address != address || entry->map != map))
		*entry = (struct cached_address){ map, address,
						  armspe_symbol_at(symbols, map, address, NULL) };
	return entry->symbol;
}

/*
 * Most data is in no variable, and one comparison says so. For the rest, *data becomes
 * armspe_data_map()'s.
 */
static inline const struct armspe_symbol *
cached_variable(struct symbol_cache *cache, struct armspe_symbols *symbols,
		struct armspe_worker *worker, const struct armspe_record *record,
		const struct armspe_map *code, const struct armspe_map **data)
{
	uint64_t hash = ((uintptr_t)code * GOLDEN_RATIO + (uintptr_t)*data) * GOLDEN_RATIO;
	struct cached_extent *entry = &cache->extents[hash >> (64 - CACHED_EXTENT_BITS)];

	if (symbols && (entry->code != code || entry->data != *data))
		*entry = (struct cached_extent){ code, *data,
						 spe_variable_extent(symbols, worker, record) };
	if (record->va - entry->extent.start >= entry->extent.size)
		return NULL;
	*data = armspe_data_map(symbols, worker, record);
	return cached_symbol(cache, symbols, *data, record->va);
}

#endif
