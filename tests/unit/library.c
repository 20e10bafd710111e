// SPDX-License-Identifier: MIT
/* What armspe.h promises, and the command does not show. */
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include <cmocka.h>

#include "decoder/armspe.h"

#define RECORDS 1000

/* A bare buffer of RECORDS loads, in a pipe. */
static struct armspe_recording *open_pipe(struct armspe_options options)
{
	static const uint8_t load[] = {
		0xb0, 0, 0x10, 0, 0, 0, 0, 0, 0x80, 0x49, 0, 0x43, 8, 0x01
	};
	struct armspe_recording *recording;
	char path[32];
	int ends[2];

	assert_int_equal(pipe(ends), 0);
	for (unsigned int i = 0; i < RECORDS; i++)
		assert_int_equal(write(ends[1], load, sizeof(load)), sizeof(load));
	close(ends[1]);
	snprintf(path, sizeof(path), "/dev/fd/%d", ends[0]);
	options.raw = true;
	assert_int_equal(armspe_open(&recording, &(const char *){ path }, 1, &options, NULL),
			 ARMSPE_OK);
	close(ends[0]);
	return recording;
}

struct seen {
	size_t records;
	uint64_t data_src;
	enum armspe_status answer;
};

static enum armspe_status see(void *context, const struct armspe_batch *batch)
{
	struct seen *seen = context;

	seen->records += batch->count;
	seen->data_src = batch->records->data_src;
	return seen->answer;
}

static enum armspe_status scan(struct armspe_recording *recording, struct seen *seen,
			       struct armspe_error *error)
{
	return armspe_scan(recording, &(struct armspe_scan){ .context = seen, .consume = see },
			   error);
}

static void test_recordings_share_nothing(void **state)
{
	struct armspe_recording *arm = open_pipe((struct armspe_options){ .cores = "neoverse-n1" });
	struct armspe_recording *other = open_pipe((struct armspe_options){ .cores = "hip12" });
	struct seen seen = { 0 };

	(void)state;
	assert_int_equal(scan(arm, &seen, NULL), ARMSPE_OK);
	assert_string_equal(armspe_level_name(seen.data_src), "L2 hit");
	armspe_close(arm);
	assert_int_equal(scan(other, &seen, NULL), ARMSPE_OK);
	assert_string_equal(armspe_level_name(seen.data_src), "RAM hit");
	armspe_close(other);
}

static void test_a_pipe_is_scanned_twice_only_on_request(void **state)
{
	(void)state;
	for (int rescan = 0; rescan <= 1; rescan++) {
		struct armspe_recording *recording =
			open_pipe((struct armspe_options){ .rescan = rescan });
		struct seen seen = { 0 };

		assert_int_equal(scan(recording, &seen, NULL), ARMSPE_OK);
		assert_int_equal(scan(recording, &seen, NULL),
				 rescan ? ARMSPE_OK : ARMSPE_E_UNSUPPORTED);
		assert_int_equal(seen.records, rescan ? 2 * RECORDS : RECORDS);
		assert_int_equal(armspe_info(recording)->records, RECORDS);
		armspe_close(recording);
	}
}

static void test_a_callback_can_stop_a_scan(void **state)
{
	struct armspe_recording *recording = open_pipe((struct armspe_options){ .rescan = true });
	struct seen stopped = { .answer = ARMSPE_E_STOPPED }, whole = { 0 };
	struct armspe_error error;

	(void)state;
	assert_int_equal(scan(recording, &stopped, &error), ARMSPE_E_STOPPED);
	assert_string_equal(error.message, armspe_strerror(ARMSPE_E_STOPPED));
	assert_in_range(stopped.records, 1, RECORDS - 1);
	assert_int_equal(scan(recording, &whole, NULL), ARMSPE_OK);
	assert_int_equal(whole.records, RECORDS);
	armspe_close(recording);
}

static void test_skipped_operations_are_still_counted(void **state)
{
	struct armspe_recording *recording = open_pipe((struct armspe_options){ .rescan = true });

	(void)state;
	for (unsigned int op = ARMSPE_OP_LOAD; op <= ARMSPE_OP_STORE; op++) {
		struct seen seen = { 0 };
		struct armspe_scan job = { .skip_ops = 1U << op, .context = &seen, .consume = see };

		assert_int_equal(armspe_scan(recording, &job, NULL), ARMSPE_OK);
		assert_int_equal(seen.records, op == ARMSPE_OP_LOAD ? 0 : RECORDS);
		assert_int_equal(armspe_info(recording)->records, RECORDS);
	}
	armspe_close(recording);
}

static void test_data_src_needs_none_of_its_packets_kept(void **state)
{
	struct armspe_recording *recording =
		open_pipe((struct armspe_options){ .cores = "neoverse-n1" });
	struct seen seen = { 0 };
	struct armspe_scan job = { .skip_packets = ~0U, .context = &seen, .consume = see };

	(void)state;
	assert_int_equal(armspe_scan(recording, &job, NULL), ARMSPE_OK);
	assert_int_equal(seen.records, RECORDS);
	assert_string_equal(armspe_level_name(seen.data_src), "L2 hit");
	armspe_close(recording);
}

static void test_a_failed_open_leaves_nothing(void **state)
{
	struct armspe_recording *recording;
	const char *path = "/nonexistent/perf.data";
	struct armspe_error error;

	(void)state;
	assert_int_equal(armspe_open(&recording, &path, 1, NULL, &error), ARMSPE_E_IO);
	assert_null(recording);
	assert_non_null(strstr(error.message, path));
	assert_int_equal(armspe_open(&recording, NULL, 0, NULL, NULL), ARMSPE_E_ARGUMENT);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(test_recordings_share_nothing),
		cmocka_unit_test(test_a_pipe_is_scanned_twice_only_on_request),
		cmocka_unit_test(test_a_callback_can_stop_a_scan),
		cmocka_unit_test(test_skipped_operations_are_still_counted),
		cmocka_unit_test(test_data_src_needs_none_of_its_packets_kept),
		cmocka_unit_test(test_a_failed_open_leaves_nothing),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
