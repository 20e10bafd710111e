/* SPDX-License-Identifier: MIT */
/* Adds up the counts in perf stat's output, and works out the metrics. */
#ifndef GENERATOR_TOPDOWN_TALLY_H
#define GENERATOR_TOPDOWN_TALLY_H

#include <stdio.h>

#include "generator/topdown/plan.h"

#define MAX_STAT_LINE 1048576 /* bytes */
#define MAX_STAT_NAMES 100000 /* of CPUs, threads and events */
#define MAX_STAT_ROWS 500000 /* in one interval */
#define MAX_STAT_RESULTS 250000 /* metrics times parts */

enum split {
	SPLIT_NONE,
	SPLIT_INTERVAL,
	SPLIT_PLACE,
};

/* A slice is one place in one interval. A metric takes only those that have all of its counts. */
struct sums {
	double *counts; /* one for each use */
	size_t slices;
	size_t last_interval; /* that gave a slice, from 1 */
};

struct part {
	const char *label;
	struct sums *sums; /* one for each of the plan's metrics */
	size_t slices; /* with any count at all */
};

struct stat_event {
	struct term term;
	const char *privilege; /* the modifiers that say what is counted, of "ukh" */
};

struct stat_row {
	const char *place; /* one pointer for each place */
	const struct stat_event *event;
	double count;
};

struct held_row {
	struct stat_row row;
	const struct need *need;
	size_t order;
};

/* Set the first two fields and zero the rest. */
struct tally {
	const struct plan *plan;
	enum split split;

	const char *pmu, *privilege; /* whose counts are taken; chosen in the first interval */
	bool takes_bare_events; /* that name no PMU */
	struct held_rows VEC_OF(struct held_row) rows; /* of the current interval */
	struct cell *cells;
	bool *counted; /* for each need: anywhere */
	size_t intervals, rows_taken;
	struct part total;
	struct parts VEC_OF(struct part *) parts;
	struct index parts_by_label;
	const char *error;
};

struct tallies VEC_OF(struct tally *);

/* Feeds perf stat's output to each tally. Returns NULL, or "NAME:LINE: what is wrong". */
const char *stat_read(FILE *in, const char *name, const struct tallies *tallies);

/* These set tally->error on failure. */
void tally_add(struct tally *tally, const struct stat_row *row);
void tally_end_interval(struct tally *tally, const char *time);

/* Sets pmu, privilege and takes_bare_events from the rows held. */
void tally_choose_source(struct tally *tally);
bool tally_takes(const struct tally *tally, const struct held_row *held);

/* Of the plan's metric at that place, scaled; NAN if it is unknown. */
double tally_value(const struct tally *tally, const struct part *part, size_t metric);

#endif
