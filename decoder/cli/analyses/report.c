// SPDX-License-Identifier: MIT
#include <err.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "common/suggest.h"
#include "decoder/cli/analyses/tables.h"
#include "decoder/cli/commands.h"

#define MAX_NAMES 3

static const struct report_key {
	const char *names[MAX_NAMES];
	uint32_t keys;
	const struct field *fields[3];
} report_keys[] = {
	{ { "sym", "symbol", "function" }, KEY(SYMBOL), { library_fields, symbol_fields } },
	{ { "line", "srcline", "source-line" },
	  KEY(SOURCE_LINE),
	  { library_fields, source_fields } },
	{ { "pc", "ip" }, KEY(PC), { pc_fields } },
	{ { "dso", "library", "lib" }, KEY(LIBRARY), { library_fields } },
	{ { "thread" }, KEY(PID) | KEY(TID) | KEY(COMM), { pid_fields, tid_fields, comm_fields } },
	{ { "pid", "process" }, KEY(PID), { pid_fields } },
	{ { "tid" }, KEY(TID), { tid_fields } },
	{ { "comm" }, KEY(COMM), { comm_fields } },
	{ { "cpu" }, KEY(CPU), { cpu_fields } },
	{ { "core", "core-type", "cluster" }, KEY(CORE), { core_fields } },
	{ { "op" }, KEY(OP), { op_fields } },
	{ { "level" }, KEY(LEVEL), { level_fields } },
};

#define KEY_LIST "sym, line, pc, dso, thread, pid, tid, comm, cpu, core, op, level"

static const struct field operation_fields[] = {
	COUNT_FIELD("loads", NULL, ARMSPE_LOADS),
	COUNT_FIELD("stores", NULL, ARMSPE_STORES),
	COUNT_FIELD("branches", NULL, ARMSPE_BRANCHES),
	COUNT_FIELD("mispredicted", NULL, ARMSPE_MISPREDICTED),
	RATE_FIELD("branch_miss_rate", "Branch miss", ARMSPE_MISPREDICTED, ARMSPE_BRANCHES),
	{ 0 },
};

static const struct report_key *find_key(const char *word)
{
	struct suggestion near = { .word = word };

	for (size_t i = 0; i < ARRAY_SIZE(report_keys); i++) {
		for (size_t j = 0; j < MAX_NAMES && report_keys[i].names[j]; j++) {
			if (!strcasecmp(word, report_keys[i].names[j]))
				return &report_keys[i];
			suggestion_offer(&near, report_keys[i].names[j]);
		}
	}
	errx(EXIT_TROUBLE, "--by takes " KEY_LIST ", not '%s'%s", word, suggestion_hint(&near));
}

/* Each list is added once, and there are fewer than MAX_LISTS of them. */
static void add_list(struct view *view, const struct field *list)
{
	size_t i = 0;

	while (view->keys[i] && view->keys[i] != list)
		i++;
	view->keys[i] = list;
}

struct table_spec report_table(const char *by)
{
	struct table_spec spec = {
		.query = { .rank = ARMSPE_TOTAL_LAT, .latencies = true },
		.view.measures = { latency_fields, percentile_fields, cache_fields,
				   operation_fields },
	};
	char *list = strdup(by), *rest;

	if (!list)
		err(EXIT_TROUBLE, "--by");
	for (char *word = strtok_r(list, ", ", &rest); word; word = strtok_r(NULL, ", ", &rest)) {
		const struct report_key *key = find_key(word);

		spec.query.keys |= key->keys;
		for (size_t i = 0; i < ARRAY_SIZE(key->fields) && key->fields[i]; i++)
			add_list(&spec.view, key->fields[i]);
	}
	free(list);
	if (!spec.query.keys)
		errx(EXIT_TROUBLE, "--by takes one or more of " KEY_LIST);
	return spec;
}

static void explain_unknown_symbols(const struct armspe_table *table)
{
	uint64_t unnamed = 0;

	for (size_t i = 0; i < table->count; i++)
		if (!table->rows[i].code.symbol)
			unnamed += table->rows[i].counts[ARMSPE_RECORDS];
	if (unnamed > table->totals[ARMSPE_RECORDS] / 2)
		puts("\nMost records have no symbol. --by pc lists their addresses; --symfs, --vmlinux\n"
		     "and --kallsyms say where the binaries are.");
}

static int run_report(const struct cli_command *command, int argc, char **argv)
{
	static const struct view totals = {
		.measures = { latency_fields + 1, cache_fields, operation_fields },
	};
	static const enum armspe_count ranks[] = { ARMSPE_TOTAL_LAT,  ARMSPE_RECORDS,
						   ARMSPE_L1_MISSES,  ARMSPE_LLC_MISSES,
						   ARMSPE_TLB_MISSES, ARMSPE_MISPREDICTED };
	struct job job = { 0 };
	const char *by = "sym";
	unsigned int rank = 0;
	const struct cli_option options[] = {
		CLI_OPTION("by", "KEYS", cli_text, &by, "any of " KEY_LIST " (sym)"),
		CLI_OPTION("rank", "latency|records|l1|llc|tlb|branch", cli_choice, &rank,
			   "what orders the rows; the last four are misses (latency)"),
		FORMAT_OPTION(&job),
		ROW_LIMIT_OPTION(&job),
		{ .group = job_options(&job) },
		{ 0 },
	};
	struct cli_words files = cli_parse(command, argc, argv, options);
	struct table_spec spec = report_table(by);
	const struct armspe_table *table;

	job.skips_data_src = !(spec.query.keys & KEY(LEVEL));
	spec.query.rank = ranks[rank];
	spec.query.limit = job_row_limit(&job);
	job.request.queries = &spec.query;
	job.request.query_count = 1;
	table = job_run(&job, files)->tables;
	if (job.format == FORMAT_TEXT)
		printf("%" PRIu64 " records, with %" PRIu64 " cycles of latency in all\n",
		       table->totals[ARMSPE_RECORDS], table->totals[ARMSPE_TOTAL_LAT]);
	job_print(&job, &spec.view, table, &totals);
	if (job.format == FORMAT_TEXT && spec.query.keys == KEY(SYMBOL))
		explain_unknown_symbols(table);
	job_close(&job);
	return 0;
}

const struct cli_command report_command = {
	.name = "report",
	.operands = "[FILE...]",
	.summary = "Show where the latency and the misses are.",
	.example = "armspe report perf.data --by core,sym --event cache-misses",
	.max_operands = SIZE_MAX,
	.run = run_report,
};
