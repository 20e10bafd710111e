// SPDX-License-Identifier: MIT
#include "decoder/cli/listing.h"

#include <err.h>
#include <stdlib.h>
#include <sys/param.h>

#include "common/digits.h"
#include "common/hash.h"
#include "decoder/cli/escape.h"
#include "decoder/cli/input.h"

#define NAME_CACHE_BITS 13
/* Text this short is copied in one move. */
#define SHORT_TEXT 32
#define STRETCH 128
#define WIDEST_COLUMN 80
/* Enough for any line, but for the names in it. */
#define LINE_ROOM ((size_t)MAX_FIELDS * 128 + 2 * ESCAPED_SIZE((size_t)ARMSPE_TEXT_MAX))
/* The architecture's events, whose names need no escaping. */
#define PLAIN_EVENTS UINT64_C(0x3ff0fff)

struct column {
	struct field field;
	char prefix[SHORT_TEXT]; /* a separator; in JSON, with the key */
	size_t prefix_size;
	/* Ids come in long runs, so the last one's text is kept. */
	uint64_t id;
	char id_text[SHORT_TEXT];
	size_t id_size;
	const char *names[STRETCH]; /* of the records in hand */
};

struct escaped_name {
	const char *name;
	char *text; /* with room for at least SHORT_TEXT */
	size_t size;
};

struct listing {
	enum listing_format format;
	struct column columns[MAX_FIELDS];
	size_t column_count;
	struct field_context context;
	char *text;
	size_t size, capacity;
	struct escaped_name names[1 << NAME_CACHE_BITS];
};

static char *(*const escapers[])(char *out, const char *text) = {
	[LISTING_TEXT] = escape_terminal,
	[LISTING_CSV] = escape_csv,
	[LISTING_JSONL] = escape_json,
};

static void *allocated(void *memory)
{
	if (!memory)
		err(EXIT_TROUBLE, "cannot format the records");
	return memory;
}

static void init_column(struct column *column, const struct field *field,
			enum listing_format format, bool is_first)
{
	column->field = *field;
	column->field.width = MAX(field->width, (unsigned int)strlen(field->name));
	if (format == LISTING_JSONL)
		snprintf(column->prefix, sizeof(column->prefix), "%c\"%s\":", is_first ? '{' : ',',
			 field->name);
	else if (!is_first)
		column->prefix[0] = format == LISTING_CSV ? ',' : ' ';
	column->prefix_size = strlen(column->prefix);
	column->id = UINT64_MAX;
}

struct listing *listing_new(const struct field_list *fields, enum listing_format format,
			    struct armspe_symbols *symbols)
{
	struct listing *listing = allocated(calloc(1, sizeof(*listing)));

	listing->format = format;
	listing->context.symbols = symbols;
	listing->column_count = fields->count;
	for (size_t i = 0; i < fields->count; i++)
		init_column(&listing->columns[i], fields->items[i], format, !i);
	listing->capacity = 2 * LINE_ROOM;
	listing->text = allocated(malloc(listing->capacity));
	return listing;
}

/* Makes room at out for a line and more; returns where out then is. */
static inline char *make_room(struct listing *listing, char *out, size_t more)
{
	size_t used = (size_t)(out - listing->text), needed = used + LINE_ROOM + more;

	if (needed <= listing->capacity)
		return out;
	listing->capacity = 2 * needed;
	listing->text = allocated(realloc(listing->text, listing->capacity));
	return listing->text + used;
}

static inline size_t name_slot(const char *name)
{
	return hash_slot((uintptr_t)name, NAME_CACHE_BITS);
}

static inline const struct escaped_name *escaped(struct listing *listing, const char *name)
{
	size_t slot = name_slot(name);
	struct escaped_name *entry = &listing->names[slot];

	/* Two names with one slot would evict each other for ever. */
	if (entry->name != name && entry->name)
		entry = &listing->names[slot ^ 1];
	if (entry->name != name) {
		entry->name = name;
		entry->text =
			allocated(realloc(entry->text, SHORT_TEXT + ESCAPED_SIZE(strlen(name))));
		entry->size = (size_t)(escapers[listing->format](entry->text, name) - entry->text);
	}
	return entry;
}

static inline char *put_padded_text(char *out, const char *text, size_t size)
{
	if (size > SHORT_TEXT)
		return put_bytes(out, text, size);
	memcpy(out, text, SHORT_TEXT);
	return out + size;
}

static inline char *put_quote(char *out, enum listing_format format)
{
	return format == LISTING_JSONL ? put_literal(out, "\"") : out;
}

static inline char *put_absent(char *out, enum listing_format format)
{
	if (format == LISTING_JSONL)
		return put_literal(out, "null");
	return format == LISTING_TEXT ? put_literal(out, "-") : out;
}

static char *put_words(char *out, const struct field *field, const struct armspe_record *record,
		       enum listing_format format)
{
	char words[ARMSPE_TEXT_MAX + 1];

	if (!(record->events & ~PLAIN_EVENTS))
		return put_quote(field->put_words(put_quote(out, format), record), format);
	*field->put_words(words, record) = '\0';
	return escapers[format](out, words);
}

static inline uint64_t number_in(const struct column *column, const struct armspe_record *record)
{
	/* The eight bytes that end with the member: one load serves for any size. */
	const struct field *field = &column->field;
	uint64_t bytes;

	memcpy(&bytes, (const char *)record + field->offset + field->size - sizeof(bytes),
	       sizeof(bytes));
	return (BYTE_ORDER == LITTLE_ENDIAN ? bytes : bytes << (64 - 8 * field->size)) >>
	       (64 - 8 * field->size);
}

