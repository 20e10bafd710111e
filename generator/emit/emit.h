/* SPDX-License-Identifier: MIT */
/* The generated files. Each writer covers the cores in db->cpus, and no others. */
#ifndef GENERATOR_EMIT_EMIT_H
#define GENERATOR_EMIT_EMIT_H

#include <jansson.h>

#include "generator/base/file-set.h"
#include "generator/model/model.h"

struct output {
	const char *kind; /* "defs", "cputype", "spe", "names", "json", "markdown", "pmu-events" */
	const char *path;
	const char *needs; /* the kind whose file this one includes, or NULL */
	/* One of these two: */
	void (*print)(const struct database *db, FILE *out);
	void (*add_files)(const struct database *db, const char *folder, struct file_set *files);
};

extern const struct output outputs[]; /* ends with { 0 } */

void emit_output(const struct database *db, const struct output *output, struct file_set *files);

/* What one version of perf understands. */
struct perf_dialect {
	const struct index *standard_events; /* struct event by name: what ArchStdEvent may name */
	bool has_strcmp_cpuid;
	bool has_default_metric_groups;
};

/* Adds the set's JSON files, each as FOLDER/TOPIC.json. */
void emit_event_set(const struct event_set *set, const struct perf_dialect *dialect,
		    const char *folder, struct file_set *files);

/* Pieces of the outputs, for edits to a tree and for look-ups. */
json_t *perf_event_json(const struct event *event, const struct perf_dialect *dialect);
const char *mapfile_row(const struct cpu *cpu, const char *folder); /* no newline */
const char *implementer_macro_value(const struct implementer *implementer); /* 0x41 */
const char *part_macro_value(const struct cpu *cpu); /* 0xD82 */
const char *model_macro_value(const struct cpu *cpu); /* MIDR_CPU_MODEL(..., ...) */
const char *midr_range_initialiser(const struct cpu *cpu); /* MIDR_ALL_VERSIONS(...) */
json_t *cpu_json(const struct cpu *cpu);

#endif
