// SPDX-License-Identifier: MIT
#include "decoder/scan/splitter.h"

#include <stdlib.h>

#include "decoder/recording.h"
#include "decoder/scan/filter.h"

#define FIRST_WINDOW 512
#define WINDOW_GROWTH 16
/* perf pads a buffer to this, and counts the padding in its size but not in the next offset. */
#define BUFFER_ALIGNMENT 8

/* The trace of one CPU or thread, across buffers. */
struct stream {
	struct trace_buffer buffer; /* its latest */
	uint64_t position; /* after what has been taken, carry included */
	ARRAY_OF(uint8_t) carry; /* taken, but beyond the last cut */
	bool may_be_cut; /* the carry, or what comes next, need not start a record */
	bool interrupted; /* what comes next does not follow on from the carry */
	struct fingerprint print;
};

/* Decides how a buffer follows its stream's previous one. */
static enum armspe_status join(struct splitter *splitter, struct stream *stream)
{
	const struct trace_buffer *buffer = &splitter->buffer;
	struct capture *capture = splitter->capture;
	uint64_t padding = stream->position - buffer->position;
	bool adjoins = padding < BUFFER_ALIGNMENT;
	/* Some writers leave all the offsets at zero. */
	bool has_offsets = buffer->position || stream->buffer.position;

	/* Newer kernels do not flag snapshots, but one that overlaps has an offset that goes back.
	 */
	if (capture->has_snapshots || (!adjoins && buffer->position < stream->position))
		TRY(spe_find_overlap(capture, buffer, &stream->print, &splitter->buffer_done));
	if (splitter->buffer_done) {
		capture->recording->info.losses.repeated_bytes += splitter->buffer_done;
		splitter->bytes_done += splitter->buffer_done;
		stream->carry.count = 0;
	} else if (adjoins) {
		stream->carry.count -= (size_t)MIN(padding, stream->carry.count);
	} else {
		stream->interrupted = has_offsets || capture->has_snapshots;
	}
	return ARMSPE_OK;
}

static enum armspe_status begin_buffer(struct splitter *splitter)
{
	const struct trace_buffer *buffer = &splitter->buffer;
	const int32_t key[] = { (int32_t)buffer->ring, buffer->cpu,
				buffer->cpu < 0 ? buffer->tid : 0 };
	struct stream *stream =
		spe_dictionary_get(&splitter->streams, key, sizeof(key), sizeof(*stream));

	if (!stream)
		return ARMSPE_E_MEMORY;
	splitter->stream = stream;
	if (!stream->buffer.size)
		stream->may_be_cut = true;
	else if (!splitter->for_dump)
		TRY(join(splitter, stream));
	if (!stream->interrupted)
		stream->position = buffer->position + splitter->buffer_done;
	return ARMSPE_OK;
}

/* Makes a piece of just the carry. */
static void start_piece(struct piece *piece, const struct stream *stream)
{
	piece->buffer = stream->buffer;
	piece->starts_buffer = false;
	piece->may_be_cut = stream->may_be_cut;
	piece->position = stream->position - stream->carry.count;
	piece->size = piece->unread_start = piece->unread_end = stream->carry.count;
	if (stream->carry.count)
		memcpy(piece->bytes, stream->carry.items, stream->carry.count);
}

/* Reads the end of the piece, more and more of it, until a cut is found. */
static enum armspe_status find_cut(struct splitter *splitter, struct piece *piece, size_t *cut)
{
	const uint8_t *found = NULL;
	struct trace window;

	for (size_t width = FIRST_WINDOW; !found; width *= WINDOW_GROWTH) {
		size_t start = piece->size - MIN(width, piece->size);
		size_t read_start = MAX(start, piece->unread_start);

		TRY(spe_read_buffer(splitter->capture, &piece->buffer,
				    piece->buffer_offset + (read_start - piece->unread_start),
				    piece->bytes + read_start, piece->unread_end - read_start,
				    &splitter->capture->recording->error));
		piece->unread_end = read_start;
		window = seal_trace(piece->bytes + start, piece->size - start,
				    piece->position + start);
		found = splitter->for_dump ? spe_cut_lines(&window, !start) :
					     spe_cut_records(&window, !start);
	}
	spe_take_fingerprint(&splitter->stream->print, window.start, found);
	*cut = (size_t)(found - piece->bytes);
	return ARMSPE_OK;
}

