/* SPDX-License-Identifier: MIT */
/* One thread's recent look-ups of code and variables. symbols may be NULL, for no names. */
#ifndef DECODER_ANALYSIS_SYMBOL_CACHE_H
#define DECODER_ANALYSIS_SYMBOL_CACHE_H

#include "decoder/analysis/groups.h"
#include "decoder/symbols/symbols.h"

#define CACHED_ADDRESS_BITS 15
#define CACHED_MAP_BITS 12

struct cached_address {
	const struct armspe_map *map;
	uint64_t address;
	const struct armspe_symbol *symbol;
};

struct cached_extent {
	const struct armspe_map *code, *data;
	struct extent extent;
};

struct cached_twin {
	const struct armspe_map *map, *twin;
};

/* Start with { 0 }. */
struct symbol_cache {
	struct cached_address addresses[1 << CACHED_ADDRESS_BITS];
	struct cached_extent extents[1 << CACHED_MAP_BITS];
	struct cached_twin twins[1 << CACHED_MAP_BITS];
	const struct armspe_map *by_content[1 << CACHED_MAP_BITS];
};

static inline const struct armspe_map *find_twin(struct symbol_cache *cache,
						 const struct armspe_map *map)
{
	uint64_t key = map->start * GOLDEN_RATIO + map->file->index;
	const struct armspe_map **twin = &cache->by_content[hash_slot(key, CACHED_MAP_BITS)];

	if (!*twin || (*twin)->file != map->file || (*twin)->start != map->start ||
	    (*twin)->end != map->end || (*twin)->offset != map->offset ||
	    (*twin)->executable != map->executable || spe_is_anonymous(map->file))
		*twin = map;
	return *twin;
}

/*
 * A map with the same code at the same addresses: usually one for all the processes of a forking
 * server, whose instructions then need one group each rather than one in each process.
 */
static inline const struct armspe_map *cached_twin(struct symbol_cache *cache,
						   const struct armspe_map *map)
{
	struct cached_twin *entry = &cache->twins[hash_slot((uintptr_t)map, CACHED_MAP_BITS)];

	if (entry->map != map)
		*entry = (struct cached_twin){ map, map ? find_twin(cache, map) : NULL };
	return entry->twin;
}

static inline const struct armspe_symbol *cached_symbol(struct symbol_cache *cache,
							struct armspe_symbols *symbols,
							const struct armspe_map *map,
							uint64_t address)
{
	uint64_t key = address + (uintptr_t)map;
	struct cached_address *entry = &cache->addresses[hash_slot(key, CACHED_ADDRESS_BITS)];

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
	uint64_t key = (uintptr_t)code * GOLDEN_RATIO + (uintptr_t)*data;
	struct cached_extent *entry = &cache->extents[hash_slot(key, CACHED_MAP_BITS)];

	if (symbols && (entry->code != code || entry->data != *data))
		*entry = (struct cached_extent){ code, *data,
						 spe_variable_extent(symbols, worker, record) };
	if (record->va - entry->extent.start >= entry->extent.size)
		return NULL;
	*data = armspe_data_map(symbols, worker, record);
	return cached_symbol(cache, symbols, *data, record->va);
}

#endif
