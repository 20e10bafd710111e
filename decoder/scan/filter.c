// SPDX-License-Identifier: MIT
#include "decoder/scan/filter.h"

#include <ctype.h>
#include <stdlib.h>

#include "common/suggest.h"
#include "decoder/support/array.h"
#include "decoder/support/error.h"
#include "decoder/support/words.h"

/* An empty list admits everything. */
struct ranges {
	ARRAY_OF(struct range) list;
};

struct armspe_filter {
	struct ranges cpus, pids, tids, times, latencies;
	ARRAY_OF(struct armspe_selector) selectors;
	uint8_t ops;
};

static enum armspe_status add_range(struct ranges *ranges, struct range range,
				    struct armspe_error *error)
{
	if (array_push(&ranges->list, range))
		return ARMSPE_OK;
	return spe_fail(error, ARMSPE_E_MEMORY, "%s", armspe_strerror(ARMSPE_E_MEMORY));
}

static enum armspe_status add_numbers(struct ranges *ranges, const char *text,
				      struct armspe_error *error)
{
	char word[WORD_MAX];
	struct range range;

	while (spe_next_word(&text, ",", word)) {
		if (!spe_parse_range(word, &range) || range.last > INT32_MAX)
			return spe_fail(error, ARMSPE_E_ARGUMENT,
					"'%s' is not a number or a range such as 4-7", word);
		TRY(add_range(ranges, range, error));
	}
	return ARMSPE_OK;
}

/* Digit by digit, because a double cannot hold nanoseconds exactly. Leaves *time if text is empty.
 */
static bool parse_time(const char *text, uint64_t *time)
{
	static const struct {
		const char *name;
		uint64_t nanoseconds;
	} units[] = { { "s", 1000000000 }, { "ms", 1000000 }, { "us", 1000 }, { "ns", 1 } };
	const char *unit = text + strspn(text, "0123456789.");
	/* With no unit: seconds as perf prints them, or nanoseconds as records have them. */
	uint64_t scale = *unit ? 0 : strchr(text, '.') ? 1000000000 : 1, value = 0;

	if (!*text)
		return true;
	for (size_t i = 0; i < ARRAY_SIZE(units); i++)
		if (!strcasecmp(unit + strspn(unit, " "), units[i].name))
			scale = units[i].nanoseconds;
	if (!scale || !isdigit((unsigned char)text[*text == '.']))
		return false;
	for (; isdigit((unsigned char)*text); text++)
		if (__builtin_mul_overflow(value, 10, &value) ||
		    __builtin_add_overflow(value, (uint64_t)(*text - '0') * scale, &value))
			return false;
	for (text += *text == '.'; isdigit((unsigned char)*text); text++) {
		scale /= 10;
		value += (uint64_t)(*text - '0') * scale;
	}
	*time = value;
	return text == unit;
}

static enum armspe_status add_times(struct ranges *ranges, const char *text,
				    struct armspe_error *error)
{
	struct range range = { 0, UINT64_MAX };
	char start[WORD_MAX], stop[WORD_MAX];
	const char *rest = text;

	if (!spe_next_word(&rest, ",", start) || !spe_next_word(&rest, "", stop) ||
	    !parse_time(start, &range.first) || !parse_time(stop, &range.last))
		return spe_fail(
			error, ARMSPE_E_ARGUMENT,
			"'%s' is not START,STOP, as in 12.5,13.0 (seconds) or 5000040,5000900 (nanoseconds)",
			text);
	if (range.first > range.last)
		return spe_fail(error, ARMSPE_E_ARGUMENT, "'%s' stops before it starts", text);
	return add_range(ranges, range, error);
}

static enum armspe_status add_op(struct armspe_filter *filter, const char *word,
				 struct armspe_error *error)
{
	struct suggestion near = { .word = word };

	for (unsigned int op = 0; op < ARMSPE_OP_COUNT; op++) {
		if (!strcasecmp(word, armspe_op_name(op))) {
			filter->ops |= (uint8_t)(1 << op);
			return ARMSPE_OK;
		}
		suggestion_offer(&near, armspe_op_name(op));
	}
	return spe_fail(error, ARMSPE_E_ARGUMENT, "'%s' is not load, store, branch or other%s",
			word, suggestion_hint(&near));
}

static enum armspe_status add_selector(struct armspe_filter *filter, const char *word,
				       struct armspe_error *error)
{
	struct armspe_selector selector;

	TRY(armspe_selector_parse(&selector, word, error));
	if (array_push(&filter->selectors, selector))
		return ARMSPE_OK;
	return spe_fail(error, ARMSPE_E_MEMORY, "%s", armspe_strerror(ARMSPE_E_MEMORY));
}

