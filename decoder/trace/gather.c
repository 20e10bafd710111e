// SPDX-License-Identifier: MIT
#include "decoder/trace/gather.h"

/* A tally adds up its packets' marks and, above those, their count. */
#define COUNT_SHIFT 32
#define PADDING_IN_STEP 4

typedef uint8_t byte_lanes __attribute__((vector_size(16)));

enum kind {
	KIND_INDEXED = 1 << 0, /* it can be the second byte of an extended header */
	KIND_OTHER = 1 << 1,
	ANY_KIND = KIND_INDEXED | KIND_OTHER,
};

_Static_assert(sizeof(struct payloads) <= UINT8_MAX, "a stride fits a byte");

/* A header whose size this gets wrong, by the packet table, has no step. */
static inline byte_lanes guess_sizes(byte_lanes headers)
{
	byte_lanes has_payload = (byte_lanes)((headers & 0xc0) != 0);
	byte_lanes twice = (byte_lanes)((headers & 0x10) == 0x10);
	byte_lanes fourfold = (byte_lanes)((headers & 0x20) == 0x20);
	byte_lanes payload = 1 + (fourfold & 3);

	return 1 + ((payload + (payload & twice)) & has_payload);
}

/*
 * How far a step from each of these bytes would go. Known beforehand, it leaves the walk waiting
 * for one load a packet rather than two.
 */
static inline byte_lanes step_sizes(const uint8_t *bytes)
{
	byte_lanes seen, more, sizes;

	memcpy(&seen, bytes, sizeof(seen));
	sizes = guess_sizes(seen);
#pragma GCC unroll 8
	for (size_t i = 1; i < PADDING_IN_STEP; i++) {
		memcpy(&more, bytes + i, sizeof(more));
		seen |= more;
		sizes -= (byte_lanes)(seen == 0);
	}
	return sizes;
}

static struct step step_for(uint8_t header)
{
	struct packet_form form = spe_packet_forms[header];
	struct step step = { .slot = SLOT_NONE, .kind = KIND_OTHER };

	/* A prefix that leaves the index alone is passed over, like a byte of padding. */
	step.kinds_after = header == EXTENDED_PREFIX ? KIND_INDEXED : ANY_KIND;
	if (header == EXTENDED_PREFIX || form.type == ARMSPE_PACKET_PAD)
		return step;
	if (form.size != guess_sizes((byte_lanes){ header })[0] || form.slot == SLOT_NONE)
		return (struct step){ 0 };
	if (spe_extended_form(EXTENDED_PREFIX, header, 0).slot == form.slot)
		step.kind = KIND_INDEXED;
	step.slot = form.slot;
	step.mask = payload_mask(form);
	step.tally = mark_of(form) | UINT64_C(1) << COUNT_SHIFT;
	step.stride = ends_record(form) ? sizeof(struct payloads) : 0;
	return step;
}

static void prepare(struct gatherer *gatherer)
{
	for (unsigned int header = 0; header <= UINT8_MAX; header++)
		gatherer->steps[header] = step_for((uint8_t)header);
	for (size_t slot = 0; slot < SLOT_NONE; slot++) {
		gatherer->layout.offset[slot] = (uint16_t)(slot * sizeof(uint64_t));
		gatherer->layout.mask[slot] = UINT64_MAX;
	}
}

/* Leaves running tallies. Returns the record that was being filled when the walk ended. */
static struct payloads *walk(struct gatherer *gatherer, const uint8_t *bytes, size_t size,
			     size_t room)
{
	struct payloads *record = gatherer->records, *end = record + room;
	byte_lanes sizes[RECORD_MAX / sizeof(byte_lanes)];
	uint8_t kinds = ANY_KIND;
	uint64_t tally = 0;

	for (size_t i = 0; i * sizeof(*sizes) < size; i++)
		sizes[i] = step_sizes(bytes + i * sizeof(*sizes));
	for (size_t at = 0; at < size && record < end;) {
		const struct step step = gatherer->steps[bytes[at]];

		if (!(step.kind & kinds))
			break;
		kinds = step.kinds_after;
		record->values[step.slot] = htole64(load_u64(bytes + at + 1) & step.mask);
		record->tally = tally += step.tally;
		record->end = at += ((const uint8_t *)sizes)[at];
		record = (struct payloads *)((char *)record + step.stride);
	}
	return record;
}

/* A packet that came twice leaves fewer bits than packets. */
static bool is_usual(uint64_t tally)
{
	return tally & ARMSPE_HAS_PC &&
	       __builtin_popcount((uint16_t)tally) == (uint16_t)(tally >> COUNT_SHIFT);
}

size_t spe_gather(struct gatherer *gatherer, const struct trace *trace, const uint8_t **at,
		  size_t room)
{
	size_t size = MIN((size_t)(trace->end - *at), RECORD_MAX);
	struct payloads *record = gatherer->records, *unfinished;
	uint64_t earlier = 0;

	if (!gatherer->steps[0].kind)
		prepare(gatherer);
	room = MIN(room, GATHERED_RECORDS);
	memset(record, 0, room * sizeof(*record));
	unfinished = walk(gatherer, *at, size, room);
	for (; record < unfinished && record->end <= size; record++) {
		record->tally -= earlier;
		if (!is_usual(record->tally))
			break;
		earlier += record->tally;
	}
	if (record > gatherer->records)
		*at = skip_padding(*at + record[-1].end);
	return (size_t)(record - gatherer->records);
}
