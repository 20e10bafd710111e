// SPDX-License-Identifier: MIT
/* The columns of contended lines. An item's path is a line, an offset in it, then code. */
#include <inttypes.h>

#include "decoder/cli/analyses/tables.h"

enum {
	LINE,
	OFFSET,
	CODE
};

static const struct {
	const char *name, *meaning;
} verdicts[] = {
	[ARMSPE_SHARING_UNKNOWN] = { "unknown", "snooped, but only one CPU was sampled" },
	[ARMSPE_SHARING_MIGRATION] = { "migration", "one thread, which moved between CPUs" },
	[ARMSPE_SHARING_FALSE] = { "false", "false sharing; different CPUs use different bytes" },
	[ARMSPE_SHARING_MIXED] = { "mixed",
				   "some bytes are truly shared, but most accesses are to others" },
	[ARMSPE_SHARING_TRUE] = { "true", "true sharing; different CPUs use the same bytes" },
};

const char *sharing_name(enum armspe_sharing sharing)
{
	return verdicts[sharing].name;
}

const char *sharing_meaning(enum armspe_sharing sharing)
{
	return verdicts[sharing].meaning;
}

const struct armspe_row *line_address(const struct armspe_row *line)
{
	return &line->details[ARMSPE_DETAIL_DATA].rows[0];
}

static void print_rank(const struct cell *cell)
{
	fprintf(cell->out, "%zu", cell->item->rank);
}

static void print_line(const struct cell *cell)
{
	fprintf(cell->out, "0x%" PRIx64, line_address(cell->item->path[LINE])->data.address);
}

static void print_line_pid(const struct cell *cell)
{
	struct cell address = *cell;

	address.row = line_address(cell->item->path[LINE]);
	print_id(&address);
}

static void print_pa(const struct cell *cell)
{
	if (cell->row->pa)
		fprintf(cell->out, "0x%" PRIx64, cell->row->pa);
}

static void print_sharing(const struct cell *cell)
{
	fputs(sharing_name(cell->item->path[LINE]->sharing), cell->out);
}

/* Under its offset's own row, people need not see the offset again. */
static bool repeats_offset(const struct cell *cell)
{
	return cell->brief && cell->item->depth == CODE &&
	       cell->item->path[OFFSET]->details[ARMSPE_DETAIL_PARTS].full_count > 1;
}

static void print_offset(const struct cell *cell)
{
	if (!repeats_offset(cell))
		fprintf(cell->out, cell->brief ? "0x%02" PRIx32 : "%" PRIu32,
			cell->row->line_offset);
}

static const char *variable_at(const struct armspe_row *offset)
{
	return offset->details[ARMSPE_DETAIL_DATA].rows[0].data.symbol;
}

/* An offset's; or for a line, that of the busiest offset that has one. */
static void print_variable(const struct cell *cell)
{
	const struct armspe_table *offsets = &cell->item->path[LINE]->details[ARMSPE_DETAIL_PARTS];
	const struct armspe_row *best = cell->item->path[OFFSET];

	for (size_t i = 0; cell->item->depth == LINE && i < offsets->count; i++) {
		const struct armspe_row *offset = &offsets->rows[i];

		if (variable_at(offset) &&
		    (!best || offset->counts[ARMSPE_RECORDS] > best->counts[ARMSPE_RECORDS]))
			best = offset;
	}
	if (best && variable_at(best) && !repeats_offset(cell))
		fputs(variable_at(best), cell->out);
}

static void print_code(const struct cell *cell)
{
	const struct armspe_location *code = &cell->row->code;
	const struct armspe_table *parts = &cell->row->details[ARMSPE_DETAIL_PARTS];

	if (cell->item->depth == OFFSET) {
		fprintf(cell->out, "%zu instructions", parts->full_count);
		if (parts->count < parts->full_count)
			fprintf(cell->out, "; the busiest %zu", parts->count);
		fputc(':', cell->out);
		return;
	}
	fputs(repeats_offset(cell) ? "  " : "", cell->out);
	print_location(cell->out, code);
	if (code->library)
		fprintf(cell->out, " (%s)", code->library);
}

