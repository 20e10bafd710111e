// SPDX-License-Identifier: MIT
#include "decoder/trace/layout.h"

/* A second one of these belongs to the next record: this one has lost its end. */
#define ONCE_ONLY (ARMSPE_HAS_PC | ARMSPE_HAS_OP | ARMSPE_HAS_EVENTS)

/* Notes a packet that has no slot. False if no record can hold it. */
static bool pass_over(struct layout *layout, struct packet_form form)
{
	switch (form.type) {
	case ARMSPE_PACKET_PAD:
		layout->aligns = true;
		return true;
	case ARMSPE_PACKET_ADDRESS:
		layout->unknown |= ARMSPE_BIT(form.index);
		return true;
	case ARMSPE_PACKET_COUNTER:
		layout->unknown |= ARMSPE_BIT(UNKNOWN_COUNTER_SHIFT + form.index);
		return true;
	default:
		return false;
	}
}

bool spe_parse_layout(const struct trace *trace, const uint8_t *start, struct layout *layout)
{
	static const struct layout empty;
	const uint8_t *limit = trace->end - start > RECORD_MAX ? start + RECORD_MAX : trace->end;
	unsigned int marks = 0, repeated = 0;

	*layout = empty;
	for (const uint8_t *at = start; at < limit;) {
		struct packet_form form;

		if (!*at)
			at = skip_padding(at);
		form = packet_form_at(at, position_of(trace, at));
		if (form.slot == SLOT_NONE) {
			if (!pass_over(layout, form))
				return false;
			at += form.size;
			continue;
		}
		layout->offset[form.slot] = (uint16_t)(at + form.header_size - start);
		layout->mask[form.slot] = payload_mask(form);
		repeated |= marks & 1U << form.slot;
		marks |= mark_of(form);
		at += form.size;
		if (ends_record(form)) {
			layout->size = (uint16_t)(at - start);
			layout->marks = marks;
			/* There is a context packet for each of two exception levels. */
			layout->repeats = repeated & ~(unsigned int)ARMSPE_HAS_CONTEXT;
			return at <= limit && marks & ARMSPE_HAS_PC && !(repeated & ONCE_ONLY);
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
