/* SPDX-License-Identifier: MIT */
/* As much of C as tables of MIDRs are written in: tokens and constant expressions. */
#ifndef GENERATOR_TREE_READ_C_TOKENS_H
#define GENERATOR_TREE_READ_C_TOKENS_H

#include "generator/tree/tree.h"

struct token {
	const char *text; /* in the file; "\n" for the end of a logical line */
	uint32_t length;
	uint32_t line;
};

struct tokens VEC_OF(struct token);

/* The tokens from next up to end. */
struct cursor {
	const struct token *next, *end;
};

/* The last token is always a line's end. */
struct tokens c_tokens(struct tree *tree, const struct file *file);

bool token_is(const struct token *token, const char *text);
bool token_is_name(const struct token *token);
bool token_ends_line(const struct token *token);
const char *token_text(const struct token *token);
struct place token_place(const struct file *file, const struct token *first,
			 const struct token *last);

/* Each steps over the next token if it fits. */
bool cursor_take(struct cursor *cursor, const char *text);
const char *cursor_take_name(struct cursor *cursor);

/* Steps to the next comma or closing bracket that is not nested; returns the tokens passed. */
struct cursor cursor_take_argument(struct cursor *cursor);

/* Whether a token, other than a string, has a byte that is not ASCII. */
bool cursor_has_stray_byte(struct cursor cursor);

/* On one line, with a space wherever the file has white space or a comment. */
const char *cursor_text(struct cursor cursor);

struct c_evaluation {
	/* The macro's definition, evaluated; NULL if there is none. */
	struct define *(*find)(void *context, const char *name);
	void *context;

	const char *missing; /* the undefined macro at which evaluation stopped */
	bool builds_model; /* by MIDR_CPU_MODEL() */
	struct define *implementer, *part; /* its arguments, where they are names */
};

/* Whether all the tokens are one constant expression of 32 bits. */
bool c_evaluate(struct c_evaluation *evaluation, struct cursor tokens, uint32_t *value);

#endif
