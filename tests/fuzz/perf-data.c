// SPDX-License-Identifier: MIT
/* The input is a perf.data file. It is read as a file, and again through a pipe. */
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

#include "decoder/armspe.h"

/* What a pipe holds with no reader. */
#define PIPE_SIZE 65536

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static enum armspe_status consume(void *context, const struct armspe_batch *batch)
{
	*(uint64_t *)context += batch->count;
	for (size_t i = 0; i < batch->count; i++) {
		const struct armspe_record *record = &batch->records[i];
		const struct armspe_map *map = armspe_map_at(batch->worker, record, record->pc);

		if (map && (record->pc < map->start || record->pc >= map->end))
			abort();
		armspe_map_at(batch->worker, record, record->va);
		armspe_source_name(record->core, record->source);
	}
	return ARMSPE_OK;
}

static enum armspe_status check_lines(void *context, const char *text, size_t size)
{
	(void)context;
	if (text[size - 1] != '\n')
		abort();
	return ARMSPE_OK;
}

static void read_all(int fd, bool is_file)
{
	uint64_t count = 0;
	struct armspe_scan scan = { .by_time = is_file, .context = &count, .consume = consume };
	struct armspe_recording *recording;
	char path[32];

	snprintf(path, sizeof(path), "/dev/fd/%d", fd);
	if (!armspe_open(&recording, &(const char *){ path }, 1, NULL, NULL)) {
		if (!armspe_scan(recording, &scan, NULL) &&
		    count != armspe_info(recording)->records)
			abort();
		if (is_file)
			armspe_dump(recording, &scan, check_lines, NULL);
		armspe_close(recording);
	}
	close(fd);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	int file = memfd_create("perf.data", 0), ends[2];

	if (write(file, data, size) != (ssize_t)size)
		abort();
	read_all(file, true);
	if (size > PIPE_SIZE)
		return 0;
	if (pipe(ends) || write(ends[1], data, size) != (ssize_t)size)
		abort();
	close(ends[1]);
	read_all(ends[0], false);
	return 0;
}
