// SPDX-License-Identifier: MIT
#include "decoder/trace/decode.h"

/* When layouts do not repeat, the cache is tried on one batch in this many. */
#define CACHE_PAUSE 256
#define MAX_MISSES_IN_BATCH CACHED_LAYOUTS

#define FIELD(slot) layout_field(found->layout, found->bytes, SLOT_##slot)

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

static inline uint8_t op_of(const struct found *found)
{
	static const uint8_t ops[4][2] = {
		[CLASS_MEMORY] = { ARMSPE_OP_LOAD, ARMSPE_OP_STORE },
		[CLASS_BRANCH] = { ARMSPE_OP_BRANCH, ARMSPE_OP_BRANCH },
	};

	return ops[found->marks >> CLASS_SHIFT][FIELD(OP) & MEMORY_STORE];
}

/* Notes a whole record in *found. True if it is wanted, so that the place is taken. */
static inline bool note(const struct decoder *decoder, struct found *found, const uint8_t *bytes,
			const struct layout *layout, uint32_t marks)
{
	*found = (struct found){ .bytes = bytes, .layout = layout, .marks = marks };
	found->op = op_of(found);
	return !(decoder->skipped_ops >> found->op & 1);
}

/* Fields that go together share a test; those that nobody reads cost nothing. */
static void fill_records(const struct decoder *decoder, struct armspe_record *restrict record,
			 size_t count)
{
	const struct clock clock = decoder->clock;
	const unsigned int wanted = ~decoder->skipped_packets;

	for (const struct found *found = decoder->found; count--; found++, record++) {
		record->has = found->marks & ((1 << SLOT_END) - 1);
		record->op = found->op;
		if (wanted & ARMSPE_HAS_TIME)
			record->time = found->marks & ARMSPE_HAS_TIME ?
					       nanoseconds(&clock, FIELD(TIME)) :
					       0;
		if (wanted & (ARMSPE_HAS_PC | ARMSPE_HAS_CONTEXT | ARMSPE_HAS_TOTAL_LAT)) {
			record->pc = instruction_address(FIELD(PC));
			record->el = FIELD(PC) >> 61 & 3;
			record->context = (uint32_t)FIELD(CONTEXT);
			record->total_lat = (uint16_t)FIELD(TOTAL_LAT);
		}
		if (wanted & (ARMSPE_HAS_OP | ARMSPE_HAS_EVENTS | ARMSPE_HAS_SOURCE |
			      ARMSPE_HAS_ISSUE_LAT | ARMSPE_HAS_XLAT_LAT)) {
			record->subclass = (uint8_t)FIELD(OP);
			record->events = FIELD(EVENTS);
			record->source = (uint16_t)FIELD(SOURCE);
			record->issue_lat = (uint16_t)FIELD(ISSUE_LAT);
			record->xlat_lat = (uint16_t)FIELD(XLAT_LAT);
		}
		if (wanted & (ARMSPE_HAS_VA | ARMSPE_HAS_PA)) {
			record->va = data_address(FIELD(VA));
			record->va_tag = (uint8_t)(FIELD(VA) >> 56);
			record->pa = FIELD(PA) & ADDRESS_BITS;
		}
		if (wanted &
		    (ARMSPE_HAS_TARGET | ARMSPE_HAS_PREVIOUS_TARGET | ARMSPE_HAS_ALT_ISSUE_LAT)) {
			record->target = instruction_address(FIELD(TARGET));
			record->previous_target = instruction_address(FIELD(PREVIOUS_TARGET));
			record->alt_issue_lat = (uint16_t)FIELD(ALT_ISSUE_LAT);
		}
	}
}

void spe_decoder_start(struct decoder *decoder, struct trace trace, struct clock clock,
		       bool may_be_cut)
{
	decoder->clock = clock;
	decoder->trace = trace;
	decoder->at = skip_padding(trace.start);
	decoder->records = 0;
	if (may_be_cut && decoder->at < trace.end && !spe_starts_whole(&trace, decoder->at))
		decoder->at = spe_recover(&trace, decoder->at, 0, &decoder->damage);
}

