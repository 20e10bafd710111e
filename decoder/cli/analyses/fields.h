/* SPDX-License-Identifier: MIT */
/* The columns that the analyses show, each defined once for text, CSV, JSON and the page. */
#ifndef DECODER_CLI_ANALYSES_FIELDS_H
#define DECODER_CLI_ANALYSES_FIELDS_H

#include <stdio.h>

#include "decoder/armspe.h"

#define MAX_DEPTH 4

/* A row, with the rows that it is a detail of. */
struct item {
	const struct armspe_row *path[MAX_DEPTH];
	size_t depth;
	size_t rank; /* of path[0], from 1 */
	const uint64_t *totals; /* of path[0]'s table */
};

static inline const struct armspe_row *item_row(const struct item *item)
{
	return item->path[item->depth];
}

static inline struct item item_detail(struct item item, size_t detail, size_t row)
{
	const struct armspe_row *inner = &item_row(&item)->details[detail].rows[row];

	item.path[++item.depth] = inner;
	return item;
}

enum field_kind {
	FIELD_TEXT,
	FIELD_ADDRESS,
	FIELD_NUMBER,
	FIELD_COUNT, /* a number that may be long enough for separators */
	FIELD_PERCENT, /* a number, out of 100 */
	FIELD_SHARE, /* a percentage of the whole table */
};

/* What a field prints from, and to. */
struct cell {
	FILE *out;
	const struct field *field;
	const struct item *item;
	const struct armspe_row *row; /* the item's */
	bool brief; /* for people: round it, and cut long lists short */
};

/* A list of these ends with { 0 }. */
struct field {
	const char *name; /* in CSV and JSON; NULL if only for people */
	const char *heading; /* in text and on the page; NULL if only for programs */
	/* Prints the bare value, or nothing if there is none. */
	void (*print)(const struct cell *cell);
	size_t a, b; /* for print: counts, or a place in a row */
	enum field_kind kind;
	bool optional; /* people do not see it while it is empty or 0 in every row */
	const char *absent; /* what people see for no value, if not "-" */
	const struct view *nested; /* in JSON it is the rows of detail a, seen through this */
};

#define MAX_LISTS 16

/* What a table shows. Fields that several of its lists have are shown once. */
struct view {
	const struct field *keys[MAX_LISTS], *measures[MAX_LISTS];
	bool keys_first; /* for people too; otherwise they come last, as names can be long */
};

/* Count a. */
void print_count(const struct cell *cell);
/* Count a over count b, as a mean or a percentage. */
void print_ratio(const struct cell *cell);
/* Count a as a percentage of its total. */
void print_share(const struct cell *cell);
/* Percentile a of the total latency. */
void print_percentile(const struct cell *cell);
/* The member of the row at offset a: a string, or an int32_t that is -1 if unknown. */
void print_string(const struct cell *cell);
void print_id(const struct cell *cell);
/* Of the struct armspe_location at offset a. */
void print_address(const struct cell *cell);
void print_source(const struct cell *cell);

/* "main+0x1c", or else the address. */
void print_location(FILE *out, const struct armspe_location *location);

#define IN_ROW(member) offsetof(struct armspe_row, member)
#define FIELD(name_, heading_, kind_, print_, ...)                                                \
	{                                                                                         \
		.name = (name_), .heading = (heading_), .kind = FIELD_##kind_, .print = (print_), \
		.a = __VA_ARGS__                                                                  \
	}
#define COUNT_FIELD(name, heading, ...) FIELD(name, heading, COUNT, print_count, __VA_ARGS__)
#define RATE_FIELD(name, heading, part, whole) \
	FIELD(name, heading, PERCENT, print_ratio, part, .b = (whole), .optional = true)
#define MEAN_FIELD(name, heading, sum, count) \
	FIELD(name, heading, NUMBER, print_ratio, sum, .b = (count))

extern const struct field core_fields[], cpu_fields[], pid_fields[], tid_fields[], comm_fields[];
extern const struct field library_fields[], symbol_fields[], source_fields[], pc_fields[];
extern const struct field target_fields[], op_fields[], level_fields[], data_source_fields[];
extern const struct field snoop_fields[], data_symbol_fields[], page_fields[];
extern const struct field latency_fields[], percentile_fields[], cache_fields[], access_fields[];
/* CPUs, nodes and threads, for a row with the details of enum armspe_line_detail. */
extern const struct field who_fields[];

#endif
