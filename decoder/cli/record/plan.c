// SPDX-License-Identifier: MIT
#include "decoder/cli/record/plan.h"

#include <err.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

/* The driver drops a period's low eight bits. */
#define PERIOD_STEP 256
/* The highest minimum that a PMU can state. */
#define SAFE_PERIOD 4096
/* What every PMU can filter on. The driver refuses an event that asks for more than it has. */
#define BASIC_EVENT_FILTER                                                        \
	(ARMSPE_BIT(ARMSPE_EVENT_RETIRED) | ARMSPE_BIT(ARMSPE_EVENT_L1D_REFILL) | \
	 ARMSPE_BIT(ARMSPE_EVENT_TLB_REFILL) | ARMSPE_BIT(ARMSPE_EVENT_MISPREDICTED))

/* The hardware passes a record of any of the chosen types, but only with all the chosen events. */
static void add_event(struct request *request, const char *name)
{
	struct armspe_selector selector, *common = &request->common;
	struct armspe_error error;

	if (armspe_selector_parse(&selector, name, &error))
		errx(EXIT_TROUBLE, "%s", error.message);
	if (request->events.count == 1)
		*common = selector;
	common->ops = common->ops && selector.ops ? common->ops | selector.ops : 0;
	common->events &= selector.events;
}

void request_add_events(struct request *request, const char *names)
{
	do {
		int length;

		names += strspn(names, ", ");
		length = (int)strcspn(names, ", ");
		add_event(request, command_add(&request->events, "%.*s", length, names));
		names += length;
	} while (names[strspn(names, ", ")]);
}

bool request_follows_program(const struct request *request)
{
	return !request->all_cpus && !request->cpus && !request->pids;
}

/* The CPUs on which to use a PMU; perhaps none. */
static struct cpu_set cpus_for(const struct sysfs_pmu *pmu, const struct cpu_set *wanted)
{
	return cpu_set_and(&pmu->cpus, wanted);
}

static bool is_used(const struct sysfs_pmu *pmu, const struct cpu_set *wanted)
{
	struct cpu_set cpus = cpus_for(pmu, wanted);

	return cpu_set_count(&cpus);
}

static struct cpu_set wanted_cpus(const struct request *request, const struct sysfs_host *host)
{
	struct cpu_set wanted = host->online, without = sysfs_cpus_without_spe(host);

	if (request->cpus && !cpu_set_parse(&wanted, request->cpus))
		errx(EXIT_TROUBLE, "--cpu takes a list such as 0-3,7, not '%s'", request->cpus);
	for (unsigned int cpu = 0; cpu < SYSFS_MAX_CPUS; cpu++)
		if (cpu_set_has(&wanted, cpu) && !cpu_set_has(&host->online, cpu))
			errx(EXIT_TROUBLE, "--cpu: CPU %u is not online; these are: %s", cpu,
			     cpu_set_text(&host->online).text);
	without = cpu_set_and(&without, &wanted);
	if (cpu_set_count(&without) == cpu_set_count(&wanted))
		errx(EXIT_TROUBLE, "CPUs %s have no SPE PMU; see 'armspe host'",
		     cpu_set_text(&wanted).text);
	if (cpu_set_count(&without))
		warnx("CPUs %s have no SPE PMU: what runs there is not recorded",
		      cpu_set_text(&without).text);
	return wanted;
}

/* One period for all PMUs, or a record would stand for more work on some cores than on others. */
static uint64_t choose_period(const struct request *request, const struct sysfs_host *host,
			      const struct cpu_set *wanted)
{
	const char *slowest = NULL;
	uint64_t period = request->period;

	for (size_t i = 0; i < host->spe_pmu_count; i++) {
		const struct sysfs_pmu *pmu = &host->spe_pmus[i];
		uint64_t minimum = pmu->min_interval ? pmu->min_interval : SAFE_PERIOD;

		if (is_used(pmu, wanted) && minimum > period) {
			period = minimum;
			slowest = pmu->name;
		}
	}
	period += -period % PERIOD_STEP;
	if (request->period && period != request->period)
		warnx("the period is raised to %" PRIu64 ", %s%s", period,
		      slowest ? "the minimum of " : "a multiple of 256", slowest ? slowest : "");
	return period;
}