/* Takes the count of noted records that are wanted, of those seen; last is the latest seen. */
static size_t finish(struct decoder *decoder, struct armspe_record *records, size_t count,
		     size_t seen, const struct found *last)
{
	if (!seen)
		return 0;
	decoder->records += seen;
	decoder->previous = *last;
	fill_records(decoder, records, count);
	return count;
}

/* Decodes records until one has a layout that is not in the cache. */
static size_t decode_familiar(struct decoder *decoder, struct armspe_record *records, size_t room)
{
	const uint8_t *at = decoder->at, *end = decoder->trace.end;
	const struct found *last = NULL;
	size_t count = 0, seen = 0;

	for (; count < room && at < end; seen++) {
		const struct layout *layout = find_layout(&decoder->cache, at);

		if (!layout || layout->size > end - at)
			break;
		last = &decoder->found[count];
		count += note(decoder, &decoder->found[count], at, layout, layout->marks);
		at += layout->size;
		if (!*at)
			at = skip_padding(at);
	}
	decoder->at = at;
	return finish(decoder, records, count, seen, last);
}

static size_t decode_irregular(struct decoder *decoder, struct armspe_record *records, size_t room)
{
	struct gatherer *gatherer = &decoder->gatherer;
	size_t done = 0, seen;

	while ((seen = spe_gather(gatherer, &decoder->trace, &decoder->at, room - done))) {
		const struct found *last = NULL;
		size_t count = 0;

		for (size_t i = 0; i < seen; i++) {
			last = &decoder->found[count];
			count += note(decoder, &decoder->found[count],
				      (const uint8_t *)gatherer->records[i].values,
				      &gatherer->layout, (uint32_t)gatherer->records[i].tally);
		}
		done += finish(decoder, records + done, count, seen, last);
	}
	return done;
}

static size_t decode_new_layout(struct decoder *decoder, const struct layout *layout,
				struct armspe_record *record)
{
	bool is_wanted = note(decoder, decoder->found, decoder->at, layout, layout->marks);

	if (!decoder->cache_pause)
		spe_cache_layout(&decoder->cache, decoder->at, layout);
	decoder->unknown_indexes |= layout->unknown;
	decoder->at = skip_padding(decoder->at + layout->size);
	return finish(decoder, record, is_wanted, 1, decoder->found);
}

/* True if the damage shows that the last record returned was not whole. */
static bool pass_damage(struct decoder *decoder, bool follows_record)
{
	bool was_whole = true;

	if (follows_record)
		decoder->at = spe_recover_after_record(&decoder->trace, decoder->at,
						       decoder->previous.marks, &decoder->damage,
						       &was_whole);
	else
		decoder->at = spe_recover(&decoder->trace, decoder->at, 0, &decoder->damage);
	decoder->records -= !was_whole;
	return !was_whole && !(decoder->skipped_ops >> decoder->previous.op & 1);
}

size_t spe_decode(struct decoder *decoder, struct armspe_record *records, size_t room)
{
	const uint64_t earlier = decoder->records;
	unsigned int misses = 0;
	size_t count = 0;

	if (decoder->cache_pause)
		decoder->cache_pause--;
	for (;;) {
		struct layout layout;

		if (!decoder->cache_pause)
			count += decode_familiar(decoder, records + count, room - count);
		else if (misses <= MAX_MISSES_IN_BATCH)
			count += decode_irregular(decoder, records + count, room - count);
		if (decoder->at >= decoder->trace.end)
			return count;
		/* Even with no room, since damage after the last record reflects on it. */
		if (!spe_parse_layout(&decoder->trace, decoder->at, &layout)) {
			count -= pass_damage(decoder, decoder->records > earlier);
			continue;
		}
		if (count == room)
			return count;
		if (++misses > MAX_MISSES_IN_BATCH && !decoder->cache_pause)
			decoder->cache_pause = CACHE_PAUSE;
		count += decode_new_layout(decoder, &layout, &records[count]);
	}
}
