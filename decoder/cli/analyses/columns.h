/* SPDX-License-Identifier: MIT */
/* Which of a view's fields a reader gets, and their values. Running out of memory exits. */
#ifndef DECODER_CLI_ANALYSES_COLUMNS_H
#define DECODER_CLI_ANALYSES_COLUMNS_H

#include "decoder/cli/analyses/sheet.h"

#define MAX_COLUMNS 64

enum reader {
	PROGRAMS,
	PEOPLE
};

struct columns {
	const struct field *fields[MAX_COLUMNS];
	size_t count;
};

/* Where a field prints its value, before that is escaped. */
struct scratch {
	FILE *stream;
	char *text;
	size_t size;
};

void open_scratch(struct scratch *scratch);
void close_scratch(struct scratch *scratch);
/* NULL if there is none. It lasts until the next call. */
const char *value_of(struct scratch *scratch, const struct field *field, const struct item *item,
		     enum reader reader);

struct columns columns_of(const struct view *view, enum reader reader);
/* Those for people, less the optional ones that have nothing to say in this sheet. */
struct columns visible_columns(struct scratch *scratch, const struct sheet *sheet);

#endif
