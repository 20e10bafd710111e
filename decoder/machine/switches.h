/* SPDX-License-Identifier: MIT */
/* Which thread ran on a CPU, over time. Long histories move to a temporary file. */
#ifndef DECODER_MACHINE_SWITCHES_H
#define DECODER_MACHINE_SWITCHES_H

#include "decoder/machine/machine.h"
#include "decoder/support/io.h"

#define SWITCHES_IN_BLOCK 256

struct task {
	int32_t pid, tid;
};

#define NO_TASK ((struct task){ -1, -1 })

struct task_switch {
	uint64_t time;
	struct task task;
};

struct switch_block {
	uint64_t time; /* of its first switch */
	uint64_t offset; /* in the temporary file */
};

/* Start with { 0 }. */
struct switch_log {
	ARRAY_OF(struct switch_block) spilled;
	ARRAY_OF(struct task_switch) recent;
	bool unsorted;
};

/* A reader's copy of one spilled block. Start with { 0 }. */
struct switch_reader {
	const struct switch_log *log;
	size_t block;
	struct task_switch switches[SWITCHES_IN_BLOCK];
};

/* False if out of memory. */
bool spe_add_switch(struct switch_log *log, uint64_t time, struct task task);
void spe_settle_switches(struct switch_log *log);
enum armspe_status spe_spill_switches(struct switch_log *log, struct spill *spill,
				      struct armspe_error *error);

/* Leaves *task alone if the log does not say. Narrows valid. */
enum armspe_status spe_task_at(const struct switch_log *log, const struct spill *spill,
			       struct switch_reader *reader, uint64_t time, struct task *task,
			       struct span *valid, struct armspe_error *error);
void spe_free_switches(struct switch_log *log);

#endif
