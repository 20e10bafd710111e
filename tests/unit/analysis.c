// SPDX-License-Identifier: MIT
/* The analyses, on records that are made here and take the place of a recording's. */
#include <linux/perf_event.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include <cmocka.h>

#include "common/macros.h"
#include "decoder/armspe.h"

#define THREADS 3
#define LINE UINT64_C(0x1000)
#define PEER (UINT64_C(2) << PERF_MEM_SNOOPX_SHIFT)
#define HITM PERF_MEM_S(SNOOP, HITM)
#define REMOTE PERF_MEM_S(REMOTE, REMOTE)

static const struct armspe_core known = { .name = "Known", .encoding = "common" };
static const struct armspe_core unknown = { .index = 1, .name = "Unknown" };

struct fixture {
	struct armspe_recording *recording;
	struct armspe_analysis *analysis;
	struct armspe_scan scan;
	const struct armspe_record *records;
	size_t count;
};

/* A recording of one record, which is enough to get a worker. */
static int set_up(void **state)
{
	static const uint8_t trace[] = { 0xb0, 4, 0, 0, 0, 0, 0, 0, 0x80, 0x48, 0, 0x42, 2, 1 };
	char path[] = "/tmp/armspe-analysis-XXXXXX";
	struct fixture *fixture = calloc(1, sizeof(*fixture));
	int fd = mkstemp(path);

	assert_int_equal(write(fd, trace, sizeof(trace)), sizeof(trace));
	assert_int_equal(armspe_open(&fixture->recording, (const char *[]){ path }, 1,
				     &(struct armspe_options){ .raw = true }, NULL),
			 ARMSPE_OK);
	close(fd);
	unlink(path);
	*state = fixture;
	return 0;
}

static int tear_down(void **state)
{
	struct fixture *fixture = *state;

	armspe_analysis_free(fixture->analysis);
	armspe_close(fixture->recording);
	free(fixture);
	return 0;
}

/* Deals the records out to the threads, in batches of growing size. */
static enum armspe_status substitute(void *context, const struct armspe_batch *real)
{
	struct fixture *fixture = context;
	struct armspe_batch batch = { .worker = real->worker };

	for (size_t done = 0; done < fixture->count; done += batch.count) {
		batch.records = fixture->records + done;
		batch.count = 1 + (fixture->count - done - 1 < done ? 0 : done / 2);
		batch.thread = (batch.thread + 1) % THREADS;
		assert_int_equal(fixture->scan.consume(fixture->scan.context, &batch), ARMSPE_OK);
	}
	return ARMSPE_OK;
}

static const struct armspe_results *analyse(struct fixture *fixture, struct armspe_request request,
					    const struct armspe_record *records, size_t count)
{
	struct armspe_scan scan = { .context = fixture, .consume = substitute };

	request.threads = THREADS;
	fixture->records = records;
	fixture->count = count;
	armspe_analysis_free(fixture->analysis);
	assert_int_equal(
		armspe_analysis_new(&fixture->analysis, fixture->recording, NULL, &request, NULL),
		ARMSPE_OK);
	for (;;) {
		assert_int_equal(armspe_analysis_next(fixture->analysis, &fixture->scan, NULL), 0);
		if (!fixture->scan.consume)
			return armspe_analysis_results(fixture->analysis);
		assert_int_equal(armspe_scan(fixture->recording, &scan, NULL), ARMSPE_OK);
	}
}

#define ACCESS(op_, cpu_, tid_, offset, ...)                                             \
	{                                                                                \
		.op = ARMSPE_OP_##op_, .cpu = (cpu_), .pid = 1, .tid = (tid_), .pc = 4,  \
		.va = LINE + (offset), .has = ARMSPE_HAS_VA, .core = &known, __VA_ARGS__ \
	}
#define LOAD(cpu, tid, offset) ACCESS(LOAD, cpu, tid, offset, )
#define STORE(cpu, tid, offset) ACCESS(STORE, cpu, tid, offset, )
#define SNOOP(cpu, tid, offset) ACCESS(LOAD, cpu, tid, offset, .data_src = PEER)
#define ATOMIC(cpu, tid, offset) \
	ACCESS(LOAD, cpu, tid, offset, .data_src = PERF_MEM_S(LOCK, LOCKED))

#define RECORDS(...)                                   \
	(const struct armspe_record[]){ __VA_ARGS__ }, \
		ARRAY_SIZE(((const struct armspe_record[]){ __VA_ARGS__ }))

