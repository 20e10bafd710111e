// SPDX-License-Identifier: MIT
/* Files and growing buffers. Like perf, it writes in the host's byte order. */
#include <err.h>
#include <linux/perf_event.h>
#include <stdlib.h>
#include <string.h>

#include "tests/tools/write-capture/capture.h"

void *allocate(size_t count, size_t size)
{
	void *memory = calloc(count ? count : 1, size);

	if (!memory)
		err(2, "calloc");
	return memory;
}

FILE *create_file(const char *path)
{
	FILE *file = strcmp(path, "-") ? fopen(path, "w") : stdout;

	if (!file)
		err(2, "%s", path);
	return file;
}

void close_file(FILE *file)
{
	if (ferror(file) || fclose(file))
		err(2, "write");
}

/* Room for @size more bytes, which the caller then adds to bytes->size. */
uint8_t *reserve(struct bytes *bytes, size_t size)
{
	if (bytes->size + size >= bytes->capacity) {
		bytes->capacity = 2 * (bytes->size + size) + 64;
		bytes->data = realloc(bytes->data, bytes->capacity);
		if (!bytes->data)
			err(2, "realloc");
	}
	return bytes->data + bytes->size;
}

void put(struct bytes *bytes, const void *data, size_t size)
{
	if (size)
		memcpy(reserve(bytes, size), data, size);
	bytes->size += size;
}

void put_zeros(struct bytes *bytes, size_t size)
{
	memset(reserve(bytes, size), 0, size);
	bytes->size += size;
}

void put32(struct bytes *bytes, uint32_t value)
{
	put(bytes, &value, sizeof(value));
}

void put64(struct bytes *bytes, uint64_t value)
{
	put(bytes, &value, sizeof(value));
}

/* The text and at least one zero, in a whole number of units. */
void put_padded(struct bytes *bytes, const char *text, size_t unit)
{
	size_t length = strlen(text);

	put(bytes, text, length);
	put_zeros(bytes, round_up(length + 1, unit) - length);
}

void drop_front(struct bytes *bytes, size_t size)
{
	bytes->size -= size;
	if (bytes->size)
		memmove(bytes->data, bytes->data + size, bytes->size);
}

size_t begin_record(struct bytes *bytes, uint32_t type, uint16_t misc)
{
	struct perf_event_header header = { .type = type, .misc = misc };

	put(bytes, &header, sizeof(header));
	return bytes->size - sizeof(header);
}

void end_record(struct bytes *bytes, size_t start)
{
	uint16_t size = (uint16_t)(bytes->size - start);

	if (size != bytes->size - start)
		errx(2, "a record is larger than 64 KiB");
	memcpy(bytes->data + start + offsetof(struct perf_event_header, size), &size, sizeof(size));
}
