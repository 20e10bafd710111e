// SPDX-License-Identifier: MIT
/* An analysis from start to end: its one or two scans, and what is done after each. */
#include "decoder/analysis/analysis.h"

#include <stdlib.h>
#include <sys/param.h>

#include "decoder/support/error.h"
#include "decoder/support/pages.h"

#define DEFAULT_PAGE_SIZE 4096
#define DEFAULT_LINE_SIZE 64
#define MAX_LINE_SIZE 2048 /* the most that CTR_EL0 can state */

/* 1 << enum armspe_op for each operation that cannot have one of the flags. */
static unsigned int ops_without(uint32_t flags)
{
	if (!(flags & ~MEMORY_FLAGS))
		return 1 << ARMSPE_OP_OTHER | 1 << ARMSPE_OP_BRANCH;
	return flags & ~BRANCH_FLAGS ? 0 : ~(1U << ARMSPE_OP_BRANCH);
}

/* Takes the batch's next records. Returns where it stopped. */
static size_t fill_chunk(struct chunk *chunk, const struct armspe_batch *batch, size_t next)
{
	size_t count = MIN(batch->count - next, CHUNK_RECORDS);

	for (size_t i = 0; i < count; i++)
		chunk->records[i] = &batch->records[next + i];
	chunk->count = count;
	chunk->worker = batch->worker;
	return next + count;
}

static enum armspe_status consume_all(void *context, const struct armspe_batch *batch)
{
	struct armspe_analysis *analysis = context;
	struct chunk *chunk = &analysis->chunks[batch->thread];

	if (analysis->timelines &&
	    !spe_timeline_consume(&analysis->timelines[batch->thread], batch))
		return ARMSPE_E_MEMORY;
	for (size_t next = 0; next < batch->count;) {
		next = fill_chunk(chunk, batch, next);
		if (!spe_plan_consume(analysis, &analysis->queries, chunk, batch->thread))
			return ARMSPE_E_MEMORY;
		if (analysis->contention && !spe_contention_consume(analysis, chunk, batch->thread))
			return ARMSPE_E_MEMORY;
	}
	return ARMSPE_OK;
}

static enum armspe_status consume_lines(void *context, const struct armspe_batch *batch)
{
	struct armspe_analysis *analysis = context;
	struct chunk *chunk = &analysis->chunks[batch->thread];

	for (size_t next = 0; next < batch->count;) {
		next = fill_chunk(chunk, batch, next);
		spe_contention_select(analysis, chunk);
		if (!spe_plan_consume(analysis, &analysis->line_details, chunk, batch->thread))
			return ARMSPE_E_MEMORY;
	}
	return ARMSPE_OK;
}

static bool finish_first_scan(struct armspe_analysis *analysis)
{
	if (analysis->contention && !spe_contention_rank(analysis))
		return false;
	if (analysis->timelines &&
	    !spe_timeline_merge(analysis->timelines, analysis->request.threads,
				&analysis->results.timeline))
		return false;
	return spe_make_tables(analysis, &analysis->queries, analysis->tables);
}

static bool finish_second_scan(struct armspe_analysis *analysis)
{
	struct armspe_table lines = { 0 };

	if (!spe_make_tables(analysis, &analysis->line_details, &lines))
		return false;
	for (size_t i = 0; i < lines.count; i++)
		lines.rows[i].sharing = spe_judge_sharing(&lines.rows[i]);
	analysis->results.lines.rows = lines.rows;
	analysis->results.lines.count = lines.count;
	return true;
}

static enum armspe_status out_of_memory(struct armspe_error *error)
{
	return spe_fail(error, ARMSPE_E_MEMORY, "out of memory for the analysis");
}

static void set_skips(const struct armspe_analysis *analysis, const struct plan *plan,
		      struct armspe_scan *scan)
{
	uint32_t only = plan->only, needs = plan->needs;

	if (analysis->contention) {
		only |= FLAG(WITH_ADDRESS);
		needs |= NEEDS_DATA_MAP;
	}
	if (analysis->timelines && plan == &analysis->queries)
		only |= FLAG(RECORDS);
	scan->skip = needs & ~(uint32_t)NEEDS_ADDRESS ? 0 : ARMSPE_SKIP_THREADS;
	scan->skip_ops = ops_without(only);
	scan->skip_packets = ARMSPE_HAS_PREVIOUS_TARGET | ARMSPE_HAS_ALT_ISSUE_LAT;
	if (!(plan->keys & 1U << ARMSPE_KEY_TARGET))
		scan->skip_packets |= ARMSPE_HAS_TARGET;
	if (!(needs & (NEEDS_ADDRESS | NEEDS_DATA_MAP)))
		scan->skip_packets |= ARMSPE_HAS_VA | ARMSPE_HAS_PA;
	if (!analysis->timelines)
		scan->skip_packets |= ARMSPE_HAS_TIME;
}

enum armspe_status armspe_analysis_next(struct armspe_analysis *analysis, struct armspe_scan *scan,
					struct armspe_error *error)
{
	unsigned int started = analysis->scans_started++;

