/* SPDX-License-Identifier: MIT */
/* The recorded machine's threads and maps, over time. */
#ifndef DECODER_MACHINE_MACHINE_H
#define DECODER_MACHINE_MACHINE_H

#include "decoder/armspe.h"
#include "decoder/support/bytes.h"
#include "decoder/support/dictionary.h"

#include <string.h>

#define KERNEL_NAME "[kernel.kallsyms]"
#define KERNEL_PID (-1)

static inline bool is_kernel_address(uint64_t address)
{
	return address >> 63;
}

static inline bool is_kernel_path(const char *path)
{
	return !strncmp(path, KERNEL_NAME, strlen(KERNEL_NAME));
}

/* The time of a record that has none: it sees the latest state. */
#define TIME_UNKNOWN (UINT64_MAX - 1)

/* The times or addresses for which an answer holds: from first, up to but not including end. */
struct span {
	uint64_t first, end;
};

#define WHOLE_SPAN ((struct span){ 0, UINT64_MAX })

static inline bool span_holds(struct span span, uint64_t value)
{
	return value - span.first < span.end - span.first;
}

/* Narrows a span around value, to stop at a point where the answer may change. */
static inline void span_stop_at(struct span *span, uint64_t value, uint64_t point)
{
	if (point <= value)
		span->first = MAX(span->first, point);
	else
		span->end = MIN(span->end, point);
}

/* What a thread is from some time on. */
struct thread_state {
	uint64_t time;
	uint64_t sequence; /* in the file, to order equal times */
	const char *comm; /* NULL after a fork, until it is inherited */
	int32_t pid, tid;
	int32_t parent_tid; /* for a fork; otherwise -1 */
};

/*
 * Start with { 0 }. Facts may be added in any order; settle, and then look up from any number
 * of threads. Functions that return bool give false when out of memory.
 */
struct machine {
	struct spe_dictionary names, threads, processes, files, build_ids;
	ARRAY_OF(struct thread_state) new_states, recent_forks;
	ARRAY_OF(struct process *) changed_processes;
	struct spe_arena maps;
	const struct armspe_map *kernel_map;
	uint64_t sequence;
};

bool spe_add_thread_state(struct machine *machine, struct thread_state state);
bool spe_settle_threads(struct machine *machine);
/* Its pid is -1 and its comm NULL where unknown. Narrows valid. */
struct thread_state spe_thread_at(const struct machine *machine, int32_t tid, uint64_t time,
				  struct span *valid);
void spe_free_threads(struct machine *machine);

/* The process gets a new address space: a copy of its parent's, or with -1 an empty one. */
bool spe_add_address_space(struct machine *machine, int32_t pid, uint64_t time, int32_t parent_pid);
/* file need not have its index; its path is from the machine's names. */
bool spe_add_map(struct machine *machine, struct armspe_map map, const struct armspe_file *file,
		 uint64_t time);
/* For files of this path that come with no build id of their own. */
bool spe_add_build_id(struct machine *machine, struct text path, const uint8_t *id, size_t size);
bool spe_settle_maps(struct machine *machine);

struct map_answer {
	const struct armspe_map *map; /* or NULL */
	struct span addresses, times;
};

struct map_answer spe_find_map(const struct machine *machine, int32_t pid, uint64_t address,
			       uint64_t time);
void spe_free_maps(struct machine *machine);

#endif
