// SPDX-License-Identifier: MIT
#include <err.h>
#include <string.h>

#include "common/suggest.h"
#include "common/sysfs.h"
#include "generator/base/arena.h"
#include "generator/base/text.h"
#include "generator/cli/commands.h"
#include "generator/topdown/print.h"

#define LEVEL_1 "TopdownL1"
#define OUTPUT_PATH "perf-stat.txt"
#define USUAL_COUNTERS 6
#define PMU_NAME_CHARACTERS "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_-."

struct request {
	const char *from, *pmu, *revision, *sysroot;
	struct cli_words metrics;
	uint64_t counters;
	unsigned int split, format;
	struct strings names; /* of groups and metrics */
};

static const char *why_not(const struct cpu *cpu, const char *name)
{
	struct suggestion nearest = { .word = name };
	struct strings groups = { 0 };

	if (!cpu->event_set || !cpu->event_set->metrics.count)
		return arena_printf("%s has no published metrics", cpu->name);
	vec_each(metric, &cpu->event_set->metrics) {
		suggestion_offer(&nearest, metric->name);
		vec_each(group, &metric->groups) {
			suggestion_offer(&nearest, group);
			if (!strings_contain(&groups, group))
				vec_push(&groups, group);
		}
	}
	strings_sort(&groups);
	vec_push(&groups, "all");
	return arena_printf("%s has no %s\n--metrics takes: %s", cpu->name,
			    strcmp(name, LEVEL_1) ? arena_printf("metric or group '%s'%s", name,
								 suggestion_hint(&nearest)) :
						    "published level 1 topdown formulas",
			    strings_join(&groups, ", "));
}

/* Says why, and adds nothing, if the core lacks one of the metrics. */
static void add_plan(struct plans *plans, const struct request *request, struct plan settings)
{
	struct plan *plan = arena_new(struct plan);

	*plan = settings;
	if (plan->pmu && (!*plan->pmu || plan->pmu[strspn(plan->pmu, PMU_NAME_CHARACTERS)]))
		errx(EXIT_TROUBLE, "'%s' is not the name of a PMU", one_line(plan->pmu));
	plan->counters = request->counters ? (uint32_t)request->counters : plan->cpu->counters;
	if (!plan->counters)
		plan->counters = USUAL_COUNTERS;
	vec_each(name, &request->names) {
		if (!plan_add_metrics(plan, name)) {
			warnx("%s", why_not(plan->cpu, name));
			return;
		}
	}
	plan_make_groups(plan);
	if (plan->revision_assumed)
		warnx("these are the formulas of %s %s and later; give --revision for an earlier one",
		      plan->cpu->name, release_text(midr_release(plan->midr)));
	vec_push(plans, plan);
}

static struct plans plan_named_cpu(const struct database *db, const struct request *request,
				   const char *name)
{
	struct plan plan = { .pmu = request->pmu };
	struct plans plans = { 0 };
	uint32_t release;

	plan.cpu = cpu_primary(require_cpu(db, name, &plan.midr));
	if (request->revision) {
		if (!release_parse(request->revision, &release))
			errx(EXIT_TROUBLE, "--revision takes the form r0p2, not '%s'",
			     request->revision);
		plan.midr = midr_make(plan.cpu->implementer->id, plan.cpu->part, release);
	}
	add_plan(&plans, request, plan);
	return plans;
}

/* Whether the CPUs are all one kind of core, whatever their revisions. */
static bool is_one_kind(const struct sysfs_host *host, const struct cpu_set *cpus, uint32_t midr)
{
	for (size_t i = 0; i < host->cluster_count; i++) {
		const struct sysfs_cluster *cluster = &host->clusters[i];
		struct cpu_set both = cpu_set_and(&cluster->cpus, cpus);

		if (cpu_set_count(&both) &&
		    (midr_part(cluster->midr) != midr_part(midr) ||
		     midr_implementer(cluster->midr) != midr_implementer(midr)))
			return false;
	}
	return true;
}

static struct plans plan_host(const struct database *db, const struct request *request)
{
	struct plans plans = { 0 };
	struct sysfs_host host;
	size_t matches = 0;

	if (request->revision)
		errx(EXIT_TROUBLE, "--revision needs the name of a CPU");
	sysfs_read_host(&host, request->sysroot);
	if (!host.cluster_count)
		errx(EXIT_TROUBLE,
		     "this is not an AArch64 machine; name a CPU, as in: cpudb topdown neoverse-v2");
	for (size_t i = 0; i < host.core_pmu_count; i++) {
		const struct sysfs_pmu *pmu = &host.core_pmus[i];
		struct plan plan = { cpu_by_midr(db, pmu->midr), pmu->midr,
				     .shares_machine = host.core_pmu_count > 1 };

		if (request->pmu && strcmp(request->pmu, pmu->name) != 0)
			continue;
		matches++;
		if (plan.shares_machine)
			plan.pmu = arena_printf("%s", pmu->name);
		if (!pmu->midr)
			warnx("the CPUs of %s are offline", pmu->name);
		else if (!is_one_kind(&host, &pmu->cpus, pmu->midr))
			warnx("%s serves several kinds of core; name one, and keep the program on it with taskset",
			      pmu->name);
		else if (!plan.cpu)
			warnx("%s serves an unknown core, MIDR 0x%08x", pmu->name, pmu->midr);
		else
			add_plan(&plans, request, plan);
	}
	if (!matches)
		warnx("this machine has no core PMU%s%s", request->pmu ? " named " : "",
		      or_empty(request->pmu));
	sysfs_free_host(&host);
	return plans;
}

