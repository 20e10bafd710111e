/* SPDX-License-Identifier: MIT */
/* The HTML page: fixed markup, style and script, around the results as JSON. */
#ifndef DECODER_CLI_PAGE_PAGE_H
#define DECODER_CLI_PAGE_PAGE_H

#include "decoder/cli/analyses/tables.h"

#define PAGE_MAX_TABLES 16

/* Start with { .job = ... }. */
struct page {
	struct job *job;
	const char *title;
	const struct armspe_results *results;
	struct table_spec specs[PAGE_MAX_TABLES];
	struct armspe_query queries[PAGE_MAX_TABLES];
	const char *sections[PAGE_MAX_TABLES];
	size_t count;
	size_t sources; /* which of them is the table of data sources */
};

/* Fills in the job's request. */
void page_request(struct page *page);
void page_write(FILE *out, const struct page *page);

#endif
