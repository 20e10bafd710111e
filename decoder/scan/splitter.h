/* SPDX-License-Identifier: MIT */
/*
 * Splits a capture's trace into pieces that can be decoded on their own. The pieces depend on
 * the capture alone, so results do not depend on the number of threads.
 */
#ifndef DECODER_SCAN_SPLITTER_H
#define DECODER_SCAN_SPLITTER_H

#include "decoder/scan/snapshot.h"
#include "decoder/trace/cut.h"

/* Small enough to stay in a core's cache. The dump is some 14 times the size of its trace. */
#define RECORDS_SLICE ((size_t)256 * 1024)
#define DUMP_SLICE ((size_t)64 * 1024)
#define PIECE_ROOM (CARRY_MAX + RECORDS_SLICE + TRACE_SLACK)

struct piece {
	struct trace_buffer buffer;
	bool starts_buffer, may_be_cut;
	uint64_t position; /* of its first byte */
	size_t size;
	/* The splitter fills in all but this part of bytes, which is at buffer_offset. */
	size_t unread_start, unread_end;
	uint64_t buffer_offset;
	uint8_t bytes[PIECE_ROOM];
};

/* Start with the first three members set, and the others zero. */
struct splitter {
	struct capture *capture;
	const struct armspe_filter *filter;
	bool for_dump; /* cut between lines, and take each buffer as it stands */

	struct spe_dictionary streams;
	struct stream *stream;
	struct trace_buffer buffer;
	uint64_t buffer_done;
	size_t streams_flushed;
	uint64_t bytes_done;
};

/* *found is false when there is none; from a pipe, none until more has been read. */
enum armspe_status spe_next_piece(struct splitter *splitter, struct piece *piece, bool *found);
/* Completes the piece. Any thread may call this. */
enum armspe_status spe_load_piece(const struct capture *capture, struct piece *piece,
				  struct trace *trace, struct armspe_error *error);
void spe_free_splitter(struct splitter *splitter);

#endif
