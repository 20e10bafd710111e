/* SPDX-License-Identifier: MIT */
/* The tables of each command, which the page shows as well. */
#ifndef DECODER_CLI_ANALYSES_TABLES_H
#define DECODER_CLI_ANALYSES_TABLES_H

#include "decoder/cli/analyses/job.h"

/* What to ask, but for the limit, and how to show the answer. */
struct table_spec {
	const char *name, *title;
	struct armspe_query query;
	struct view view;
};

/* by is a list of keys, as --by takes it. Exits if one is unknown. */
struct table_spec report_table(const char *by);

enum {
	MEM_SOURCES,
	MEM_PAGES,
	MEM_VARIABLES,
	MEM_SYMBOLS,
	MEM_TABLES
};
extern const struct table_spec mem_tables[MEM_TABLES];

extern const struct table_spec branch_table;

extern const struct view line_view, line_totals_view;
/* A row for each instruction at each offset of each line. */
struct sheet lines_flattened(const struct armspe_table *lines);
/* A contended line's offsets and code, for people. */
struct sheet line_parts(const struct armspe_row *line);
/* Its busiest virtual address, with the process. */
const struct armspe_row *line_address(const struct armspe_row *line);
/* "false", and "false sharing; different CPUs use different bytes". */
const char *sharing_name(enum armspe_sharing sharing);
const char *sharing_meaning(enum armspe_sharing sharing);

#endif
