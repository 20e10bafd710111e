// SPDX-License-Identifier: MIT
/* Reads perf stat's output as a stream, so that a recording of any length fits in memory. */
#include <errno.h>
#include <string.h>

#include "generator/base/arena.h"
#include "generator/base/text.h"
#include "generator/topdown/stat-line.h"
#include "generator/topdown/tally.h"

#define MAX_WORD 200

struct reader {
	const struct tallies *tallies;
	struct index events, places;
	char time[MAX_WORD];
	bool timed;
	const char *error;
};

/* Stands in the index for a word that is no event. */
static const struct stat_event no_event;

static void copy_word(char word[MAX_WORD], struct span span)
{
	size_t length = 0;

	/* A JSON writer may have escaped the slashes. */
	for (size_t i = 0; i < span.length && length < MAX_WORD - 1; i++)
		if (span.start[i] != '\\')
			word[length++] = span.start[i];
	word[length] = '\0';
}

static bool has_room(struct reader *reader)
{
	if (reader->events.count + reader->places.count >= MAX_STAT_NAMES && !reader->error)
		reader->error = arena_printf("more than %d different CPUs, threads and events",
					     MAX_STAT_NAMES);
	return !reader->error;
}

static const char *privilege_of(const char *modifiers)
{
	char *privilege = arena_alloc(sizeof("ukh")), *end = privilege;

	for (const char *level = "ukh"; *level; level++)
		if (strchr(modifiers, *level))
			*end++ = *level;
	return strcmp(privilege, "ukh") ? privilege : "";
}

static const struct stat_event *new_event(const struct reader *reader, const char *text)
{
	struct term term = term_parse(text, '/');
	bool known = term.kind != TERM_NAME;
	struct stat_event *event;

	vec_each(tally, reader->tallies)
		known |= scope_event(&tally->plan->scope, &term) != NULL;
	if (!known)
		return &no_event;
	event = arena_new(struct stat_event);
	*event = (struct stat_event){ term, privilege_of(term.modifiers) };
	return event;
}

static const struct stat_event *find_event(struct reader *reader, const char *text)
{
	const struct stat_event *event = index_get(&reader->events, text);

	if (event)
		return event;
	if (!has_room(reader))
		return &no_event;
	text = arena_strndup(text, strlen(text));
	event = new_event(reader, text);
	index_add(&reader->events, text, event);
	return event;
}

static bool is_event(struct span span, void *reader)
{
	char word[MAX_WORD];

	copy_word(word, span);
	return find_event(reader, word) != &no_event;
}

static const struct stat_event *line_event(struct reader *reader, const struct stat_line *line)
{
	char word[MAX_WORD], pmu[MAX_WORD], both[2 * MAX_WORD + 2];

	copy_word(word, line->event);
	if (!line->pmu.length)
		return find_event(reader, word);
	copy_word(pmu, line->pmu);
	snprintf(both, sizeof(both), "%s/%s/", pmu, word);
	return find_event(reader, both);
}

static const char *find_place(struct reader *reader, struct span span)
{
	char word[MAX_WORD];
	const char *place;

	copy_word(word, span);
	place = index_get(&reader->places, word);
	if (place || !has_room(reader))
		return place;
	place = arena_strndup(word, strlen(word));
	index_add(&reader->places, place, place);
	return place;
}

static void end_interval(struct reader *reader)
{
	vec_each(tally, reader->tallies)
		tally_end_interval(tally, reader->time);
}

static void note_tally_errors(struct reader *reader)
{
	vec_each(tally, reader->tallies)
		if (!reader->error)
			reader->error = tally->error;
}

static void take_line(struct reader *reader, char *text)
{
	struct stat_line line;
	struct stat_row row;
	char time[MAX_WORD];

	if (!stat_line_parse(text, is_event, reader, &line))
		return;
	/* --summary repeats the intervals' counts, without a time. */
	if (reader->timed && !line.time.length)
		return;
	copy_word(time, line.time);
	if (strcmp(time, reader->time) != 0) {
		end_interval(reader);
		memcpy(reader->time, time, sizeof(time));
		reader->timed = true;
	}
	row = (struct stat_row){ find_place(reader, line.place), line_event(reader, &line),
				 line.count };
	if (reader->error || row.event == &no_event)
		return;
	vec_each(tally, reader->tallies)
		tally_add(tally, &row);
	note_tally_errors(reader);
}

/* Appends a line to the buffer; false at the end of the input, or after an error. */
static bool read_line(struct reader *reader, FILE *in, char *buffer, size_t *length)
{
	size_t start = *length;
	int c;

	while ((c = getc_unlocked(in)) != EOF && c != '\n') {
		if (!c)
			reader->error =
				"a NUL byte: this is binary or UTF-16, not perf stat's text";
		else if (*length == MAX_STAT_LINE)
			reader->error = arena_printf("a line of more than %d bytes", MAX_STAT_LINE);
		if (reader->error)
			return false;
		if (c == '\r') {
			int next = getc_unlocked(in);

			if (next != '\n')
				ungetc(next, in);
			break;
		}
		buffer[(*length)++] = (char)c;
	}
	buffer[*length] = '\0';
	if (ferror(in))
		reader->error = strerror(errno);
	return !reader->error && (c != EOF || *length > start);
}

const char *stat_read(FILE *in, const char *name, const struct tallies *tallies)
{
	struct reader reader = { .tallies = tallies, .events.exact = true, .places.exact = true };
	static char buffer[MAX_STAT_LINE + 1];
	size_t length = 0, line = 1;
	bool in_object = false;

	for (; read_line(&reader, in, buffer, &length); line++) {
		char *text = buffer + (starts_with(buffer, BYTE_ORDER_MARK) ? 3 : 0);

		/* A JSON formatter spreads each object over several lines. */
		in_object = in_object ? !strchr(buffer, '}') && length < MAX_WORD * 8 :
					!strcmp(text + strspn(text, " \t"), "{");
		if (in_object)
			continue;
		take_line(&reader, text);
		if (reader.error)
			break;
		length = 0;
	}
	if (reader.error)
		return arena_printf("%s:%zu: %s", name, line, reader.error);
	end_interval(&reader);
	note_tally_errors(&reader);
	return reader.error ? arena_printf("%s: %s", name, reader.error) : NULL;
}
