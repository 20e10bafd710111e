// SPDX-License-Identifier: MIT
#include "decoder/trace/cut.h"

/*
 * A true packet boundary, or NULL. One of the first PACKET_MAX bytes starts a packet, so walk
 * from all of them: where the walks have merged, they are on the true one.
 */
static const uint8_t *first_boundary(const struct trace *window)
{
	uint32_t walks = (1U << PACKET_MAX) - 1; /* bit n: a walk stands at at[n] */

	for (const uint8_t *at = window->start; at + 1 < window->end;) {
		int gap;

		if (walks == 1)
			return at;
		walks = (walks & ~1U) | 1U << packet_form_at(at, position_of(window, at)).size;
		gap = __builtin_ctz(walks);
		walks >>= gap;
		at += gap;
	}
	return NULL;
}

const uint8_t *spe_cut_records(const struct trace *window, bool from_start)
{
	const uint8_t *at = from_start ? window->start : first_boundary(window);
	const uint8_t *cut = NULL, *first = at;
	bool has_pc = false;

	if (!at)
		return NULL;
	while ((at = skip_padding(at)) < window->end) {
		struct packet_form form = packet_form_at(at, position_of(window, at));

		at += form.size;
		if (ends_record(form) && has_pc && at <= window->end)
			cut = at;
		if (ends_record(form) || form.type == ARMSPE_PACKET_BAD)
			has_pc = false;
		has_pc |= form.slot == SLOT_PC;
	}
	/* With no record in it, the window must be too wide for one that began earlier. */
	if (!cut && !from_start && (size_t)(window->end - first) < CARRY_MAX)
		return NULL;
	cut = skip_padding(cut ? cut : first);
	if ((size_t)(window->end - cut) > CARRY_MAX)
		cut = window->end - RECORD_MAX;
	return cut;
}

const uint8_t *spe_cut_lines(const struct trace *window, bool from_start)
{
	const uint8_t *at = from_start ? window->start : first_boundary(window);
	/* In a run of padding, only its start shows where the lines fall. */
	bool at_line = from_start;

	while (at && window->end - at > PACKET_MAX) {
		struct armspe_packet line = dump_line_at(at, PACKET_MAX, position_of(window, at));

		at_line |= line.type != ARMSPE_PACKET_PAD;
		at += line.size;
	}
	return at_line ? at : NULL;
}
