// SPDX-License-Identifier: MIT
/*
 * Reads a formula by precedence climbing. perf skips characters that it does not know, and so
 * reads "a >= b" as "a > b"; here they are errors.
 */
#include <math.h>
#include <string.h>

#include "generator/base/arena.h"
#include "generator/base/text.h"
#include "generator/formula/expression.h"

#define DIGITS "0123456789"
#define ALPHANUMERICS DIGITS "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"

struct parser {
	const char *text;
	const char *token; /* a word, or one other character; empty at the end */
	size_t length;
	bool is_word;
	unsigned int depth;
	struct formula *formula;
	const char *error;
};

const struct binary_operator binary_operators[] = {
	{ '|', 1, OP_OR },
	{ '^', 2, OP_XOR },
	{ '&', 3, OP_AND },
	{ '<', 4, OP_LESS },
	{ '>', 4, OP_GREATER },
	{ '+', 5, OP_ADD },
	{ '-', 5, OP_SUBTRACT },
	{ '*', 6, OP_MULTIPLY },
	{ '/', 6, OP_DIVIDE },
	{ '%', 6, OP_REMAINDER },
	{ 0 },
};

const struct function formula_functions[] = {
	{ "min", OP_MIN },
	{ "max", OP_MAX },
	{ "d_ratio", OP_RATIO },
	{ "has_event", OP_HAS_EVENT },
	{ "source_count", OP_SOURCE_COUNT },
	{ "strcmp_cpuid_str", OP_CPUID_AT_LEAST },
	{ 0 },
};

static bool is_one_of(char c, const char *characters)
{
	return c && strchr(characters, c);
}

static size_t number_length(const char *text)
{
	size_t whole = strspn(text, DIGITS), length = whole, fraction = 0;

	if (text[length] == '.') {
		fraction = strspn(text + length + 1, DIGITS);
		length += 1 + fraction;
	}
	if (!whole && !fraction)
		return 0;
	if (text[length] == 'e') {
		size_t start = length + 1 + (text[length + 1] == '-');
		size_t exponent = strspn(text + start, DIGITS);

		if (exponent)
			length = start + exponent;
	}
	return length;
}

static size_t symbol_length(const char *text)
{
	size_t length = 0;

	if (*text == '#')
		return 1 + strspn(text + 1, ALPHANUMERICS "_.-");
	for (;;) {
		size_t escapes;

		length += strspn(text + length, ALPHANUMERICS "_.:@?");
		escapes = strspn(text + length, "\\");
		if (!escapes || !is_one_of(text[length + escapes], "-,="))
			return length;
		length += escapes + 1;
	}
}

static void advance(struct parser *parser)
{
	const char *token = parser->token + parser->length;
	size_t number, symbol;

	token += strspn(token, " \t\r\n");
	number = number_length(token);
	symbol = symbol_length(token);
	parser->token = token;
	parser->is_word = number || symbol;
	parser->length = parser->is_word ? (number > symbol ? number : symbol) : *token != '\0';
}

static bool is_at(const struct parser *parser, const char *token)
{
	return strlen(token) == parser->length && !strncmp(parser->token, token, parser->length);
}

static bool skip(struct parser *parser, const char *token)
{
	if (!is_at(parser, token))
		return false;
	advance(parser);
	return true;
}

static const struct expression *fail(struct parser *parser, const char *problem)
{
	if (!parser->error)
		parser->error = arena_printf("%s at character %td", problem,
					     parser->token - parser->text + 1);
	return NULL;
}

static const struct expression *expected(struct parser *parser, const char *what)
{
	const char *found = "the end";

	if (parser->length && (*parser->token < ' ' || *parser->token > '~'))
		found = "a character that is not plain ASCII";
	else if (parser->length)
		found = arena_printf("'%.*s'", (int)parser->length, parser->token);
	return fail(parser, arena_printf("expected %s but found %s", what, found));
}

static bool require(struct parser *parser, const char *token)
{
	return skip(parser, token) || expected(parser, arena_printf("'%s'", token));
}

static const struct expression *too_deep(struct parser *parser)
{
	return fail(parser, arena_printf("more than %d levels of brackets and operators",
					 MAX_FORMULA_DEPTH));
}

static struct expression *new_expression(enum operation operation)
{
	struct expression *expression = arena_new(struct expression);

	expression->operation = operation;
	return expression;
}

static const struct expression *combine(struct parser *parser, enum operation operation,
					const struct expression *a, const struct expression *b,
					const struct expression *c)
{
	struct expression *result = new_expression(operation);

	result->operands[0] = a;
	result->operands[1] = b;
	result->operands[2] = c;
	for (size_t i = 0; i < ARRAY_SIZE(result->operands); i++)
		if (result->operands[i] && result->operands[i]->height >= result->height)
			result->height = result->operands[i]->height + 1;
	if (result->height > MAX_FORMULA_DEPTH)
		return too_deep(parser);
	return parser->error ? NULL : result;
}

