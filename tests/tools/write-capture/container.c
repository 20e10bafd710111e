// SPDX-License-Identifier: MIT
/* The framing of perf.data, as a file or a pipe, and its compression. */
#include <err.h>
#include <stdlib.h>
#include <zstd.h>

#include "tests/tools/write-capture/capture.h"

#define MAGIC "PERFILE2"
#define FILE_HEADER_SIZE 104
#define PIPE_HEADER_SIZE 16
#define SECTION_SIZE 16

#define RECORD_ATTR 64
#define RECORD_FEATURE 80
#define RECORD_COMPRESSED 81
#define RECORD_COMPRESSED2 83

/* Small and odd, so that records often span two compressed ones. */
#define COMPRESSED_INPUT 1001

void emit(struct capture *capture, const void *data, size_t size)
{
	if (size && fwrite(data, size, 1, capture->out) != 1)
		err(2, "%s", capture->options.output);
	capture->position += size;
}

static void emit_and_free(struct capture *capture, struct bytes *bytes)
{
	emit(capture, bytes->data, bytes->size);
	free(bytes->data);
}

static uint64_t feature_bits(const struct capture *capture)
{
	struct bytes scratch = { 0 };
	uint64_t bits = 0;

	for (uint32_t feature = 0; feature < NR_FEATURES; feature++)
		if (put_feature(&scratch, capture, feature))
			bits |= 1ULL << feature;
	free(scratch.data);
	return bits;
}

/* The header, then every event's ids, then the attrs. */
static void put_file_header(struct bytes *bytes, const struct capture *capture, uint64_t data_size)
{
	const struct options *options = &capture->options;
	uint64_t events = nr_events(options), ids_size = 8ULL * options->cpus;
	uint64_t entry_size = options->attr_size + SECTION_SIZE;
	uint64_t attrs_start = FILE_HEADER_SIZE + events * ids_size;

	put(bytes, MAGIC, 8);
	put64(bytes, FILE_HEADER_SIZE);
	put64(bytes, entry_size);
	put64(bytes, attrs_start);
	put64(bytes, events * entry_size);
	put64(bytes, attrs_start + events * entry_size);
	put64(bytes, data_size);
	put_zeros(bytes, SECTION_SIZE);
	put64(bytes, feature_bits(capture));
	put_zeros(bytes, FILE_HEADER_SIZE - bytes->size);
	for (uint32_t event = 0; event < events; event++)
		put_ids(bytes, options, event);
	for (uint32_t event = 0; event < events; event++) {
		put_attr(bytes, options, event);
		put64(bytes, FILE_HEADER_SIZE + event * ids_size);
		put64(bytes, ids_size);
	}
}

static void put_pipe_header(struct bytes *bytes, const struct capture *capture)
{
	/* A pipe has no table of build ids; the last number ends the list. */
	uint64_t features =
		(feature_bits(capture) | 1ULL << NR_FEATURES) & ~(1ULL << FEATURE_BUILD_ID);
	size_t start;

	put(bytes, MAGIC, 8);
	put64(bytes, PIPE_HEADER_SIZE);
	for (uint32_t event = 0; event < nr_events(&capture->options); event++) {
		start = begin_record(bytes, RECORD_ATTR, 0);
		put_attr(bytes, &capture->options, event);
		put_ids(bytes, &capture->options, event);
		end_record(bytes, start);
	}
	for (uint32_t feature = 0; feature <= NR_FEATURES; feature++) {
		if (!(features >> feature & 1))
			continue;
		start = begin_record(bytes, RECORD_FEATURE, 0);
		put64(bytes, feature);
		put_feature(bytes, capture, feature);
		end_record(bytes, start);
	}
}

void begin_container(struct capture *capture)
{
	struct bytes bytes = { 0 };

	capture->out = create_file(capture->options.output);
	if (capture->options.form == FORM_RAW)
		return;
	if (capture->options.form == FORM_FILE)
		put_file_header(&bytes, capture, 0);
	else
		put_pipe_header(&bytes, capture);
	capture->data_start = bytes.size;
	put_preamble(&bytes, &capture->options);
	emit_and_free(capture, &bytes);
	if (capture->options.zstd)
		capture->compressor = ZSTD_createCCtx();
}

/* All the records continue one zstd frame, which is never closed. */
static void put_compressed(struct bytes *bytes, struct capture *capture, const uint8_t *data,
			   size_t size)
{
	uint8_t packed[2 * COMPRESSED_INPUT];
	ZSTD_outBuffer out = { packed, sizeof(packed), 0 };
	ZSTD_inBuffer in = { data, size, 0 };
	bool padded = capture->options.zstd == 2;
	size_t start = begin_record(bytes, padded ? RECORD_COMPRESSED2 : RECORD_COMPRESSED, 0);

	if (ZSTD_compressStream2(capture->compressor, &out, &in, ZSTD_e_flush))
		errx(2, "zstd failed");
	if (padded)
		put64(bytes, out.pos);
	put(bytes, packed, out.pos);
	if (padded)
		put_zeros(bytes, round_up(out.pos, 8) - out.pos);
	end_record(bytes, start);
}

/* Write the records and empty the buffer. */
void write_sideband(struct capture *capture, struct bytes *records)
{
	struct bytes bytes = { 0 };

	if (capture->compressor) {
		for (size_t at = 0; at < records->size; at += COMPRESSED_INPUT) {
			size_t left = records->size - at;

			put_compressed(&bytes, capture, records->data + at,
				       left < COMPRESSED_INPUT ? left : COMPRESSED_INPUT);
		}
		emit_and_free(capture, &bytes);
	} else if (capture->options.form != FORM_RAW) {
		emit(capture, records->data, records->size);
	}
	records->size = 0;
}

static void write_features(struct capture *capture)
{
	uint64_t count = (uint64_t)__builtin_popcountll(feature_bits(capture));
	uint64_t first = capture->position + count * SECTION_SIZE;
	struct bytes table = { 0 }, contents = { 0 };

	for (uint32_t feature = 0; feature < NR_FEATURES; feature++) {
		size_t before = contents.size;

		if (put_feature(&contents, capture, feature)) {
			put64(&table, first + before);
			put64(&table, contents.size - before);
		}
	}
	emit_and_free(capture, &table);
	emit_and_free(capture, &contents);
}

void end_container(struct capture *capture)
{
	if (capture->options.form == FORM_FILE && !capture->options.killed) {
		struct bytes header = { 0 };

		put_file_header(&header, capture, capture->position - capture->data_start);
		write_features(capture);
		if (fseek(capture->out, 0, SEEK_SET))
			err(2, "%s (use --form pipe)", capture->options.output);
		emit_and_free(capture, &header);
	}
	close_file(capture->out);
	ZSTD_freeCCtx(capture->compressor);
}
