// SPDX-License-Identifier: MIT
/* Constant expressions. The helper macros are built in, so trees may word them as they like. */
#include <ctype.h>
#include <errno.h>
#include <string.h>

#include "generator/base/text.h"
#include "generator/tree/read/c-tokens.h"

struct parser {
	struct c_evaluation *evaluation;
	struct cursor tokens;
	unsigned int depth;
};

/* Loosest first. */
static const char *const operators[][2] = {
	{ "|" }, { "^" }, { "&" }, { "<<", ">>" }, { "+", "-" }, { "*" },
};

static const char *const casts[] = { "u32", "u64", "__u32", "__u64", "unsigned", "int", "long" };

static bool binary(struct parser *parser, size_t level, uint64_t *value);

static bool number(const struct token *token, uint64_t *value)
{
	char *end;

	errno = 0;
	*value = strtoull(token->text, &end, 0);
	return !errno && end + strspn(end, "uUlL") == token->text + token->length;
}

static bool take_type(struct cursor *tokens)
{
	for (size_t i = 0; i < ARRAY_SIZE(casts); i++)
		if (cursor_take(tokens, casts[i]))
			return true;
	return false;
}

/* Reads one argument and the mark after it. If it is a macro's name alone, so is *define. */
static bool argument(struct parser *parser, const char *mark, uint64_t *value,
		     struct define **define)
{
	const struct token *first = parser->tokens.next;
	bool understood = binary(parser, 0, value);

	if (define && parser->tokens.next == first + 1 && token_is_name(first))
		*define = parser->evaluation->find(parser->evaluation->context, token_text(first));
	return understood && cursor_take(&parser->tokens, mark);
}

static bool call(struct parser *parser, const char *name, uint64_t *value)
{
	struct c_evaluation *evaluation = parser->evaluation;
	uint64_t high, low;

	if (!strcmp(name, "MIDR_CPU_MODEL")) {
		evaluation->builds_model = true;
		if (!argument(parser, ",", &high, &evaluation->implementer) ||
		    !argument(parser, ")", &low, &evaluation->part))
			return false;
		*value = high << 24 | 0xfU << 16 | low << 4;
		return true;
	}
	if (!strcmp(name, "MIDR_CPU_VAR_REV")) {
		if (!argument(parser, ",", &high, NULL) || !argument(parser, ")", &low, NULL))
			return false;
		*value = high << 20 | low;
		return true;
	}
	if (!strcmp(name, "_AT"))
		return take_type(&parser->tokens) && cursor_take(&parser->tokens, ",") &&
		       argument(parser, ")", value, NULL);
	return (!strcmp(name, "UL") || !strcmp(name, "ULL") || !strcmp(name, "_UL") ||
		!strcmp(name, "U")) &&
	       argument(parser, ")", value, NULL);
}

static bool macro(struct parser *parser, const char *name, uint64_t *value)
{
	struct c_evaluation *evaluation = parser->evaluation;
	const struct define *define = evaluation->find(evaluation->context, name);

	if (!define) {
		evaluation->missing = name;
		return false;
	}
	*value = define->value;
	return define->understood;
}

static bool operand(struct parser *parser, uint64_t *value)
{
	struct cursor *tokens = &parser->tokens;
	const char *name = cursor_take_name(tokens);

	if (name)
		return cursor_take(tokens, "(") ? call(parser, name, value) :
						  macro(parser, name, value);
	if (!cursor_take(tokens, "("))
		return tokens->next < tokens->end && isdigit((unsigned char)*tokens->next->text) &&
		       number(tokens->next++, value);
	if (!take_type(tokens))
		return argument(parser, ")", value, NULL);
	while (take_type(tokens))
		;
	return cursor_take(tokens, ")") && binary(parser, ARRAY_SIZE(operators), value);
}

static uint64_t apply(char sign, uint64_t left, uint64_t right)
{
	switch (sign) {
	case '|':
		return left | right;
	case '^':
		return left ^ right;
	case '&':
		return left & right;
	case '<':
		return right < 64 ? left << right : UINT64_MAX;
	case '>':
		return right < 64 ? left >> right : UINT64_MAX;
	case '+':
		return left + right;
	case '-':
		return left - right;
	default:
		return left * right;
	}
}

static bool take_operator(struct cursor *tokens, size_t level)
{
	return cursor_take(tokens, operators[level][0]) ||
	       (operators[level][1] && cursor_take(tokens, operators[level][1]));
}

static bool binary(struct parser *parser, size_t level, uint64_t *value)
{
	if (level == ARRAY_SIZE(operators)) {
		bool understood = ++parser->depth <= MAX_NESTING && operand(parser, value);

		parser->depth--;
		return understood;
	}
	if (!binary(parser, level + 1, value))
		return false;
	while (take_operator(&parser->tokens, level)) {
		char sign = *parser->tokens.next[-1].text;
		uint64_t right;

		if (!binary(parser, level + 1, &right))
			return false;
		*value = apply(sign, *value, right);
	}
	return true;
}

bool c_evaluate(struct c_evaluation *evaluation, struct cursor tokens, uint32_t *value)
{
	struct parser parser = { evaluation, tokens, 0 };
	uint64_t wide;

	if (!binary(&parser, 0, &wide) || parser.tokens.next != tokens.end || wide > UINT32_MAX)
		return false;
	*value = (uint32_t)wide;
	return true;
}
