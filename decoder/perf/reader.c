// SPDX-License-Identifier: MIT
#include "decoder/perf/reader.h"

#include <errno.h>
#include <poll.h>
#include <string.h>
#include <sys/param.h>
#include <unistd.h>

/* Between two stretches of trace lie only a few small records. */
#define FIRST_READ_AHEAD 1024
#define IDLE_MILLISECONDS 100

void spe_reader_seek(struct reader *reader, uint64_t offset, uint64_t end)
{
	reader->offset = MIN(offset, end);
	reader->end = end;
	reader->at = reader->filled = 0;
	reader->read_ahead = FIRST_READ_AHEAD;
}

static bool has_input(const struct reader *reader, int milliseconds)
{
	return poll(&(struct pollfd){ .fd = reader->fd, .events = POLLIN }, 1, milliseconds);
}

/* Reads what follows the buffered bytes. 0 at the end. */
static size_t read_more(struct reader *reader, uint8_t *bytes, size_t size)
{
	uint64_t offset = reader->offset + (reader->filled - reader->at);

	size = (size_t)MIN(size, reader->end - offset);
	while (size && !reader->failure) {
		ssize_t got = reader->is_stream ? read(reader->fd, bytes, size) :
						  pread(reader->fd, bytes, size, (off_t)offset);

		if (got >= 0)
			return (size_t)got;
		if (errno == EAGAIN)
			has_input(reader, -1);
		else if (errno != EINTR)
			reader->failure = errno;
	}
	return 0;
}

const uint8_t *spe_reader_fill(struct reader *reader, size_t size)
{
	reader->filled -= reader->at;
	memmove(reader->buffer, reader->buffer + reader->at, reader->filled);
	reader->at = 0;
	while (reader->filled < size) {
		size_t wanted = MAX(size, reader->read_ahead) - reader->filled;
		size_t got = read_more(reader, reader->buffer + reader->filled, wanted);

		if (!got)
			return NULL;
		reader->filled += got;
	}
	reader->read_ahead = MIN(2 * reader->read_ahead, READER_SIZE);
	return reader->buffer;
}

static size_t skip_buffered(struct reader *reader, uint64_t size)
{
	size_t skipped = (size_t)MIN(size, reader->filled - reader->at);

	reader->at += skipped;
	reader->offset += skipped;
	return skipped;
}

uint64_t spe_reader_skip(struct reader *reader, uint64_t size)
{
	uint64_t done = skip_buffered(reader, size);

	if (done < size && !reader->is_stream) {
		uint64_t rest = MIN(size - done, reader->end - reader->offset);

		spe_reader_seek(reader, reader->offset + rest, reader->end);
		return done + rest;
	}
	while (done < size && reader_peek(reader, 1))
		done += skip_buffered(reader, size - done);
	return done;
}

size_t spe_reader_read(struct reader *reader, uint8_t *bytes, size_t size)
{
	const uint8_t *buffered = reader->buffer + reader->at;
	size_t done = skip_buffered(reader, size), got;

	memcpy(bytes, buffered, done);
	while ((got = read_more(reader, bytes + done, size - done))) {
		done += got;
		reader->offset += got;
		reader->read_ahead = FIRST_READ_AHEAD;
	}
	return done;
}

bool spe_reader_is_idle(const struct reader *reader)
{
	return reader->at == reader->filled && !has_input(reader, IDLE_MILLISECONDS);
}
