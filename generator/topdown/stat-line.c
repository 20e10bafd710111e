// SPDX-License-Identifier: MIT
#include "generator/topdown/stat-line.h"

#include <ctype.h>
#include <math.h>
#include <string.h>

#include "common/macros.h"
#include "generator/topdown/stat-count.h"

#define BLANKS " \t\r\n"
#define DIGITS "0123456789"
#define MAX_SEPARATOR 16
#define MAX_TRIES 3

static bool is_digit(char c)
{
	return c >= '0' && c <= '9';
}

static bool is_blank(char c)
{
	return c == ' ' || c == '\t' || c == '\r' || c == '\n';
}

static struct span between(const char *start, const char *end)
{
	return (struct span){ start, (size_t)(end - start) };
}

static const char *end_of(struct span span)
{
	return span.start + span.length;
}

static struct span trim(struct span span)
{
	for (; span.length && is_blank(*span.start); span.length--)
		span.start++;
	while (span.length && is_blank(span.start[span.length - 1]))
		span.length--;
	return span;
}

static bool is_at(const char *text, struct span span)
{
	return !strncmp(text, span.start, span.length);
}

static bool parse_count(struct span text, double *count)
{
	return stat_count_parse(text.start, text.length, count);
}

/* What stands before the count: [TIME] [PLACE [NUMBER OF CPUS]]. */
static void parse_prefix(struct span prefix, struct span separator, struct stat_line *result)
{
	const char *at = trim(prefix).start, *end = end_of(trim(prefix));
	size_t whole = strspn(at, DIGITS);
	size_t length = whole && at[whole] == '.' ? whole + 1 + strspn(at + whole + 1, DIGITS) : 0;

	if (length > whole + 1 && at + length <= end &&
	    (at + length == end || is_blank(at[length]) || is_at(at + length, separator))) {
		result->time = (struct span){ at, length };
		at = at + length + separator.length < end ? at + length + separator.length : end;
	}
	result->place = trim(between(at, end));
	at = result->place.start;
	if (result->place.length > 1 && (*at == 'S' || *at == 'N') && is_digit(at[1])) {
		const char *last = end;

		while (is_digit(last[-1]))
			last--;
		if (last > at + separator.length + 1 &&
		    (is_blank(last[-1]) ||
		     (separator.length && is_at(last - separator.length, separator))))
			result->place = trim(between(at, last - separator.length));
	}
}

static void split_off_pmu(struct stat_line *result, const char *after)
{
	const char *close = after[0] == ' ' && after[1] == '[' ? strchr(after, ']') : NULL;

	if (close) {
		result->pmu = between(after + 2, close);
		result->event = between(result->event.start, after);
	}
}

/* perf's JSON is not always valid (nan, decimal commas), so values are found by their keys. */
static struct span json_value(const char *line, const char *quoted_key)
{
	const char *at = strstr(line, quoted_key);

	if (!at)
		return (struct span){ line, 0 };
	at += strlen(quoted_key);
	at += strspn(at, BLANKS ":");
	if (*at == '"')
		return (struct span){ at + 1, strcspn(at + 1, "\"") };
	return (struct span){ at, strcspn(at, BLANKS ",}") };
}

static bool parse_json(const char *line, struct stat_line *result)
{
	static const char *const place_keys[] = {
		"\"cpu\"", "\"core\"",	 "\"cache\"", "\"cluster\"",
		"\"die\"", "\"socket\"", "\"node\"",  "\"thread\"",
	};

	result->time = json_value(line, "\"interval\"");
	for (size_t i = 0; i < ARRAY_SIZE(place_keys) && !result->place.length; i++)
		result->place = json_value(line, place_keys[i]);
	result->event = json_value(line, "\"event\"");
	split_off_pmu(result, result->event.start + strcspn(result->event.start, " \""));
	return parse_count(json_value(line, "\"counter-value\""), &result->count);
}

static size_t unit_length(const char *text)
{
	if (!strncmp(text, "ns", 2))
		return 2;
	return strncmp(text, "msec", 4) ? 0 : 4;
}

/*
 * With -x, a count is followed by the separator, the unit, the separator again and the event.
 * Returns the event's start if that is what follows, else NULL.
 */
