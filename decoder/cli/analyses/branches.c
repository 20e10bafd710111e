// SPDX-License-Identifier: MIT
#include <inttypes.h>

#include "decoder/cli/analyses/tables.h"
#include "decoder/cli/commands.h"

#define BRIEF_TARGETS 2

static void print_kind(const struct cell *cell)
{
	const uint64_t *counts = cell->row->counts;

	if (counts[ARMSPE_INDIRECT])
		fputs("indirect", cell->out);
	else
		fputs(counts[ARMSPE_CONDITIONAL] ? "conditional" : "direct", cell->out);
}

/* To people, a target in the branch's own function is just its offset there. */
static void print_target(const struct cell *cell, const struct armspe_location *target)
{
	if (cell->brief && target->symbol && target->symbol == cell->row->code.symbol)
		fprintf(cell->out, "+0x%" PRIx64, target->symbol_offset);
	else
		print_location(cell->out, target);
}

static void print_targets(const struct cell *cell)
{
	const struct armspe_table *targets = cell->row->details;

	for (size_t i = 0; i < targets->count; i++) {
		if (cell->brief && i == BRIEF_TARGETS) {
			fprintf(cell->out, ", %zu more", targets->count - i);
			return;
		}
		fputs(i ? ", " : "", cell->out);
		print_target(cell, &targets->rows[i].target);
		if (targets->count > 1 || !cell->brief)
			fprintf(cell->out, " (%" PRIu64 ")",
				targets->rows[i].counts[ARMSPE_RECORDS]);
	}
}

static const struct field share_fields[] = {
	FIELD("miss_share", "Share", SHARE, print_share, ARMSPE_MISPREDICTED),
	{ 0 },
};

static const struct field count_fields[] = {
	COUNT_FIELD("mispredicted", "Mispredicted", ARMSPE_MISPREDICTED),
	COUNT_FIELD("records", "Records", ARMSPE_RECORDS),
	{ 0 },
};

static const struct field rate_fields[] = {
	RATE_FIELD("branch_miss_rate", "Miss rate", ARMSPE_MISPREDICTED, ARMSPE_BRANCHES),
	COUNT_FIELD("taken", NULL, ARMSPE_TAKEN),
	RATE_FIELD("taken_rate", "Taken", ARMSPE_TAKEN, ARMSPE_BRANCHES),
	{ 0 },
};

static const struct view target_view = { .keys = { target_fields }, .measures = { count_fields } };

static const struct field destination_fields[] = {
	FIELD("kind", "Kind", TEXT, print_kind, 0),
	FIELD("targets", "Targets", TEXT, print_targets, 0, .nested = &target_view),
	{ 0 },
};

static const struct armspe_query target_query = {
	.keys = KEY(TARGET),
	.only = ONLY(TAKEN),
	.rank = ARMSPE_RECORDS,
};

const struct table_spec branch_table = {
	.title = "Branches",
	.query = { KEY(PC), ONLY(BRANCHES), ARMSPE_MISPREDICTED, .details = &target_query,
		   .detail_count = 1 },
	.view = { .keys = { pc_fields, destination_fields },
		  .measures = { share_fields, count_fields, rate_fields } },
};

static int run_branches(const struct cli_command *command, int argc, char **argv)
{
	static const struct view totals = { .measures = { count_fields, rate_fields } };
	struct job job = { .skips_data_src = true };
	const struct cli_option options[] = {
		FORMAT_OPTION(&job),
		ROW_LIMIT_OPTION(&job),
		{ .group = job_options(&job) },
		{ 0 },
	};
	struct cli_words files = cli_parse(command, argc, argv, options);
	struct armspe_query query = branch_table.query;
	const struct armspe_table *table;

	query.limit = job_row_limit(&job);
	job.request.queries = &query;
	job.request.query_count = 1;
	table = job_run(&job, files)->tables;
	if (job.format == FORMAT_TEXT)
		printf("%" PRIu64 " branch records: %" PRIu64 " taken, %" PRIu64 " mispredicted\n",
		       table->totals[ARMSPE_BRANCHES], table->totals[ARMSPE_TAKEN],
		       table->totals[ARMSPE_MISPREDICTED]);
	job_print(&job, &branch_table.view, table, &totals);
	job_close(&job);
	return 0;
}

const struct cli_command branches_command = {
	.name = "branches",
	.operands = "[FILE...]",
	.summary = "Show the most mispredicted branches.",
	.example = "armspe branches perf.data --source-lines",
	.max_operands = SIZE_MAX,
	.run = run_branches,
};
