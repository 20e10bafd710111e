/* SPDX-License-Identifier: MIT */
/* The fields that `records` can print. */
#ifndef DECODER_CLI_FIELDS_H
#define DECODER_CLI_FIELDS_H

#include "decoder/armspe.h"

enum field_kind {
	FIELD_DECIMAL,
	FIELD_HEX,
	FIELD_ID, /* a decimal that is negative when unknown */
	FIELD_DATA_SRC, /* a hex number that is zero when there is none */
	FIELD_NAME,
	FIELD_WORDS,
};

enum field_needs {
	NEEDS_THREADS = ARMSPE_SKIP_THREADS,
	NEEDS_DATA_SRC = ARMSPE_SKIP_DATA_SRC,
	NEEDS_SYMBOLS = 1 << 8,
};

struct field_context {
	struct armspe_worker *worker;
	struct armspe_symbols *symbols;
};

struct field {
	const char *name;
	enum field_kind kind;
	unsigned int width; /* in aligned text */
	uint16_t has; /* enum armspe_has: what a record must have for this field */
	unsigned int needs; /* enum field_needs */
	/* Numbers are members of the record. */
	size_t offset, size;
	/* A name lasts as long as the recording, and is NULL if there is none. */
	const char *(*get_name)(const struct field_context *context,
				const struct armspe_record *record);
	char *(*put_words)(char *out, const struct armspe_record *record);
};

#define MAX_FIELDS 64

struct field_list {
	const struct field *items[MAX_FIELDS];
	size_t count;
};

/* Appends the fields that a list such as "cpu,pc" names, or exits with a message. */
void fields_parse(struct field_list *list, const char *names);
/* For --help. */
const char *fields_help(void);

#endif
