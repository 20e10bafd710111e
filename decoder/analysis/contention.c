// SPDX-License-Identifier: MIT
/*
 * Finds the contended cache lines. Most lines are sampled once, so there can be as many as
 * records: each gets a few words, in one table for all threads. The table is cut into shards
 * with a lock each, and a thread takes a lock when it has a queue of accesses for the shard.
 */
#include <pthread.h>
#include <stdlib.h>

#include "decoder/analysis/analysis.h"
#include "decoder/analysis/ranking.h"

#define SHARD_BITS 6
#define SHARDS (1U << SHARD_BITS)
#define QUEUE_LENGTH 64

/* A line's key is a space, with a process or file in the low half, and an address in it. */
enum {
	SPACE_WORD,
	ADDRESS_WORD,
	LINE_WORDS
};

#define SPACE_PHYSICAL (UINT64_C(0) << 32)
#define SPACE_KERNEL (UINT64_C(1) << 32)
#define SPACE_PROCESS (UINT64_C(2) << 32)
#define SPACE_FILE (UINT64_C(3) << 32)

struct access {
	uint64_t key[LINE_WORDS];
	uint32_t flags;
	int32_t tid;
	int16_t cpu;
	bool has_encoding;
};

/* The counts only rank lines, so they may stop at their maximum. */
struct line {
	uint32_t accesses, snoops, unsourced_misses;
	int32_t tid; /* of any one access */
	int16_t cpu;
	bool several_cpus, several_threads, unknown_thread, unknown_encoding, written;
};

struct queue {
	struct access accesses[QUEUE_LENGTH];
	uint32_t hashes[QUEUE_LENGTH];
	size_t count;
};

struct shard {
	pthread_mutex_t lock;
	struct groups lines;
};

struct contention {
	struct shard shards[SHARDS];
	struct groups chosen; /* in the order of rank */
	struct queue queues[]; /* by thread, then by shard */
};

struct contention *spe_contention_new(unsigned int threads)
{
	struct contention *contention =
		calloc(1, sizeof(*contention) + sizeof(struct queue) * threads * SHARDS);

	if (!contention)
		return NULL;
	for (size_t i = 0; i < SHARDS; i++) {
		pthread_mutex_init(&contention->shards[i].lock, NULL);
		contention->shards[i].lines = groups_empty(LINE_WORDS, sizeof(struct line));
	}
	contention->chosen = groups_empty(LINE_WORDS, 0);
	return contention;
}

void spe_contention_free(struct contention *contention)
{
	if (!contention)
		return;
	for (size_t i = 0; i < SHARDS; i++) {
		pthread_mutex_destroy(&contention->shards[i].lock);
		spe_groups_clear(&contention->shards[i].lines);
	}
	spe_groups_clear(&contention->chosen);
	free(contention);
}

static inline uint32_t find_line(const struct armspe_analysis *analysis, const struct chunk *chunk,
				 const struct armspe_record *record, uint64_t *key)
{
	uint64_t space = SPACE_KERNEL, address = record->va;

	if (record->has & ARMSPE_HAS_PA && record->pa) {
		space = SPACE_PHYSICAL;
		address = record->pa;
	} else if (!is_kernel_address(address)) {
		const struct armspe_map *map = armspe_map_at(chunk->worker, record, address);

		space = SPACE_PROCESS | (uint32_t)record->pid;
		if (map && map->shared) {
			space = SPACE_FILE | map->file->index;
			address += map->offset - map->start;
		}
	}
	key[SPACE_WORD] = space;
	key[ADDRESS_WORD] = address & -analysis->results.line_size;
	return groups_hash(key, LINE_WORDS);
}

static void count_up(uint32_t *count, bool condition)
{
	*count += condition & (*count != UINT32_MAX);
}

static void add_access(struct line *line, const struct access *access)
{
	if (!line->accesses) {
		line->cpu = access->cpu;
		line->tid = access->tid;
	}
	count_up(&line->accesses, true);
	count_up(&line->snoops, access->flags & FLAG(SNOOPS));
	count_up(&line->unsourced_misses, access->flags & FLAG(UNSOURCED_MISSES));
	line->several_cpus |= access->cpu != line->cpu;
	line->several_threads |= access->tid != line->tid;
	line->unknown_thread |= access->tid <= 0;
	line->unknown_encoding |= !access->has_encoding;
	line->written |= !!(access->flags & (FLAG(STORES) | FLAG(LOCKED)));
}

static bool empty_queue(struct shard *shard, struct queue *queue)
{
	bool done = true;

	pthread_mutex_lock(&shard->lock);
	spe_groups_prefetch(&shard->lines, queue->hashes, queue->count);
	for (size_t i = 0; done && i < queue->count; i++) {
		const struct access *access = &queue->accesses[i];
		size_t place =
			groups_place(&shard->lines, access->key, LINE_WORDS, queue->hashes[i]);

		done = place;
		if (place)
			add_access(groups_value(&shard->lines, place - 1), access);
	}
	pthread_mutex_unlock(&shard->lock);
	queue->count = 0;
	return done;
}

