/* SPDX-License-Identifier: MIT */
/* What is wrong, where, and by which rule: in a database or in a tree. */
#ifndef GENERATOR_BASE_FINDINGS_H
#define GENERATOR_BASE_FINDINGS_H

#include <stdint.h>
#include <stdio.h>

#include "common/macros.h"
#include "generator/base/vec.h"

/* Lines and columns count from 1; 0 is "not known", and is not printed. */
struct position {
	const char *file;
	uint32_t line, column;
};

enum severity {
	SEVERITY_NOTE,
	SEVERITY_WARNING,
	SEVERITY_ERROR,
};

struct finding {
	enum severity severity;
	const char *rule;
	struct position at;
	const char *message;
};

struct findings VEC_OF(struct finding *);

PRINTF_LIKE(5)
struct finding *findings_add(struct findings *findings, enum severity severity, const char *rule,
			     struct position at, const char *format, ...);
#define findings_error(findings, ...) findings_add(findings, SEVERITY_ERROR, __VA_ARGS__)

size_t findings_count(const struct findings *findings, enum severity severity);

/* By position; drops exact repeats. */
void findings_sort(struct findings *findings);

/* "file:line:column: level: message [rule]" */
void finding_print(const struct finding *finding, FILE *out);
void findings_print(struct findings *findings, FILE *out);

const char *severity_name(enum severity severity);
const char *position_text(struct position at);

#endif
