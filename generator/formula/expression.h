/* SPDX-License-Identifier: MIT */
/* The tree that the parser builds and the evaluator walks. */
#ifndef GENERATOR_FORMULA_EXPRESSION_H
#define GENERATOR_FORMULA_EXPRESSION_H

#include "generator/formula/formula.h"

enum operation {
	OP_NUMBER,
	OP_TERM,
	OP_HAS_EVENT,
	OP_SOURCE_COUNT,
	OP_CPUID_AT_LEAST,
	OP_NEGATE,
	OP_SELECT, /* operands[0] if operands[1] else operands[2] */
	OP_OR,
	OP_XOR,
	OP_AND,
	OP_LESS,
	OP_GREATER,
	OP_ADD,
	OP_SUBTRACT,
	OP_MULTIPLY,
	OP_DIVIDE,
	OP_REMAINDER,
	OP_MIN,
	OP_MAX,
	OP_RATIO, /* a division that gives zero for a zero divisor */
};

struct expression {
	enum operation operation;
	unsigned int height;
	union {
		double number;
		uint32_t midr;
		const struct term *term;
		const struct expression *operands[3];
	};
};

struct binary_operator {
	char sign;
	int precedence;
	enum operation operation;
};

struct function {
	const char *name;
	enum operation operation;
};

/* Each ends with { 0 }. */
extern const struct binary_operator binary_operators[];
extern const struct function formula_functions[];

#endif
