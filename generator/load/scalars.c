// SPDX-License-Identifier: MIT
/* Single values, as people type them. */
#include <ctype.h>
#include <inttypes.h>
#include <string.h>

#include "common/suggest.h"
#include "generator/base/arena.h"
#include "generator/base/text.h"
#include "generator/load/loader.h"

struct scalar {
	struct loader *loader;
	const struct field *field;
	const char *text;
	struct position at;
};

#define refuse(scalar, rule, format, ...)                                       \
	load_error((scalar)->loader, rule, (scalar)->at, "%s '%.100s' " format, \
		   (scalar)->field->key, (scalar)->text, __VA_ARGS__)

static void check_name(const struct scalar *scalar, const struct syntax *syntax)
{
	const char *c = scalar->text;

	while (isalnum((unsigned char)*c) || (*c && strchr(syntax->punctuation, *c)))
		c++;
	if (!*scalar->text)
		refuse(scalar, "bad-name", "is %s", "empty");
	else if (*c)
		refuse(scalar, "bad-name", "may hold only ASCII letters, digits and \"%s\"",
		       syntax->punctuation);
	else if (strchr(syntax->not_first, *scalar->text))
		refuse(scalar, "bad-name", "cannot start with '%c'", *scalar->text);
	else if (c - scalar->text > MAX_NAME_LENGTH)
		refuse(scalar, "limit", "is over the limit of %d characters", MAX_NAME_LENGTH);
}

static const char *number_advice(const char *text)
{
	size_t zeros = strspn(text, "0");

	if (*text && !text[strspn(text, "0123456789")] && zeros)
		return arena_printf(
			"has a leading zero, which some read as octal; write 0x%s for hex or %s for decimal",
			text, text[zeros] ? text + zeros : "0");
	if (*text && !text[strspn(text, "0123456789")])
		return "is too large";
	if (*text && !text[strspn(text, "0123456789abcdefABCDEF")])
		return arena_printf("looks like hex; write 0x%s", text);
	return "is not a number; write it in decimal, or in hex as in 0xd82";
}

static uint32_t read_number(const struct scalar *scalar)
{
	const struct field *field = scalar->field;
	uint64_t number;
	uint32_t midr;

	if (!parse_number(scalar->text, &number))
		refuse(scalar, "bad-number", "%s", number_advice(scalar->text));
	else if (number >= field->min && number <= field->max)
		return (uint32_t)number;
	else if (!strcmp(field->key, "part") && midr_parse(scalar->text, &midr) &&
		 midr_implementer(midr))
		refuse(scalar, "out-of-range", "is a whole MIDR; its part is 0x%03x",
		       midr_part(midr));
	else
		refuse(scalar, "out-of-range",
		       "is not from %" PRIu32 " to %" PRIu32 " (%#" PRIx32 ")", field->min,
		       field->max, field->max);
	return BAD_NUMBER;
}

static uint32_t read_release(const struct scalar *scalar)
{
	uint32_t release;

	if (release_parse(scalar->text, &release))
		return release;
	refuse(scalar, "bad-value", "is not a revision such as %s", "r0p3");
	return BAD_NUMBER;
}

static uint32_t read_choice(const struct scalar *scalar, const char *const *choices)
{
	struct suggestion near = { .word = scalar->text };
	struct strings known = { 0 };

	for (uint32_t i = 0; choices[i]; i++) {
		if (!strcasecmp(choices[i], scalar->text))
			return i;
		vec_push(&known, choices[i]);
	}
	vec_each(choice, &known)
		suggestion_offer(&near, choice);
	refuse(scalar, "bad-value", "is not one of %s%s", strings_join(&known, ", "),
	       suggestion_hint(&near));
	return 0;
}

void read_scalar(struct loader *loader, const struct field *field, const struct node *node,
		 void *member)
{
	static const char *const flags[] = { "false", "true", "no", "yes", NULL };

	if (node->kind != NODE_SCALAR) {
		load_error(loader, "bad-type", node->at, "'%s' needs a single value here, not %s",
			   field->key,
			   node->kind == NODE_LIST ? "a list" :
			   node->kind == NODE_MAP  ? "a map; put text with ': ' in quotes" :
						     "nothing");
		return;
	}

	struct scalar scalar = { loader, field, trimmed(node->text), node->at };

	switch (field->kind) {
	case FIELD_NUMBER:
		*(uint32_t *)member = read_number(&scalar);
		break;
	case FIELD_RELEASE:
		*(uint32_t *)member = read_release(&scalar);
		break;
	case FIELD_CHOICE:
		*(uint32_t *)member = read_choice(&scalar, field->choices);
		break;
	case FIELD_FLAG:
		*(bool *)member = read_choice(&scalar, flags) % 2;
		break;
	default:
		if (field->syntax)
			check_name(&scalar, field->syntax);
		*(const char **)member = scalar.text;
	}
}
