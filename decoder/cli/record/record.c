// SPDX-License-Identifier: MIT
#include <err.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "decoder/cli/commands.h"
#include "decoder/cli/host/causes.h"
#include "decoder/cli/record/plan.h"

#define MAX_PERIOD UINT64_C(0xffffff00)
#define MAX_MIN_LATENCY UINT64_C(4095)

static void add_events(const struct cli_option *option, const char *value)
{
	request_add_events(option->target, value);
}

static void check_request(const struct request *request)
{
	if (request->period > MAX_PERIOD)
		errx(EXIT_TROUBLE, "--period is at most %" PRIu64, MAX_PERIOD);
	if (request->min_latency > MAX_MIN_LATENCY)
		errx(EXIT_TROUBLE, "--min-latency is at most %" PRIu64, MAX_MIN_LATENCY);
	if (request->pids && (request->all_cpus || request->cpus))
		errx(EXIT_TROUBLE, "--pid does not go with --all-cpus or --cpu");
	if (request->user_only && request->kernel_only)
		errx(EXIT_TROUBLE, "--all-user does not go with --all-kernel");
	if (request_follows_program(request) && !request->program.count)
		errx(EXIT_TROUBLE, "say what to record: -- COMMAND, --pid, --cpu or --all-cpus");
}

static void require_spe(const struct sysfs_host *host)
{
	struct causes causes = causes_of_no_spe(host);

	if (host->spe_pmu_count)
		return;
	warnx("this machine has no SPE PMU. Likely causes:");
	causes_print(&causes, stderr);
	exit(EXIT_TROUBLE);
}

/* Not a pipe, nor a device such as /dev/null. */
static bool is_kept(const char *capture)
{
	struct stat status;

	return strcmp(capture, "-") != 0 &&
	       (stat(capture, &status) || S_ISREG(status.st_mode) || S_ISDIR(status.st_mode));
}

/* perf up to 6.12 stores only the first CPU's MIDR. */
static void write_midrs(const struct sysfs_host *host, const char *capture)
{
	struct command names = { 0 };
	const char *path = command_add(&names, "%s.midrs", capture);
	const char *draft = command_add(&names, "%s.%d", path, getpid());
	FILE *file = fopen(draft, "wxe");

	if (!file)
		err(EXIT_TROUBLE, "cannot write %s", path);
	for (unsigned int cpu = 0; cpu < SYSFS_MAX_CPUS; cpu++)
		if (sysfs_cpu_midr(host, cpu))
			fprintf(file, "%u 0x%08" PRIx32 "\n", cpu, sysfs_cpu_midr(host, cpu));
	if (fclose(file)) {
		warn("cannot write %s", path);
		unlink(draft);
		exit(EXIT_TROUBLE);
	}
	/* perf keeps the previous capture under this name. */
	rename(path, command_add(&names, "%s.old.midrs", capture));
	if (rename(draft, path))
		err(EXIT_TROUBLE, "cannot write %s", path);
	command_free(&names);
}

static struct timespec change_time(const char *path)
{
	struct stat status;

	return stat(path, &status) ? (struct timespec){ 0 } : status.st_ctim;
}

/* For when perf has left the capture as it was. */
static void take_back_midrs(const char *capture)
{
	struct command names = { 0 };
	const char *path = command_add(&names, "%s.midrs", capture);

	unlink(path);
	rename(command_add(&names, "%s.old.midrs", capture), path);
	command_free(&names);
}

static const char *fitting_analysis(const struct request *request)
{
	for (size_t i = 0; i < request->events.count; i++)
		if (!strncasecmp(request->events.words[i], "c2c", strlen("c2c")))
			return "c2c";
	return request->common.ops == 1 << ARMSPE_OP_BRANCH ? "branches" : "report";
}

static void print_next_step(const struct plan *plan, const struct request *request,
			    const struct sysfs_host *host)
{
	struct command command = { 0 };

	command_add(&command, "armspe");
	command_add(&command, "%s", fitting_analysis(request));
	for (size_t i = 0; i < request->events.count; i++) {
		if (!i) {
			command_add(&command, "--event");
			command_add(&command, "%s", request->events.words[i]);
		} else {
			command_extend(&command, ",%s", request->events.words[i]);
		}
	}
	/* Where no file of MIDRs is written, the cores have to be named. */
	if (host->cluster_count > 1 && (request->dry_run || !is_kept(plan->recorders[0].output))) {
		command_add(&command, "--core");
		command_add(&command, "%s", "");
		for (size_t i = 0; i < host->cluster_count; i++)
			command_extend(&command, "%s%s=0x%08" PRIx32, i ? "," : "",
				       cpu_set_text(&host->clusters[i].cpus).text,
				       host->clusters[i].midr);
	}
	for (size_t i = 0; i < plan->count; i++) {
		const char *path = plan->recorders[i].output;

		command_add(&command, "%s%s", path[0] == '-' && path[1] ? "./" : "", path);
	}
	fflush(stdout);
	fputs("To read the recording:\n  ", stderr);
	command_print(&command, stderr);
	fputc('\n', stderr);
	command_free(&command);
}

