/* SPDX-License-Identifier: MIT */
/*
 * A layout says where a record's fields lie. Cores repeat a few, so the cache below lets most
 * records be recognised by one masked comparison, in place of a walk over their packets.
 */
#ifndef DECODER_TRACE_LAYOUT_H
#define DECODER_TRACE_LAYOUT_H

#include "decoder/trace/packet.h"

struct layout {
	uint64_t mask[SLOT_NONE]; /* of each payload; 0 if the packet is absent */
	uint16_t offset[SLOT_NONE];
	uint16_t size; /* up to the end of the closing packet */
	uint32_t marks; /* of its packets */
	uint64_t unknown; /* indexes with no slot: addresses from bit 0, counters from bit 32 */
	unsigned int repeats; /* packets that came again */
	bool has_two_contexts;
	bool aligns; /* it has an alignment packet, so holds at this position only */
};

#define UNKNOWN_COUNTER_SHIFT 32

/*
 * Walks the record at start. True if it is whole: valid packets, among them one PC, up to a
 * closing packet.
 */
bool spe_parse_layout(const struct trace *trace, const uint8_t *start, struct layout *layout);

static inline uint64_t layout_field(const struct layout *layout, const uint8_t *record,
				    enum slot slot)
{
	return load_u64(record + layout->offset[slot]) & layout->mask[slot];
}

typedef uint64_t lanes __attribute__((vector_size(16)));

#define CACHED_LAYOUTS 48
#define PATTERN_LANES 8
#define SHORT_PATTERN_LANES 4

struct cached_layout {
	/* The bytes that are not payload, and their values. */
	lanes mask[PATTERN_LANES], value[PATTERN_LANES];
	struct layout layout;
};

/* Start with { 0 }. */
struct layout_cache {
	struct cached_layout entries[CACHED_LAYOUTS];
	unsigned int count, next_victim;
	/*
	 * A search would cost a mispredicted branch for most records. So one byte, mostly the
	 * operation's header, picks the entry that last matched a record with the same value there.
	 */
	size_t telltale;
	uint8_t guesses[256];
};

void spe_cache_layout(struct layout_cache *cache, const uint8_t *record,
		      const struct layout *layout);

static inline bool lanes_match(const struct cached_layout *entry, const uint8_t *record,
			       size_t first)
{
	lanes difference = { 0 };

#pragma GCC unroll 4
	for (size_t i = first; i < first + SHORT_PATTERN_LANES; i++) {
		lanes bytes;

		memcpy(&bytes, record + i * sizeof(bytes), sizeof(bytes));
		difference |= (bytes & entry->mask[i]) ^ entry->value[i];
	}
	return !(difference[0] | difference[1]);
}

static inline bool entry_matches(const struct cached_layout *entry, const uint8_t *record)
{
	return lanes_match(entry, record, 0) &&
	       (entry->layout.size <= SHORT_PATTERN_LANES * sizeof(lanes) ||
		lanes_match(entry, record, SHORT_PATTERN_LANES));
}

/* The record may run past the end of the trace, into the slack. */
static inline const struct layout *find_layout(struct layout_cache *cache, const uint8_t *record)
{
	uint8_t *guess = &cache->guesses[record[cache->telltale]];

	if (cache->count && entry_matches(&cache->entries[*guess], record))
		return &cache->entries[*guess].layout;
	for (unsigned int i = 0; i < cache->count; i++) {
		if (entry_matches(&cache->entries[i], record)) {
			*guess = (uint8_t)i;
			return &cache->entries[i].layout;
		}
	}
	return NULL;
}

#endif
