// SPDX-License-Identifier: MIT
/* The columns that say who uses a contended line, or a part of it. */
#include <inttypes.h>

#include "decoder/cli/analyses/fields.h"

#define BRIEF_RANGES 6
#define BRIEF_THREADS 3

static void print_cpus(const struct cell *cell)
{
	const struct armspe_table *cpus = &cell->row->details[ARMSPE_DETAIL_CPUS];

	for (size_t i = cpus->rows[0].cpu < 0, ranges = 0; i < cpus->count; i++, ranges++) {
		size_t first = i;

		if (cell->brief && ranges == BRIEF_RANGES) {
			fprintf(cell->out, " +%zu", cpus->count - i);
			return;
		}
		while (i + 1 < cpus->count && cpus->rows[i + 1].cpu == cpus->rows[i].cpu + 1)
			i++;
		fprintf(cell->out, "%s%" PRId32, ranges ? "," : "", cpus->rows[first].cpu);
		if (i > first)
			fprintf(cell->out, "-%" PRId32, cpus->rows[i].cpu);
	}
}

static void print_nodes(const struct cell *cell)
{
	const struct armspe_table *cpus = &cell->row->details[ARMSPE_DETAIL_CPUS];

	for (int32_t last = -1;;) {
		int32_t next = INT32_MAX;

		for (size_t i = 0; i < cpus->count; i++)
			if (cpus->rows[i].node > last && cpus->rows[i].node < next)
				next = cpus->rows[i].node;
		if (next == INT32_MAX)
			return;
		fprintf(cell->out, "%s%" PRId32, last < 0 ? "" : ",", next);
		last = next;
	}
}

static void print_threads(const struct cell *cell)
{
	const struct armspe_table *threads = &cell->row->details[ARMSPE_DETAIL_THREADS];

	for (size_t i = 0, shown = 0; i < threads->count; i++) {
		const struct armspe_row *thread = &threads->rows[i];

		if (thread->tid < 0)
			continue;
		if (cell->brief && shown == BRIEF_THREADS) {
			fprintf(cell->out, " +%zu", threads->count - i);
			return;
		}
		fprintf(cell->out, "%s%" PRId32, shown++ ? "," : "", thread->tid);
		if (cell->brief && threads->count == 1 && thread->comm)
			fprintf(cell->out, " %s", thread->comm);
	}
}

static const struct view cpu_view = { .keys = { cpu_fields }, .measures = { access_fields } };
static const struct view thread_view = {
	.keys = { pid_fields, tid_fields, comm_fields },
	.measures = { access_fields },
};

const struct field who_fields[] = {
	FIELD("cpus", "CPUs", TEXT, print_cpus, ARMSPE_DETAIL_CPUS, .nested = &cpu_view),
	FIELD(NULL, "Nodes", TEXT, print_nodes, 0, .optional = true),
	FIELD("threads", "Threads", TEXT, print_threads, ARMSPE_DETAIL_THREADS,
	      .nested = &thread_view),
	{ 0 },
};