	scan->threads = analysis->request.threads;
	set_skips(analysis, started ? &analysis->line_details : &analysis->queries, scan);
	scan->context = analysis;
	scan->consume = started ? NULL : consume_all;
	if (started == 1 && !finish_first_scan(analysis))
		return out_of_memory(error);
	if (!analysis->results.lines.full_count)
		return ARMSPE_OK;
	if (started == 1)
		scan->consume = consume_lines;
	if (started == 2 && !finish_second_scan(analysis))
		return out_of_memory(error);
	return ARMSPE_OK;
}

static bool allocate(struct armspe_analysis *analysis)
{
	const struct armspe_request *request = &analysis->request;
	unsigned int threads = request->threads;

	analysis->chunks = spe_pages_alloc(threads * sizeof(*analysis->chunks));
	analysis->known_names = groups_empty(1, sizeof(uint64_t));
	analysis->tables = calloc(request->query_count + 1, sizeof(*analysis->tables));
	analysis->results.tables = analysis->tables;
	if (!analysis->chunks || !analysis->tables)
		return false;
	if (request->timeline) {
		analysis->timelines = calloc(threads, sizeof(*analysis->timelines));
		if (!analysis->timelines)
			return false;
	}
	if (request->sharing) {
		spe_line_queries(&analysis->line_queries, request->line_code_limit);
		analysis->contention = spe_contention_new(threads);
		if (!analysis->contention ||
		    !spe_plan_init(&analysis->line_details, &analysis->line_queries.line, 1,
				   threads))
			return false;
	}
	return spe_plan_init(&analysis->queries, request->queries, request->query_count, threads);
}

static bool are_valid(const struct armspe_query *queries, size_t count)
{
	for (const struct armspe_query *query = queries; count--; query++)
		if (query->keys >= 1U << ARMSPE_KEY_CONTENDED_LINE ||
		    query->only >= FLAG(RECORDS) || query->rank >= ARMSPE_COUNTS ||
		    !are_valid(query->details, query->detail_count))
			return false;
	return true;
}

static bool is_line_size(uint64_t size)
{
	return size && size <= MAX_LINE_SIZE && powerof2(size);
}

static enum armspe_status check_request(const struct armspe_request *request,
					struct armspe_error *error)
{
	if (request->threads > ARMSPE_MAX_THREADS)
		return spe_fail(error, ARMSPE_E_ARGUMENT, "at most %d threads", ARMSPE_MAX_THREADS);
	if (!powerof2(request->page_size))
		return spe_fail(error, ARMSPE_E_ARGUMENT, "the page size must be a power of two");
	if (request->line_size && !is_line_size(request->line_size))
		return spe_fail(error, ARMSPE_E_ARGUMENT,
				"the line size must be a power of two, up to %d", MAX_LINE_SIZE);
	if (!are_valid(request->queries, request->query_count))
		return spe_fail(error, ARMSPE_E_ARGUMENT, "a query has an invalid key or count");
	return ARMSPE_OK;
}

enum armspe_status armspe_analysis_new(struct armspe_analysis **result,
				       struct armspe_recording *recording,
				       struct armspe_symbols *symbols,
				       const struct armspe_request *request,
				       struct armspe_error *error)
{
	uint64_t line_size = request->line_size;
	enum armspe_status status = check_request(request, error);
	struct armspe_analysis *analysis;

	*result = NULL;
	if (status)
		return status;
	analysis = calloc(1, sizeof(*analysis));
	if (!analysis)
		return out_of_memory(error);
	if (!line_size)
		line_size = armspe_info(recording)->cache_line_size;
	analysis->recording = recording;
	analysis->symbols = symbols;
	analysis->request = *request;
	analysis->request.threads = MAX(request->threads, 1);
	analysis->results.page_size = request->page_size ? request->page_size : DEFAULT_PAGE_SIZE;
	analysis->results.line_size = is_line_size(line_size) ? line_size : DEFAULT_LINE_SIZE;
	if (!allocate(analysis)) {
		armspe_analysis_free(analysis);
		return out_of_memory(error);
	}
	*result = analysis;
	return ARMSPE_OK;
}

const struct armspe_results *armspe_analysis_results(const struct armspe_analysis *analysis)
{
	return &analysis->results;
}

void armspe_analysis_free(struct armspe_analysis *analysis)
{
	if (!analysis)
		return;
	spe_plan_free(&analysis->queries, analysis->request.threads);
	spe_plan_free(&analysis->line_details, analysis->request.threads);
	spe_contention_free(analysis->contention);
	for (unsigned int i = 0; analysis->timelines && i < analysis->request.threads; i++)
		free(analysis->timelines[i].lanes);
	spe_dictionary_free(&analysis->names);
	spe_groups_clear(&analysis->known_names);
	free(analysis->timelines);
	free(analysis->results.timeline.lanes);
	spe_pages_free(analysis->chunks, analysis->request.threads * sizeof(*analysis->chunks));
	free(analysis->tables);
	free(analysis);
}
