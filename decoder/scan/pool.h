/* SPDX-License-Identifier: MIT */
/* Runs a job over all the pieces of a recording, on several threads. */
#ifndef DECODER_SCAN_POOL_H
#define DECODER_SCAN_POOL_H

#include "decoder/recording.h"
#include "decoder/scan/splitter.h"

/* A piece, ready to decode. */
struct work {
	unsigned int thread;
	const struct capture *capture;
	const struct capture_cpu *cpu;
	const struct piece *piece;
	struct trace trace;
	uint64_t generation; /* changes when more of a pipe's threads and maps are known */
	uint64_t records; /* for the job to set */
	struct armspe_error error;
};

struct job {
	const struct armspe_scan *scan; /* for its threads, filter and progress */
	bool for_dump;
	void *context;
	enum armspe_status (*process)(void *context, struct work *work);
	/* Optional: follows process, one thread at a time, in the order of the pieces. */
	enum armspe_status (*commit)(void *context, unsigned int thread);
};

unsigned int spe_thread_count(const struct armspe_scan *scan);
enum armspe_status spe_run_job(struct armspe_recording *recording, const struct job *job);

#endif