/* The token without its escapes. */
static const char *take_word(struct parser *parser)
{
	char *word = arena_alloc(parser->length + 1), *end = word;

	for (size_t i = 0; i < parser->length; i++)
		if (parser->token[i] != '\\')
			*end++ = parser->token[i];
	advance(parser);
	return word;
}

static const struct expression *parse_term(struct parser *parser, enum operation operation)
{
	size_t offset = (size_t)(parser->token - parser->text), length = parser->length;
	struct expression *result = new_expression(operation);
	struct term *term = arena_new(struct term);

	if (!parser->is_word || is_at(parser, "if") || is_at(parser, "else") || is_at(parser, "#"))
		return expected(parser, "a name, a number or '('");
	*term = term_parse(take_word(parser), '@');
	term->offset = offset;
	term->length = length;
	result->term = term;
	/* has_event() is there to ask about events that a core may lack. */
	if (operation != OP_HAS_EVENT)
		vec_push(&parser->formula->terms, term);
	return result;
}

static const struct expression *parse_cpuid(struct parser *parser)
{
	struct expression *result = new_expression(OP_CPUID_AT_LEAST);

	if (!midr_parse(arena_strndup(parser->token, parser->length), &result->midr))
		return expected(parser, "a MIDR such as 0x410fd493");
	advance(parser);
	return result;
}

static const struct expression *parse_binary(struct parser *parser, int precedence);
static const struct expression *parse_select(struct parser *parser);

static const struct expression *parse_arguments(struct parser *parser, enum operation operation)
{
	const struct expression *first;

	if (operation == OP_CPUID_AT_LEAST)
		return parse_cpuid(parser);
	if (operation == OP_HAS_EVENT || operation == OP_SOURCE_COUNT)
		return parse_term(parser, operation);
	first = parse_binary(parser, 0);
	if (!first || !require(parser, ","))
		return NULL;
	return combine(parser, operation, first, parse_binary(parser, 0), NULL);
}

static const struct expression *close_bracket(struct parser *parser,
					      const struct expression *inside)
{
	return inside && require(parser, ")") ? inside : NULL;
}

static const struct expression *parse_number_token(struct parser *parser)
{
	struct expression *result = new_expression(OP_NUMBER);

	result->number = strtod(arena_strndup(parser->token, parser->length), NULL);
	if (isinf(result->number))
		return fail(parser, "a number that is too large");
	advance(parser);
	return result;
}

static const struct expression *parse_operand(struct parser *parser)
{
	if (skip(parser, "("))
		return close_bracket(parser, parse_select(parser));
	if (skip(parser, "-"))
		return combine(parser, OP_NEGATE, parse_binary(parser, INT8_MAX), NULL, NULL);
	if (is_at(parser, "NaN") ||
	    (parser->is_word && number_length(parser->token) == parser->length))
		return parse_number_token(parser);
	for (const struct function *function = formula_functions; function->name; function++) {
		if (!skip(parser, function->name))
			continue;
		if (!require(parser, "("))
			return NULL;
		parser->formula->asks_about_core |= function->operation == OP_CPUID_AT_LEAST ||
						    function->operation == OP_HAS_EVENT;
		return close_bracket(parser, parse_arguments(parser, function->operation));
	}
	return parse_term(parser, OP_TERM);
}

static const struct binary_operator *operator_at(const struct parser *parser)
{
	for (const struct binary_operator *known = binary_operators; known->sign; known++)
		if (known->sign == *parser->token)
			return known;
	return NULL;
}

/* An operand, and the operators after it that bind tighter than the precedence. */
static const struct expression *parse_binary(struct parser *parser, int precedence)
{
	const struct binary_operator *next;
	const struct expression *left;

	if (parser->depth > MAX_FORMULA_DEPTH)
		return too_deep(parser);
	parser->depth++;
	left = parse_operand(parser);
	while (left && (next = operator_at(parser)) && next->precedence > precedence) {
		advance(parser);
		left = combine(parser, next->operation, left,
			       parse_binary(parser, next->precedence), NULL);
	}
	parser->depth--;
	return left;
}

static const struct expression *parse_select(struct parser *parser)
{
	const struct expression *value = parse_binary(parser, 0), *condition, *otherwise;

	if (!value || !skip(parser, "if"))
		return value;
	condition = parse_binary(parser, 0);
	if (!condition || !require(parser, "else"))
		return NULL;
	parser->depth++;
	otherwise = parse_select(parser);
	parser->depth--;
	return combine(parser, OP_SELECT, value, condition, otherwise);
}

const struct formula *formula_parse(const char *text, const char **error)
{
	struct parser parser = { .text = text, .token = text };

	if (strlen(text) > MAX_FORMULA_LENGTH) {
		*error = arena_printf("more than %d characters", MAX_FORMULA_LENGTH);
		return NULL;
	}
	parser.formula = arena_new(struct formula);
	advance(&parser);
	parser.formula->root = parse_select(&parser);
	if (parser.length)
		expected(&parser, "an operator");
	*error = parser.error;
	return parser.error ? NULL : parser.formula;
}
