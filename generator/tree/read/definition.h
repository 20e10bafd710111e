/* SPDX-License-Identifier: MIT */
/* A #define while its file is being read. */
#ifndef GENERATOR_TREE_READ_DEFINITION_H
#define GENERATOR_TREE_READ_DEFINITION_H

#include "generator/tree/read/c-tokens.h"

struct definition {
	struct define define; /* first: a header's defines are these */
	struct cursor body;
	bool undefined; /* by a later #undef */
	bool visited;
};

/* Works out the value, kind and MIDR of each of the header's defines. */
void evaluate_header(struct header *header, const struct header *outer);

/* Evaluates tokens that follow the header. */
bool evaluate_after(const struct header *header, const struct header *outer, struct cursor tokens,
		    uint32_t *value, const char **missing);

#endif
