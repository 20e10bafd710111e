/* SPDX-License-Identifier: MIT */
/* What the rules on macros share. */
#ifndef GENERATOR_TREE_CHECK_DEFINES_H
#define GENERATOR_TREE_CHECK_DEFINES_H

#include "generator/tree/check/rules.h"

typedef void define_check(struct checker *checker, const struct header *header,
			  const struct define *define);

/* Each implementer, part and model of both headers and of arm-spe.c. */
void for_each_define(struct checker *checker, define_check *check);

/* The number, or failing that the text. */
const char *value_of(const struct define *define);

/* Reports the definition's value, and keeps fixes from spreading it. */
PRINTF_LIKE(4)
struct drift *dispute(struct checker *checker, enum rule_id rule, const struct define *define,
		      const char *format, ...);

#endif
