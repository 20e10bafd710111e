// SPDX-License-Identifier: MIT
#include "decoder/cli/analyses/fields.h"

#include <inttypes.h>
#include <string.h>

#include "common/digits.h"

#define NUMBER_SIZE 64 /* with the room that digits.h writes into */
#define UNKNOWN "[unknown]"

static const void *member(const struct cell *cell)
{
	return (const char *)cell->row + cell->field->a;
}

void print_count(const struct cell *cell)
{
	char text[NUMBER_SIZE], *end = put_decimal(text, cell->row->counts[cell->field->a]);

	fwrite(text, 1, (size_t)(end - text), cell->out);
}

/* Most of a large table is these, and printf() would take most of its time. */
static void print_quotient(const struct cell *cell, uint64_t part, uint64_t whole)
{
	uint64_t unit = cell->brief ? 10 : 1000, units;
	uint64_t scale = cell->field->kind == FIELD_NUMBER ? unit : 100 * unit;
	char text[NUMBER_SIZE], *point, *end;

	if (!whole)
		return;
	units = ((uint64_t)(2 * (double)scale * (double)part / (double)whole) + 1) / 2;
	point = put_decimal(text, units / unit);
	end = put_decimal(point, unit + units % unit);
	*point = '.'; /* over the 1 that kept the leading zeros */
	fwrite(text, 1, (size_t)(end - text), cell->out);
}

void print_ratio(const struct cell *cell)
{
	const uint64_t *counts = cell->row->counts;

	print_quotient(cell, counts[cell->field->a], counts[cell->field->b]);
}

void print_share(const struct cell *cell)
{
	print_quotient(cell, cell->row->counts[cell->field->a], cell->item->totals[cell->field->a]);
}

void print_percentile(const struct cell *cell)
{
	if (cell->row->latency_count)
		fprintf(cell->out, "%u",
			armspe_percentile(cell->row, (unsigned int)cell->field->a));
}

void print_string(const struct cell *cell)
{
	const char *const *text = member(cell);

	if (*text)
		fputs(*text, cell->out);
}

void print_id(const struct cell *cell)
{
	const int32_t *id = member(cell);

	if (*id != -1)
		fprintf(cell->out, "%" PRId32, *id);
}

void print_address(const struct cell *cell)
{
	const struct armspe_location *location = member(cell);

	fprintf(cell->out, "0x%" PRIx64, location->address);
}

void print_source(const struct cell *cell)
{
	const struct armspe_location *location = member(cell);
	const char *file = location->source.file;

	if (file)
		fprintf(cell->out, "%s:%" PRIu32, cell->brief ? basename(file) : file,
			location->source.line);
}

void print_location(FILE *out, const struct armspe_location *location)
{
	if (location->symbol)
		fprintf(out, "%s+0x%" PRIx64, location->symbol, location->symbol_offset);
	else
		fprintf(out, "0x%" PRIx64, location->address);
}

static void print_symbol_offset(const struct cell *cell)
{
	const struct armspe_location *location = member(cell);

	if (location->symbol && cell->brief)
		print_location(cell->out, location);
	else if (location->symbol)
		fprintf(cell->out, "%" PRIu64, location->symbol_offset);
}

static void print_op(const struct cell *cell)
{
	fputs(armspe_op_name(cell->row->op), cell->out);
}

static void print_data_source(const struct cell *cell)
{
	const struct armspe_row *row = cell->row;

	if (row->source_name)
		fputs(row->source_name, cell->out);
	else if (row->source >= 0)
		fprintf(cell->out, "%" PRId32, row->source);
}

#define STRING(name, heading, place) \
	FIELD(name, heading, TEXT, print_string, IN_ROW(place), .absent = UNKNOWN)
#define ID(name, heading, place) FIELD(name, heading, NUMBER, print_id, IN_ROW(place))

const struct field core_fields[] = { STRING("core", "Core", core), { 0 } };
const struct field pid_fields[] = { ID("pid", "PID", pid), { 0 } };
const struct field tid_fields[] = { ID("tid", "TID", tid), { 0 } };
const struct field comm_fields[] = { STRING("comm", "Name", comm), { 0 } };
const struct field library_fields[] = { STRING("dso", "Library", code.library), { 0 } };
const struct field symbol_fields[] = { STRING("sym", "Symbol", code.symbol), { 0 } };
const struct field op_fields[] = { FIELD("op", "Op", TEXT, print_op, 0), { 0 } };
const struct field level_fields[] = { STRING("level", "Level", level), { 0 } };
const struct field snoop_fields[] = { STRING("snoop", "Snoop", snoop), { 0 } };