static inline char *put_id(char *out, struct column *column, uint64_t id)
{
	if (id != column->id) {
		column->id = id;
		column->id_size = (size_t)(put_decimal(column->id_text, id) - column->id_text);
	}
	memcpy(out, column->id_text, SHORT_TEXT / 2);
	return out + column->id_size;
}

static ALWAYS_INLINE char *put_value(char *out, struct column *column,
				     const struct armspe_record *record, enum listing_format format)
{
	enum field_kind kind = column->field.kind;
	uint64_t number;

	if (kind == FIELD_WORDS)
		return put_words(out, &column->field, record, format);
	number = number_in(column, record);
	if ((kind == FIELD_ID && number > INT32_MAX) || (kind == FIELD_DATA_SRC && !number))
		return put_absent(out, format);
	if (kind == FIELD_ID)
		return put_id(out, column, number);
	if (kind == FIELD_DECIMAL)
		return put_decimal(out, number);
	return put_quote(put_hex(put_literal(put_quote(out, format), "0x"), number), format);
}

/* Pads the text from start to end. Numbers go to the right. */
static inline char *align(char *start, char *end, const struct field *field, bool is_last)
{
	size_t size = (size_t)(end - start);
	char number[SHORT_TEXT];

	if (size >= field->width)
		return end;
	if (field->kind == FIELD_NAME || field->kind == FIELD_WORDS) {
		memset(end, ' ', WIDEST_COLUMN);
		return is_last ? end : start + field->width;
	}
	memcpy(number, start, sizeof(number));
	memset(start, ' ', sizeof(number));
	memcpy(start + field->width - size, number, sizeof(number));
	return start + field->width;
}

static inline bool has_field(const struct armspe_record *record, const struct field *field)
{
	return (record->has & field->has) == field->has;
}

/* In a loop of their own, the look-ups for different records wait for memory at the same time. */
static void find_names(struct listing *listing, struct column *column,
		       const struct armspe_record *records, size_t count)
{
	const struct field field = column->field;

	for (size_t i = 0; i < count; i++)
		column->names[i] = has_field(&records[i], &field) ?
					   field.get_name(&listing->context, &records[i]) :
					   NULL;
	for (size_t i = 0; field.needs & NEEDS_SYMBOLS && i < count; i++)
		__builtin_prefetch(listing->names[name_slot(column->names[i])].text);
}

/* Inlined once for each format, so that no test of the format is left in the loop. */
static ALWAYS_INLINE char *put_line(struct listing *listing, char *out,
				    const struct armspe_record *record, size_t number,
				    enum listing_format format)
{
	const struct column *end = listing->columns + listing->column_count;

	out = make_room(listing, out, 0);
	for (struct column *column = listing->columns; column < end; column++) {
		const struct field *field = &column->field;
		const char *name = field->get_name ? column->names[number] : NULL;
		char *start;

		memcpy(out, column->prefix, format == LISTING_JSONL ? SHORT_TEXT : 1);
		start = out += column->prefix_size;
		if (name) {
			const struct escaped_name *entry = escaped(listing, name);

			start = make_room(listing, out, entry->size);
			out = put_padded_text(start, entry->text, entry->size);
		} else if (!field->get_name && has_field(record, field)) {
			out = put_value(out, column, record, format);
		} else {
			out = put_absent(out, format);
		}
		if (format == LISTING_TEXT)
			out = align(start, out, field, column + 1 == end);
	}
	return format == LISTING_JSONL ? put_literal(out, "}\n") : put_literal(out, "\n");
}

static void add_stretch(struct listing *listing, const struct armspe_record *records, size_t count)
{
	char *out = listing->text + listing->size;

	for (size_t i = 0; i < listing->column_count; i++)
		if (listing->columns[i].field.get_name)
			find_names(listing, &listing->columns[i], records, count);
	for (size_t i = 0; i < count; i++) {
		if (listing->format == LISTING_CSV)
			out = put_line(listing, out, &records[i], i, LISTING_CSV);
		else if (listing->format == LISTING_JSONL)
			out = put_line(listing, out, &records[i], i, LISTING_JSONL);
		else
			out = put_line(listing, out, &records[i], i, LISTING_TEXT);
	}
	listing->size = (size_t)(out - listing->text);
}

void listing_add(struct listing *listing, const struct armspe_batch *batch)
{
	listing->context.worker = batch->worker;
	for (size_t done = 0; done < batch->count; done += STRETCH)
		add_stretch(listing, batch->records + done, MIN(batch->count - done, STRETCH));
}

void listing_add_heading(struct listing *listing)
{
	char *out = make_room(listing, listing->text + listing->size, 0);

	if (listing->format == LISTING_JSONL)
		return;
	for (size_t i = 0; i < listing->column_count; i++) {
		const struct column *column = &listing->columns[i];
		char *start = put_string(out, column->prefix);

		out = put_string(start, column->field.name);
		if (listing->format == LISTING_TEXT)
			out = align(start, out, &column->field, i + 1 == listing->column_count);
	}
	listing->size = (size_t)(put_literal(out, "\n") - listing->text);
}

void listing_write(struct listing *listing)
{
	input_write(listing->text, listing->size);
	listing->size = 0;
}

void listing_free(struct listing *listing)
{
	for (size_t i = 0; i < ARRAY_SIZE(listing->names); i++)
		free(listing->names[i].text);
	free(listing->text);
	free(listing);
}
