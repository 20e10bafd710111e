/* SPDX-License-Identifier: MIT */
/* Works out the patches that teach a tree some cores, or that mend its drift. Writes nothing. */
#ifndef GENERATOR_TREE_EDIT_SYNC_H
#define GENERATOR_TREE_EDIT_SYNC_H

#include "generator/tree/check/check.h"

struct sync_request {
	const char *root;
	struct core_list VEC_OF(const struct cpu *) cpus; /* none: mend what check finds */
	bool tools_only;
	bool all_events; /* also fill up event folders that the tree already gives a core */
};

struct patch {
	const char *subject, *body;
	struct file_set files; /* whole, as they are after this patch */
};

struct series {
	struct patches VEC_OF(struct patch *) patches;
	struct file_set before; /* the files that the patches touch and that exist */
	struct file_set after; /* in an order that leaves a working tree at each step */
	struct findings remarks; /* what could not be done, and why */
	struct drifts left; /* errors and warnings that remain; with cpus, only theirs */
};

/* NULL, having said why, if the tree cannot be read. */
struct series *sync_plan(const struct database *db, const struct sync_request *request);

/* The rest run git in a scratch repository. They return false or NULL, having said why. */

const char *series_diff(const struct series *series, bool colour);

/* Adds a mail for each patch. The author is whoever git would name in the tree at root. */
bool series_mails(const struct series *series, const char *root, bool sign_off,
		  struct file_set *mails);

#endif
