// SPDX-License-Identifier: MIT
#include "decoder/trace/layout.h"

/* A second one of these belongs to the next record: this one has lost its end. */
#define ONCE_ONLY (ARMSPE_HAS_PC | ARMSPE_HAS_OP | ARMSPE_HAS_EVENTS)

/* Without a bound, a run of like bytes would be walked to RECORD_MAX from each of them. */
#define MOST_REPEATS 4

/* A packet with no slot, as a bit of a layout's unknown; 0 if no record can hold it. */
static uint64_t unknown_bit(struct packet_form form)
{
	if (form.type == ARMSPE_PACKET_ADDRESS)
		return ARMSPE_BIT(form.index);
	if (form.type == ARMSPE_PACKET_COUNTER)
		return ARMSPE_BIT(UNKNOWN_COUNTER_SHIFT + form.index);
	return 0;
}

/* False if the record cannot have this packet too. */
static bool add_packet(struct layout *layout, struct packet_form form, size_t offset)
{
	uint64_t unknown;

	if (form.type == ARMSPE_PACKET_PAD) {
		layout->aligns = true;
		return true;
	}
	if (form.slot == SLOT_NONE) {
		unknown = unknown_bit(form);
		layout->repeats += !!(layout->unknown & unknown);
		layout->unknown |= unknown;
		return unknown;
	}
	if (layout->marks & 1U << form.slot) {
		if (ONCE_ONLY & 1U << form.slot)
			return false;
		/* There is a context packet for each of two exception levels. */
		layout->repeats += form.slot != SLOT_CONTEXT || layout->has_two_contexts;
		layout->has_two_contexts |= form.slot == SLOT_CONTEXT;
	}
	layout->offset[form.slot] = (uint16_t)(offset + form.header_size);
	layout->mask[form.slot] = payload_mask(form);
	layout->marks |= mark_of(form);
	return true;
}

bool spe_parse_layout(const struct trace *trace, const uint8_t *start, struct layout *layout)
{
	static const struct layout empty;
	const uint8_t *limit = start + MIN(trace->end - start, RECORD_MAX);

	*layout = empty;
	for (const uint8_t *at = start; at < limit && layout->repeats <= MOST_REPEATS;) {
		struct packet_form form;

		if (!*at)
			at = skip_padding(at);
		form = packet_form_at(at, position_of(trace, at));
		if (!add_packet(layout, form, (size_t)(at - start)))
			return false;
		at += form.size;
		if (ends_record(form)) {
			layout->size = (uint16_t)(at - start);
			return at <= limit && layout->marks & ARMSPE_HAS_PC;
		}
	}
	return false;
}

/* Up to the first byte in which two layouts differ, they have their headers in the same places. */
static void choose_telltale(struct layout_cache *cache)
{
	const struct cached_layout *first = cache->entries, *end = first + cache->count;
	size_t telltale = sizeof(first->value) - 1;

	for (const struct cached_layout *entry = first + 1; entry < end; entry++)
		for (size_t at = 0; at < telltale; at++)
			if (((const uint8_t *)entry->value)[at] !=
			    ((const uint8_t *)first->value)[at])
				telltale = at;
	cache->telltale = telltale;
}

void spe_cache_layout(struct layout_cache *cache, const uint8_t *record,
		      const struct layout *layout)
{
	struct cached_layout *entry;
	uint8_t mask[sizeof(entry->mask)] = { 0 };

	if (layout->aligns || layout->size > sizeof(mask))
		return;
	if (cache->count < CACHED_LAYOUTS)
		entry = &cache->entries[cache->count++];
	else
		entry = &cache->entries[cache->next_victim++ % CACHED_LAYOUTS];
	for (size_t at = 0; at < layout->size;) {
		struct packet_form form = packet_form_at(record + at, 0);

		memset(mask + at, 0xff, form.header_size);
		at += form.size;
	}
	memcpy(entry->mask, mask, sizeof(mask));
	memcpy(entry->value, record, sizeof(mask));
	for (size_t i = 0; i < PATTERN_LANES; i++)
		entry->value[i] &= entry->mask[i];
	entry->layout = *layout;
	choose_telltale(cache);
}
