// SPDX-License-Identifier: MIT
/* What is asked about a contended line, and whether the answers look like false sharing. */
#include "common/macros.h"
#include "decoder/analysis/analysis.h"

#define KEY(name) (1U << ARMSPE_KEY_##name)

static void ask_who(struct armspe_query *details)
{
	details[ARMSPE_DETAIL_CPUS] = (struct armspe_query){ .keys = KEY(CPU), .by_key = true };
	details[ARMSPE_DETAIL_THREADS] = (struct armspe_query){
		.keys = KEY(PID) | KEY(TID) | KEY(COMM),
		.rank = ARMSPE_RECORDS,
	};
}

void spe_line_queries(struct line_queries *queries, size_t code_limit)
{
	ask_who(queries->of_line);
	ask_who(queries->of_offset);
	ask_who(queries->of_code);
	queries->line = (struct armspe_query){
		.keys = KEY(CONTENDED_LINE),
		.only = FLAG(WITH_ADDRESS),
		.by_key = true,
		.details = queries->of_line,
		.detail_count = ARRAY_SIZE(queries->of_line),
	};
	queries->of_line[ARMSPE_DETAIL_DATA] =
		(struct armspe_query){ .keys = KEY(VIRTUAL_LINE), .rank = ARMSPE_RECORDS };
	queries->of_line[ARMSPE_DETAIL_PARTS] = (struct armspe_query){
		.keys = KEY(LINE_OFFSET),
		.by_key = true,
		.details = queries->of_offset,
		.detail_count = ARRAY_SIZE(queries->of_offset),
	};
	queries->of_offset[ARMSPE_DETAIL_DATA] = (struct armspe_query){
		.keys = KEY(DATA_SYMBOL),
		.rank = ARMSPE_RECORDS,
		.limit = 1,
	};
	queries->of_offset[ARMSPE_DETAIL_PARTS] = (struct armspe_query){
		.keys = KEY(PC),
		.rank = ARMSPE_RECORDS,
		.limit = code_limit,
		.details = queries->of_code,
		.detail_count = ARRAY_SIZE(queries->of_code),
	};
}

/* Every CPU's idle task is thread 0, so that says no more than -1. */
static bool has_one_thread(const struct armspe_row *row)
{
	const struct armspe_table *threads = &row->details[ARMSPE_DETAIL_THREADS];

	for (size_t i = 0; i < threads->count; i++)
		if (threads->rows[i].tid <= 0 || threads->rows[i].tid != threads->rows[0].tid)
			return false;
	return true;
}

/* Trace that followed threads names no CPU; there, each thread counts as one. */
static bool has_several_cpus(const struct armspe_row *row)
{
	const struct armspe_table *cpus = &row->details[ARMSPE_DETAIL_CPUS];

	if (cpus->count == 1 && cpus->rows[0].cpu < 0)
		return row->details[ARMSPE_DETAIL_THREADS].count > 1;
	return cpus->count > 1;
}

static bool is_written(const struct armspe_row *row)
{
	return row->counts[ARMSPE_STORES] || row->counts[ARMSPE_LOCKED];
}

/*
 * An offset is truly shared when different threads use it from different CPUs and it is
 * written. If no write to the line was sampled, any of its offsets may be the written one.
 */
static bool is_truly_shared(const struct armspe_row *offset, const struct armspe_row *line)
{
	return has_several_cpus(offset) && !has_one_thread(offset) &&
	       (is_written(offset) || !is_written(line));
}

enum armspe_sharing spe_judge_sharing(const struct armspe_row *line)
{
	const struct armspe_table *offsets = &line->details[ARMSPE_DETAIL_PARTS];
	uint64_t truly_shared = 0;

	if (!has_several_cpus(line))
		return ARMSPE_SHARING_UNKNOWN;
	if (has_one_thread(line))
		return ARMSPE_SHARING_MIGRATION;
	for (size_t i = 0; i < offsets->count; i++)
		if (is_truly_shared(&offsets->rows[i], line))
			truly_shared += offsets->rows[i].counts[ARMSPE_RECORDS];
	if (!truly_shared)
		return ARMSPE_SHARING_FALSE;
	return 2 * truly_shared > line->counts[ARMSPE_RECORDS] ? ARMSPE_SHARING_TRUE :
								 ARMSPE_SHARING_MIXED;
}
