// SPDX-License-Identifier: MIT
#include "decoder/scan/worker.h"

#include "common/hash.h"
#include "common/macros.h"

/* Most maps are larger than a page; each cache entry serves one map, within one such block. */
#define MAP_CACHE_BLOCK_SHIFT 16

void spe_refresh_worker(struct armspe_worker *worker, uint64_t generation)
{
	if (worker->generation && worker->generation != generation)
		memset(&worker->caches, 0, sizeof(worker->caches));
	worker->generation = generation;
}

static uint64_t lookup_time(const struct armspe_worker *worker, const struct armspe_record *record)
{
	if (!(record->has & ARMSPE_HAS_TIME) || !worker->recording->info.has_clock)
		return TIME_UNKNOWN;
	return MIN(record->time, TIME_UNKNOWN);
}

static const struct cached_thread *thread_at(struct armspe_worker *worker, int32_t tid,
					     uint64_t time)
{
	struct cached_thread *cached = &worker->caches.threads[(uint32_t)tid % THREAD_CACHE_SIZE];

	if (cached->tid != tid || !span_holds(cached->times, time)) {
		struct span times = WHOLE_SPAN;
		struct thread_state state =
			spe_thread_at(&worker->recording->machine, tid, time, &times);

		*cached = (struct cached_thread){ times, state.comm, state.pid, tid };
	}
	return cached;
}

/* For a record with no context packet: the CPU's switches, or else the buffer's own thread. */
static enum armspe_status find_running(struct armspe_worker *worker, struct work *work,
				       uint64_t time, struct task *task, struct span *times)
{
	const struct switch_log *log = &work->cpu->switches;

	*task = (struct task){ -1, work->piece->buffer.tid };
	*times = WHOLE_SPAN;
	/* With no time, switches help only if there was just one thread. */
	if (time == TIME_UNKNOWN && (log->recent.count > 1 || log->spilled.count)) {
		times->first = TIME_UNKNOWN;
		return ARMSPE_OK;
	}
	span_stop_at(times, time, log->recent.count > 1 ? TIME_UNKNOWN : 0);
	return spe_task_at(log, &worker->recording->switch_spill, &worker->switches, time, task,
			   times, &work->error);
}

enum armspe_status spe_set_threads(struct armspe_worker *worker, struct work *work, size_t count)
{
	struct span running_times = { 0 };
	struct task running = NO_TASK;

	for (struct armspe_record *record = worker->records; record < worker->records + count;
	     record++) {
		uint64_t time = lookup_time(worker, record);
		struct task task = { -1, (int32_t)record->context };
		const struct cached_thread *thread;

		if (!(record->has & ARMSPE_HAS_CONTEXT)) {
			if (!span_holds(running_times, time))
				TRY(find_running(worker, work, time, &running, &running_times));
			task = running;
		}
		thread = thread_at(worker, task.tid, time);
		record->tid = task.tid;
		record->pid = thread->pid < 0 ? task.pid : thread->pid;
		record->comm = thread->comm;
	}
	return ARMSPE_OK;
}

static ALWAYS_INLINE const struct armspe_map *
map_at(struct armspe_worker *worker, const struct armspe_record *record, uint64_t address)
{
	_Static_assert(!~KERNEL_PID, "all ones, so that choosing it takes no branch");
	int32_t pid = record->pid | -(int32_t)is_kernel_address(address);
	uint64_t time = lookup_time(worker, record);
	uint64_t key = address >> MAP_CACHE_BLOCK_SHIFT ^ (uint64_t)(uint32_t)pid << 40;
	struct cached_map *cached = &worker->caches.maps[hash_slot(key, MAP_CACHE_BITS)];

	if (cached->pid != pid || !span_holds(cached->answer.addresses, address) ||
	    !span_holds(cached->answer.times, time)) {
		cached->answer = spe_find_map(&worker->recording->machine, pid, address, time);
		cached->pid = pid;
	}
	return cached->answer.map;
}

const struct armspe_map *armspe_map_at(struct armspe_worker *worker,
				       const struct armspe_record *record, uint64_t address)
{
	return map_at(worker, record, address);
}

void spe_find_maps(struct armspe_worker *worker, const struct armspe_record *const *records,
		   size_t count, bool of_data, const struct armspe_map **restrict maps)
{
	for (size_t i = 0; i < count; i++)
		maps[i] = map_at(worker, records[i], of_data ? records[i]->va : records[i]->pc);
}
