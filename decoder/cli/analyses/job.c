// SPDX-License-Identifier: MIT
#include "decoder/cli/analyses/job.h"

#include <err.h>
#include <stdio_ext.h>

#define TEXT_ROWS 20

void job_set_limit(const struct cli_option *option, const char *value)
{
	struct job *job = option->target;
	struct cli_option number = *option;

	number.target = &job->limit;
	cli_number(&number, value);
	job->has_limit = true;
}

const struct cli_option *job_options(struct job *job)
{
	job->option_table[0] = (struct cli_option)CLI_OPTION(
		"source-lines", NULL, cli_flag, &job->request.source_lines,
		"give the file and line of each instruction shown");
	job->option_table[1].group = input_options(&job->input);
	job->option_table[2].group = symbols_options(&job->symbols);
	return job->option_table;
}

size_t job_limit(const struct job *job, size_t otherwise)
{
	return job->has_limit ? job->limit : otherwise;
}

size_t job_row_limit(const struct job *job)
{
	return job_limit(job, job->format == FORMAT_TEXT ? TEXT_ROWS : 0);
}

const struct armspe_results *job_run(struct job *job, struct cli_words files)
{
	struct armspe_scan scan = { 0 };
	struct armspe_error error;

	job->input.options.rescan = job->request.sharing;
	input_open(&job->input, files);
	symbols_open(&job->symbols, job->input.recording);
	job->request.threads = job->input.threads;
	if (armspe_analysis_new(&job->analysis, job->input.recording, job->symbols.symbols,
				&job->request, &error))
		errx(EXIT_TROUBLE, "%s", error.message);
	for (;;) {
		if (armspe_analysis_next(job->analysis, &scan, &error))
			errx(EXIT_TROUBLE, "%s", error.message);
		if (!scan.consume)
			break;
		scan.skip |= job->skips_data_src ? ARMSPE_SKIP_DATA_SRC : 0;
		input_scan(&job->input, scan);
	}
	/* The scans had threads, which made stdio take a lock for each call. */
	__fsetlocking(stdout, FSETLOCKING_BYCALLER);
	return armspe_analysis_results(job->analysis);
}

void job_close(struct job *job)
{
	fflush(stdout);
	armspe_analysis_free(job->analysis);
	symbols_close(&job->symbols);
	input_close(&job->input);
}

void job_print(const struct job *job, const struct view *view, const struct armspe_table *table,
	       const struct view *totals)
{
	if (job->format == FORMAT_CSV) {
		sheet_csv(sheet_of(view, table), stdout);
	} else if (job->format == FORMAT_JSON) {
		fputs("{", stdout);
		totals_json(totals, table, stdout);
		printf(",\n\"row_count\":%zu,\"rows\":", table->full_count);
		sheet_json(sheet_of(view, table), stdout);
		puts("}");
	} else if (table->count) {
		puts("");
		sheet_text(sheet_of(view, table), stdout);
	}
}
