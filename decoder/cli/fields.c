// SPDX-License-Identifier: MIT
#include "decoder/cli/fields.h"

#include <err.h>
#include <string.h>

#include "common/cli.h"
#include "common/suggest.h"

static const char *comm(const struct field_context *context, const struct armspe_record *record)
{
	(void)context;
	return record->comm;
}

static const char *core(const struct field_context *context, const struct armspe_record *record)
{
	(void)context;
	return record->core->midr ? record->core->name : NULL;
}

static const char *op(const struct field_context *context, const struct armspe_record *record)
{
	(void)context;
	return armspe_op_name(record->op);
}

/* A store's data source is always zero, which is not what the name for zero says. */
static const char *source_name(const struct field_context *context,
			       const struct armspe_record *record)
{
	(void)context;
	return record->op == ARMSPE_OP_STORE ? NULL :
					       armspe_source_name(record->core, record->source);
}

static const char *level(const struct field_context *context, const struct armspe_record *record)
{
	(void)context;
	return record->data_src ? armspe_level_name(record->data_src) : NULL;
}

static const char *snoop(const struct field_context *context, const struct armspe_record *record)
{
	(void)context;
	return record->data_src ? armspe_snoop_name(record->data_src) : NULL;
}

static const char *sym(const struct field_context *context, const struct armspe_record *record)
{
	const struct armspe_map *map = armspe_map_at(context->worker, record, record->pc);
	const struct armspe_symbol *symbol =
		armspe_symbol_at(context->symbols, map, record->pc, NULL);

	return symbol ? symbol->name : NULL;
}

static const char *dso(const struct field_context *context, const struct armspe_record *record)
{
	return armspe_map_name(armspe_map_at(context->worker, record, record->pc));
}

static char *events(char *out, const struct armspe_record *record)
{
	return armspe_events_text(out, record->events, record->core->midr);
}

#define MEMBER(name_, member, kind_, width_, has_, needs_)                                \
	{                                                                                 \
		.name = (name_), .kind = FIELD_##kind_, .width = (width_), .has = (has_), \
		.needs = (needs_), .offset = offsetof(struct armspe_record, member),      \
		.size = sizeof(((struct armspe_record *)NULL)->member)                    \
	}
#define NUMBER(member, kind, width, has) MEMBER(#member, member, kind, width, ARMSPE_HAS_##has, 0)
#define NAME(function, width_, has_, needs_)                                             \
	{                                                                                \
		.name = #function, .kind = FIELD_NAME, .width = (width_), .has = (has_), \
		.needs = (needs_), .get_name = (function)                                \
	}
#define WORDS(name_, function, width_, has_)                                                       \
	{                                                                                          \
		.name = (name_), .kind = FIELD_WORDS, .width = (width_), .has = ARMSPE_HAS_##has_, \
		.put_words = (function)                                                            \
	}

static const struct field fields[] = {
	MEMBER("cpu", cpu, ID, 4, 0, 0),
	NAME(core, 14, 0, 0),
	MEMBER("pid", pid, ID, 7, 0, NEEDS_THREADS),
	MEMBER("tid", tid, ID, 7, 0, NEEDS_THREADS),
	NAME(comm, 15, 0, NEEDS_THREADS),
	NUMBER(time, DECIMAL, 17, TIME),
	NUMBER(pc, HEX, 18, PC),
	NUMBER(el, DECIMAL, 2, PC),
	NAME(op, 6, ARMSPE_HAS_OP, 0),
	WORDS("op_detail", armspe_operation_text, 34, OP),
	WORDS("events", events, 72, EVENTS),
	MEMBER("event_bits", events, HEX, 18, ARMSPE_HAS_EVENTS, 0),
	NUMBER(va, HEX, 18, VA),
	NUMBER(va_tag, HEX, 4, VA),
	NUMBER(pa, HEX, 16, PA),
	NUMBER(target, HEX, 18, TARGET),
	NUMBER(previous_target, HEX, 18, PREVIOUS_TARGET),
	NUMBER(total_lat, DECIMAL, 5, TOTAL_LAT),
	NUMBER(issue_lat, DECIMAL, 5, ISSUE_LAT),
	NUMBER(xlat_lat, DECIMAL, 5, XLAT_LAT),
	NUMBER(alt_issue_lat, DECIMAL, 5, ALT_ISSUE_LAT),
	NUMBER(context, DECIMAL, 10, CONTEXT),
	NUMBER(source, DECIMAL, 5, SOURCE),
	NAME(source_name, 26, ARMSPE_HAS_SOURCE, 0),
	NAME(level, 16, 0, NEEDS_DATA_SRC),
	NAME(snoop, 9, 0, NEEDS_DATA_SRC),
	MEMBER("data_src", data_src, DATA_SRC, 12, 0, NEEDS_DATA_SRC),
	NAME(sym, 32, ARMSPE_HAS_PC, NEEDS_THREADS | NEEDS_SYMBOLS),
	NAME(dso, 20, ARMSPE_HAS_PC, NEEDS_THREADS),
};

static void add_field(struct field_list *list, const struct field *field)
{
	for (size_t i = 0; i < list->count; i++)
		if (list->items[i] == field)
			return;
	list->items[list->count++] = field;
}

static void add_named(struct field_list *list, const char *name)
{
	struct suggestion near = { .word = name };
	bool is_all = !strcasecmp(name, "all"), found = false;

	_Static_assert(ARRAY_SIZE(fields) <= MAX_FIELDS, "a list can hold every field");
	for (const struct field *field = fields; field < fields + ARRAY_SIZE(fields); field++) {
		suggestion_offer(&near, field->name);
		if (is_all || !strcasecmp(name, field->name)) {
			add_field(list, field);
			found = true;
		}
	}
	if (!found)
		errx(EXIT_TROUBLE, "unknown field '%s'%s", name,
		     near.best ? suggestion_hint(&near) : "; 'armspe records --help' lists them");
}

void fields_parse(struct field_list *list, const char *names)
{
	do {
		size_t length;
		char name[64];

		names += strspn(names, ", ");
		length = strcspn(names, ", ");
		snprintf(name, sizeof(name), "%.*s", (int)length, names);
		add_named(list, name);
		names += length;
	} while (names[strspn(names, ", ")]);
}

const char *fields_help(void)
{
	static char help[1024];
	int size = snprintf(help, sizeof(help), "what to print: all, or any of");

	for (size_t i = 0; i < ARRAY_SIZE(fields); i++)
		size += snprintf(help + size, sizeof(help) - (size_t)size, "%s%*s%s",
				 i % 6 ? "" : "\n", i % 6 ? 1 : 28, "", fields[i].name);
	return help;
}
