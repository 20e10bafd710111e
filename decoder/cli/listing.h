/* SPDX-License-Identifier: MIT */
/* Records as lines of aligned text, CSV or JSON. Running out of memory exits. */
#ifndef DECODER_CLI_LISTING_H
#define DECODER_CLI_LISTING_H

#include "decoder/cli/fields.h"

enum listing_format {
	LISTING_TEXT,
	LISTING_CSV,
	LISTING_JSONL,
};

/* One thread's lines, gathered until it is their turn. */
struct listing;

struct listing *listing_new(const struct field_list *fields, enum listing_format format,
			    struct armspe_symbols *symbols);
void listing_add_heading(struct listing *listing);
void listing_add(struct listing *listing, const struct armspe_batch *batch);
/* To standard output. */
void listing_write(struct listing *listing);
void listing_free(struct listing *listing);

#endif
