/* SPDX-License-Identifier: MIT */
/* The packet format. Everything that walks a trace goes by the one table here. */
#ifndef DECODER_TRACE_PACKET_H
#define DECODER_TRACE_PACKET_H

#include "decoder/armspe.h"
#include "decoder/support/bytes.h"

/* The longest packet, which is an alignment packet; also the longest line of padding in a dump. */
#define PACKET_MAX 16
/* The architecture's limit. */
#define RECORD_MAX 2048
/* Trace in memory is followed by this many invalid bytes, so that loads need no bounds check. */
#define TRACE_SLACK 160
#define INVALID_HEADER 0xff
#define EXTENDED_PREFIX 0x20

#define ADDRESS_BITS ((UINT64_C(1) << 56) - 1)

/* Where a packet goes in a record. The first ones are the bit numbers of enum armspe_has. */
enum slot {
	SLOT_PC,
	SLOT_TARGET,
	SLOT_VA,
	SLOT_PA,
	SLOT_PREVIOUS_TARGET,
	SLOT_TOTAL_LAT,
	SLOT_ISSUE_LAT,
	SLOT_XLAT_LAT,
	SLOT_ALT_ISSUE_LAT,
	SLOT_OP,
	SLOT_EVENTS,
	SLOT_SOURCE,
	SLOT_CONTEXT,
	SLOT_TIME,
	SLOT_END,
	SLOT_NONE,
};

#define ADDRESS_SLOT(index) ((index) <= 4 ? SLOT_PC + (index) : SLOT_NONE)
#define COUNTER_SLOT(index) \
	((index) <= 2 ? SLOT_TOTAL_LAT + (index) : (index) == 4 ? SLOT_ALT_ISSUE_LAT : SLOT_NONE)

enum op_class {
	CLASS_OTHER,
	CLASS_MEMORY,
	CLASS_BRANCH,
	CLASS_UNDEFINED,
};

/* Patterns in an operation packet's payload. */
#define OTHER_IS_GENERAL(payload) (((payload)&0xf8) == 0x00)
#define OTHER_IS_SVE(payload) (((payload)&0x89) == 0x08)
#define OTHER_IS_SME(payload) (((payload)&0x89) == 0x88)
#define OTHER_SIMD 0x04
#define MEMORY_STORE 0x01
#define MEMORY_IS_EXTENDED(payload) (((payload)&0xe2) == 0x02)
#define MEMORY_ATOMIC 0x04
#define MEMORY_EXCLUSIVE 0x08

struct packet_form {
	uint8_t type; /* enum armspe_packet_type */
	uint8_t index;
	uint8_t header_size, size; /* in the table, 0 for a byte that is no header by itself */
	uint8_t slot; /* enum slot */
} __attribute__((aligned(8)));

extern const struct packet_form spe_packet_forms[256] __attribute__((visibility("hidden")));

/* For a first byte whose form has no size: an extended header, or an invalid one. */
struct packet_form spe_extended_form(uint8_t first, uint8_t second, uint64_t position);

/* Reads two bytes at most. The packet may run past the end of the trace. */
static inline struct packet_form packet_form_at(const uint8_t *bytes, uint64_t position)
{
	struct packet_form form = spe_packet_forms[bytes[0]];

	return form.size ? form : spe_extended_form(bytes[0], bytes[1], position);
}

static inline bool ends_record(struct packet_form form)
{
	return form.slot == SLOT_TIME || form.slot == SLOT_END;
}

#define CLASS_SHIFT 16

/* What a packet leaves on its record: the bit of its slot and, above those, an operation's class.
 */
static inline uint32_t mark_of(struct packet_form form)
{
	return 1U << form.slot | (form.slot == SLOT_OP ? (uint32_t)form.index << CLASS_SHIFT : 0);
}

/* Of a packet that has a payload. */
static inline uint64_t payload_mask(struct packet_form form)
{
	return UINT64_MAX >> (-8 * (form.size - form.header_size) & 63);
}

/* armspe_packet_decode(), for bytes that can be read well past size. */
static inline struct armspe_packet packet_at(const uint8_t *bytes, size_t size, uint64_t position)
{
	struct packet_form form = packet_form_at(bytes, position);
	struct armspe_packet packet = { form.type, form.index, form.size, 0 };

	if (form.size > size) {
		/* Padding that is cut short is padding still. */
		if (form.type == ARMSPE_PACKET_PAD)
			return (struct armspe_packet){ .type = form.type, .size = (uint8_t)size };
		return (struct armspe_packet){ .type = ARMSPE_PACKET_BAD, .size = 1 };
	}
	if (form.size > form.header_size)
		packet.payload = load_u64(bytes + form.header_size) & payload_mask(form);
	return packet;
}

/* A line of the dump: a packet, where padding takes in the zeros that follow it. */
static inline struct armspe_packet dump_line_at(const uint8_t *bytes, size_t size,
						uint64_t position)
{
	struct armspe_packet packet = packet_at(bytes, size, position);

	if (packet.type == ARMSPE_PACKET_PAD)
		while (packet.size < PACKET_MAX && !bytes[packet.size])
			packet.size++;
	return packet;
}

/* The first byte that is not zero. The slack ends the search. */
static inline const uint8_t *skip_padding(const uint8_t *bytes)
{
	uint64_t word = load_u64(bytes);

	if (!word) {
		while (!(load_u64(bytes) | load_u64(bytes + 8) | load_u64(bytes + 16) |
			 load_u64(bytes + 24)))
			bytes += 32;
		while (!(word = load_u64(bytes)))
			bytes += 8;
	}
	return bytes + __builtin_ctzll(word) / 8;
}

/* Bytes of trace in memory, followed by TRACE_SLACK. */
struct trace {
	const uint8_t *start, *end;
	uint64_t position; /* of start, in the whole trace */
};

/* Adds the slack, for which bytes must have room. */
static inline struct trace seal_trace(uint8_t *bytes, size_t size, uint64_t position)
{
	memset(bytes + size, INVALID_HEADER, TRACE_SLACK);
	return (struct trace){ bytes, bytes + size, position };
}

static inline uint64_t position_of(const struct trace *trace, const uint8_t *at)
{
	return trace->position + (uint64_t)(at - trace->start);
}

#endif
