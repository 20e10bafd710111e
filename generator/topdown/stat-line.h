/* SPDX-License-Identifier: MIT */
/* One line of perf stat's output, in any of its three formats. */
#ifndef GENERATOR_TOPDOWN_STAT_LINE_H
#define GENERATOR_TOPDOWN_STAT_LINE_H

#include <stdbool.h>
#include <stddef.h>

struct span {
	const char *start;
	size_t length;
};

/* The spans point into the line, and are empty for what it lacks. */
struct stat_line {
	struct span time;
	struct span place; /* "CPU3", "S0-D0-C1", "make-4711" */
	struct span event;
	struct span pmu; /* where it follows the event: "r11 [armv8_pmuv3_0]" */
	double count; /* NAN for <not counted> and <not supported> */
};

/*
 * False for a line that gives no count: a heading, a metric, or the measured program's own output.
 * Plain output marks no column, so is_event says which word is the event. May change the line.
 */
bool stat_line_parse(char *line, bool (*is_event)(struct span word, void *context), void *context,
		     struct stat_line *result);

#endif