static void add_pmu(struct command *command, const struct request *request,
		    const struct sysfs_pmu *pmu, uint64_t period)
{
	static const char *const type_filters[ARMSPE_OP_COUNT] = {
		[ARMSPE_OP_LOAD] = "load_filter",
		[ARMSPE_OP_STORE] = "store_filter",
		[ARMSPE_OP_BRANCH] = "branch_filter",
	};
	uint64_t events = request->common.events &
			  (pmu->event_filter ? pmu->event_filter : BASIC_EVENT_FILTER);

	command_add(command, "-e");
	command_add(command, "%s/ts_enable=1,period=%" PRIu64, pmu->name, period);
	if (request->physical)
		command_extend(command, ",pa_enable=1");
	if (request->jitter)
		command_extend(command, ",jitter=1");
	for (unsigned int op = ARMSPE_OP_LOAD; op < ARMSPE_OP_COUNT; op++)
		if (request->common.ops >> op & 1)
			command_extend(command, ",%s=1", type_filters[op]);
	if (events)
		command_extend(command, ",event_filter=0x%" PRIx64, events);
	if (request->min_latency)
		command_extend(command, ",min_latency=%" PRIu64, request->min_latency);
	command_extend(command, "/%s%s", request->user_only ? "u" : "",
		       request->kernel_only ? "k" : "");
}

/* A perf of unknown version counts as old: one perf for each PMU works with any. */
static bool traces_several_pmus(const char *perf)
{
	static const char prefix[] = "perf version ";
	struct command command = { 0 };
	char text[64] = "", *end;
	unsigned long major;
	int ends[2];
	pid_t pid;

	if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends))
		err(EXIT_TROUBLE, "asking for perf's version");
	command_add(&command, "%s", perf);
	command_add(&command, "--version");
	pid = command_start(&command, ends[1]);
	command_free(&command);
	close(ends[1]);
	shutdown(ends[0], SHUT_WR);
	recv(ends[0], text, sizeof(text) - 1, MSG_WAITALL);
	close(ends[0]);
	if (pid > 0)
		command_wait(pid);
	if (strncmp(text, prefix, strlen(prefix)) != 0)
		return false;
	major = strtoul(text + strlen(prefix), &end, 10);
	return major > 6 || (major == 6 && *end == '.' && strtoul(end + 1, NULL, 10) >= 12);
}

/* pmu is the only one that it records, if there are other recorders; else NULL. */
static struct command *add_recorder(struct plan *plan, const struct request *request,
				    const struct sysfs_pmu *pmu, struct cpu_set cpus)
{
	struct recorder *recorder = &plan->recorders[plan->count++];
	struct command *command = &recorder->command;

	command_add(command, "%s", request->perf);
	command_add(command, "record");
	command_add(command, "-o");
	recorder->output = command_add(command, "%s%s%s", request->output, pmu ? "." : "",
				       pmu ? pmu->name : "");
	/* Maps of data name variables, and tell shared memory from private. */
	if (request->common.ops != 1 << ARMSPE_OP_BRANCH)
		command_add(command, "--data");
	if (request->cpus) {
		command_add(command, "-C");
		command_add(command, "%s", cpu_set_text(&cpus).text);
	} else if (request->pids) {
		command_add(command, "-p");
		command_add(command, "%s", request->pids);
	} else if (request->all_cpus) {
		command_add(command, "-a");
	}
	command_add_all(command, request->perf_options);
	return command;
}

struct plan plan_recording(const struct request *request, const struct sysfs_host *host)
{
	struct plan plan = { .recorders = calloc(host->spe_pmu_count, sizeof(*plan.recorders)) };
	struct cpu_set wanted = wanted_cpus(request, host);
	uint64_t period = choose_period(request, host, &wanted);
	struct command *command = NULL;
	size_t used = 0;
	bool apart;

	if (!plan.recorders)
		err(EXIT_TROUBLE, "planning");
	for (size_t i = 0; i < host->spe_pmu_count; i++)
		used += is_used(&host->spe_pmus[i], &wanted);
	/* With -C, perf opens each event on all those CPUs, and a PMU refuses any but its own. */
	apart = used > 1 && (request->cpus || !traces_several_pmus(request->perf));
	if (apart && !strcmp(request->output, "-"))
		errx(EXIT_TROUBLE, "this takes one perf for each SPE PMU, so -o must name a file");
	for (size_t i = 0; i < host->spe_pmu_count; i++) {
		const struct sysfs_pmu *pmu = &host->spe_pmus[i];

		if (!is_used(pmu, &wanted))
			continue;
		if (apart || !command)
			command = add_recorder(&plan, request, apart ? pmu : NULL,
					       cpus_for(pmu, &wanted));
		add_pmu(command, request, pmu, period);
	}
	return plan;
}

void plan_free(struct plan *plan)
{
	for (size_t i = 0; i < plan->count; i++)
		command_free(&plan->recorders[i].command);
	free(plan->recorders);
}
