// SPDX-License-Identifier: MIT
#include "decoder/symbols/table.h"

#include <stdlib.h>
#include <string.h>

#define MAX_SYMBOLS (1U << 26)
/* Bounds the cost of a look-up among symbols that overlap. */
#define MAX_NESTING 8

void spe_table_add(struct symbol_table *table, struct armspe_symbol symbol, enum symbol_rank rank,
		   bool open_ended)
{
	symbol.name = spe_arena_text(&table->names, symbol.name, strlen(symbol.name));
	if (!symbol.name || table->entries.count == MAX_SYMBOLS ||
	    !array_reserve(&table->entries, 1)) {
		table->out_of_memory = true;
		return;
	}
	table->entries.items[table->entries.count] = (struct symbol_entry){
		.symbol = symbol,
		.order = (uint32_t)table->entries.count,
		.rank = (uint8_t)rank,
		.open_ended = open_ended,
		.mangled = !strncmp(symbol.name, "_Z", 2),
	};
	table->entries.count++;
}

bool spe_table_address_of(const struct symbol_table *table, const char *name, uint64_t *address)
{
	for (size_t i = 0; i < table->entries.count; i++) {
		if (!strcmp(table->entries.items[i].symbol.name, name)) {
			*address = table->entries.items[i].symbol.address;
			return true;
		}
	}
	return false;
}

/* By address, and there the best name first. The preferences are perf's, so reports agree. */
static int by_address(const void *left, const void *right)
{
	const struct symbol_entry *a = left, *b = right;
	int order = COMPARE(a->symbol.address, b->symbol.address);

	if (!order)
		order = COMPARE(a->open_ended, b->open_ended);
	if (!order)
		order = COMPARE(b->rank, a->rank);
	if (!order && a->rank == RANK_REPLACES)
		order = COMPARE(b->order, a->order);
	if (!order)
		order = COMPARE(strspn(a->symbol.name, "_"), strspn(b->symbol.name, "_"));
	if (!order)
		order = COMPARE(strlen(b->symbol.name), strlen(a->symbol.name));
	return order ? order : COMPARE(a->order, b->order);
}

/* The innermost entry that holds address, from place (counted from 1) outwards; or 0. */
static uint32_t holder(const struct symbol_table *table, uint32_t place, uint64_t address)
{
	for (int depth = 0; place && depth < MAX_NESTING; depth++) {
		const struct symbol_entry *entry = &table->entries.items[place - 1];

		if (address - entry->symbol.address < entry->symbol.size)
			return place;
		place = entry->outer;
	}
	return 0;
}

/* Drops other names for an address and labels inside functions, and gives labels their end. */
static void settle_overlaps(struct symbol_table *table)
{
	uint32_t kept = 0;

	for (size_t i = 0; i < table->entries.count; i++) {
		struct symbol_entry *entry = &table->entries.items[i];

		if (kept) {
			struct symbol_entry *last = &table->entries.items[kept - 1];
			uint64_t distance = entry->symbol.address - last->symbol.address;

			if (!distance)
				continue;
			if (last->open_ended && distance < last->symbol.size)
				last->symbol.size = distance;
		}
		entry->outer = holder(table, kept, entry->symbol.address);
		if (!entry->open_ended || !entry->outer)
			memmove(&table->entries.items[kept++], entry, sizeof(*entry));
	}
	table->entries.count = kept;
}

static void make_buckets(struct symbol_table *table)
{
	uint64_t lowest = table->entries.items[0].symbol.address;
	uint64_t span = table->entries.items[table->entries.count - 1].symbol.address - lowest;
	uint32_t next = 0;

	while (span >> table->shift > 4 * table->entries.count)
		table->shift++;
	table->bucket_count = (size_t)(span >> table->shift) + 1;
	table->buckets = calloc(table->bucket_count + 1, sizeof(*table->buckets));
	if (!table->buckets) {
		table->out_of_memory = true;
		table->entries.count = 0;
		return;
	}
	for (size_t i = 0; i <= table->bucket_count; i++) {
		while (next < table->entries.count &&
		       (table->entries.items[next].symbol.address - lowest) >> table->shift < i)
			next++;
		table->buckets[i] = next;
	}
}

void spe_table_seal(struct symbol_table *table)
{
	/* With symbols missing, their neighbours would take their addresses. */
	if (table->out_of_memory)
		table->entries.count = 0;
	if (!table->entries.count)
		return;
	array_sort(&table->entries, by_address);
	settle_overlaps(table);
	make_buckets(table);
}

struct symbol_entry *spe_table_find(const struct symbol_table *table, uint64_t address)
{
	const struct symbol_entry *entries;
	uint32_t low, count, place;
	uint64_t bucket;

	if (!table->entries.count || address < table->entries.items[0].symbol.address)
		return NULL;
	bucket = (address - table->entries.items[0].symbol.address) >> table->shift;
	if (bucket >= table->bucket_count)
		bucket = table->bucket_count - 1;
	low = table->buckets[bucket];
	count = table->buckets[bucket + 1] - low;
	entries = &table->entries.items[low];
	/* Most buckets have a few symbols; a loop over them would end in a mispredicted branch. */
	if (count <= 3 && low + 3 <= table->entries.count)
		place = (uint32_t)((entries[0].symbol.address <= address) +
				   (entries[1].symbol.address <= address) +
				   (entries[2].symbol.address <= address));
	else
		place = (uint32_t)spe_rank(&entries->symbol.address, count, sizeof(*entries),
					   address);
	place = holder(table, low + place, address);
	return place ? &table->entries.items[place - 1] : NULL;
}

struct extent spe_table_extent(const struct symbol_table *table)
{
	uint32_t place = (uint32_t)table->entries.count;
	struct extent extent = { .start = place ? table->entries.items[0].symbol.address : 0 };

	for (int depth = 0; place && depth < MAX_NESTING; depth++) {
		const struct symbol_entry *entry = &table->entries.items[place - 1];
		uint64_t size;

		if (__builtin_add_overflow(entry->symbol.address - extent.start, entry->symbol.size,
					   &size))
			size = UINT64_MAX;
		if (size > extent.size)
			extent.size = size;
		place = entry->outer;
	}
	return extent;
}

void spe_table_free(struct symbol_table *table)
{
	free(table->entries.items);
	spe_arena_free(&table->names);
	free(table->buckets);
	*table = (struct symbol_table){ 0 };
}
