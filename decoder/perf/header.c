// SPDX-License-Identifier: MIT
/* The header of a perf.data file, and the sections that it points to. */
#include <inttypes.h>
#include <stdlib.h>

#include "decoder/recording.h"

#define MAGIC_SIZE 8
#define PIPE_HEADER_SIZE 16
#define FILE_HEADER_SIZE 104
#define SECTION_SIZE 16

struct section {
	uint64_t offset, size;
};

struct file_header {
	uint64_t attr_size; /* with the section of its ids */
	struct section attrs, data;
	uint64_t features[FEATURE_BITS / 64];
	uint64_t file_size;
};

static struct section take_section(struct cursor *cursor)
{
	uint64_t offset = take_u64(cursor);

	return (struct section){ offset, take_u64(cursor) };
}

static bool is_inside(struct section section, const struct file_header *header)
{
	return section.offset <= header->file_size &&
	       section.size <= header->file_size - section.offset;
}

/* Up to READER_SIZE bytes; overrun if the file does not have them. */
static struct cursor look_at(struct capture *capture, const struct file_header *header,
			     uint64_t offset, size_t size)
{
	const uint8_t *bytes;

	spe_reader_seek(&capture->reader, offset, header->file_size);
	bytes = reader_peek(&capture->reader, size);
	return (struct cursor){ capture->reader.buffer, bytes ? size : 0, !bytes };
}

enum armspe_status spe_check_magic(struct capture *capture)
{
	const uint8_t *magic = reader_peek(&capture->reader, MAGIC_SIZE);
	const char *reason = "not a perf.data file; a bare SPE buffer needs --raw";
	bool is_perf_data = magic && !memcmp(magic, "PERFILE2", MAGIC_SIZE);

	if (capture->reader.failure)
		return spe_refuse(capture, ARMSPE_E_IO, "cannot be read");
	if (is_perf_data != capture->raw)
		return ARMSPE_OK;
	if (is_perf_data)
		reason = "a perf.data file, not a bare SPE buffer; leave out --raw";
	else if (magic && !memcmp(magic, "2ELIFREP", MAGIC_SIZE))
		reason = "recorded on a big-endian machine, which is not supported";
	else if (!capture->reader.filled)
		reason = "empty";
	return spe_fail(&capture->recording->error, ARMSPE_E_FORMAT, "%s: %s", capture->name,
			reason);
}

bool spe_has_pipe_header(struct reader *reader)
{
	const uint8_t *header = reader_peek(reader, PIPE_HEADER_SIZE);

	return header && load_u64(header + MAGIC_SIZE) == PIPE_HEADER_SIZE;
}

static enum armspe_status read_ids(struct capture *capture, const struct file_header *header,
				   struct section ids)
{
	TRY(spe_check_id_count(capture, ids.size / sizeof(uint64_t)));
	if (!is_inside(ids, header))
		return spe_refuse(capture, ARMSPE_E_FORMAT,
				  "an event's sample ids lie outside the file");
	for (uint64_t done = 0; done < ids.size; done += READER_SIZE)
		TRY(spe_add_ids(capture, look_at(capture, header, ids.offset + done,
						 (size_t)MIN(ids.size - done, READER_SIZE))));
	return ARMSPE_OK;
}

static enum armspe_status read_attrs(struct capture *capture, const struct file_header *header)
{
	uint64_t size = header->attr_size, count;

	if (size < PERF_ATTR_SIZE_VER0 + SECTION_SIZE)
		return spe_refuse(capture, ARMSPE_E_FORMAT,
				  "the header gives %" PRIu64 " bytes for an event, too few", size);
	if (size > MAX_ATTR_SIZE + SECTION_SIZE)
		return spe_refuse(capture, ARMSPE_E_LIMIT,
				  "the header gives %" PRIu64
				  " bytes for an event; the limit is %d",
				  size - SECTION_SIZE, MAX_ATTR_SIZE);
	count = header->attrs.size / size;
	if (count > MAX_EVENTS)
		return spe_refuse(capture, ARMSPE_E_LIMIT,
				  "the header lists %" PRIu64 " events; the limit is %d", count,
				  MAX_EVENTS);
	if (!is_inside(header->attrs, header))
		return spe_refuse(capture, ARMSPE_E_FORMAT,
				  "the header's events lie outside the file");
	for (uint64_t i = 0; i < count; i++) {
		struct cursor entry =
			look_at(capture, header, header->attrs.offset + i * size, (size_t)size);

		TRY(spe_add_attr(capture, take(&entry, size - SECTION_SIZE)));
		TRY(read_ids(capture, header, take_section(&entry)));
	}
	return ARMSPE_OK;
}