static const struct armspe_table *lines_of(void **state, const struct armspe_record *records,
					   size_t count)
{
	return &analyse(*state, (struct armspe_request){ .sharing = true }, records, count)->lines;
}

#define assert_sharing(verdict, ...)                                                      \
	do {                                                                              \
		const struct armspe_table *lines = lines_of(state, RECORDS(__VA_ARGS__)); \
		assert_int_equal(lines->count, 1);                                        \
		assert_int_equal(lines->rows[0].sharing, ARMSPE_SHARING_##verdict);       \
	} while (0)

static void sharing_is_false_when_written_bytes_have_one_user(void **state)
{
	assert_sharing(FALSE, STORE(0, 10, 0), STORE(1, 11, 8));
	assert_sharing(FALSE, SNOOP(0, 10, 0), SNOOP(1, 11, 63));
	/* A read-only word that all use, beside a written one. */
	assert_sharing(FALSE, SNOOP(0, 10, 0), SNOOP(1, 11, 0), STORE(2, 12, 8));
	/* Threads that move between CPUs, each with its word. */
	assert_sharing(FALSE, STORE(0, 10, 0), STORE(1, 10, 0), STORE(0, 11, 8), SNOOP(1, 11, 8));
	/* Threads that take turns on one CPU and one word. */
	assert_sharing(FALSE, STORE(0, 10, 0), STORE(0, 11, 0), SNOOP(1, 12, 8));
	assert_sharing(FALSE, STORE(-1, 10, 0), STORE(-1, 11, 8));
}

static void sharing_is_true_when_written_bytes_have_several(void **state)
{
	assert_sharing(TRUE, STORE(0, 10, 8), SNOOP(1, 11, 8));
	assert_sharing(TRUE, ATOMIC(0, 10, 8), ATOMIC(1, 11, 8));
	assert_sharing(TRUE, SNOOP(0, 10, 8), SNOOP(1, 11, 8));
	assert_sharing(TRUE, STORE(0, 0, 8), STORE(1, 0, 8));
	assert_sharing(TRUE, STORE(0, -1, 8), STORE(1, -1, 8));
	assert_sharing(MIXED, STORE(0, 10, 0), LOAD(1, 11, 0), STORE(0, 10, 8), STORE(1, 11, 16),
		       STORE(2, 12, 24));
}

static void no_verdict_without_two_users(void **state)
{
	assert_sharing(UNKNOWN, SNOOP(0, 10, 0), STORE(0, 11, 8));
	assert_sharing(MIGRATION, STORE(0, 10, 0), SNOOP(1, 10, 8));
	assert_int_equal(lines_of(state, RECORDS(LOAD(0, 10, 0), LOAD(1, 11, 8)))->count, 0);
	assert_int_equal(lines_of(state, RECORDS(STORE(0, 10, 0), LOAD(1, 10, 8)))->count, 0);
	assert_int_equal(lines_of(state, RECORDS(STORE(0, 10, 63), LOAD(1, 11, 64)))->count, 0);
}

static void processes_share_a_line_only_when_something_says_so(void **state)
{
	struct armspe_record records[] = { STORE(0, 10, 0), STORE(1, 20, 8) };

	records[1].pid = 2;
	assert_int_equal(lines_of(state, records, 2)->count, 0);
	for (size_t i = 0; i < 2; i++)
		records[i].va |= UINT64_C(0xffff) << 48;
	assert_int_equal(lines_of(state, records, 2)->count, 1);
	for (size_t i = 0; i < 2; i++) {
		records[i].has |= ARMSPE_HAS_PA;
		records[i].va = LINE << i;
		records[i].pa = 0x8040 + i;
	}
	assert_int_equal(lines_of(state, records, 2)->rows[0].pa, 0x8040);
	records[1] = records[0];
	records[1].cpu = records[1].tid = 1;
	records[1].pa = 0x9040;
	assert_int_equal(lines_of(state, records, 2)->count, 0);
}

static void misses_stand_in_for_snoops_on_unknown_cores(void **state)
{
	struct armspe_record records[] = { SNOOP(0, 10, 64), LOAD(1, 11, 0), LOAD(1, 11, 0),
					   STORE(2, 12, 8) };
	const struct armspe_table *lines;

	for (size_t i = 1; i < ARRAY_SIZE(records); i++) {
		records[i].core = &unknown;
		records[i].events = ARMSPE_BIT(ARMSPE_EVENT_L1D_REFILL);
		records[i].data_src = PERF_MEM_S(SNOOP, NA);
	}
	lines = lines_of(state, records, ARRAY_SIZE(records));
	assert_int_equal(lines->count, 2);
	assert_int_equal(lines->rows[0].counts[ARMSPE_UNSOURCED_MISSES], 2);
	assert_int_equal(lines->rows[1].counts[ARMSPE_SNOOPS], 1);
	records[3].tid = records[2].tid;
	lines = lines_of(state, records, ARRAY_SIZE(records));
	assert_int_equal(lines->rows[1].sharing, ARMSPE_SHARING_MIGRATION);
}

static void snoops_are_told_apart(void **state)
{
	const struct armspe_table *lines = lines_of(
		state, RECORDS(SNOOP(0, 1, 0), ACCESS(LOAD, 0, 1, 0, .data_src = PEER | HITM),
			       ACCESS(LOAD, 0, 1, 0, .events = ARMSPE_BIT(ARMSPE_EVENT_SNOOPED)),
			       ACCESS(LOAD, 0, 1, 0, .data_src = PEER | REMOTE),
			       ACCESS(LOAD, 0, 1, 0, .data_src = PEER | HITM | REMOTE),
			       ACCESS(LOAD, 0, 1, 0, .data_src = REMOTE),
			       ACCESS(STORE, 0, 1, 0, .data_src = HITM)));
	const uint64_t expected[] = { 5, 3, 1, 1, 1 };

	assert_memory_equal(&lines->rows[0].counts[ARMSPE_SNOOPS], expected, sizeof(expected));
}

/* Seeded, over the whole range of a counter. */
static void percentiles_are_exact(void **state)
{
	static const struct armspe_query query = { .latencies = true };
	static struct armspe_record records[5000];
	unsigned short seed[3] = { 1 };

	for (size_t count = 1; count <= ARRAY_SIZE(records); count += 1 + count / 2) {
		const struct armspe_row *row;

		for (size_t i = 0; i < count; i++)
			records[i] = (struct armspe_record){
				.core = &known,
				.has = ARMSPE_HAS_TOTAL_LAT,
				.total_lat = (uint16_t)(nrand48(seed) >> nrand48(seed) % 32),
			};
		row = analyse(*state, (struct armspe_request){ &query, .query_count = 1 }, records,
			      count)
			      ->tables->rows;
		for (unsigned int percent = 1; percent <= 100; percent += 7) {
			uint16_t cycles = armspe_percentile(row, percent);
			size_t below = 0, within = 0;

			for (size_t i = 0; i < count; i++) {
				below += records[i].total_lat < cycles;
				within += records[i].total_lat <= cycles;
			}
			assert_true(100 * below < percent * count);
			assert_true(100 * within >= percent * count);
		}
	}
}

static void the_timeline_keeps_every_record_in_its_bin(void **state)
{
	static struct armspe_record records[3000];
	uint64_t expected[2][ARMSPE_TIMELINE_BINS] = { 0 };
	unsigned short seed[3] = { 2 };
	const struct armspe_timeline *timeline;

	for (size_t i = 0; i < ARRAY_SIZE(records); i++)
		records[i] = (struct armspe_record){
			.core = i > 100 && i % 3 ? &unknown : &known,
			.has = ARMSPE_HAS_TIME,
			.time = (UINT64_C(1) << 40) - i * i +
				(uint64_t)nrand48(seed) % (3 * i * i + 1),
		};
	timeline = &analyse(*state, (struct armspe_request){ .timeline = true }, records,
			    ARRAY_SIZE(records))
			    ->timeline;
	assert_in_range(timeline->bin_count, ARMSPE_TIMELINE_BINS / 2, ARMSPE_TIMELINE_BINS);
	for (size_t i = 0; i < ARRAY_SIZE(records); i++)
		expected[records[i].core->index]
			[(records[i].time - timeline->start) / timeline->step]++;
	for (size_t lane = 0; lane < 2; lane++)
		for (size_t i = 0; i < ARMSPE_TIMELINE_BINS; i++)
			assert_int_equal(timeline->lanes[lane][i].records, expected[lane][i]);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(sharing_is_false_when_written_bytes_have_one_user),
		cmocka_unit_test(sharing_is_true_when_written_bytes_have_several),
		cmocka_unit_test(no_verdict_without_two_users),
		cmocka_unit_test(processes_share_a_line_only_when_something_says_so),
		cmocka_unit_test(misses_stand_in_for_snoops_on_unknown_cores),
		cmocka_unit_test(snoops_are_told_apart),
		cmocka_unit_test(percentiles_are_exact),
		cmocka_unit_test(the_timeline_keeps_every_record_in_its_bin),
	};

	return cmocka_run_group_tests(tests, set_up, tear_down);
}
