// SPDX-License-Identifier: MIT
/* The input is a bare SPE buffer. */
#include "decoder/trace/cut.h"
#include "tests/decode-trace.h"

#define NEOVERSE_N1 0x410fd0c0

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void describe_packets(const uint8_t *data, size_t size)
{
	char text[ARMSPE_TEXT_MAX];

	for (size_t at = 0; at < size;) {
		struct armspe_packet packet = armspe_packet_decode(data + at, size - at, at);

		if (!packet.size || packet.size > size - at)
			abort();
		armspe_packet_text(text, &packet, NEOVERSE_N1);
		at += packet.size;
	}
}

static void check_cut(const struct trace *trace, const uint8_t *cut, bool from_start)
{
	if (cut ? cut < trace->start || cut > trace->end || (size_t)(trace->end - cut) > CARRY_MAX :
		  from_start)
		abort();
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	uint8_t *bytes = malloc(size + TRACE_SLACK);
	struct trace trace;

	if (!bytes)
		abort();
	trace = seal_trace(memcpy(bytes, data, size), size, 0);
	describe_packets(data, size);
	if (!all_ways_agree(trace))
		abort();
	for (int from_start = 0; from_start <= 1; from_start++) {
		check_cut(&trace, spe_cut_records(&trace, from_start), from_start);
		check_cut(&trace, spe_cut_lines(&trace, from_start), from_start);
	}
	free(bytes);
	return 0;
}