enum armspe_status armspe_filter_add(struct armspe_filter **filter, enum armspe_filter_key key,
				     const char *text, struct armspe_error *error)
{
	struct range latencies = { 0, UINT64_MAX };
	char word[WORD_MAX];

	if (!*filter)
		*filter = calloc(1, sizeof(**filter));
	if (!*filter)
		return spe_fail(error, ARMSPE_E_MEMORY, "%s", armspe_strerror(ARMSPE_E_MEMORY));
	switch (key) {
	case ARMSPE_FILTER_CPU:
		return add_numbers(&(*filter)->cpus, text, error);
	case ARMSPE_FILTER_PID:
		return add_numbers(&(*filter)->pids, text, error);
	case ARMSPE_FILTER_TID:
		return add_numbers(&(*filter)->tids, text, error);
	case ARMSPE_FILTER_TIME:
		return add_times(&(*filter)->times, text, error);
	case ARMSPE_FILTER_OP:
	case ARMSPE_FILTER_EVENT:
		while (spe_next_word(&text, ",", word))
			TRY((key == ARMSPE_FILTER_OP ? add_op : add_selector)(*filter, word,
									      error));
		return ARMSPE_OK;
	case ARMSPE_FILTER_MIN_LATENCY:
		if (!spe_parse_number(text, &latencies.first))
			return spe_fail(error, ARMSPE_E_ARGUMENT, "'%s' is not a number of cycles",
					text);
		return add_range(&(*filter)->latencies, latencies, error);
	}
	return spe_fail(error, ARMSPE_E_ARGUMENT, "unknown filter key %u", key);
}

void armspe_filter_free(struct armspe_filter *filter)
{
	if (!filter)
		return;
	free(filter->cpus.list.items);
	free(filter->pids.list.items);
	free(filter->tids.list.items);
	free(filter->times.list.items);
	free(filter->latencies.list.items);
	free(filter->selectors.items);
	free(filter);
}

static bool admits(const struct ranges *ranges, uint64_t value)
{
	for (size_t i = 0; i < ranges->list.count; i++)
		if (value >= ranges->list.items[i].first && value <= ranges->list.items[i].last)
			return true;
	return !ranges->list.count;
}

static bool is_one_of(uint8_t ops, const struct armspe_record *record)
{
	return !ops || ops >> record->op & 1;
}

static bool is_selected(const struct armspe_filter *filter, const struct armspe_record *record)
{
	for (size_t i = 0; i < filter->selectors.count; i++) {
		const struct armspe_selector *selector = &filter->selectors.items[i];

		if (is_one_of(selector->ops, record) && !(selector->events & ~record->events))
			return true;
	}
	return !filter->selectors.count;
}

bool spe_filter_admits_cpu(const struct armspe_filter *filter, int32_t cpu)
{
	return !filter || admits(&filter->cpus, (uint64_t)cpu);
}

bool spe_filter_needs_threads(const struct armspe_filter *filter)
{
	return filter && (filter->pids.list.count || filter->tids.list.count);
}

unsigned int spe_filter_skipped_ops(const struct armspe_filter *filter)
{
	return filter && filter->ops ? ~(unsigned int)filter->ops : 0;
}

unsigned int spe_filter_packets(const struct armspe_filter *filter)
{
	if (!filter)
		return 0;
	return (filter->selectors.count ? ARMSPE_HAS_EVENTS : 0) |
	       (filter->latencies.list.count ? ARMSPE_HAS_TOTAL_LAT : 0) |
	       (filter->times.list.count ? ARMSPE_HAS_TIME : 0);
}

size_t spe_filter_by_packets(const struct armspe_filter *filter, struct armspe_record *records,
			     size_t count)
{
	size_t kept = 0;

	if (!spe_filter_packets(filter))
		return count;
	for (const struct armspe_record *record = records; record < records + count; record++)
		if (is_selected(filter, record) && admits(&filter->latencies, record->total_lat) &&
		    admits(&filter->times, record->time) &&
		    (record->has & ARMSPE_HAS_TIME || !filter->times.list.count))
			records[kept++] = *record;
	return kept;
}

size_t spe_filter_by_threads(const struct armspe_filter *filter, struct armspe_record *records,
			     size_t count)
{
	size_t kept = 0;

	if (!spe_filter_needs_threads(filter))
		return count;
	for (const struct armspe_record *record = records; record < records + count; record++)
		if (admits(&filter->pids, (uint64_t)record->pid) &&
		    admits(&filter->tids, (uint64_t)record->tid))
			records[kept++] = *record;
	return kept;
}