static const struct field snoop_count_fields[] = {
	COUNT_FIELD("snoops", NULL, ARMSPE_SNOOPS),
	COUNT_FIELD("local_peer", "Peer", ARMSPE_LOCAL_PEER, .optional = true),
	COUNT_FIELD("remote_peer", "Remote peer", ARMSPE_REMOTE_PEER, .optional = true),
	COUNT_FIELD("local_hitm", "HITM", ARMSPE_LOCAL_HITM, .optional = true),
	COUNT_FIELD("remote_hitm", "Remote HITM", ARMSPE_REMOTE_HITM, .optional = true),
	COUNT_FIELD("unsourced_misses", "Unsourced", ARMSPE_UNSOURCED_MISSES, .optional = true),
	{ 0 },
};

static const struct field cost_fields[] = {
	MEAN_FIELD("mean_total_lat", "Mean latency", ARMSPE_TOTAL_LAT, ARMSPE_WITH_TOTAL_LAT),
	{ 0 },
};

#define COUNTS snoop_count_fields, access_fields, cost_fields

static const struct field offset_fields[] = {
	FIELD("offset", NULL, NUMBER, print_offset, 0),
	FIELD(NULL, "Offset", ADDRESS, print_offset, 0, .absent = ""),
	{ 0 },
};

static const struct field variable_fields[] = {
	FIELD("data_sym", "Variable", TEXT, print_variable, 0, .optional = true, .absent = ""),
	{ 0 },
};

static const struct view code_view = { .keys = { pc_fields }, .measures = { COUNTS, who_fields } };

static const struct field code_fields[] = {
	FIELD(NULL, "Source line", TEXT, print_source, IN_ROW(code), .optional = true,
	      .absent = ""),
	FIELD("code", "Code", TEXT, print_code, ARMSPE_DETAIL_PARTS, .nested = &code_view),
	{ 0 },
};

static const struct view offset_view = {
	.keys = { offset_fields },
	.measures = { COUNTS, who_fields, variable_fields, code_fields },
	.keys_first = true,
};

static const struct field line_fields[] = {
	FIELD("rank", "#", NUMBER, print_rank, 0),
	FIELD("address", "Line", ADDRESS, print_line, 0),
	FIELD("pid", "PID", NUMBER, print_line_pid, IN_ROW(pid)),
	FIELD("pa", NULL, ADDRESS, print_pa, 0),
	FIELD("sharing", "Sharing", TEXT, print_sharing, 0),
	{ 0 },
};

static const struct field mapping_fields[] = {
	FIELD("address", NULL, ADDRESS, print_address, IN_ROW(data)),
	FIELD("data_dso", NULL, TEXT, print_string, IN_ROW(data.library)),
	{ 0 },
};

static const struct view mapping_view = {
	.keys = { pid_fields, mapping_fields },
	.measures = { access_fields },
};

static const struct field inside_fields[] = {
	FIELD("mappings", NULL, TEXT, NULL, ARMSPE_DETAIL_DATA, .nested = &mapping_view),
	FIELD("offsets", NULL, TEXT, NULL, ARMSPE_DETAIL_PARTS, .nested = &offset_view),
	{ 0 },
};

const struct view line_view = {
	.keys = { line_fields },
	.measures = { COUNTS, who_fields, variable_fields, inside_fields },
	.keys_first = true,
};

const struct view line_totals_view = { .measures = { COUNTS } };

/* With summaries, an offset that several instructions use has a row of its own before theirs. */
static void add_parts(struct sheet *sheet, struct item line, bool summaries)
{
	for (size_t i = 0; i < item_row(&line)->details[ARMSPE_DETAIL_PARTS].count; i++) {
		struct item offset = item_detail(line, ARMSPE_DETAIL_PARTS, i);
		const struct armspe_table *code = &item_row(&offset)->details[ARMSPE_DETAIL_PARTS];

		if (summaries && code->full_count > 1)
			sheet_add(sheet, offset);
		for (size_t j = 0; j < code->count; j++)
			sheet_add(sheet, item_detail(offset, ARMSPE_DETAIL_PARTS, j));
	}
}

struct sheet line_parts(const struct armspe_row *line)
{
	struct sheet sheet = { .view = &offset_view };

	add_parts(&sheet, (struct item){ .path = { line } }, true);
	return sheet;
}

struct sheet lines_flattened(const struct armspe_table *lines)
{
	static const struct view view = {
		.keys = { line_fields, offset_fields, variable_fields, pc_fields },
		.measures = { COUNTS, who_fields },
	};
	struct sheet sheet = { .view = &view };

	for (size_t i = 0; i < lines->count; i++)
		add_parts(&sheet, (struct item){ .path = { &lines->rows[i] }, .rank = i + 1 },
			  false);
	return sheet;
}
