// SPDX-License-Identifier: MIT
#include "generator/tree/read/c-tokens.h"

#include <ctype.h>
#include <string.h>

#include "generator/base/arena.h"
#include "generator/tree/read/read.h"

struct lexer {
	const char *at;
	uint32_t line;
};

static bool is_word_character(char c)
{
	return isalnum((unsigned char)c) || c == '_';
}

static bool take_newline(struct lexer *lexer)
{
	if (*lexer->at != '\n' && *lexer->at != '\r')
		return false;
	lexer->at += lexer->at[0] == '\r' && lexer->at[1] == '\n' ? 2 : 1;
	lexer->line++;
	return true;
}

/* Compilers allow blanks between the backslash and the end of the line. */
static bool take_splice(struct lexer *lexer)
{
	struct lexer after = *lexer;

	if (*after.at++ != '\\')
		return false;
	after.at += strspn(after.at, " \t");
	if (!take_newline(&after))
		return false;
	*lexer = after;
	return true;
}

static bool in_line(const struct lexer *lexer)
{
	return *lexer->at && *lexer->at != '\n' && *lexer->at != '\r';
}

static bool skip_block_comment(struct lexer *lexer)
{
	for (lexer->at += 2; *lexer->at;) {
		if (lexer->at[0] == '*' && lexer->at[1] == '/') {
			lexer->at += 2;
			return true;
		}
		if (!take_newline(lexer))
			lexer->at++;
	}
	return false;
}

static void skip_line_comment(struct lexer *lexer)
{
	while (in_line(lexer))
		if (!take_splice(lexer))
			lexer->at++;
}

static void skip_literal(struct lexer *lexer)
{
	char quote = *lexer->at++;

	while (in_line(lexer)) {
		if (take_splice(lexer))
			continue;
		char c = *lexer->at++;

		if (c == quote)
			return;
		if (c == '\\' && in_line(lexer))
			lexer->at++;
	}
}

static void skip_token(struct lexer *lexer)
{
	char first = *lexer->at;

	if (is_word_character(first))
		while (is_word_character(*lexer->at))
			lexer->at++;
	else if (first == '"' || first == '\'')
		skip_literal(lexer);
	else if (!take_newline(lexer))
		lexer->at += strchr("<>=|&", first) && lexer->at[1] == first ? 2 : 1;
}

struct tokens c_tokens(struct tree *tree, const struct file *file)
{
	struct lexer lexer = { file_without_bom(file).bytes, 1 };
	struct tokens tokens = { 0 };

	while (*(lexer.at += strspn(lexer.at, " \t\f\v"))) {
		struct lexer start = lexer;

		if (start.at[0] == '/' && start.at[1] == '*') {
			if (!skip_block_comment(&lexer))
				tree_fault(tree, SEVERITY_ERROR, "syntax",
					   (struct position){ file->path, start.line, 0 },
					   "a comment is never closed");
		} else if (start.at[0] == '/' && start.at[1] == '/') {
			skip_line_comment(&lexer);
		} else if (!take_splice(&lexer)) {
			skip_token(&lexer);
			vec_push(&tokens, (struct token){ start.at, (uint32_t)(lexer.at - start.at),
							  start.line });
		}
	}
	vec_push(&tokens, (struct token){ lexer.at, 0, lexer.line });
	return tokens;
}

bool token_is(const struct token *token, const char *text)
{
	return *token->text == *text && !strncmp(token->text, text, token->length) &&
	       !text[token->length];
}

bool token_is_name(const struct token *token)
{
	return isalpha((unsigned char)*token->text) || *token->text == '_';
}

bool token_ends_line(const struct token *token)
{
	return !*token->text || *token->text == '\n' || *token->text == '\r';
}

const char *token_text(const struct token *token)
{
	return arena_strndup(token->text, token->length);
}

struct place token_place(const struct file *file, const struct token *first,
			 const struct token *last)
{
	return (struct place){ file, (uint32_t)(first->text - file->bytes),
			       (uint32_t)(last->text - file->bytes) + last->length, first->line };
}

bool cursor_take(struct cursor *cursor, const char *text)
{
	if (cursor->next == cursor->end || !token_is(cursor->next, text))
		return false;
	cursor->next++;
	return true;
}

const char *cursor_take_name(struct cursor *cursor)
{
	if (cursor->next == cursor->end || !token_is_name(cursor->next))
		return NULL;
	return token_text(cursor->next++);
}

struct cursor cursor_take_argument(struct cursor *cursor)
{
	const struct token *first = cursor->next;

	for (size_t depth = 0; cursor->next < cursor->end; cursor->next++) {
		char c = *cursor->next->text;
		bool closes = c == ')' || c == '}';

		if (!depth && (closes || c == ','))
			break;
		depth += c == '(' || c == '{';
		depth -= closes;
	}
	return (struct cursor){ first, cursor->next };
}

bool cursor_has_stray_byte(struct cursor cursor)
{
	while (cursor.next < cursor.end && isascii(*cursor.next->text))
		cursor.next++;
	return cursor.next < cursor.end;
}

const char *cursor_text(struct cursor cursor)
{
	size_t size = 1;

	for (const struct token *token = cursor.next; token < cursor.end; token++)
		size += token->length + 1;

	char *text = arena_alloc(size), *out = text;

	for (const struct token *token = cursor.next; token < cursor.end; token++) {
		if (token > cursor.next && token[-1].text + token[-1].length < token->text)
			*out++ = ' ';
		out = mempcpy(out, token->text, token->length);
	}
	return text;
}
