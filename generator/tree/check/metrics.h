/* SPDX-License-Identifier: MIT */
/* What the rules on metrics share. */
#ifndef GENERATOR_TREE_CHECK_METRICS_H
#define GENERATOR_TREE_CHECK_METRICS_H

#include "generator/formula/formula.h"
#include "generator/tree/check/rules.h"

/* A folder, as the formula code takes it. */
struct folder_scope {
	struct event_set set;
	struct formula_scope scope;
};

/* The events that a formula may name though its folder lacks them. */
struct index exported_events(const struct checker *checker);

void open_scope(struct folder_scope *opened, const struct event_folder *folder,
		const struct index *exported);

bool term_is_unknown(const struct formula_scope *scope, const struct term *term);

/* Against the database's metric of the same name, on each release that the row serves. */
enum agreement compare_with_ours(const struct checker *checker, struct formula_scope scope,
				 const struct metric *metric, const struct assignment *user,
				 uint32_t *release);

#endif
