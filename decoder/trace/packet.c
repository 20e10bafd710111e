// SPDX-License-Identifier: MIT
#include "decoder/trace/packet.h"

#define EXTENDED_INDEX_BITS 0x03

#define SINGLE(header, type, slot) [header] = { ARMSPE_PACKET_##type, 0, 1, 1, slot }
/* Bits 5:4 of a header give the size of its payload. */
#define FORM(header, type, index, slot) \
	[header] = { ARMSPE_PACKET_##type, index, 1, 1 + (1 << ((header) >> 4 & 3)), slot }
#define ANY_SIZE(header, type, slot)                                       \
	FORM(header, type, 0, slot), FORM((header) | 0x10, type, 0, slot), \
		FORM((header) | 0x20, type, 0, slot), FORM((header) | 0x30, type, 0, slot)
#define FOUR(form, first) form(first), form((first) + 1), form((first) + 2), form((first) + 3)

#define CONTEXT(index) FORM(0x64 + (index), CONTEXT, index, SLOT_CONTEXT)
#define OPERATION(class) \
	FORM(0x48 + (class), OPERATION, class, (class) == CLASS_UNDEFINED ? SLOT_NONE : SLOT_OP)
#define ADDRESS(index) FORM(0xb0 + (index), ADDRESS, index, ADDRESS_SLOT(index))
#define COUNTER(index) FORM(0x98 + (index), COUNTER, index, COUNTER_SLOT(index))

const struct packet_form spe_packet_forms[256] = {
	SINGLE(0x00, PAD, SLOT_NONE),
	SINGLE(0x01, END, SLOT_END),
	FORM(0x71, TIMESTAMP, 0, SLOT_TIME),
	ANY_SIZE(0x42, EVENTS, SLOT_EVENTS),
	ANY_SIZE(0x43, SOURCE, SLOT_SOURCE),
	FOUR(CONTEXT, 0),
	FOUR(OPERATION, 0),
	FOUR(ADDRESS, 0),
	FOUR(ADDRESS, 4),
	FOUR(COUNTER, 0),
	FOUR(COUNTER, 4),
};

_Static_assert(1 << SLOT_TIME == ARMSPE_HAS_TIME, "slots are the bits of enum armspe_has");

struct packet_form spe_extended_form(uint8_t first, uint8_t second, uint64_t position)
{
	static const struct packet_form invalid = { ARMSPE_PACKET_BAD, 0, 1, 1, SLOT_NONE };
	struct packet_form form = spe_packet_forms[second];
	unsigned int high_bits = first & EXTENDED_INDEX_BITS;

	if ((first & ~EXTENDED_INDEX_BITS) != EXTENDED_PREFIX)
		return invalid;
	if (form.type == ARMSPE_PACKET_PAD) {
		unsigned int alignment = 2U << high_bits;

		form.size = form.header_size = (uint8_t)(alignment - position % alignment);
		return form;
	}
	if (form.type != ARMSPE_PACKET_ADDRESS && form.type != ARMSPE_PACKET_COUNTER)
		return invalid;
	form.header_size++;
	form.size++;
	form.index = (uint8_t)(form.index + 8 * high_bits);
	if (high_bits)
		form.slot = SLOT_NONE;
	return form;
}

struct armspe_packet armspe_packet_decode(const uint8_t *bytes, size_t size, uint64_t position)
{
	uint8_t copy[PACKET_MAX];

	memset(copy, INVALID_HEADER, sizeof(copy));
	memcpy(copy, bytes, MIN(size, sizeof(copy)));
	return packet_at(copy, size, position);
}
