/* SPDX-License-Identifier: MIT */
/* What the analysis commands share: their options, and running the analysis. Trouble exits. */
#ifndef DECODER_CLI_ANALYSES_JOB_H
#define DECODER_CLI_ANALYSES_JOB_H

#include "decoder/cli/analyses/sheet.h"
#include "decoder/cli/input.h"
#include "decoder/cli/symbols.h"

#define KEY(name) (1U << ARMSPE_KEY_##name)
#define ONLY(count) (1U << ARMSPE_##count)

enum format {
	FORMAT_TEXT,
	FORMAT_JSON,
	FORMAT_CSV
};

/* Start with { 0 }. */
struct job {
	struct input input;
	struct symbol_input symbols;
	struct armspe_request request;
	struct armspe_analysis *analysis;
	bool skips_data_src; /* it shows no level, snoop or locked access */
	unsigned int format; /* enum format */
	uint64_t limit;
	bool has_limit;
	struct cli_option option_table[4];
};

#define FORMAT_OPTION(job) \
	CLI_OPTION("format", "text|json|csv", cli_choice, &(job)->format, "how to print (text)")
#define LIMIT_OPTION(job, help) CLI_OPTION("limit", "N", job_set_limit, job, help, .letter = 'n')
#define ROW_LIMIT_OPTION(job) \
	LIMIT_OPTION(job, "rows in a table; 0 for all (20 in text, otherwise all)")
#define PAGE_SIZE_OPTION(job) \
	CLI_OPTION("page-size", "BYTES", cli_number, &(job)->request.page_size, "of a page (4096)")
#define LINE_SIZE_OPTION(job)                                                   \
	CLI_OPTION("line-size", "BYTES", cli_number, &(job)->request.line_size, \
		   "of a cache line (as recorded, or 64)")

void job_set_limit(const struct cli_option *option, const char *value);
/* --source-lines and the options of inputs and symbols: use as { .group = ... }. */
const struct cli_option *job_options(struct job *job);

/* The user's limit, or else the default. */
size_t job_limit(const struct job *job, size_t otherwise);
/* The same, with the default that ROW_LIMIT_OPTION() states. */
size_t job_row_limit(const struct job *job);

/* Opens the files, and answers job->request. */
const struct armspe_results *job_run(struct job *job, struct cli_words files);
void job_close(struct job *job);

/* Prints a command's one table. In JSON, totals says which of the table's totals go with it. */
void job_print(const struct job *job, const struct view *view, const struct armspe_table *table,
	       const struct view *totals);

#endif
