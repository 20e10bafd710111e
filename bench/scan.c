// SPDX-License-Identifier: MIT
/*
 * scan packets|records|symbols FILE: visits each record through libarmspe's interface. packets
 * skips threads and data sources; symbols also looks up each PC.
 */
#include <err.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "decoder/armspe.h"

struct totals {
	struct armspe_symbols *symbols; /* or NULL */
	struct {
		_Alignas(128) uint64_t sum;
	} threads[ARMSPE_MAX_THREADS];
};

static enum armspe_status consume(void *context, const struct armspe_batch *batch)
{
	struct totals *totals = context;
	uint64_t sum = 0;

	for (size_t i = 0; i < batch->count; i++) {
		const struct armspe_record *record = &batch->records[i];
		uint64_t offset = 0;

		if (totals->symbols)
			armspe_symbol_at(totals->symbols,
					 armspe_map_at(batch->worker, record, record->pc),
					 record->pc, &offset);
		sum += record->total_lat + offset;
	}
	totals->threads[batch->thread].sum += sum;
	return ARMSPE_OK;
}

int main(int argc, char **argv)
{
	struct totals totals = { 0 };
	struct armspe_scan scan = { .threads = armspe_default_threads(),
				    .context = &totals,
				    .consume = consume };
	struct armspe_recording *recording;
	struct armspe_error error;
	uint64_t sum = 0;

	if (argc != 3)
		errx(EXIT_FAILURE, "usage: scan packets|records|symbols FILE");
	if (!strcmp(argv[1], "packets"))
		scan.skip = ARMSPE_SKIP_THREADS | ARMSPE_SKIP_DATA_SRC;
	if (armspe_open(&recording, (const char *const *)argv + 2, 1, &(struct armspe_options){ 0 },
			&error) ||
	    (!strcmp(argv[1], "symbols") &&
	     armspe_symbols_open(&totals.symbols, recording, NULL, &error)) ||
	    armspe_scan(recording, &scan, &error))
		errx(EXIT_FAILURE, "%s", error.message);
	for (unsigned int i = 0; i < scan.threads; i++)
		sum += totals.threads[i].sum;
	printf("%" PRIu64 "\n", sum);
	armspe_symbols_close(totals.symbols);
	armspe_close(recording);
	return EXIT_SUCCESS;
}