static const char *match_separator(const char *after_count, struct span *separator)
{
	struct span run = { after_count, 0 };
	const char *next;
	size_t unit;

	while (run.length <= 2 * MAX_SEPARATOR && *end_of(run) &&
	       !isalnum((unsigned char)*end_of(run)))
		run.length++;
	next = end_of(run);
	if (!trim(run).length || !isalpha((unsigned char)*next))
		return NULL;
	unit = unit_length(next);
	if (unit && is_at(next + unit, run)) {
		*separator = run;
		return next + unit + run.length;
	}
	*separator = (struct span){ after_count, run.length / 2 };
	return run.length % 2 == 0 && is_at(end_of(*separator), *separator) ? next : NULL;
}

/* perf quotes nothing, so the separator may also stand inside the event's name. */
static struct span separated_event(const char *start, struct span separator)
{
	bool may_be_inside = strchr(":/-_=.", *separator.start), in_slashes = false;
	const char *at;

	for (at = start; *at; at++) {
		if (!in_slashes && is_at(at, separator)) {
			const char *field = at + separator.length;
			size_t digits = strspn(field, DIGITS);

			if (!may_be_inside || (digits && !isalpha((unsigned char)field[digits])))
				break;
		}
		if (*at == '/' && *separator.start != '/')
			in_slashes = !in_slashes;
	}
	return trim(between(start, at));
}

/* Whether the line is a row with a count that ends there. */
static bool parse_separated_at(const char *line, const char *end, const char *event,
			       struct span separator, struct stat_line *result)
{
	const char *start;

	for (start = end; start > line; start--)
		if ((size_t)(start - line) >= separator.length &&
		    is_at(start - separator.length, separator))
			break;
	if (!parse_count(trim(between(start, end)), &result->count))
		return false;
	parse_prefix(between(line, start > line ? start - separator.length : line), separator,
		     result);
	result->event = separated_event(event, separator);
	split_off_pmu(result, event + strcspn(event, " "));
	return true;
}

/* With a separator such as "::", the time and the CPU also look like a count and an event. */
static bool parse_separated(const char *line, bool (*is_event)(struct span, void *), void *context,
			    struct stat_line *result)
{
	const char *end = line;

	for (int tries = 0; tries < MAX_TRIES && (end = strpbrk(end, DIGITS ">"));) {
		struct stat_line row = *result;
		struct span separator;
		const char *event;

		end += *end == '>' ? 1 : strspn(end, DIGITS);
		event = match_separator(end, &separator);
		if (!event)
			continue;
		if (parse_separated_at(line, end, event, separator, &row) &&
		    is_event(row.event, context)) {
			*result = row;
			return true;
		}
		tries++;
	}
	return false;
}

static struct span next_word(struct span word)
{
	const char *start = end_of(word) + strspn(end_of(word), BLANKS);
	size_t length = strncasecmp(start, "<not ", 5) ? 0 : 5;

	return (struct span){ start, length + strcspn(start + length, BLANKS) };
}

/* Takes in the earlier groups of "1 234 567", if the number then stands in a column of its own. */
static struct span with_spaced_groups(const char *line, struct span count)
{
	const char *start = count.start;
	size_t digits = strspn(start, DIGITS);

	while (digits == 3 && start - line >= 2 && start[-1] == ' ' && is_digit(start[-2]))
		for (start--, digits = 0; start > line && is_digit(start[-1]); digits++)
			start--;
	if (digits > 3 || (start - line >= 2 && !(is_blank(start[-1]) && is_blank(start[-2]))))
		return count;
	return between(start, end_of(count));
}

static bool parse_plain(const char *line, bool (*is_event)(struct span, void *), void *context,
			struct stat_line *result)
{
	struct span word = next_word((struct span){ line, 0 });

	for (; word.length && *word.start != '#'; word = next_word(word)) {
		struct span event = next_word(word);

		if (event.length && event.length == unit_length(event.start))
			event = next_word(event);
		if (!isalpha((unsigned char)*event.start) || !parse_count(word, &result->count) ||
		    !is_event(event, context))
			continue;
		word = with_spaced_groups(line, word);
		parse_prefix(between(line, word.start), (struct span){ "", 0 }, result);
		result->event = event;
		split_off_pmu(result, end_of(event));
		return parse_count(word, &result->count);
	}
	return false;
}

bool stat_line_parse(char *line, bool (*is_event)(struct span word, void *context), void *context,
		     struct stat_line *result)
{
	struct span none = { line, 0 };

	*result = (struct stat_line){ none, none, none, none, NAN };
	if (line[strspn(line, BLANKS)] == '#')
		return false;
	if (strstr(line, "\"counter-value\""))
		return parse_json(line, result) && is_event(result->event, context);
	stat_unquote(line);
	return parse_separated(line, is_event, context, result) ||
	       parse_plain(line, is_event, context, result);
}
