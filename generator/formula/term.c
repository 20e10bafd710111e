// SPDX-License-Identifier: MIT
/* perf's spellings of an event, and what they mean on a core. */
#include <string.h>
#include <strings.h>

#include "generator/base/arena.h"
#include "generator/base/text.h"
#include "generator/formula/formula.h"

#define HEX_DIGITS "0123456789abcdefABCDEF"

/* perf's own names for events that the Arm driver maps to one code on every core. */
static const struct {
	const char *name;
	uint32_t code;
} generic_events[] = {
	{ "cycles", 0x11 },
	{ "cpu-cycles", 0x11 },
	{ "instructions", 0x08 },
	{ "cache-references", 0x04 },
	{ "cache-misses", 0x03 },
	{ "branch-misses", 0x10 },
	{ "bus-cycles", 0x1d },
	{ "stalled-cycles-frontend", 0x23 },
	{ "stalled-cycles-backend", 0x24 },
};

static const char *const other_events[] = {
	"duration_time", "user_time", "system_time", "task-clock", "cpu-clock", "branches",
};

static bool parse_code(const char *text, uint32_t *code)
{
	uint64_t number;

	if (!parse_number(text, &number) || number > UINT32_MAX)
		return false;
	*code = (uint32_t)number;
	return true;
}

/* "r11" or "r0x11" */
static bool parse_raw_event(const char *text, uint32_t *code)
{
	if (*text != 'r' && *text != 'R')
		return false;
	text += strncasecmp(text + 1, "0x", 2) ? 1 : 3;
	return *text && !text[strspn(text, HEX_DIGITS)] &&
	       parse_code(arena_printf("0x%s", text), code);
}

static enum term_kind classify(const char *name, uint32_t *code)
{
	const char *value = strchr(name, '=');

	if (*name == '#')
		return TERM_LITERAL;
	if (value) {
		bool selects = !strncasecmp(name, "event=", 6) || !strncasecmp(name, "config=", 7);

		return selects && parse_code(value + 1, code) ? TERM_CODE : TERM_OTHER;
	}
	if (parse_raw_event(name, code))
		return TERM_CODE;
	for (size_t i = 0; i < ARRAY_SIZE(generic_events); i++) {
		if (!strcasecmp(name, generic_events[i].name)) {
			*code = generic_events[i].code;
			return TERM_CODE;
		}
	}
	for (size_t i = 0; i < ARRAY_SIZE(other_events); i++)
		if (!strcasecmp(name, other_events[i]))
			return TERM_OTHER;
	return TERM_NAME;
}

struct term term_parse(const char *text, char pmu_mark)
{
	struct term term = { .name = text, .pmu = "", .modifiers = "" };
	const char *open = strchr(text, pmu_mark), *close = strrchr(text, pmu_mark);
	const char *start = text, *end = strchr(text, ':');

	if (open != close) {
		term.pmu = arena_strndup(text, (size_t)(open - text));
		start = open + 1;
		end = close;
	}
	if (end) {
		term.name = arena_strndup(start, (size_t)(end - start));
		term.modifiers = end + 1 + (end[1] == ':');
	}
	/* perf stat also prints a modifier inside the slashes. */
	end = open != close ? strchr(term.name, ':') : NULL;
	if (end) {
		term.modifiers = end + 1;
		term.name = arena_strndup(term.name, (size_t)(end - term.name));
	}
	term.kind = classify(term.name, &term.code);
	if (term.kind == TERM_CODE)
		term.name = NULL;
	return term;
}

bool term_is_slots(const struct term *term)
{
	return term->kind == TERM_LITERAL && !strcasecmp(term->name, "#slots");
}

const struct metric *scope_metric(const struct formula_scope *scope, const struct term *term)
{
	if (term->kind != TERM_NAME || *term->pmu || *term->modifiers)
		return NULL;
	return index_get(&scope->set->metrics_by_name, term->name);
}

const struct event *scope_event(const struct formula_scope *scope, const struct term *term)
{
	const struct event *event;

	if (term->kind != TERM_NAME)
		return NULL;
	event = index_get(&scope->set->events_by_name, term->name);
	if (!event && scope->fallback_events)
		event = index_get(scope->fallback_events, term->name);
	return event;
}
