/* SPDX-License-Identifier: MIT */
/* What one thread of a scan keeps: its decoder, and caches of the recording's look-ups. */
#ifndef DECODER_SCAN_WORKER_H
#define DECODER_SCAN_WORKER_H

#include "decoder/scan/pool.h"
#include "decoder/trace/data-src.h"

#define THREAD_CACHE_SIZE 4096
#define MAP_CACHE_BITS 12

struct cached_thread {
	struct span times;
	const char *comm;
	int32_t pid, tid;
};

struct cached_map {
	struct map_answer answer;
	int32_t pid;
};

struct lookup_caches {
	struct cached_thread threads[THREAD_CACHE_SIZE];
	struct cached_map maps[1 << MAP_CACHE_BITS];
};

struct armspe_worker {
	const struct armspe_recording *recording;
	uint64_t generation; /* of the caches */
	bool has_delivered;
	struct decoder decoder;
	struct armspe_record records[BATCH_SIZE];
	struct data_src_cache data_srcs;
	struct switch_reader switches;
	struct lookup_caches caches;
};

/* Empties the caches if the recording has changed. */
void spe_refresh_worker(struct armspe_worker *worker, uint64_t generation);

/* Sets pid, tid and comm in the first count of the worker's records. */
enum armspe_status spe_set_threads(struct armspe_worker *worker, struct work *work, size_t count);

/* armspe_map_at() for each record's PC, or for its data address. */
void spe_find_maps(struct armspe_worker *worker, const struct armspe_record *const *records,
		   size_t count, bool of_data, const struct armspe_map **maps);

#endif
