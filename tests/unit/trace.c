// SPDX-License-Identifier: MIT
/* Seeded properties of the trace decoder, and of the digits that it prints. */
#include <inttypes.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdio.h>

#include <cmocka.h>

#include "common/digits.h"
#include "common/macros.h"
#include "tests/decode-trace.h"

#define RECORDS 60
#define ROUNDS 300
#define FIRST_PC 0x400000

struct sample {
	unsigned short seed[3];
	uint8_t bytes[RECORDS * 160 + TRACE_SLACK];
	size_t size;
	size_t starts[RECORDS], ends[RECORDS];
};

static size_t below(struct sample *sample, size_t limit)
{
	return (size_t)nrand48(sample->seed) % limit;
}

static uint64_t any_number(struct sample *sample)
{
	return (uint64_t)jrand48(sample->seed) << 32 ^ (uint64_t)jrand48(sample->seed);
}

static void put_packet(struct sample *sample, uint8_t header, uint64_t payload)
{
	payload = htole64(payload);
	sample->bytes[sample->size] = header;
	memcpy(sample->bytes + sample->size + 1, &payload, sizeof(payload));
	sample->size += spe_packet_forms[header].size;
}

/* Its PC and its time tell its number. */
static void put_record(struct sample *sample, size_t number, bool irregular)
{
	uint8_t headers[] = { 0xb0, 0x64, 0x49, 0x52, 0x99, 0x98, 0xb2, 0x43 };
	size_t count = below(sample, 2) ? 6 : ARRAY_SIZE(headers);

	sample->starts[number] = sample->size;
	for (size_t i = 0; i < count; i++) {
		size_t pick = irregular ? i + below(sample, count - i) : i;
		uint8_t header = headers[pick];

		headers[pick] = headers[i];
		if (irregular && header >= 0x98 && !below(sample, 8))
			sample->bytes[sample->size++] = EXTENDED_PREFIX;
		put_packet(sample, header, header == 0xb0 ? FIRST_PC + number : any_number(sample));
		for (size_t zeros = irregular && !below(sample, 4) ? below(sample, 10) : 0; zeros;
		     zeros--)
			put_packet(sample, 0x00, 0);
	}
	put_packet(sample, 0x71, number);
	sample->ends[number] = sample->size;
}

static struct trace make_trace(struct sample *sample, bool irregular)
{
	sample->size = 0;
	for (size_t i = 0; i < RECORDS; i++)
		put_record(sample, i, irregular);
	return seal_trace(sample->bytes, sample->size, 0);
}

static void test_whole_traces_decode_in_every_way(void **state)
{
	struct sample sample = { .seed = { 1 } };

	(void)state;
	for (unsigned int round = 0; round < ROUNDS; round++) {
		struct trace trace = make_trace(&sample, round % 2);
		struct decoded decoded = decode_trace(trace, BY_PACKETS, 0);

		assert_int_equal(decoded.count, RECORDS);
		for (size_t i = 0; i < RECORDS; i++) {
			assert_int_equal(decoded.records[i].pc, FIRST_PC + i);
			assert_int_equal(decoded.records[i].time, i);
		}
		assert_true(all_ways_agree(trace));
		free(decoded.records);
	}
}

static void test_short_cuts_agree_on_damage(void **state)
{
	struct sample sample = { .seed = { 2 } };

	(void)state;
	for (unsigned int round = 0; round < ROUNDS; round++) {
		struct trace trace = make_trace(&sample, round % 2);

		for (unsigned int i = 0; i < 20; i++)
			sample.bytes[below(&sample, sample.size)] = (uint8_t)below(&sample, 256);
		assert_true(all_ways_agree(trace));
	}
}

static void test_a_bad_header_costs_its_record_only(void **state)
{
	struct sample sample = { .seed = { 3 } };

	(void)state;
	for (unsigned int round = 0; round < ROUNDS; round++) {
		struct trace trace = make_trace(&sample, false);
		size_t victim = below(&sample, RECORDS), at = sample.starts[victim];
		struct decoded decoded;

		for (size_t packets = below(&sample, 7); packets; packets--)
			at += spe_packet_forms[sample.bytes[at]].size;
		sample.bytes[at] = INVALID_HEADER;
		decoded = decode_trace(trace, BY_LAYOUTS, 0);
		assert_int_equal(decoded.count, RECORDS - 1);
		for (size_t i = 0; i < decoded.count; i++) {
			assert_int_equal(decoded.records[i].time, i + (i >= victim));
			assert_int_equal(decoded.records[i].pc, FIRST_PC + decoded.records[i].time);
		}
		assert_true(decoded.damage.bad_bytes);
		free(decoded.records);
	}
}

static void test_any_stretch_gives_its_whole_records(void **state)
{
	struct sample sample = { .seed = { 4 } };

	(void)state;
	for (unsigned int round = 0; round < ROUNDS; round++) {
		size_t start, end, count = 0;
		struct decoded decoded;

		make_trace(&sample, false);
		start = below(&sample, sample.size / 3);
		end = sample.size - below(&sample, sample.size / 3);
		decoded = decode_trace(seal_trace(sample.bytes + start, end - start, 0), BY_LAYOUTS,
				       0);
		for (size_t i = 0; i < RECORDS; i++)
			if (sample.starts[i] >= start && sample.ends[i] <= end)
				assert_int_equal(decoded.records[count++].pc, FIRST_PC + i);
		assert_int_equal(decoded.count, count);
		free(decoded.records);
	}
}

static void check_digits(uint64_t number)
{
	char ours[64], theirs[64];

	*put_hex(put_literal(put_decimal(ours, number), " "), number) = '\0';
	snprintf(theirs, sizeof(theirs), "%" PRIu64 " %" PRIx64, number, number);
	assert_string_equal(ours, theirs);
}

static void test_digits_are_printfs(void **state)
{
	struct sample sample = { .seed = { 5 } };

	(void)state;
	for (unsigned int i = 0; i <= 20000; i++) {
		check_digits(i);
		check_digits(any_number(&sample) >> i % 64);
	}
	for (uint64_t power = 1, i = 0; i < 20; i++, power *= 10) {
		check_digits(power - 1);
		check_digits(power);
	}
	check_digits(UINT64_MAX);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(test_whole_traces_decode_in_every_way),
		cmocka_unit_test(test_short_cuts_agree_on_damage),
		cmocka_unit_test(test_a_bad_header_costs_its_record_only),
		cmocka_unit_test(test_any_stretch_gives_its_whole_records),
		cmocka_unit_test(test_digits_are_printfs),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
