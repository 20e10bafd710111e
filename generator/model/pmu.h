/* SPDX-License-Identifier: MIT */
/* PMU events and metrics. Each origin is the map that the thing was read from. */
#ifndef GENERATOR_MODEL_PMU_H
#define GENERATOR_MODEL_PMU_H

#include "generator/base/document.h"
#include "generator/base/index.h"

#define MAX_COUNTERS 31 /* general-purpose ones */

struct event {
	const struct node *origin;
	const char *name;
	struct strings aliases;
	uint32_t code;
	bool recommended; /* an architectural event that cores are only advised to number so */
	const char *topic; /* the name of perf's JSON file, without ".json" */
	const char *description;
	const char *note;
	struct strings sources;

	/* The architectural event with this name and code, which may be this one; or NULL. */
	const struct event *standard;
};

struct events VEC_OF(struct event *);

struct earlier_formula {
	const struct node *origin;
	uint32_t before; /* a release, as midr_release() gives it */
	const char *formula;
};

struct metric {
	const struct node *origin;
	const char *name;
	const char *description;
	struct strings groups;
	const char *unit; /* "percent of slots" */
	uint32_t scale; /* the result is multiplied by this for display */
	const char *formula;
	struct position formula_at;
	struct earlier_formulas VEC_OF(struct earlier_formula *) earlier; /* oldest first */
	const char *note;
	struct strings sources;
};

struct metrics VEC_OF(struct metric *);

struct metric_group {
	const struct node *origin;
	const char *name;
	const char *description;
};

struct event_set {
	const struct node *origin;
	const char *name;
	const char *folder; /* "arm/cortex-x4"; NULL while no core uses the set */
	struct strings extends, without, architectural;
	struct events own_events;
	struct metrics own_metrics;
	const char *note;
	struct strings sources;

	/* With all that the set inherits: events by code, metrics by name. */
	struct events events;
	struct metrics metrics;
	struct index events_by_name; /* aliases too */
	struct index metrics_by_name;
	struct cpus VEC_OF(struct cpu *) cpus; /* that use the set */
};

/* Whether the architecture keeps the code for events that mean the same on every core. */
bool event_code_is_common(uint32_t code);

const char *metric_formula(const struct metric *metric, uint32_t release);

/* These ignore a second entry of one name. */
void event_set_add_event(struct event_set *set, struct event *event);
void event_set_add_metric(struct event_set *set, struct metric *metric);

#endif