static enum armspe_status take_slice(struct splitter *splitter, struct piece *piece)
{
	struct stream *stream = splitter->stream;
	uint64_t left = splitter->buffer.size - splitter->buffer_done;
	size_t size = (size_t)MIN(left, splitter->for_dump ? DUMP_SLICE : RECORDS_SLICE), cut;

	stream->buffer = splitter->buffer;
	start_piece(piece, stream);
	piece->starts_buffer = !splitter->buffer_done;
	piece->buffer_offset = splitter->buffer_done;
	cut = piece->unread_end = piece->size += size;
	if (!splitter->for_dump || size < left || splitter->capture->raw)
		TRY(find_cut(splitter, piece, &cut));
	stream->carry.count = 0;
	if (!array_append(&stream->carry, piece->bytes + cut, piece->size - cut))
		return ARMSPE_E_MEMORY;
	piece->size = cut;
	stream->may_be_cut &= !cut;
	stream->position += size;
	splitter->buffer_done += size;
	splitter->bytes_done += size;
	return ARMSPE_OK;
}

static void take_interrupted_carry(struct splitter *splitter, struct piece *piece)
{
	struct stream *stream = splitter->stream;

	start_piece(piece, stream);
	stream->carry.count = 0;
	stream->position = splitter->buffer.position;
	stream->interrupted = false;
	stream->may_be_cut = true;
}

/* At the end of the capture, nothing more can complete what the streams carry. */
static bool take_last_carry(struct splitter *splitter, struct piece *piece)
{
	if (splitter->capture->reader.is_stream && !splitter->capture->held.ended)
		return false;
	while (splitter->streams_flushed < splitter->streams.objects.count) {
		const struct stream *stream =
			splitter->streams.objects.items[splitter->streams_flushed++];

		if (stream->carry.count) {
			start_piece(piece, stream);
			return true;
		}
	}
	return false;
}

enum armspe_status spe_next_piece(struct splitter *splitter, struct piece *piece, bool *found)
{
	*found = true;
	while (splitter->buffer_done == splitter->buffer.size) {
		splitter->buffer_done = 0;
		TRY(spe_next_buffer(splitter->capture, &splitter->buffer));
		if (!splitter->buffer.size) {
			*found = take_last_carry(splitter, piece);
			return ARMSPE_OK;
		}
		if (spe_filter_admits_cpu(splitter->filter, splitter->buffer.cpu)) {
			TRY(begin_buffer(splitter));
		} else {
			splitter->buffer_done = splitter->buffer.size;
			splitter->bytes_done += splitter->buffer.size;
		}
	}
	if (!splitter->stream->interrupted)
		return take_slice(splitter, piece);
	take_interrupted_carry(splitter, piece);
	return ARMSPE_OK;
}

enum armspe_status spe_load_piece(const struct capture *capture, struct piece *piece,
				  struct trace *trace, struct armspe_error *error)
{
	if (piece->unread_end > piece->unread_start)
		TRY(spe_read_buffer(capture, &piece->buffer, piece->buffer_offset,
				    piece->bytes + piece->unread_start,
				    piece->unread_end - piece->unread_start, error));
	*trace = seal_trace(piece->bytes, piece->size, piece->position);
	return ARMSPE_OK;
}

void spe_free_splitter(struct splitter *splitter)
{
	for (size_t i = 0; i < splitter->streams.objects.count; i++) {
		struct stream *stream = splitter->streams.objects.items[i];

		free(stream->carry.items);
	}
	spe_dictionary_free(&splitter->streams);
}
