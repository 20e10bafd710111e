// SPDX-License-Identifier: MIT
/*
 * perf empties every CPU's ring once in a round, so all that happened before some trace was
 * written has been seen by the end of the next round. Until then the trace is held.
 */
#include <stdlib.h>

#include "decoder/recording.h"

#define ROUNDS_HELD 2
/* Enough trace to keep the threads busy. */
#define ENOUGH_READY ((uint64_t)4 << 20)
/* More than this waits in a temporary file. */
#define MAX_HELD_IN_MEMORY ((uint64_t)32 << 20)
#define BARE_BLOCK ((uint64_t)1 << 20)

static enum armspe_status read_to_memory(struct capture *capture, struct trace_buffer *buffer)
{
	uint8_t *bytes = malloc((size_t)buffer->size);

	if (!bytes)
		return ARMSPE_E_MEMORY;
	buffer->size = spe_reader_read(&capture->reader, bytes, (size_t)buffer->size);
	if (!buffer->size) {
		free(bytes);
		return ARMSPE_OK;
	}
	buffer->memory = bytes;
	capture->held.memory_bytes += buffer->size;
	return ARMSPE_OK;
}

static enum armspe_status read_to_spill(struct capture *capture, struct trace_buffer *buffer)
{
	struct reader *reader = &capture->reader;
	struct spill *spill = &capture->held.spill;
	uint64_t left = buffer->size;

	buffer->offset = spill->size;
	while (left && reader_peek(reader, 1)) {
		size_t size = (size_t)MIN(left, reader->filled - reader->at);

		TRY(spe_spill_append(spill, reader->buffer + reader->at, size,
				     &capture->recording->error));
		left -= spe_reader_skip(reader, size);
	}
	buffer->size -= left;
	buffer->fd = spill->fd;
	return ARMSPE_OK;
}

static enum armspe_status hold(struct capture *capture, struct trace_buffer *buffer)
{
	struct held_trace *held = &capture->held;
	uint64_t size = buffer->size;

	if (!array_reserve(&held->buffers, 1))
		return ARMSPE_E_MEMORY;
	if (size && size <= MAX_HELD_IN_MEMORY - held->memory_bytes)
		TRY(read_to_memory(capture, buffer));
	else
		TRY(read_to_spill(capture, buffer));
	capture->cut_short |= buffer->size < size && !capture->raw;
	buffer->round = held->round;
	if (buffer->size)
		held->buffers.items[held->buffers.count++] = *buffer;
	return spe_count_buffer(capture, buffer);
}

static void make_ready(struct held_trace *held)
{
	for (; held->ready < held->buffers.count; held->ready++) {
		const struct trace_buffer *buffer = &held->buffers.items[held->ready];

		if (!held->ended && held->round - buffer->round < ROUNDS_HELD)
			break;
		held->ready_bytes += buffer->size;
	}
}

static enum armspe_status read_bare_block(struct capture *capture)
{
	struct trace_buffer buffer = {
		.size = BARE_BLOCK, .position = capture->reader.offset, .tid = -1, .cpu = -1
	};

	TRY(hold(capture, &buffer));
	if (capture->reader.failure)
		return spe_refuse(capture, ARMSPE_E_IO, "cannot be read");
	capture->held.round += ROUNDS_HELD;
	capture->held.ended = buffer.size < BARE_BLOCK;
	return ARMSPE_OK;
}

static enum armspe_status read_next_record(struct capture *capture)
{
	struct trace_buffer buffer;
	struct perf_record record;

	TRY(spe_next_record(capture, &record));
	if (!record.size) {
		capture->held.ended = true;
		spe_end_compressed(capture);
		return ARMSPE_OK;
	}
	TRY(spe_read_record(capture, &record));
	capture->held.round += record.type == RECORD_FINISHED_ROUND;
	if (record.type != RECORD_AUXTRACE)
		return ARMSPE_OK;
	TRY(spe_buffer_of(capture, &record, &buffer));
	if (capture->has_spe)
		return hold(capture, &buffer);
	spe_reader_skip(&capture->reader, buffer.size);
	return ARMSPE_OK;
}

enum armspe_status spe_read_pipe(struct capture *capture)
{
	struct held_trace *held = &capture->held;

	while (!held->ended && held->ready_bytes < ENOUGH_READY &&
	       !(held->ready && spe_reader_is_idle(&capture->reader))) {
		TRY(capture->raw ? read_bare_block(capture) : read_next_record(capture));
		make_ready(held);
	}
	return ARMSPE_OK;
}

void spe_release_trace(struct held_trace *held)
{
	struct trace_buffer *buffers = held->buffers.items;

	for (size_t i = 0; i < held->ready; i++) {
		if (buffers[i].memory)
			held->memory_bytes -= buffers[i].size;
		else
			spe_spill_discard(&held->spill, buffers[i].offset, buffers[i].size);
		free((void *)buffers[i].memory);
	}
	held->buffers.count -= held->ready;
	if (held->buffers.count)
		memmove(buffers, buffers + held->ready, held->buffers.count * sizeof(*buffers));
	else
		spe_spill_close(&held->spill);
	held->ready = held->taken = 0;
	held->ready_bytes = 0;
}
