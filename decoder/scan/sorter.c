// SPDX-License-Identifier: MIT
/* Each CPU's records are nearly in order already, so sorting is a merge of ascending runs. */
#include "decoder/scan/sorter.h"

#include <stdlib.h>
#include <sys/param.h>

#include "decoder/support/array.h"
#include "decoder/support/io.h"

#define RECORDS_IN_MEMORY ((size_t)1 << 17)
#define FEWEST_READ_AT_ONCE ((size_t)16)
#define OUTPUT_BATCH 1024

struct run {
	struct armspe_record *next, *end;
	/* For a run in the temporary file: its window in memory, and what is still to be read. */
	struct armspe_record *window;
	uint64_t offset, unread;
};

struct heap_entry {
	uint64_t time;
	size_t run;
};

struct sorter {
	ARRAY_OF(struct armspe_record) added[ARMSPE_MAX_THREADS], records;
	ARRAY_OF(struct run) runs, spilled_runs;
	ARRAY_OF(struct heap_entry) heap;
	size_t window_size;
	struct spill spill;
	struct armspe_error error;
	struct armspe_record output[OUTPUT_BATCH];
};

struct sorter *spe_sorter_new(void)
{
	return calloc(1, sizeof(struct sorter));
}

static bool is_before(struct heap_entry a, struct heap_entry b)
{
	return a.time != b.time ? a.time < b.time : a.run < b.run;
}

static void sift_down(struct heap_entry *heap, size_t count, size_t place)
{
	struct heap_entry entry = heap[place];

	for (size_t child; (child = 2 * place + 1) < count; place = child) {
		child += child + 1 < count && is_before(heap[child + 1], heap[child]);
		if (!is_before(heap[child], entry))
			break;
		heap[place] = heap[child];
	}
	heap[place] = entry;
}

static enum armspe_status refill(struct sorter *sorter, struct run *run)
{
	size_t count = (size_t)MIN(run->unread, sorter->window_size);

	if (run->next < run->end || !count)
		return ARMSPE_OK;
	TRY(spe_spill_read(&sorter->spill, run->window, count * sizeof(*run->window), run->offset,
			   &sorter->error));
	run->next = run->window;
	run->end = run->window + count;
	run->offset += count * sizeof(*run->window);
	run->unread -= count;
	return ARMSPE_OK;
}

static enum armspe_status merge(struct sorter *sorter, struct run *runs, size_t count,
				record_sink *sink, void *context)
{
	struct heap_entry *heap;
	size_t filled = 0;

	if (!array_reserve(&sorter->heap, count))
		return ARMSPE_E_MEMORY;
	heap = sorter->heap.items;
	for (size_t i = count; i--;) {
		TRY(refill(sorter, &runs[i]));
		heap[i] = (struct heap_entry){ runs[i].next->time, i };
		sift_down(heap, count, i);
	}
	while (count) {
		struct run *run = &runs[heap->run];

		sorter->output[filled++] = *run->next++;
		TRY(refill(sorter, run));
		if (run->next < run->end)
			heap->time = run->next->time;
		else
			*heap = heap[--count];
		sift_down(heap, count, 0);
		if (filled == OUTPUT_BATCH || !count) {
			TRY(sink(context, sorter->output, filled));
			filled = 0;
		}
	}
	return ARMSPE_OK;
}

static enum armspe_status merge_memory(struct sorter *sorter, record_sink *sink, void *context)
{
	struct armspe_record *records = sorter->records.items;

	sorter->runs.count = 0;
	for (size_t start = 0, end = 1; start < sorter->records.count; start = end++) {
		while (end < sorter->records.count && records[end].time >= records[end - 1].time)
			end++;
		if (!array_push(&sorter->runs,
				(struct run){ .next = records + start, .end = records + end }))
			return ARMSPE_E_MEMORY;
	}
	sorter->records.count = 0;
	return merge(sorter, sorter->runs.items, sorter->runs.count, sink, context);
}

static enum armspe_status write_records(void *context, const struct armspe_record *records,
					size_t count)
{
	struct sorter *sorter = context;

	return spe_spill_append(&sorter->spill, records, count * sizeof(*records), &sorter->error);
}

static enum armspe_status spill_memory(struct sorter *sorter)
{
	struct run run = { .offset = sorter->spill.size, .unread = sorter->records.count };

	if (run.unread && !array_push(&sorter->spilled_runs, run))
		return ARMSPE_E_MEMORY;
	return merge_memory(sorter, write_records, sorter);
}

enum armspe_status spe_sorter_add(struct sorter *sorter, unsigned int thread,
				  const struct armspe_record *records, size_t count)
{
	return array_append(&sorter->added[thread], records, count) ? ARMSPE_OK : ARMSPE_E_MEMORY;
}

enum armspe_status spe_sorter_commit(struct sorter *sorter, unsigned int thread)
{
	size_t count = sorter->added[thread].count;

	sorter->added[thread].count = 0;
	if (sorter->records.count + count > RECORDS_IN_MEMORY)
		TRY(spill_memory(sorter));
	return array_append(&sorter->records, sorter->added[thread].items, count) ? ARMSPE_OK :
										    ARMSPE_E_MEMORY;
}

enum armspe_status spe_sorter_finish(struct sorter *sorter, record_sink *sink, void *context)
{
	size_t count;

	if (!sorter->spilled_runs.count)
		return merge_memory(sorter, sink, context);
	TRY(spill_memory(sorter));
	count = sorter->spilled_runs.count;
	sorter->window_size = MAX(RECORDS_IN_MEMORY / 8 / count, FEWEST_READ_AT_ONCE);
	if (!array_reserve(&sorter->records, count * sorter->window_size))
		return ARMSPE_E_MEMORY;
	for (size_t i = 0; i < count; i++) {
		struct run *run = &sorter->spilled_runs.items[i];

		run->next = run->end = run->window =
			sorter->records.items + i * sorter->window_size;
	}
	return merge(sorter, sorter->spilled_runs.items, count, sink, context);
}

const struct armspe_error *spe_sorter_error(const struct sorter *sorter)
{
	return &sorter->error;
}

void spe_sorter_free(struct sorter *sorter)
{
	if (!sorter)
		return;
	for (size_t i = 0; i < ARMSPE_MAX_THREADS; i++)
		free(sorter->added[i].items);
	free(sorter->records.items);
	free(sorter->runs.items);
	free(sorter->spilled_runs.items);
	free(sorter->heap.items);
	spe_spill_close(&sorter->spill);
	free(sorter);
}
