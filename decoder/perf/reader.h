/* SPDX-License-Identifier: MIT */
/* Buffered reading of a file or a pipe. */
#ifndef DECODER_PERF_READER_H
#define DECODER_PERF_READER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* The most that can be looked at in one piece: more than any record of perf's. */
#define READER_SIZE ((size_t)128 * 1024)

struct reader {
	int fd;
	bool is_stream;
	int failure; /* the errno of a read that failed */
	uint64_t offset; /* of the next byte */
	uint64_t end; /* reading stops here */
	size_t at, filled;
	size_t read_ahead;
	uint8_t buffer[READER_SIZE];
};

/* For a stream, only at its start. */
void spe_reader_seek(struct reader *reader, uint64_t offset, uint64_t end);
const uint8_t *spe_reader_fill(struct reader *reader, size_t size);

/* The next size bytes, left unread; NULL if there are not so many. Good until the next call. */
static inline const uint8_t *reader_peek(struct reader *reader, size_t size)
{
	return size <= reader->filled - reader->at ? reader->buffer + reader->at :
						     spe_reader_fill(reader, size);
}

/* These return how many bytes there were. */
uint64_t spe_reader_skip(struct reader *reader, uint64_t size);
size_t spe_reader_read(struct reader *reader, uint8_t *bytes, size_t size);

/* Whether a stream has nothing more to give for now. */
bool spe_reader_is_idle(const struct reader *reader);

#endif
