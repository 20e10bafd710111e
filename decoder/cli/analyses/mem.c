// SPDX-License-Identifier: MIT
#include <inttypes.h>

#include "decoder/cli/analyses/tables.h"
#include "decoder/cli/commands.h"

#define MEMORY (ONLY(LOADS) | ONLY(STORES))

static const struct field mean_fields[] = {
	MEAN_FIELD("mean_total_lat", "Mean", ARMSPE_TOTAL_LAT, ARMSPE_WITH_TOTAL_LAT),
	MEAN_FIELD("mean_issue_lat", "Issue", ARMSPE_ISSUE_LAT, ARMSPE_WITH_ISSUE_LAT),
	MEAN_FIELD("mean_xlat_lat", "Xlat", ARMSPE_XLAT_LAT, ARMSPE_WITH_XLAT_LAT),
	COUNT_FIELD("issue_lat", NULL, ARMSPE_ISSUE_LAT),
	COUNT_FIELD("xlat_lat", NULL, ARMSPE_XLAT_LAT),
	{ 0 },
};

static const struct field locked_fields[] = {
	COUNT_FIELD("locked", "Locked", ARMSPE_LOCKED),
	{ 0 },
};

#define PLACE_MEASURES                                                   \
	{                                                                \
		latency_fields, access_fields, mean_fields, cache_fields \
	}

const struct table_spec mem_tables[MEM_TABLES] = {
	[MEM_SOURCES] = {
		"sources", "Levels and data sources",
		{ KEY(OP) | KEY(LEVEL) | KEY(DATA_SOURCE) | KEY(SNOOP), MEMORY, ARMSPE_TOTAL_LAT,
		  .latencies = true },
		{ { op_fields, level_fields, data_source_fields, snoop_fields },
		  { latency_fields, percentile_fields, mean_fields, locked_fields },
		  .keys_first = true },
	},
	[MEM_PAGES] = {
		"pages", "Data pages",
		{ .keys = KEY(PAGE), .only = ONLY(WITH_ADDRESS), .rank = ARMSPE_TOTAL_LAT },
		{ .keys = { page_fields }, .measures = PLACE_MEASURES },
	},
	[MEM_VARIABLES] = {
		"variables", "Data symbols",
		{ .keys = KEY(DATA_SYMBOL), .only = MEMORY, .rank = ARMSPE_TOTAL_LAT },
		{ .keys = { data_symbol_fields }, .measures = PLACE_MEASURES },
	},
	[MEM_SYMBOLS] = {
		"symbols", "Code symbols",
		{ .keys = KEY(SYMBOL), .only = MEMORY, .rank = ARMSPE_TOTAL_LAT },
		{ .keys = { library_fields, symbol_fields }, .measures = PLACE_MEASURES },
	},
};

static void print_text(const struct table_spec *specs, const struct armspe_table *tables,
		       size_t count)
{
	const uint64_t *totals = tables[0].totals;

	printf("%" PRIu64 " loads and %" PRIu64 " stores, %" PRIu64
	       " of them locked; latencies are in cycles\n",
	       totals[ARMSPE_LOADS], totals[ARMSPE_STORES], totals[ARMSPE_LOCKED]);
	for (size_t i = 0; i < count; i++) {
		if (!tables[i].count)
			continue;
		printf("\n%s\n", specs[i].title);
		sheet_text(sheet_of(&specs[i].view, &tables[i]), stdout);
	}
}

static void print_json(const struct table_spec *specs, const struct armspe_results *results,
		       size_t count)
{
	static const struct view totals = {
		.measures = { latency_fields + 1, access_fields, mean_fields, cache_fields },
	};

	printf("{\"page_size\":%" PRIu64 ",", results->page_size);
	totals_json(&totals, &results->tables[0], stdout);
	for (size_t i = 0; i < count; i++) {
		printf(",\n\"%s\":", specs[i].name);
		sheet_json(sheet_of(&specs[i].view, &results->tables[i]), stdout);
	}
	puts("}");
}

static int run_mem(const struct cli_command *command, int argc, char **argv)
{
	struct job job = { 0 };
	unsigned int chosen = MEM_TABLES;
	const struct cli_option options[] = {
		CLI_OPTION("table", "sources|pages|variables|symbols", cli_choice, &chosen,
			   "print only this table (all; in CSV, sources)"),
		FORMAT_OPTION(&job),
		ROW_LIMIT_OPTION(&job),
		PAGE_SIZE_OPTION(&job),
		{ .group = job_options(&job) },
		{ 0 },
	};
	struct cli_words files = cli_parse(command, argc, argv, options);
	const struct table_spec *specs = &mem_tables[chosen == MEM_TABLES ? MEM_SOURCES : chosen];
	size_t count = chosen == MEM_TABLES && job.format != FORMAT_CSV ? MEM_TABLES : 1;
	struct armspe_query queries[MEM_TABLES];
	const struct armspe_results *results;

	for (size_t i = 0; i < count; i++) {
		queries[i] = specs[i].query;
		queries[i].limit = job_row_limit(&job);
	}
	job.request.queries = queries;
	job.request.query_count = count;
	results = job_run(&job, files);
	if (job.format == FORMAT_TEXT)
		print_text(specs, results->tables, count);
	else if (job.format == FORMAT_JSON)
		print_json(specs, results, count);
	else
		sheet_csv(sheet_of(&specs->view, results->tables), stdout);
	job_close(&job);
	return 0;
}

const struct cli_command mem_command = {
	.name = "mem",
	.operands = "[FILE...]",
	.summary = "Show where loads and stores found their data, and how long they took.",
	.example = "armspe mem perf.data --min-latency 100",
	.max_operands = SIZE_MAX,
	.run = run_mem,
};
