// SPDX-License-Identifier: MIT
#include "decoder/machine/switches.h"

#include <stdlib.h>

bool spe_add_switch(struct switch_log *log, uint64_t time, struct task task)
{
	if (log->recent.count) {
		const struct task_switch *last = &log->recent.items[log->recent.count - 1];

		log->unsorted |= time < last->time;
		if (!log->unsorted && last->task.tid == task.tid && last->task.pid == task.pid)
			return true;
	}
	return array_push(&log->recent, (struct task_switch){ time, task });
}

static int compare_switches(const void *left, const void *right)
{
	const struct task_switch *a = left, *b = right;

	return a->time != b->time ? COMPARE(a->time, b->time) : COMPARE(a->task.tid, b->task.tid);
}

void spe_settle_switches(struct switch_log *log)
{
	if (log->unsorted)
		array_sort(&log->recent, compare_switches);
	log->unsorted = false;
}

enum armspe_status spe_spill_switches(struct switch_log *log, struct spill *spill,
				      struct armspe_error *error)
{
	struct task_switch *switches = log->recent.items;
	size_t count = log->recent.count - log->recent.count % SWITCHES_IN_BLOCK;
	struct switch_log kept = { 0 };

	if (!count)
		return ARMSPE_OK;
	spe_settle_switches(log);
	for (size_t i = 0; i < count; i += SWITCHES_IN_BLOCK)
		if (!array_push(&log->spilled,
				(struct switch_block){ switches[i].time,
						       spill->size + i * sizeof(*switches) }))
			return ARMSPE_E_MEMORY;
	TRY(spe_spill_append(spill, switches, count * sizeof(*switches), error));
	if (!array_reserve(&kept.recent, SWITCHES_IN_BLOCK))
		return ARMSPE_E_MEMORY;
	kept.recent.count = log->recent.count - count;
	memcpy(kept.recent.items, switches + count, kept.recent.count * sizeof(*switches));
	free(switches);
	log->recent = kept.recent;
	return ARMSPE_OK;
}

/* False if all the switches are later. */
static bool search(const struct task_switch *switches, size_t count, uint64_t time,
		   struct task *task, struct span *valid)
{
	size_t rank = count ? spe_rank(&switches->time, count, sizeof(*switches), time) : 0;

	if (rank < count)
		span_stop_at(valid, time, switches[rank].time);
	if (rank) {
		span_stop_at(valid, time, switches[rank - 1].time);
		*task = switches[rank - 1].task;
	}
	return rank;
}

enum armspe_status spe_task_at(const struct switch_log *log, const struct spill *spill,
			       struct switch_reader *reader, uint64_t time, struct task *task,
			       struct span *valid, struct armspe_error *error)
{
	size_t rank;

	if (search(log->recent.items, log->recent.count, time, task, valid))
		return ARMSPE_OK;
	rank = array_rank(&log->spilled, time, time);
	if (rank < log->spilled.count)
		span_stop_at(valid, time, log->spilled.items[rank].time);
	if (!rank)
		return ARMSPE_OK;
	if (reader->log != log || reader->block != rank) {
		TRY(spe_spill_read(spill, reader->switches, sizeof(reader->switches),
				   log->spilled.items[rank - 1].offset, error));
		reader->log = log;
		reader->block = rank;
	}
	search(reader->switches, SWITCHES_IN_BLOCK, time, task, valid);
	return ARMSPE_OK;
}

void spe_free_switches(struct switch_log *log)
{
	free(log->spilled.items);
	free(log->recent.items);
}
