// SPDX-License-Identifier: MIT
#include "decoder/scan/pool.h"

#include <pthread.h>
#include <sched.h>

#include "decoder/support/pages.h"

/* Beyond this, reading the file is the limit. */
#define MOST_USEFUL_THREADS 8

struct hand {
	struct pool *pool;
	pthread_t thread;
	struct work work;
	struct piece piece;
};

struct pool {
	struct armspe_recording *recording;
	const struct job *job;
	struct hand *hands;
	uint64_t earlier_bytes, total_bytes; /* for progress */
	uint64_t generation;

	pthread_mutex_t lock; /* for all that follows */
	pthread_cond_t turn_changed;
	struct splitter splitter;
	uint64_t pieces_given, pieces_committed;
	enum armspe_status status;
};

unsigned int armspe_default_threads(void)
{
	cpu_set_t cpus;

	if (sched_getaffinity(0, sizeof(cpus), &cpus))
		return MOST_USEFUL_THREADS;
	return (unsigned int)MIN(CPU_COUNT(&cpus), MOST_USEFUL_THREADS);
}

unsigned int spe_thread_count(const struct armspe_scan *scan)
{
	return MIN(MAX(scan->threads, 1), ARMSPE_MAX_THREADS);
}

/* The functions from here to run_hand() are called with the lock held. */

static void note_status(struct pool *pool, enum armspe_status status,
			const struct armspe_error *error)
{
	if (!status || pool->status)
		return;
	pool->status = status;
	if (error && error->status)
		pool->recording->error = *error;
	pthread_cond_broadcast(&pool->turn_changed);
}

static bool take_piece(struct pool *pool, struct hand *hand)
{
	const struct armspe_scan *scan = pool->job->scan;
	bool found = false;

	if (!pool->status)
		note_status(pool, spe_next_piece(&pool->splitter, &hand->piece, &found), NULL);
	if (found && scan->progress)
		scan->progress(scan->context, pool->earlier_bytes + pool->splitter.bytes_done,
			       pool->total_bytes);
	return found && !pool->status;
}

static void process_piece(struct pool *pool, struct hand *hand)
{
	struct capture *capture = pool->splitter.capture;
	struct capture_cpu *cpu = &capture->cpus.items[hand->piece.buffer.cpu + 1];
	struct work *work = &hand->work;
	enum armspe_status status;

	work->capture = capture;
	work->cpu = cpu;
	work->generation = pool->generation;
	work->records = 0;
	pthread_mutex_unlock(&pool->lock);
	status = spe_load_piece(capture, &hand->piece, &work->trace, &work->error);
	if (!status)
		status = pool->job->process(pool->job->context, work);
	pthread_mutex_lock(&pool->lock);
	cpu->records += work->records;
	note_status(pool, status, &work->error);
}

static void commit_piece(struct pool *pool, struct hand *hand, uint64_t number)
{
	enum armspe_status status;

	while (!pool->status && pool->pieces_committed != number)
		pthread_cond_wait(&pool->turn_changed, &pool->lock);
	if (pool->status)
		return;
	pthread_mutex_unlock(&pool->lock);
	status = pool->job->commit(pool->job->context, hand->work.thread);
	pthread_mutex_lock(&pool->lock);
	note_status(pool, status, NULL);
	pool->pieces_committed++;
	pthread_cond_broadcast(&pool->turn_changed);
}

static void *run_hand(void *argument)
{
	struct hand *hand = argument;
	struct pool *pool = hand->pool;

	pthread_mutex_lock(&pool->lock);
	while (take_piece(pool, hand)) {
		uint64_t number = pool->pieces_given++;

		process_piece(pool, hand);
		if (pool->job->commit)
			commit_piece(pool, hand, number);
	}
	pthread_mutex_unlock(&pool->lock);
	return NULL;
}

/* The caller's thread is one of the hands. If no more can be started, it does the work alone. */
static enum armspe_status run_hands(struct pool *pool, uint64_t bytes)
{
	uint64_t wanted = MIN(spe_thread_count(pool->job->scan), bytes / DUMP_SLICE + 1);
	unsigned int count = 1;

	pool->generation++;
	while (count < wanted &&
	       !pthread_create(&pool->hands[count].thread, NULL, run_hand, &pool->hands[count]))
		count++;
	run_hand(&pool->hands[0]);
	while (--count)
		pthread_join(pool->hands[count].thread, NULL);
	return pool->status;
}

/* Reading and decoding take turns, so that threads and maps never change under a look-up. */
static enum armspe_status run_pipe(struct pool *pool, struct capture *capture)
{
	if (capture->scanned)
		return spe_fail(&pool->recording->error, ARMSPE_E_UNSUPPORTED,
				"%s: a pipe can be scanned twice only with the rescan option",
				capture->name);
	capture->scanned = true;
	pool->total_bytes = 0;
	do {
		TRY(spe_read_pipe(capture));
		TRY(spe_settle(pool->recording));
		TRY(run_hands(pool, capture->held.ready_bytes));
		spe_release_trace(&capture->held);
	} while (!capture->held.ended);
	return ARMSPE_OK;
}

static enum armspe_status run_capture(struct pool *pool, struct capture *capture)
{
	enum armspe_status status;

	if (!capture->has_spe)
		return ARMSPE_OK;
	for (size_t i = 0; i < capture->cpus.count; i++)
		capture->cpus.items[i].records = 0;
	pool->splitter = (struct splitter){ .capture = capture,
					    .filter = pool->job->scan->filter,
					    .for_dump = pool->job->for_dump };
	if (capture->reader.is_stream) {
		status = run_pipe(pool, capture);
	} else {
		spe_rewind(capture);
		status = run_hands(pool, pool->total_bytes);
	}
	pool->earlier_bytes += pool->splitter.bytes_done;
	spe_free_splitter(&pool->splitter);
	return status;
}

enum armspe_status spe_run_job(struct armspe_recording *recording, const struct job *job)
{
	struct armspe_losses *losses = &recording->info.losses;
	unsigned int count = spe_thread_count(job->scan);
	enum armspe_status status = ARMSPE_OK;
	struct pool pool = {
		.recording = recording,
		.job = job,
		.hands = spe_pages_alloc(count * sizeof(*pool.hands)),
		.total_bytes = recording->info.trace_bytes,
		.lock = PTHREAD_MUTEX_INITIALIZER,
		.turn_changed = PTHREAD_COND_INITIALIZER,
	};

	if (!pool.hands)
		return ARMSPE_E_MEMORY;
	recording->was_dumped = job->for_dump;
	recording->filtered_to_nothing = false;
	losses->bad_bytes = losses->partial_records = losses->repeated_bytes = 0;
	for (unsigned int i = 0; i < count; i++) {
		pool.hands[i].pool = &pool;
		pool.hands[i].work.thread = i;
		pool.hands[i].work.piece = &pool.hands[i].piece;
	}
	for (size_t i = 0; !status && i < recording->captures.count; i++)
		status = run_capture(&pool, recording->captures.items[i]);
	spe_pages_free(pool.hands, count * sizeof(*pool.hands));
	return status;
}
