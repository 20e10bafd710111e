/* SPDX-License-Identifier: MIT */
/* The arms of an #if. Every arm is read, unless a constant rules it out. */
#ifndef GENERATOR_TREE_READ_BRANCH_H
#define GENERATOR_TREE_READ_BRANCH_H

#include "generator/tree/read/c-tokens.h"

/* NULL stands for the file outside any #if. */
struct branch {
	const struct branch *parent;
	const struct token *opening; /* the #if, which all its arms share */
	unsigned int depth;
	bool dead;
	bool settled; /* this arm or an earlier one is certainly taken */
	bool guards;
};

/* The condition is the tokens after the directive's name. */
const struct branch *branch_open(const struct branch *parent, const struct token *hash,
				 struct cursor condition);
const struct branch *branch_next_arm(const struct branch *branch, struct cursor condition);

bool branch_is_dead(const struct branch *branch);

/* Whether no build sees both. */
bool branches_exclude_each_other(const struct branch *one, const struct branch *other);

#endif
