// SPDX-License-Identifier: MIT
#include "generator/tree/read/branch.h"

#include "generator/base/arena.h"

bool branch_is_dead(const struct branch *branch)
{
	return branch && branch->dead;
}

bool branches_exclude_each_other(const struct branch *one, const struct branch *other)
{
	while (one && other) {
		if (one->opening == other->opening)
			return one != other;
		if (one->depth > other->depth)
			one = one->parent;
		else
			other = other->parent;
	}
	return false;
}

/* Whether the condition is "X is not defined", for a core's macro X. */
static bool is_guard(struct cursor words)
{
	if (!token_is(&words.next[-1], "ifndef") &&
	    !(cursor_take(&words, "!") && cursor_take(&words, "defined")))
		return false;
	cursor_take(&words, "(");

	const char *name = cursor_take_name(&words);

	return name && define_kind_of(name) != DEFINE_OTHER;
}

const struct branch *branch_next_arm(const struct branch *branch, struct cursor condition)
{
	bool is_constant = condition.end - condition.next == 1;
	struct branch *arm = arena_new(struct branch);

	*arm = *branch;
	arm->dead = branch_is_dead(arm->parent) || arm->settled ||
		    (is_constant && token_is(condition.next, "0"));
	arm->settled |= is_constant && token_is(condition.next, "1");
	arm->guards = is_guard(condition) || (arm->parent && arm->parent->guards);
	return arm;
}

const struct branch *branch_open(const struct branch *parent, const struct token *hash,
				 struct cursor condition)
{
	struct branch start = { parent, hash, .depth = parent ? parent->depth + 1 : 1 };

	return branch_next_arm(&start, condition);
}
