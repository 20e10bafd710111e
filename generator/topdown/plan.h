/* SPDX-License-Identifier: MIT */
/* Which events a choice of metrics needs on one core, and how to group them. */
#ifndef GENERATOR_TOPDOWN_PLAN_H
#define GENERATOR_TOPDOWN_PLAN_H

#include "generator/formula/formula.h"

struct need {
	struct term term;
	size_t number; /* its place in plan->needs */
	size_t group_count; /* that hold it */
};

struct needs VEC_OF(struct need *);

/* An event in several groups is counted once in each; a metric reads the copy in its own. */
struct use {
	struct need *need;
	size_t copy;
};

struct planned_metric {
	const struct metric *metric;
	struct uses VEC_OF(struct use *) uses;
	struct evaluation evaluation; /* keeps the parsed formulas */
};

struct plan {
	const struct cpu *cpu;
	uint32_t midr;
	const char *pmu; /* NULL: the machine's only one */
	bool shares_machine; /* with cores of another kind */
	uint32_t counters;
	bool revision_assumed; /* the formulas differ by revision, and these are the latest */

	struct formula_scope scope;
	struct planned_metrics VEC_OF(struct planned_metric *) metrics;
	struct needs needs;
	struct groups VEC_OF(struct needs *) groups;
};

struct plans VEC_OF(struct plan *);

/*
 * Adds the metrics that a name means: a group, a metric or "all". Returns false if there are none.
 * The first group of the plan's fields must be set; a MIDR of 0 means the latest revision.
 */
bool plan_add_metrics(struct plan *plan, const char *name);

/* Call once, after the metrics are added. */
void plan_make_groups(struct plan *plan);

/* Whether the two count the same thing, whatever their PMUs and modifiers. */
bool same_event(const struct term *a, const struct term *b);

/* As perf's -e takes it. */
const char *need_spelling(const struct plan *plan, const struct need *need);

/* The perf stat command, up to and including "--". */
const char *plans_command(const struct plans *plans, const char *output_path);

#endif
