// SPDX-License-Identifier: MIT
#include "decoder/trace/decode.h"

/* When layouts do not repeat, the cache is tried on one batch in this many. */
#define CACHE_PAUSE 256
#define MAX_MISSES_IN_BATCH (3 * CACHED_LAYOUTS)

static inline uint64_t nanoseconds(const struct clock *clock, uint64_t ticks)
{
	uint64_t whole, fraction;

	ticks = clock->base + ((ticks - clock->base) & clock->mask);
	whole = ticks >> clock->shift;
	fraction = ticks - (whole << clock->shift);
	return clock->zero + whole * clock->multiplier +
	       (fraction * clock->multiplier >> clock->shift);
}

static inline uint64_t instruction_address(uint64_t payload)
{
	return (uint64_t)((int64_t)(payload << 8) >> 8);
}

static inline uint64_t data_address(uint64_t payload)
{
	uint64_t is_kernel = (payload >> 52 & 0xf) == 0xf;

	return (payload & ADDRESS_BITS) | (-is_kernel & ~ADDRESS_BITS);
}

static inline uint8_t operation(const struct layout *layout, const uint8_t *bytes, uint8_t subclass)
{
	static const uint8_t ops[4][2] = {
		[CLASS_MEMORY] = { ARMSPE_OP_LOAD, ARMSPE_OP_STORE },
		[CLASS_BRANCH] = { ARMSPE_OP_BRANCH, ARMSPE_OP_BRANCH },
	};
	uint8_t class = CLASS_OTHER;

	if (layout->slots & ARMSPE_HAS_OP)
		class = spe_packet_forms[bytes[layout->offset[SLOT_OP] - 1]].index;
	return ops[class][subclass & MEMORY_STORE];
}

static inline void extract(struct armspe_record *restrict record, const struct layout *layout,
			   const uint8_t *bytes, const struct clock *clock)
{
	uint64_t pc = layout_field(layout, bytes, SLOT_PC);
	uint64_t va = layout_field(layout, bytes, SLOT_VA);
	uint8_t subclass = (uint8_t)layout_field(layout, bytes, SLOT_OP);

	record->time = nanoseconds(clock, layout_field(layout, bytes, SLOT_TIME)) &
		       layout->mask[SLOT_TIME];
	record->pc = instruction_address(pc);
	record->target = instruction_address(layout_field(layout, bytes, SLOT_TARGET));
	record->previous_target =
		instruction_address(layout_field(layout, bytes, SLOT_PREVIOUS_TARGET));
	record->va = data_address(va);
	record->pa = layout_field(layout, bytes, SLOT_PA) & ADDRESS_BITS;
	record->events = layout_field(layout, bytes, SLOT_EVENTS);
	record->context = (uint32_t)layout_field(layout, bytes, SLOT_CONTEXT);
	record->total_lat = (uint16_t)layout_field(layout, bytes, SLOT_TOTAL_LAT);
	record->issue_lat = (uint16_t)layout_field(layout, bytes, SLOT_ISSUE_LAT);
	record->xlat_lat = (uint16_t)layout_field(layout, bytes, SLOT_XLAT_LAT);
	record->alt_issue_lat = (uint16_t)layout_field(layout, bytes, SLOT_ALT_ISSUE_LAT);
	record->source = (uint16_t)layout_field(layout, bytes, SLOT_SOURCE);
	record->has = layout->slots & ((1 << SLOT_END) - 1);
	record->op = operation(layout, bytes, subclass);
	record->subclass = subclass;
	record->va_tag = (uint8_t)(va >> 56);
	record->el = pc >> 61 & 3;
}

void spe_decoder_start(struct decoder *decoder, struct trace trace, bool may_be_cut)
{
	decoder->trace = trace;
	decoder->at = skip_padding(trace.start);
	decoder->previous_slots = 0;
	if (may_be_cut && decoder->at < trace.end && !spe_starts_whole(&trace, decoder->at))
		decoder->at = spe_recover(&trace, decoder->at, 0, &decoder->damage);
}

size_t spe_decode(struct decoder *decoder, const struct clock *clock, struct armspe_record *records,
		  size_t room)
{
	const uint8_t *at = decoder->at, *end = decoder->trace.end;
	bool use_cache = !decoder->cache_pause;
	unsigned int misses = 0;
	struct layout parsed;
	size_t count = 0;

	decoder->cache_pause -= !use_cache;
	while (count < room && at < end) {
		const struct layout *layout = use_cache ? find_layout(&decoder->cache, at) : NULL;

		if (!layout || layout->size > end - at) {
			if (!spe_parse_layout(&decoder->trace, at, &parsed)) {
				at = spe_recover(&decoder->trace, at, decoder->previous_slots,
						 &decoder->damage);
				continue;
			}
			layout = &parsed;
			decoder->unknown_indexes |= parsed.unknown;
			if (use_cache && ++misses > MAX_MISSES_IN_BATCH) {
				use_cache = false;
				decoder->cache_pause = CACHE_PAUSE;
			}
			if (use_cache)
				spe_cache_layout(&decoder->cache, at, layout);
		}
		extract(&records[count++], layout, at, clock);
		decoder->previous_slots = layout->slots;
		at += layout->size;
		if (!*at)
			at = skip_padding(at);
	}
	decoder->at = at;
	return count;
}
