/* SPDX-License-Identifier: MIT */
/* Turns what the user wants recorded into perf commands. Trouble exits with a message. */
#ifndef DECODER_CLI_RECORD_PLAN_H
#define DECODER_CLI_RECORD_PLAN_H

#include <time.h>

#include "common/cli.h"
#include "common/sysfs.h"
#include "decoder/armspe.h"
#include "decoder/cli/record/command.h"

struct request {
	struct command events; /* the names as typed */
	struct armspe_selector common; /* what every record that they select has */
	uint64_t period, min_latency;
	bool jitter, physical, user_only, kernel_only, all_cpus, dry_run;
	const char *cpus, *pids, *output, *perf, *sysroot;
	struct cli_words perf_options, program;
};

/* One run of perf. Its command lacks the program, and the process if that is the program. */
struct recorder {
	struct command command;
	const char *output; /* one of the command's words */
	struct timespec changed; /* the output, before perf ran */
};

struct plan {
	struct recorder *recorders;
	size_t count;
};

/* names has commas between. */
void request_add_events(struct request *request, const char *names);
bool request_follows_program(const struct request *request);

struct plan plan_recording(const struct request *request, const struct sysfs_host *host);
void plan_free(struct plan *plan);

/* run.c: returns the exit status, which is the program's if perf did its part. */
int plan_run(struct plan *plan, const struct request *request);
/* The same as lines for a shell. */
void plan_print(struct plan *plan, const struct request *request);

#endif
