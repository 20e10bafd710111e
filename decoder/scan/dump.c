// SPDX-License-Identifier: MIT
/* The packet dump, in the layout of `perf report -D`. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "common/digits.h"
#include "decoder/scan/pool.h"

#define BYTE_WIDTH 3
#define BYTES_WIDTH (BYTE_WIDTH * PACKET_MAX + 1)
#define LINE_ROOM (128 + ARMSPE_TEXT_MAX)

struct dump_thread {
	ARRAY_OF(char) text;
	uint64_t bad_bytes;
};

struct dumper {
	const struct armspe_scan *scan;
	enum armspe_status (*write)(void *context, const char *text, size_t size);
	char byte_texts[256][4]; /* " ff " */
	struct dump_thread threads[ARMSPE_MAX_THREADS];
};

static char *put_heading(char *out, const struct trace_buffer *buffer)
{
	return out + snprintf(out, LINE_ROOM,
			      "PERF_RECORD_AUXTRACE size: %#" PRIx64 "  offset: %#" PRIx64
			      "  ref: %#" PRIx64 "  idx: %u  tid: %d  cpu: %d\n"
			      ".\n. ... ARM SPE data: size %#" PRIx64 " bytes\n",
			      buffer->size, buffer->position, buffer->reference, buffer->ring,
			      buffer->tid, buffer->cpu, buffer->size);
}

static char *put_offset(char *out, uint64_t offset)
{
	return offset > UINT32_MAX ? put_hex(out, offset) : put_hex_digits(out, offset, 8);
}

static char *put_packet_bytes(char *out, const struct dumper *dumper, const uint8_t *bytes,
			      size_t size)
{
	memset(out, ' ', BYTES_WIDTH);
	for (size_t i = 0; i < size; i++)
		memcpy(out + BYTE_WIDTH * i, dumper->byte_texts[bytes[i]],
		       sizeof(dumper->byte_texts[0]));
	return out + BYTES_WIDTH;
}

static enum armspe_status dump_piece(void *context, struct work *work)
{
	struct dumper *dumper = context;
	struct dump_thread thread = dumper->threads[work->thread];
	const struct trace trace = work->trace;
	uint64_t origin = work->capture->raw ? 0 : work->piece->buffer.position;
	uint32_t midr = work->cpu->core->midr;
	bool has_room = array_reserve(&thread.text, 2 * (size_t)LINE_ROOM);

	if (has_room && work->piece->starts_buffer && !work->capture->raw)
		thread.text.count = (size_t)(put_heading(thread.text.items, &work->piece->buffer) -
					     thread.text.items);
	for (const uint8_t *at = trace.start; has_room && at < trace.end;) {
		uint64_t position = position_of(&trace, at);
		struct armspe_packet packet = dump_line_at(at, (size_t)(trace.end - at), position);
		char *out = thread.text.items + thread.text.count;

		out = put_literal(put_offset(put_literal(out, ".  "), position - origin), ": ");
		out = put_packet_bytes(out, dumper, at, packet.size);
		out = put_literal(armspe_packet_text(out, &packet, midr), "\n");
		thread.text.count = (size_t)(out - thread.text.items);
		thread.bad_bytes += packet.type == ARMSPE_PACKET_BAD;
		at += packet.size;
		has_room = array_reserve(&thread.text, LINE_ROOM);
	}
	dumper->threads[work->thread] = thread;
	return has_room ? ARMSPE_OK : ARMSPE_E_MEMORY;
}

static enum armspe_status write_piece(void *context, unsigned int number)
{
	struct dumper *dumper = context;
	struct dump_thread *thread = &dumper->threads[number];
	size_t size = thread->text.count;

	thread->text.count = 0;
	return size ? dumper->write(dumper->scan->context, thread->text.items, size) : ARMSPE_OK;
}

enum armspe_status armspe_dump(struct armspe_recording *recording, const struct armspe_scan *scan,
			       enum armspe_status (*write)(void *context, const char *text,
							   size_t size),
			       struct armspe_error *error)
{
	struct dumper dumper = { .scan = scan, .write = write };
	const struct job job = { scan, true, &dumper, dump_piece, write_piece };
	enum armspe_status status;

	for (unsigned int byte = 0; byte < ARRAY_SIZE(dumper.byte_texts); byte++) {
		snprintf(dumper.byte_texts[byte], sizeof(dumper.byte_texts[byte]), " %02x", byte);
		dumper.byte_texts[byte][BYTE_WIDTH] = ' ';
	}
	status = spe_run_job(recording, &job);
	for (size_t i = 0; i < ARRAY_SIZE(dumper.threads); i++) {
		recording->info.losses.bad_bytes += dumper.threads[i].bad_bytes;
		free(dumper.threads[i].text.items);
	}
	return spe_conclude(recording, status, error);
}
