/* SPDX-License-Identifier: MIT */
/* The database's format as tables, which drive the reader, the overlays and the JSON Schema. */
#ifndef GENERATOR_LOAD_SHAPE_H
#define GENERATOR_LOAD_SHAPE_H

#include "generator/model/model.h"

#define MAX_NAME_LENGTH 80

/* Stands for a number that was reported as missing or wrong, so that no second error follows. */
#define BAD_NUMBER UINT32_MAX

/* With the type of the member that each fills. */
enum field_kind {
	FIELD_TEXT, /* const char * */
	FIELD_TEXTS, /* struct strings */
	FIELD_NUMBER, /* uint32_t */
	FIELD_RELEASE, /* uint32_t */
	FIELD_CHOICE, /* uint32_t */
	FIELD_FLAG, /* bool */
	FIELD_GROUP, /* a map whose keys fill members of the same structure */
	FIELD_ENTRIES, /* a vector of pointers to structures */
};

/* What a name may hold besides letters and digits. Names go into C, paths and formulas. */
struct syntax {
	const char *punctuation;
	const char *not_first;
};

struct field {
	const char *key;
	enum field_kind kind;
	bool required;
	size_t offset;
	const char *help;
	const struct syntax *syntax; /* NULL for free text */
	uint32_t min, max;
	const char *const *choices;
	const struct shape *shape;
};

struct shape {
	const char *noun;
	const struct field *fields; /* ends with { 0 }; an entry is known by the first */
	size_t size;
	const void *defaults;
	bool name_alone; /* "ipc" stands for { name: ipc } */
	bool is_cpu;
};

extern const struct shape database_shape;

const struct field *shape_field(const struct shape *shape, const char *name);

#endif