bool spe_contention_consume(const struct armspe_analysis *analysis, const struct chunk *chunk,
			    unsigned int thread)
{
	struct contention *contention = analysis->contention;

	for (size_t i = 0; i < chunk->count; i++) {
		const struct armspe_record *record = chunk->records[i];
		uint64_t key[LINE_WORDS];
		struct queue *queue;
		uint32_t hash, shard;

		if (!(chunk->flags[i] & FLAG(WITH_ADDRESS)))
			continue;
		hash = find_line(analysis, chunk, record, key);
		shard = hash >> (32 - SHARD_BITS);
		queue = &contention->queues[thread * SHARDS + shard];
		queue->hashes[queue->count] = hash;
		queue->accesses[queue->count++] = (struct access){
			.key = { key[SPACE_WORD], key[ADDRESS_WORD] },
			.flags = chunk->flags[i],
			.tid = record->tid,
			.cpu = (int16_t)record->cpu,
			.has_encoding = record->core->encoding,
		};
		if (queue->count == QUEUE_LENGTH && !empty_queue(&contention->shards[shard], queue))
			return false;
	}
	return true;
}

static bool has_one_thread(const struct line *line)
{
	return !line->several_threads && !line->unknown_thread;
}

/*
 * Whether a line looks contended without a snoop to prove it: stores never report one, nor
 * does a core with no known encoding. Where loads would have, a thread that merely moved
 * between CPUs is not enough.
 */
static bool is_shared_and_written(const struct line *line)
{
	if (!line->written)
		return false;
	if (!line->several_cpus)
		return line->cpu < 0 && line->several_threads;
	return !has_one_thread(line) || line->unknown_encoding;
}

static bool offer_lines(const struct groups *lines, struct ranking *ranking,
			struct armspe_results *results)
{
	for (size_t i = 0; i < lines->count; i++) {
		const struct line *line = groups_value(lines, i);
		struct candidate candidate = { .scores = { line->snoops, line->accesses },
					       .key = groups_key(lines, i) };

		if (!line->snoops && !is_shared_and_written(line))
			continue;
		/* One thread's misses say more about the size of a cache than about contention. */
		if (is_shared_and_written(line) && !has_one_thread(line))
			candidate.scores[0] += line->unsourced_misses;
		results->lines.full_count++;
		results->snooped_lines += line->snoops > 0;
		if (!spe_ranking_offer(ranking, candidate))
			return false;
	}
	return true;
}

static bool choose_lines(struct armspe_analysis *analysis, struct ranking *ranking)
{
	struct contention *contention = analysis->contention;

	for (size_t i = 0; i < (size_t)analysis->request.threads * SHARDS; i++)
		if (!empty_queue(&contention->shards[i % SHARDS], &contention->queues[i]))
			return false;
	for (size_t i = 0; i < SHARDS; i++)
		if (!offer_lines(&contention->shards[i].lines, ranking, &analysis->results))
			return false;
	spe_ranking_sort(ranking);
	for (size_t i = 0; i < ranking->best.count; i++) {
		const uint64_t *key = ranking->best.items[i].key;

		if (!spe_groups_add(&contention->chosen, key, groups_hash(key, LINE_WORDS)))
			return false;
	}
	return true;
}

bool spe_contention_rank(struct armspe_analysis *analysis)
{
	struct ranking ranking = { .limit = analysis->request.line_limit, .key_words = LINE_WORDS };
	bool done = choose_lines(analysis, &ranking);

	free(ranking.best.items);
	for (size_t i = 0; i < SHARDS; i++)
		spe_groups_clear(&analysis->contention->shards[i].lines);
	return done;
}

void spe_contention_select(const struct armspe_analysis *analysis, struct chunk *chunk)
{
	uint64_t *ranks = chunk->columns[ARMSPE_KEY_CONTENDED_LINE * KEY_WORDS];
	size_t kept = 0;

	for (size_t i = 0; i < chunk->count; i++) {
		uint64_t key[LINE_WORDS];
		uint32_t hash = find_line(analysis, chunk, chunk->records[i], key);
		size_t place = groups_search(&analysis->contention->chosen, key, LINE_WORDS, hash);

		chunk->records[kept] = chunk->records[i];
		ranks[kept] = place - 1;
		kept += place > 0;
	}
	chunk->count = kept;
}

uint64_t spe_contention_pa(const struct contention *contention, size_t rank)
{
	const uint64_t *key = groups_key(&contention->chosen, rank);

	return key[SPACE_WORD] == SPACE_PHYSICAL ? key[ADDRESS_WORD] : 0;
}
