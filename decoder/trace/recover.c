// SPDX-License-Identifier: MIT
/*
 * After damage, packet boundaries are unknown, so each byte is tried as the start of a record.
 * Payload bytes can pass for headers, and the tail of a record can pass for a record, so a
 * candidate must also resemble its neighbours.
 */
#include "decoder/trace/recover.h"

/* With the PC, the architecture puts these in every record. */
#define USUAL_SLOTS (ARMSPE_HAS_OP | ARMSPE_HAS_EVENTS)
#define NEIGHBOURS 8
/* The longest packet that has a payload and a short header. */
#define LOOK_BACK 9

struct neighbours {
	unsigned int count;
	unsigned int slots; /* that all have */
	uint8_t first_header; /* that all begin with, or 0 */
};

static struct neighbours records_from(const struct trace *trace, const uint8_t *at)
{
	struct neighbours found = { .slots = USUAL_SLOTS };
	struct layout layout;

	for (; found.count < NEIGHBOURS; found.count++, at += layout.size) {
		at = skip_padding(at);
		if (!spe_parse_layout(trace, at, &layout))
			break;
		found.slots &= layout.marks;
		found.first_header = !found.count || found.first_header == *at ? *at : 0;
	}
	return found;
}

static bool has_all(const struct layout *layout, unsigned int slots)
{
	return (layout->marks & slots) == slots;
}

/* Bits 59:56 of a PC packet are zero, and bits 55:52 repeat one bit. */
static bool has_likely_pc(const struct layout *layout, const uint8_t *record)
{
	uint64_t high_bits = layout_field(layout, record, SLOT_PC) >> 52 & 0xff;

	return high_bits == 0 || high_bits == 0xf;
}

bool spe_starts_whole(const struct trace *trace, const uint8_t *start)
{
	struct neighbours next;
	struct layout layout;

	if (!spe_parse_layout(trace, start, &layout))
		return false;
	next = records_from(trace, start + layout.size);
	return !next.count || has_all(&layout, next.slots) ||
	       (next.first_header == *start && has_likely_pc(&layout, start));
}

static bool is_candidate(const struct trace *trace, const uint8_t *at, struct layout *layout)
{
	uint8_t type = packet_form_at(at, 0).type;

	return type != ARMSPE_PACKET_PAD && type != ARMSPE_PACKET_BAD &&
	       spe_parse_layout(trace, at, layout) && !layout->repeats && has_likely_pc(layout, at);
}

/* Leaves out leading packets that the damage made, where the neighbours show the true start. */
static const uint8_t *true_start(const struct trace *trace, const uint8_t *start, size_t size,
				 const struct neighbours *next)
{
	struct layout layout;

	if (!next->first_header)
		return start;
	for (const uint8_t *at = start; at < start + size; at++)
		if (*at == next->first_header && is_candidate(trace, at, &layout) &&
		    at + layout.size == start + size && has_all(&layout, next->slots))
			return at;
	return start;
}

static const uint8_t *next_whole_record(const struct trace *trace, const uint8_t *at,
					unsigned int previous_slots)
{
	for (; at < trace->end; at = skip_padding(at + 1)) {
		struct neighbours next;
		struct layout layout;

		if (!is_candidate(trace, at, &layout))
			continue;
		next = records_from(trace, at + layout.size);
		if (!next.count && previous_slots)
			next.slots &= previous_slots;
		if (has_all(&layout, next.slots))
			return true_start(trace, at, layout.size, &next);
	}
	return trace->end;
}

static void count_damage(const struct trace *trace, const uint8_t *at, const uint8_t *end,
			 struct damage *damage)
{
	bool in_record = false;

	while ((at = skip_padding(at)) < end) {
		struct packet_form form = packet_form_at(at, position_of(trace, at));

		if (form.type == ARMSPE_PACKET_BAD) {
			damage->bad_bytes++;
		} else if (form.type != ARMSPE_PACKET_PAD) {
			damage->partial_records += !in_record;
			in_record = !ends_record(form);
		}
		at += form.size;
	}
}

const uint8_t *spe_recover(const struct trace *trace, const uint8_t *start,
			   unsigned int previous_slots, struct damage *damage)
{
	const uint8_t *resume = next_whole_record(trace, start + 1, previous_slots);

	count_damage(trace, start, resume, damage);
	return resume;
}

/* A record that was cut inside a packet runs on into the next, and may find a false end there. */
static const uint8_t *swallowed_record(const struct trace *trace, const uint8_t *damage)
{
	const uint8_t *end = damage;

	while (end > trace->start && !end[-1])
		end--;
	for (const uint8_t *at = end - MIN(end - trace->start, LOOK_BACK); at < end; at++) {
		struct neighbours next;
		struct layout layout;

		if (!is_candidate(trace, at, &layout))
			continue;
		next = records_from(trace, at + layout.size);
		if (next.first_header == *at && has_all(&layout, next.slots))
			return at;
	}
	return NULL;
}

const uint8_t *spe_recover_after_record(const struct trace *trace, const uint8_t *start,
					unsigned int slots, struct damage *damage, bool *was_whole)
{
	const uint8_t *resume = swallowed_record(trace, start);
	uint64_t partial_records = damage->partial_records;
	struct layout next;

	if (resume) {
		damage->partial_records++;
		*was_whole = false;
		return resume;
	}
	resume = spe_recover(trace, start, slots, damage);
	/* Among timestamps, an END before a record's tail is a payload whose header was lost. */
	*was_whole = slots & ARMSPE_HAS_TIME || damage->partial_records == partial_records ||
		     !spe_parse_layout(trace, resume, &next) || !has_all(&next, ARMSPE_HAS_TIME);
	return resume;
}
