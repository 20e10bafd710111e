// SPDX-License-Identifier: MIT
/* The compressed records of a file are one zstd stream, and its records may span them. */
#include <stdlib.h>

#include "decoder/recording.h"

#ifdef HAVE_ZSTD
#include <zstd.h>

struct inflater {
	ZSTD_DStream *stream;
	size_t filled;
	uint8_t bytes[READER_SIZE];
};

bool armspe_has_zstd(void)
{
	return true;
}

static enum armspe_status read_inflated(struct capture *capture)
{
	struct inflater *inflater = capture->inflater;
	struct cursor records = { inflater->bytes, inflater->filled, false };
	struct perf_record record;

	while (take_record(&records, &record))
		if (record.type != RECORD_COMPRESSED && record.type != RECORD_COMPRESSED2)
			TRY(spe_read_record(capture, &record));
	if (records.left >= RECORD_HEADER_SIZE &&
	    perf_record_at(records.at).size < RECORD_HEADER_SIZE)
		capture->bad_compression = true;
	memmove(inflater->bytes, records.at, records.left);
	inflater->filled = records.left;
	return ARMSPE_OK;
}

static enum armspe_status inflate(struct capture *capture, struct cursor data)
{
	ZSTD_inBuffer in = { data.at, data.left, 0 };
	struct inflater *inflater = capture->inflater;
	bool more = true;

	if (!inflater) {
		inflater = capture->inflater = calloc(1, sizeof(*inflater));
		if (!inflater || !(inflater->stream = ZSTD_createDStream()))
			return ARMSPE_E_MEMORY;
	}
	while (more && !capture->bad_compression) {
		ZSTD_outBuffer out = { inflater->bytes, sizeof(inflater->bytes), inflater->filled };

		capture->bad_compression =
			ZSTD_isError(ZSTD_decompressStream(inflater->stream, &out, &in));
		more = in.pos < in.size || out.pos == out.size;
		inflater->filled = out.pos;
		TRY(read_inflated(capture));
	}
	return ARMSPE_OK;
}

void spe_end_compressed(struct capture *capture)
{
	if (!capture->inflater)
		return;
	capture->cut_short |= capture->inflater->filled && !capture->bad_compression;
	ZSTD_freeDStream(capture->inflater->stream);
	free(capture->inflater);
	capture->inflater = NULL;
}
#else
bool armspe_has_zstd(void)
{
	return false;
}

static enum armspe_status inflate(struct capture *capture, struct cursor data)
{
	(void)data;
	capture->lacks_zstd = true;
	return ARMSPE_OK;
}

void spe_end_compressed(struct capture *capture)
{
	(void)capture;
}
#endif

enum armspe_status spe_read_compressed(struct capture *capture, struct perf_record *record)
{
	struct cursor data = record->body;

	capture->recording->info.compressed = true;
	if (record->type == RECORD_COMPRESSED2)
		data = take(&record->body, take_u64(&record->body));
	capture->bad_compression |= data.overrun;
	return inflate(capture, data);
}
