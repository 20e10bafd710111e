// SPDX-License-Identifier: MIT
/* Rules on the macros of one file. */
#include "generator/tree/check/defines.h"

#include <string.h>

#include "generator/base/arena.h"

void for_each_define(struct checker *checker, define_check *check)
{
	const struct tree *tree = checker->tree;
	const struct header *headers[] = { &tree->kernel, &tree->tools, &tree->spe };

	for (size_t i = 0; i < ARRAY_SIZE(headers); i++)
		vec_each(define, &headers[i]->defines)
			if (define->kind != DEFINE_OTHER)
				check(checker, headers[i], define);
}

const char *value_of(const struct define *define)
{
	return define->understood ? define_value_text(define->kind, define->value) : define->body;
}

struct drift *dispute(struct checker *checker, enum rule_id rule, const struct define *define,
		      const char *format, ...)
{
	va_list arguments;

	va_start(arguments, format);
	const char *message = arena_vprintf(format, arguments);

	va_end(arguments);
	index_add(&checker->disputed, define->name, define);
	return report(checker, rule, place_position(define->place),
		      arena_printf("%s = %.100s", define->name, value_of(define)), "%s", message);
}

/* Whether the fault lies with a macro that this one uses, which has its own finding. */
static bool inherits_fault(const struct header *header, const struct define *define)
{
	const struct define *alias = header_find(header, define->body);

	return define->kind == DEFINE_MODEL && !define->missing &&
	       ((define->part && !define->part->understood) ||
		(define->implementer && !define->implementer->understood) ||
		(alias && alias != define && alias->part && !alias->understood));
}

static void check_one_understood(struct checker *checker, const struct header *header,
				 const struct define *define)
{
	if (define->understood)
		return;
	index_add(&checker->disputed, define->name, define);
	if (define->missing && define_kind_of(define->missing) != DEFINE_OTHER)
		dispute(checker, RULE_UNDEFINED_MACRO, define, "%s uses %s, which is not defined%s",
			define->name, define->missing,
			header_find(&checker->tree->kernel, define->missing) ?
				"" :
				hint_from(checker, &header->by_name, define->missing));
	else if (!inherits_fault(header, define))
		dispute(checker, RULE_NOT_UNDERSTOOD, define,
			"cannot work out the value of %s from '%.100s'", define->name,
			define->body);
}

void check_understood(struct checker *checker)
{
	const struct header *kernel = &checker->tree->kernel;
	bool has_core = false;

	for_each_define(checker, check_one_understood);
	vec_each(define, &kernel->defines)
		has_core |= define->kind != DEFINE_OTHER;
	if (!has_core)
		report(checker, RULE_MISSING_FILE, (struct position){ .file = KERNEL_HEADER_PATH },
		       KERNEL_HEADER_PATH, "the kernel's header defines no core");
}

static bool same_meaning(const struct define *a, const struct define *b)
{
	return a->understood && b->understood ? a->value == b->value : !strcmp(a->body, b->body);
}

static const char *earlier_line(const struct define *define)
{
	struct place earlier = define->repeats->place;

	return earlier.file == define->place.file ? arena_printf("line %u", earlier.line) :
						    position_text(place_position(earlier));
}

static void check_conflict(struct checker *checker, const struct header *header,
			   const struct define *define)
{
	(void)header;
	if (define->repeats && !same_meaning(define, define->repeats))
		dispute(checker, RULE_CONFLICTING_DEFINE, define,
			"%s is %.100s here at line %u, but %.100s at %s", define->name,
			value_of(define), define->place.line, value_of(define->repeats),
			earlier_line(define));
}

void check_conflicting_defines(struct checker *checker)
{
	for_each_define(checker, check_conflict);
}

static void check_duplicate(struct checker *checker, const struct header *header,
			    const struct define *define)
{
	(void)header;
	if (!define->repeats || !same_meaning(define, define->repeats))
		return;

	struct drift *drift = report(checker, RULE_DUPLICATE_DEFINE, place_position(define->place),
				     define->name, "%s is defined twice, at %s and line %u",
				     define->name, earlier_line(define), define->place.line);

	drift->cpu = index_get(&checker->db->cpus_by_macro, define->name);
	/* Under another #if, the earlier one may not always be there. */
	if (define->branch == define->repeats->branch &&
	    !index_get(&checker->disputed, define->name))
		mend_by_replacing(drift, define->place, "");
}

void check_duplicate_defines(struct checker *checker)
{
	for_each_define(checker, check_duplicate);
}