static enum armspe_status read_feature(struct capture *capture, const struct file_header *header,
				       unsigned int feature, struct section section)
{
	enum armspe_status status;
	uint8_t *bytes;

	if (!is_inside(section, header)) {
		capture->cut_short = true;
		return ARMSPE_OK;
	}
	if (!spe_wants_feature(feature) || !section.size)
		return ARMSPE_OK;
	if (section.size > MAX_FEATURE_SIZE)
		return spe_refuse(capture, ARMSPE_E_LIMIT,
				  "header feature %u has %" PRIu64 " bytes; the limit is %" PRIu64,
				  feature, section.size, MAX_FEATURE_SIZE);
	bytes = malloc((size_t)section.size);
	if (!bytes)
		return ARMSPE_E_MEMORY;
	spe_reader_seek(&capture->reader, section.offset, header->file_size);
	status = spe_read_feature(
		capture, feature,
		(struct cursor){ bytes,
				 spe_reader_read(&capture->reader, bytes, (size_t)section.size),
				 false });
	free(bytes);
	return status;
}

static enum armspe_status read_features(struct capture *capture, const struct file_header *header)
{
	uint64_t offset = capture->data_end;

	for (unsigned int feature = 0; feature < FEATURE_BITS; feature++) {
		struct cursor entry;

		if (!(header->features[feature / 64] >> feature % 64 & 1))
			continue;
		entry = look_at(capture, header, offset, SECTION_SIZE);
		capture->cut_short |= entry.overrun;
		TRY(read_feature(capture, header, feature, take_section(&entry)));
		offset += SECTION_SIZE;
	}
	return ARMSPE_OK;
}

static enum armspe_status read_file_header(struct capture *capture)
{
	struct file_header header = { .file_size = capture->reader.end };
	struct cursor cursor = look_at(capture, &header, 0, FILE_HEADER_SIZE);

	if (cursor.overrun)
		return spe_refuse(capture, ARMSPE_E_FORMAT, "the file ends inside its header");
	take(&cursor, PIPE_HEADER_SIZE);
	header.attr_size = take_u64(&cursor);
	header.attrs = take_section(&cursor);
	header.data = take_section(&cursor);
	take_section(&cursor);
	for (size_t i = 0; i < ARRAY_SIZE(header.features); i++)
		header.features[i] = take_u64(&cursor);
	if (header.data.offset < FILE_HEADER_SIZE || header.data.offset > header.file_size)
		return spe_refuse(capture, ARMSPE_E_FORMAT,
				  "the header puts the data outside the file");
	TRY(read_attrs(capture, &header));
	capture->data_offset = header.data.offset;
	/* perf fills in the size, and adds the features, only when it finishes. */
	capture->unfinished = !header.data.size;
	capture->cut_short = !is_inside(header.data, &header);
	if (capture->unfinished || capture->cut_short)
		return ARMSPE_OK;
	capture->data_end = header.data.offset + header.data.size;
	return read_features(capture, &header);
}

enum armspe_status spe_read_header(struct capture *capture)
{
	capture->data_end = capture->reader.end;
	if (spe_has_pipe_header(&capture->reader)) {
		capture->recording->info.piped = true;
		capture->data_offset = spe_reader_skip(&capture->reader, PIPE_HEADER_SIZE);
		return ARMSPE_OK;
	}
	TRY(read_file_header(capture));
	spe_rewind(capture);
	return ARMSPE_OK;
}