static void print_command(const struct request *request, const struct plans *plans)
{
	const char *command = plans_command(plans, OUTPUT_PATH);

	if (request->format == FORMAT_JSON) {
		fputs(plans_json(plans, command), stdout);
		return;
	}
	puts(command);
	fflush(stdout);
	fputs("Run that with your program at its end, then repeat this command with --from " OUTPUT_PATH
	      "\n",
	      stderr);
}

static void print_breakdown(const struct request *request, const struct plans *plans)
{
	bool is_stdin = !strcmp(request->from, "-"), has_counts = false;
	const char *name = is_stdin ? "standard input" : request->from, *error;
	FILE *in = is_stdin ? stdin : fopen(name, "re");
	struct tallies tallies = { 0 };

	if (!in)
		errx(EXIT_TROUBLE, "%s", file_error(name));
	vec_each(plan, plans) {
		struct tally *tally = arena_new(struct tally);

		*tally = (struct tally){ .plan = plan, .split = request->split };
		vec_push(&tallies, tally);
	}
	error = stat_read(in, name, &tallies);
	fclose(in);
	if (error)
		errx(EXIT_TROUBLE, "%s", error);
	vec_each(tally, &tallies)
		has_counts |= tally->rows_taken > 0;
	if (!has_counts)
		errx(EXIT_TROUBLE,
		     "%s has none of the events that are needed; record them with:\n%s", name,
		     plans_command(plans, OUTPUT_PATH));
	if (request->format == FORMAT_JSON)
		fputs(tallies_json(&tallies), stdout);
	else
		tallies_print(&tallies, stdout);
}

static struct strings metric_names(const struct cli_words *lists)
{
	struct strings names = { 0 };

	for (size_t i = 0; i < lists->count; i++) {
		char *rest = arena_printf("%s", lists->items[i]), *name;

		while ((name = strtok_r(rest, ", ", &rest)))
			vec_push(&names, name);
	}
	if (!names.count)
		vec_push(&names, LEVEL_1);
	return names;
}

static int run(const struct cli_command *command, int argc, char **argv)
{
	static struct request request;
	const struct cli_option options[] = {
		CLI_OPTION("from", "FILE", cli_text, &request.from,
			   "print the breakdown of this perf stat output; - is standard input"),
		CLI_OPTION("metrics", "LIST", cli_append, &request.metrics,
			   "groups or metrics, or all; by default " LEVEL_1, .letter = 'M'),
		CLI_OPTION("by", "none|interval|cpu", cli_choice, &request.split,
			   "with --from: also a row for each interval, or each CPU or thread"),
		CLI_OPTION("revision", "rNpN", cli_text, &request.revision,
			   "the core's revision; by default the latest"),
		CLI_OPTION("pmu", "NAME", cli_text, &request.pmu,
			   "the core's PMU, on a machine with several"),
		CLI_OPTION("counters", "N", cli_number, &request.counters,
			   "the counters that a group may take, besides the cycle counter"),
		CLI_OPTION("sysroot", "DIR", cli_text, &request.sysroot,
			   "with no CPU: read DIR/sys in place of this machine's"),
		FORMAT_OPTION(&request.format),
		{ .group = database_options },
		{ 0 },
	};
	struct cli_words operands = cli_parse(command, argc, argv, options);
	const struct database *db = open_database();
	struct plans plans;

	if (request.counters > MAX_COUNTERS)
		errx(EXIT_TROUBLE, "a PMU has at most %d counters", MAX_COUNTERS);
	if (request.split != SPLIT_NONE && !request.from)
		errx(EXIT_TROUBLE,
		     "--by needs --from; to record the parts, give perf stat -I or -A");
	request.names = metric_names(&request.metrics);
	plans = operands.count ? plan_named_cpu(db, &request, operands.items[0]) :
				 plan_host(db, &request);
	if (!plans.count)
		return EXIT_FINDINGS;
	if (request.from)
		print_breakdown(&request, &plans);
	else
		print_command(&request, &plans);
	return 0;
}

const struct cli_command topdown_command = {
	.name = "topdown",
	.operands = "[CPU]",
	.summary = "Print the perf stat command for a topdown analysis, or break down its output",
	.example = "cpudb topdown neoverse-v2 --from perf-stat.txt",
	.max_operands = 1,
	.run = run,
};
