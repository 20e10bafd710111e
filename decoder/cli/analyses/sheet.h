/* SPDX-License-Identifier: MIT */
/* Writes rows, as a view shows them, in each format. Running out of memory exits. */
#ifndef DECODER_CLI_ANALYSES_SHEET_H
#define DECODER_CLI_ANALYSES_SHEET_H

#include "decoder/cli/analyses/fields.h"

/* Start with { .view = ... }. */
struct sheet {
	const struct view *view;
	struct item *items;
	size_t count;
	size_t full_count; /* of rows, had there been no limit */
};

struct sheet sheet_of(const struct view *view, const struct armspe_table *table);
void sheet_add(struct sheet *sheet, struct item item);

/* Each of these frees the sheet. */
void sheet_text(struct sheet sheet, FILE *out);
void sheet_csv(struct sheet sheet, FILE *out);
/* An array of objects. */
void sheet_json(struct sheet sheet, FILE *out);
/* What people see, for the page: members "columns", "rows" and "rowCount" of a JSON object. */
void sheet_page(struct sheet sheet, FILE *out);

/* The item's fields as members of a JSON object, with commas between. */
void item_json(const struct view *view, const struct item *item, FILE *out);
/* The member "totals" of a JSON object. */
void totals_json(const struct view *view, const struct armspe_table *table, FILE *out);

#endif
