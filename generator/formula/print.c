// SPDX-License-Identifier: MIT
/*
 * perf's build passes each formula through Python, which has no unary minus for events, needs
 * spaces around a comparison, misreads exponents and ranks the logical operators otherwise. What is
 * printed here means the same to it and to perf.
 */
#include <math.h>

#include "generator/base/arena.h"
#include "generator/formula/expression.h"

#define ATOM INT8_MAX /* the precedence of what never needs brackets */

struct printer {
	const char *(*spell)(const struct term *term, void *context);
	void *context;
	FILE *out;
};

static void print_number(double number, FILE *out)
{
	const char *text = "NaN";

	for (int decimals = 0; !isnan(number) && strtod(text, NULL) != number; decimals++)
		text = arena_printf("%.*f", decimals, number);
	fputs(text, out);
}

static const struct binary_operator *operator_of(enum operation operation)
{
	for (const struct binary_operator *known = binary_operators; known->sign; known++)
		if (known->operation == operation)
			return known;
	return NULL;
}

static const char *function_name(enum operation operation)
{
	const struct function *function = formula_functions;

	while (function->operation != operation)
		function++;
	return function->name;
}

static int precedence_of(const struct expression *expression)
{
	const struct binary_operator *binary = operator_of(expression->operation);

	if (expression->operation == OP_SELECT || expression->operation == OP_NEGATE)
		return 0;
	if (!binary)
		return ATOM;
	return binary->precedence < operator_of(OP_ADD)->precedence ? 0 : binary->precedence;
}

static void print(const struct printer *printer, const struct expression *expression);

/* In brackets, unless it binds tighter than the precedence. */
static void print_operand(const struct printer *printer, const char *before,
			  const struct expression *operand, int precedence)
{
	bool bare = precedence_of(operand) > precedence;

	fprintf(printer->out, "%s%s", before, bare ? "" : "(");
	print(printer, operand);
	fputs(bare ? "" : ")", printer->out);
}

static void print_call(const struct printer *printer, const struct expression *call)
{
	fprintf(printer->out, "%s(", function_name(call->operation));
	if (call->operation == OP_CPUID_AT_LEAST) {
		fprintf(printer->out, "0x%08x", call->midr);
	} else if (call->operation == OP_HAS_EVENT || call->operation == OP_SOURCE_COUNT) {
		fputs(printer->spell(call->term, printer->context), printer->out);
	} else {
		print_operand(printer, "", call->operands[0], 0);
		print_operand(printer, ", ", call->operands[1], 0);
	}
	fputc(')', printer->out);
}

static void print(const struct printer *printer, const struct expression *expression)
{
	const struct binary_operator *binary = operator_of(expression->operation);
	const struct expression *const *operands = expression->operands;

	if (binary) {
		print_operand(printer, "", operands[0], binary->precedence - 1);
		print_operand(printer, arena_printf(" %c ", binary->sign), operands[1],
			      binary->precedence);
	} else if (expression->operation == OP_NUMBER) {
		print_number(expression->number, printer->out);
	} else if (expression->operation == OP_TERM) {
		fputs(printer->spell(expression->term, printer->context), printer->out);
	} else if (expression->operation == OP_NEGATE) {
		print_operand(printer, "0 - ", operands[0], operator_of(OP_SUBTRACT)->precedence);
	} else if (expression->operation == OP_SELECT) {
		print_operand(printer, "", operands[0], 0);
		print_operand(printer, " if ", operands[1], 0);
		print_operand(printer, " else ", operands[2], 0);
	} else {
		print_call(printer, expression);
	}
}

const char *formula_text(const struct formula *formula,
			 const char *(*spell)(const struct term *term, void *context),
			 void *context)
{
	struct text_stream stream;

	print(&(struct printer){ spell, context, text_open(&stream) }, formula->root);
	return text_close(&stream);
}
