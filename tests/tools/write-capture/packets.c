// SPDX-License-Identifier: MIT
/* A sample as SPE packets. */
#include <endian.h>
#include <string.h>

#include "tests/tools/write-capture/capture.h"

#define PADDED_SIZE 64
#define MAX_PACKETS 16
#define MAX_RECORD_SIZE 512
#define ADDRESS_MASK 0x00ffffffffffffffULL
#define NON_SECURE (1ULL << 63)
#define EL1 (1ULL << 61)
#define TAG_CHECKED (1ULL << 62)

enum header {
	END = 0x01,
	EXTENDED = 0x20,
	EVENTS = 0x42,
	SOURCE = 0x43,
	OPERATION = 0x48,
	CONTEXT = 0x64,
	TIMESTAMP = 0x71,
	COUNTER = 0x98,
	ADDRESS = 0xb0,
};

struct packet {
	uint64_t payload;
	uint8_t prefix, header;
};

struct record {
	struct capture *capture;
	struct packet packets[MAX_PACKETS];
	uint32_t count;
	bool irregular;
};

static void add(struct record *record, unsigned int header, uint64_t payload)
{
	record->packets[record->count++] = (struct packet){ payload, 0, (uint8_t)header };
}

/* An address or a counter; any index may have the long header. */
static void add_indexed(struct record *record, enum header header, unsigned int index,
			uint64_t payload)
{
	add(record, header | (index & 7), payload);
	if (index > 7 || (record->irregular && chance(record->capture, 16)))
		record->packets[record->count - 1].prefix = (uint8_t)(EXTENDED | index >> 3);
}

/* A payload of 2^n bytes, n being at least @width. */
static void add_sized(struct record *record, enum header header, unsigned int width,
		      uint64_t payload)
{
	if (record->irregular)
		width = below(record->capture, header == SOURCE ? 2 : 4);
	while (width < 3 && payload >> (8U << width))
		width++;
	add(record, header | width << 4, payload);
}

static void add_code_address(struct record *record, unsigned int index, uint64_t address)
{
	if (address)
		add_indexed(record, ADDRESS, index,
			    (address & ADDRESS_MASK) | NON_SECURE |
				    (address >= KERNEL_START ? EL1 : 0));
}

static void add_memory_packets(struct record *record, const struct sample *sample)
{
	uint64_t tag = 0;

	if (record->capture->options.exotic)
		tag = (uint64_t)below(record->capture, 16) << 56;
	add_indexed(record, ADDRESS, 2, (sample->va & ADDRESS_MASK) | tag);
	add_indexed(record, COUNTER, 2, sample->translation_latency);
	if (sample->pa)
		add_indexed(record, ADDRESS, 3,
			    sample->pa | NON_SECURE | tag | (tag ? TAG_CHECKED : 0));
	add_sized(record, SOURCE, 0, sample->source);
}

static void add_packets(struct record *record, const struct sample *sample)
{
	static const uint8_t classes[] = {
		[OP_OTHER] = 0, [OP_LOAD] = 1, [OP_STORE] = 1, [OP_BRANCH] = 2
	};
	const struct options *options = &record->capture->options;
	const struct site *site = sample->site;

	add_code_address(record, 0, site->pc);
	if (options->thread_source == FROM_CONTEXT || options->thread_source == FROM_BOTH)
		add(record, CONTEXT, sample->thread.tid);
	add(record, OPERATION | classes[site->op], site->op_payload);
	add_sized(record, EVENTS, 1, sample->events);
	add_indexed(record, COUNTER, 1, sample->issue_latency);
	add_indexed(record, COUNTER, 0, sample->total_latency);
	if (sample->va)
		add_memory_packets(record, sample);
	add_code_address(record, 1, sample->target);
	add_code_address(record, 4, sample->previous_target);
	if (options->exotic && chance(record->capture, 16)) {
		add_indexed(record, COUNTER, 6, 77);
		add_indexed(record, ADDRESS, 17, 0x1234);
	}
}

static void shuffle(struct record *record)
{
	for (uint32_t i = record->count; i > 1; i--) {
		struct packet *other = &record->packets[below(record->capture, i)];
		struct packet last = record->packets[i - 1];

		record->packets[i - 1] = *other;
		*other = last;
	}
}

static uint8_t *write_packet(uint8_t *at, const struct packet *packet)
{
	uint64_t payload = htole64(packet->payload);

	if (packet->prefix)
		*at++ = packet->prefix;
	*at++ = packet->header;
	if (packet->header == END)
		return at;
	memcpy(at, &payload, sizeof(payload));
	return at + (1 << (packet->header >> 4 & 3));
}

static uint8_t *write_padding(uint8_t *at, size_t size)
{
	memset(at, 0, size);
	return at + size;
}

void encode_sample(struct capture *capture, struct cpu *cpu, const struct sample *sample)
{
	const struct options *options = &capture->options;
	struct packet last = { sample->ticks, 0, options->no_timestamps ? END : TIMESTAMP };
	uint8_t *start = reserve(&cpu->trace, MAX_RECORD_SIZE), *at = start;
	struct record record;

	record.capture = capture;
	record.count = 0;
	record.irregular = options->layout == LAYOUT_IRREGULAR;
	add_packets(&record, sample);
	if (record.irregular)
		shuffle(&record);
	for (uint32_t i = 0; i < record.count; i++) {
		if (record.irregular && chance(capture, 48))
			at = write_padding(at, 1 + below(capture, 12));
		at = write_packet(at, &record.packets[i]);
		if (i == 2)
			cpu->split_offset = cpu->trace_offset + (uint64_t)(at - cpu->trace.data);
	}
	if (options->layout == LAYOUT_PADDED) {
		size_t size = (size_t)(at - start) + (last.header == END ? 1 : 9);

		at = write_padding(at, round_up(size, PADDED_SIZE) - size);
	}
	cpu->trace.size += (size_t)(write_packet(at, &last) - start);
}