const struct field cpu_fields[] = {
	ID("cpu", "CPU", cpu),
	FIELD("node", "Node", NUMBER, print_id, IN_ROW(node), .optional = true),
	{ 0 },
};

const struct field source_fields[] = {
	FIELD("srcline", "Source line", TEXT, print_source, IN_ROW(code), .absent = UNKNOWN),
	{ 0 },
};

/* Programs get a symbol and an offset apart; people get them together. */
// NOLINTBEGIN(bugprone-macro-parentheses): place is a member, for offsetof()
#define LOCATION(name, heading, place)                                                      \
	FIELD(name, heading, ADDRESS, print_address, IN_ROW(place)),                        \
		STRING("dso", "Library", place.library), STRING("sym", NULL, place.symbol), \
		FIELD("sym_offset", NULL, NUMBER, print_symbol_offset, IN_ROW(place)),      \
		FIELD("srcline", "Source line", TEXT, print_source, IN_ROW(place),          \
		      .optional = true),                                                    \
		FIELD(NULL, "Symbol", TEXT, print_symbol_offset, IN_ROW(place), .optional = true)
// NOLINTEND(bugprone-macro-parentheses)

const struct field pc_fields[] = { LOCATION("pc", "PC", code), { 0 } };
const struct field target_fields[] = { LOCATION("target", "Target", target), { 0 } };

const struct field data_source_fields[] = {
	FIELD("source", "Data source", TEXT, print_data_source, 0),
	ID("source_code", NULL, source),
	{ 0 },
};

const struct field data_symbol_fields[] = {
	STRING("data_dso", "Mapping", data.library),
	STRING("data_sym", "Variable", data.symbol),
	{ 0 },
};

const struct field page_fields[] = {
	ID("pid", "PID", pid),
	FIELD("page", "Page", ADDRESS, print_address, IN_ROW(data)),
	FIELD("data_dso", "Mapping", TEXT, print_string, IN_ROW(data.library), .optional = true),
	{ 0 },
};

const struct field latency_fields[] = {
	FIELD("lat_share", "Latency", SHARE, print_share, ARMSPE_TOTAL_LAT),
	COUNT_FIELD("records", "Records", ARMSPE_RECORDS),
	COUNT_FIELD("total_lat", NULL, ARMSPE_TOTAL_LAT),
	{ 0 },
};

const struct field percentile_fields[] = {
	FIELD("median_lat", "Median", NUMBER, print_percentile, 50),
	FIELD("p99_lat", "P99", NUMBER, print_percentile, 99),
	{ 0 },
};

const struct field cache_fields[] = {
	COUNT_FIELD("l1_accesses", NULL, ARMSPE_L1_ACCESSES),
	COUNT_FIELD("l1_misses", NULL, ARMSPE_L1_MISSES),
	RATE_FIELD("l1_miss_rate", "L1 miss", ARMSPE_L1_MISSES, ARMSPE_L1_ACCESSES),
	COUNT_FIELD("llc_accesses", NULL, ARMSPE_LLC_ACCESSES),
	COUNT_FIELD("llc_misses", NULL, ARMSPE_LLC_MISSES),
	RATE_FIELD("llc_miss_rate", "LLC miss", ARMSPE_LLC_MISSES, ARMSPE_LLC_ACCESSES),
	COUNT_FIELD("tlb_accesses", NULL, ARMSPE_TLB_ACCESSES),
	COUNT_FIELD("tlb_misses", NULL, ARMSPE_TLB_MISSES),
	RATE_FIELD("tlb_miss_rate", "TLB miss", ARMSPE_TLB_MISSES, ARMSPE_TLB_ACCESSES),
	{ 0 },
};

const struct field access_fields[] = {
	COUNT_FIELD("loads", "Loads", ARMSPE_LOADS),
	COUNT_FIELD("stores", "Stores", ARMSPE_STORES),
	COUNT_FIELD("locked", "Locked", ARMSPE_LOCKED, .optional = true),
	{ 0 },
};
