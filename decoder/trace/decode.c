// SPDX-License-Identifier: MIT
#include "decoder/trace/decode.h"

#include "common/macros.h"

/* When layouts do not repeat, the cache is tried on one batch in this many. */
#define CACHE_PAUSE 256
#define MAX_MISSES_IN_BATCH CACHED_LAYOUTS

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

static ALWAYS_INLINE void fill_record(struct armspe_record *restrict record, const uint64_t *values,
				      uint32_t marks, const struct clock *clock)
{
	static const uint8_t ops[4][2] = {
		[CLASS_MEMORY] = { ARMSPE_OP_LOAD, ARMSPE_OP_STORE },
		[CLASS_BRANCH] = { ARMSPE_OP_BRANCH, ARMSPE_OP_BRANCH },
	};

	record->time = marks & ARMSPE_HAS_TIME ? nanoseconds(clock, values[SLOT_TIME]) : 0;
	record->pc = instruction_address(values[SLOT_PC]);
	record->target = instruction_address(values[SLOT_TARGET]);
	record->previous_target = instruction_address(values[SLOT_PREVIOUS_TARGET]);
	record->va = data_address(values[SLOT_VA]);
	record->pa = values[SLOT_PA] & ADDRESS_BITS;
	record->events = values[SLOT_EVENTS];
	record->context = (uint32_t)values[SLOT_CONTEXT];
	record->total_lat = (uint16_t)values[SLOT_TOTAL_LAT];
	record->issue_lat = (uint16_t)values[SLOT_ISSUE_LAT];
	record->xlat_lat = (uint16_t)values[SLOT_XLAT_LAT];
	record->alt_issue_lat = (uint16_t)values[SLOT_ALT_ISSUE_LAT];
	record->source = (uint16_t)values[SLOT_SOURCE];
	record->has = marks & ((1 << SLOT_END) - 1);
	record->op = ops[marks >> CLASS_SHIFT][values[SLOT_OP] & MEMORY_STORE];
	record->subclass = (uint8_t)values[SLOT_OP];
	record->va_tag = (uint8_t)(values[SLOT_VA] >> 56);
	record->el = values[SLOT_PC] >> 61 & 3;
}

static ALWAYS_INLINE void extract(struct armspe_record *restrict record,
				  const struct layout *layout, const uint8_t *bytes,
				  const struct clock *clock)
{
	uint64_t values[SLOT_END];

#pragma GCC unroll 16
	for (unsigned int slot = 0; slot < SLOT_END; slot++)
		values[slot] = layout_field(layout, bytes, slot);
	fill_record(record, values, layout->marks, clock);
}

void spe_decoder_start(struct decoder *decoder, struct trace trace, bool may_be_cut)
{
	decoder->trace = trace;
	decoder->at = skip_padding(trace.start);
	decoder->previous_slots = 0;
	if (may_be_cut && decoder->at < trace.end && !spe_starts_whole(&trace, decoder->at))
		decoder->at = spe_recover(&trace, decoder->at, 0, &decoder->damage);
}

/* Decodes records until one has a layout that is not in the cache. */
static size_t decode_familiar(struct decoder *decoder, const struct clock *clock,
			      struct armspe_record *records, size_t room)
{
	const uint8_t *at = decoder->at, *end = decoder->trace.end;
	size_t count = 0;

	while (count < room && at < end) {
		const struct layout *layout = find_layout(&decoder->cache, at);

		if (!layout || layout->size > end - at)
			break;
		extract(&records[count++], layout, at, clock);
		decoder->previous_slots = layout->marks;
		at += layout->size;
		if (!*at)
			at = skip_padding(at);
	}
	decoder->at = at;
	return count;
}

static size_t decode_irregular(struct decoder *decoder, const struct clock *clock,
			       struct armspe_record *records, size_t room)
{
	size_t count = 0, gathered;

	while ((gathered = spe_gather(&decoder->gatherer, &decoder->trace, &decoder->at,
				      room - count))) {
		const struct payloads *payloads = decoder->gatherer.records;

		for (size_t i = 0; i < gathered; i++)
			fill_record(&records[count++], payloads[i].values,
				    (uint32_t)payloads[i].tally, clock);
		decoder->previous_slots = (uint32_t)payloads[gathered - 1].tally;
	}
	return count;
}

static void decode_new_layout(struct decoder *decoder, const struct layout *layout,
			      const struct clock *clock, struct armspe_record *record)
{
	if (!decoder->cache_pause)
		spe_cache_layout(&decoder->cache, decoder->at, layout);
	extract(record, layout, decoder->at, clock);
	decoder->unknown_indexes |= layout->unknown;
	decoder->previous_slots = layout->marks;
	decoder->at = skip_padding(decoder->at + layout->size);
}

/* Returns how many of the count records just decoded still stand: all, or all but the last. */
static size_t pass_damage(struct decoder *decoder, size_t count)
{
	bool was_whole = true;

	if (count)
		decoder->at = spe_recover_after_record(&decoder->trace, decoder->at,
						       decoder->previous_slots, &decoder->damage,
						       &was_whole);
	else
		decoder->at = spe_recover(&decoder->trace, decoder->at, 0, &decoder->damage);
	return count - !was_whole;
}

size_t spe_decode(struct decoder *decoder, const struct clock *clock, struct armspe_record *records,
		  size_t room)
{
	unsigned int misses = 0;
	size_t count = 0;

	if (decoder->cache_pause)
		decoder->cache_pause--;
	for (;;) {
		struct layout layout;

		if (!decoder->cache_pause)
			count += decode_familiar(decoder, clock, records + count, room - count);
		else if (misses <= MAX_MISSES_IN_BATCH)
			count += decode_irregular(decoder, clock, records + count, room - count);
		if (decoder->at >= decoder->trace.end)
			return count;
		/* Even with no room for the next record, since damage there reflects on the last.
		 */
		if (!spe_parse_layout(&decoder->trace, decoder->at, &layout)) {
			count = pass_damage(decoder, count);
			continue;
		}
		if (count == room)
			return count;
		if (++misses > MAX_MISSES_IN_BATCH && !decoder->cache_pause)
			decoder->cache_pause = CACHE_PAUSE;
		decode_new_layout(decoder, &layout, clock, &records[count++]);
	}
}