/* The MIDRs come first, so that a recording that is killed has them too. */
static int record(struct plan *plan, const struct request *request, const struct sysfs_host *host)
{
	bool complete = true;
	int status;

	for (struct recorder *each = plan->recorders; each < plan->recorders + plan->count;
	     each++) {
		each->changed = change_time(each->output);
		if (is_kept(each->output))
			write_midrs(host, each->output);
	}
	status = plan_run(plan, request);
	for (struct recorder *each = plan->recorders; each < plan->recorders + plan->count;
	     each++) {
		struct timespec changed = change_time(each->output);

		if (status && is_kept(each->output) && changed.tv_sec == each->changed.tv_sec &&
		    changed.tv_nsec == each->changed.tv_nsec) {
			take_back_midrs(each->output);
			complete = false;
		}
	}
	if (complete)
		print_next_step(plan, request, host);
	return status;
}

static int run(const struct cli_command *command, int argc, char **argv)
{
	struct request request = { .output = "perf.data", .perf = "perf" };
	const struct cli_option options[] = {
		CLI_OPTION(
			"event", "LIST", add_events, &request,
			"branch-misses, cache-misses, llc-misses, tlb-misses, loads, stores,\n"
			"                          branches, c2c, br_mis_pred...; by default everything",
			.letter = 'e'),
		CLI_OPTION("output", "FILE", cli_text, &request.output, "the default is perf.data",
			   .letter = 'o'),
		CLI_OPTION("period", "N", cli_number, &request.period,
			   "sample every Nth operation; by default as often as all PMUs allow",
			   .letter = 'c'),
		CLI_OPTION("min-latency", "CYCLES", cli_number, &request.min_latency,
			   "only operations that take at least this long"),
		CLI_OPTION("jitter", NULL, cli_flag, &request.jitter, "vary the period at random"),
		CLI_OPTION("phys-data", NULL, cli_flag, &request.physical,
			   "physical addresses too; this needs privilege"),
		CLI_OPTION("all-user", NULL, cli_flag, &request.user_only, "only user code"),
		CLI_OPTION("all-kernel", NULL, cli_flag, &request.kernel_only, "only kernel code"),
		CLI_OPTION("all-cpus", NULL, cli_flag, &request.all_cpus,
			   "record everything that runs", .letter = 'a'),
		CLI_OPTION("cpu", "LIST", cli_text, &request.cpus,
			   "record everything that runs on these CPUs", .letter = 'C'),
		CLI_OPTION("pid", "LIST", cli_text, &request.pids, "record these running processes",
			   .letter = 'p'),
		CLI_OPTION("perf", "PROGRAM", cli_text, &request.perf, "the perf to run"),
		CLI_OPTION("perf-option", "WORD", cli_append, &request.perf_options,
			   "add a word to perf's command, as in --perf-option=-m,64M"),
		CLI_OPTION("sysroot", "DIR", cli_text, &request.sysroot,
			   "read DIR/sys in place of /sys"),
		CLI_OPTION("dry-run", NULL, cli_flag, &request.dry_run,
			   "print the command, and run nothing", .letter = 'n'),
		{ 0 },
	};
	int status = EXIT_SUCCESS;
	struct sysfs_host host;
	struct plan plan;

	request.program = cli_parse(command, argc, argv, options);
	check_request(&request);
	sysfs_read_host(&host, request.sysroot);
	require_spe(&host);
	plan = plan_recording(&request, &host);
	if (request.dry_run) {
		plan_print(&plan, &request);
		print_next_step(&plan, &request, &host);
	} else {
		status = record(&plan, &request, &host);
	}
	plan_free(&plan);
	sysfs_free_host(&host);
	command_free(&request.events);
	free(request.perf_options.items);
	return status;
}

const struct cli_command record_command = {
	.name = "record",
	.operands = "[--] [COMMAND [ARGUMENT]...]",
	.summary = "Run perf record on all of this machine's SPE PMUs.",
	.example = "armspe record -e branch-misses -e cache-misses -- ./program",
	.max_operands = SIZE_MAX,
	.runs_program = true,
	.run = run,
};
