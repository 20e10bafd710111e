/* SPDX-License-Identifier: MIT */
/* Compares a tree with the database, and with itself. docs/check.md lists the rules. */
#ifndef GENERATOR_TREE_CHECK_CHECK_H
#define GENERATOR_TREE_CHECK_CHECK_H

#include "generator/tree/tree.h"

/* The one right fix, where there is one. Notes have none: they are not drift. */
enum mend {
	MEND_BY_HAND,
	MEND_REPLACE, /* put replacement, which may be "", in the stead of place */
	MEND_COPY_DEFINES, /* add defines, which are the kernel header's, to the tools copy */
	MEND_DEFINE_CORE, /* define cpu in the tools copy, from the database */
	MEND_LIST_CORE, /* add cpu to list; the tools copy may have to gain the core first */
};

struct drift {
	struct finding finding;
	const char *subject; /* with the rule and the file, identifies it whatever its line */
	const char *advice; /* how to mend it */
	const struct cpu *cpu; /* the core that it concerns, or NULL */

	enum mend mend;
	struct place place;
	const char *replacement;
	struct defines defines;
	const struct spe_list *list;
};

struct drifts VEC_OF(struct drift *);

/* Sorted by position. */
struct drifts tree_check(const struct tree *tree, const struct database *db);

/* The finding's line, then the advice on a line of its own. */
void drift_print(const struct drift *drift, FILE *out);

#endif
