// SPDX-License-Identifier: MIT
/*
 * Prints the count and mean latency of a recording's loads, by where they found their data.
 *
 *	cc latency.c $(pkg-config --cflags --libs armspe) -o latency && ./latency perf.data
 */
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include <armspe.h>

#define MAX_LEVELS 32

struct level {
	const char *name;
	uint64_t loads, cycles;
};

static enum armspe_status add_loads(void *context, const struct armspe_batch *batch)
{
	for (size_t i = 0; i < batch->count; i++) {
		const struct armspe_record *record = &batch->records[i];
		const char *name = armspe_level_name(record->data_src);
		struct level *level = context;

		if (record->op != ARMSPE_OP_LOAD || !(record->has & ARMSPE_HAS_TOTAL_LAT))
			continue;
		while (level->name && strcmp(level->name, name) != 0)
			level++;
		level->name = name;
		level->loads++;
		level->cycles += record->total_lat;
	}
	return ARMSPE_OK;
}

int main(int argc, char **argv)
{
	struct level levels[MAX_LEVELS] = { 0 };
	/* On one thread, which is the default, the callback needs no lock. */
	struct armspe_scan scan = { .context = levels, .consume = add_loads };
	const char *path = argc > 1 ? argv[1] : "perf.data", *note;
	struct armspe_recording *recording;
	struct armspe_error error;

	if (armspe_open(&recording, &path, 1, NULL, &error) ||
	    armspe_scan(recording, &scan, &error)) {
		fprintf(stderr, "%s\n", error.message);
		armspe_close(recording);
		return 1;
	}
	for (const struct level *level = levels; level->name; level++)
		printf("%-16s %10" PRIu64 " loads %8.1f cycles\n", level->name, level->loads,
		       (double)level->cycles / (double)level->loads);
	for (size_t i = 0; (note = armspe_note(recording, i)); i++)
		fprintf(stderr, "%s\n", note);
	armspe_close(recording);
	return 0;
}
