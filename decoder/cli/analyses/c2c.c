// SPDX-License-Identifier: MIT
#include <err.h>
#include <inttypes.h>

#include "decoder/cli/analyses/tables.h"
#include "decoder/cli/commands.h"

#define TEXT_LINES 10
#define DATA_LINES 1000
#define TEXT_CODE 3

static void print_heading(const struct armspe_row *line, size_t rank)
{
	const struct armspe_table *addresses = &line->details[ARMSPE_DETAIL_DATA];
	const struct armspe_row *address = line_address(line);

	printf("\n#%zu  0x%" PRIx64, rank, address->data.address);
	if (address->pid >= 0)
		printf(" in process %" PRId32, address->pid);
	if (addresses->count > 1)
		printf(" (one of %zu mappings)", addresses->count);
	printf(": %s\n", sharing_meaning(line->sharing));
}

static void print_summary(const struct armspe_results *results)
{
	const uint64_t *totals = results->tables[0].totals;

	printf("%" PRIu64 " loads and %" PRIu64 " stores, %" PRIu64 " of them locked\n",
	       totals[ARMSPE_LOADS], totals[ARMSPE_STORES], totals[ARMSPE_LOCKED]);
	printf("Peer snoops: %" PRIu64 " local, %" PRIu64 " remote\n", totals[ARMSPE_LOCAL_PEER],
	       totals[ARMSPE_REMOTE_PEER]);
	printf("HITM: %" PRIu64 " local, %" PRIu64 " remote\n", totals[ARMSPE_LOCAL_HITM],
	       totals[ARMSPE_REMOTE_HITM]);
	if (totals[ARMSPE_UNSOURCED_MISSES])
		printf("Unsourced: %" PRIu64 " L1 misses on cores that report no snoops\n",
		       totals[ARMSPE_UNSOURCED_MISSES]);
	printf("Contended %" PRIu64 "-byte lines: %zu, %zu of them with snoops\n",
	       results->line_size, results->lines.full_count, results->snooped_lines);
}

static void print_text(const struct armspe_results *results)
{
	const struct armspe_table *lines = &results->lines;

	print_summary(results);
	if (!lines->count)
		return;
	puts("");
	sheet_text(sheet_of(&line_view, lines), stdout);
	for (size_t i = 0; i < lines->count; i++) {
		print_heading(&lines->rows[i], i + 1);
		sheet_text(line_parts(&lines->rows[i]), stdout);
	}
}

static void print_json(const struct armspe_results *results)
{
	printf("{\"line_size\":%" PRIu64 ",\"line_count\":%zu,\"snooped_lines\":%zu,",
	       results->line_size, results->lines.full_count, results->snooped_lines);
	totals_json(&line_totals_view, &results->tables[0], stdout);
	fputs(",\n\"lines\":", stdout);
	sheet_json(sheet_of(&line_view, &results->lines), stdout);
	puts("}");
}

static int run_c2c(const struct cli_command *command, int argc, char **argv)
{
	static const struct armspe_query totals = { .only = ONLY(LOADS) | ONLY(STORES) };
	struct job job = { .request = { &totals, 1, .sharing = true } };
	const struct cli_option options[] = {
		FORMAT_OPTION(&job),
		LIMIT_OPTION(&job, "lines; 0 for all (10 in text, otherwise 1000)"),
		LINE_SIZE_OPTION(&job),
		{ .group = job_options(&job) },
		{ 0 },
	};
	struct cli_words files = cli_parse(command, argc, argv, options);
	bool text = job.format == FORMAT_TEXT;
	const struct armspe_results *results;

	job.request.line_limit = job_limit(&job, text ? TEXT_LINES : DATA_LINES);
	job.request.line_code_limit = text && job.request.line_limit ? TEXT_CODE : 0;
	results = job_run(&job, files);
	if (text)
		print_text(results);
	else if (job.format == FORMAT_JSON)
		print_json(results);
	else
		sheet_csv(lines_flattened(&results->lines), stdout);
	if (!text && !job.has_limit && results->lines.count < results->lines.full_count)
		warnx("these are the first %zu of %zu lines; --limit 0 gives all",
		      results->lines.count, results->lines.full_count);
	job_close(&job);
	return 0;
}

const struct cli_command c2c_command = {
	.name = "c2c",
	.operands = "[FILE...]",
	.summary = "Find contended cache lines, and tell false sharing from true.",
	.example = "armspe c2c perf.data --source-lines",
	.max_operands = SIZE_MAX,
	.run = run_c2c,
};
