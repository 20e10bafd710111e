/* SPDX-License-Identifier: MIT */
/* Metric formulas, in the language of perf's MetricExpr. */
#ifndef GENERATOR_FORMULA_FORMULA_H
#define GENERATOR_FORMULA_FORMULA_H

#include "generator/model/model.h"

#define MAX_FORMULA_LENGTH 16384
#define MAX_FORMULA_DEPTH 256 /* of brackets and operators */
#define MAX_METRIC_DEPTH 32 /* of metrics that name metrics */

enum term_kind {
	TERM_NAME, /* an event or a metric: CPU_CYCLES, pmu@cpu_cycles@ */
	TERM_CODE, /* r11, pmu@event\=0x11@ */
	TERM_LITERAL, /* #slots */
	TERM_OTHER, /* what only perf can count: duration_time, pmu@event\=1\,threshold\=2@ */
};

/* Something that a formula names. */
struct term {
	enum term_kind kind;
	const char *name; /* without escapes, PMU and modifiers; NULL for TERM_CODE */
	uint32_t code;
	const char *pmu, *modifiers; /* "" for none */
	size_t offset, length; /* in the formula's text */
};

/* Reads perf's spellings of an event. '@' sets off the PMU in formulas, and '/' elsewhere. */
struct term term_parse(const char *text, char pmu_mark);
bool term_is_slots(const struct term *term);
bool literal_is_known(const char *name);

struct formula {
	const struct expression *root;
	struct terms VEC_OF(struct term *) terms; /* in the order of the text, with repeats */
	bool asks_about_core; /* by strcmp_cpuid_str() or has_event() */
};

/* NULL for bad syntax; *error then says what is wrong, and at which character. */
const struct formula *formula_parse(const char *text, const char **error);

/* In a form that perf's build accepts; spell gives the text of each term. */
const char *formula_text(const struct formula *formula,
			 const char *(*spell)(const struct term *term, void *context),
			 void *context);

/* What names mean on one core. A name is a metric of the set, else its event, else a fallback. */
struct formula_scope {
	const struct event_set *set; /* only name, metrics and the two indexes are read */
	const struct index *fallback_events; /* struct event by name; may be NULL */
	uint32_t slots; /* 0: not known */
};

const struct metric *scope_metric(const struct formula_scope *scope, const struct term *term);
const struct event *scope_event(const struct formula_scope *scope, const struct term *term);

/*
 * Adds an error for each fault in the set's metrics, with the rule "formula-syntax",
 * "unknown-event" or "metric-cycle".
 */
void metrics_check(const struct formula_scope *scope, struct findings *findings);
/* Only the syntax, for a definition that is in no set. */
void metric_check_syntax(const struct metric *metric, struct findings *findings);

/* One evaluation. Set the first group of fields and zero the rest. */
struct evaluation {
	const struct formula_scope *scope;
	uint32_t midr;
	/* NAN if there is none. An event that the scope knows comes as a named TERM_CODE. */
	double (*count)(const struct term *term, void *context);
	void *context;

	bool broken; /* a formula has bad syntax or is part of a cycle */
	uint32_t next_release; /* the first later release that may give other results; 0: none */
	struct index results;
	unsigned int round, depth;
};

/* Without the metric's scale. NAN where a count is missing or a divisor is zero. */
double metric_evaluate(struct evaluation *evaluation, const struct metric *metric);
double metric_scaled(const struct metric *metric, double value);

/* Forgets the results, so that the counts or the MIDR may change. */
void evaluation_restart(struct evaluation *evaluation);

struct scoped_metric {
	const struct formula_scope *scope;
	const struct metric *metric;
};

enum agreement {
	METRICS_AGREE,
	METRICS_DIFFER,
	METRICS_BROKEN, /* metrics_check() says why */
};

/*
 * Compares by value at seeded random counts, at every release from that of midr to last_release.
 * Events are the same if their codes are, and a factor may stand in the formula or in the scale.
 * Unless release is NULL, it gets the first at which they differ.
 */
enum agreement metrics_compare(struct scoped_metric a, struct scoped_metric b, uint32_t midr,
			       uint32_t last_release, uint32_t *release);

#endif
