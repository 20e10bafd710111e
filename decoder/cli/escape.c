// SPDX-License-Identifier: MIT
#include "decoder/cli/escape.h"

#include <err.h>
#include <stdbool.h>
#include <stdlib.h>

#include "common/cli.h"
#include "common/digits.h"

/* Of the UTF-8 character at text; 0 if it is not one. The kernel cuts names anywhere. */
static size_t character_size(const char *start)
{
	const unsigned char *text = (const unsigned char *)start;
	size_t size = 2U + (*text >= 0xe0) + (*text >= 0xf0);
	unsigned char low = *text == 0xe0 ? 0xa0 : *text == 0xf0 ? 0x90 : 0x80;
	unsigned char high = *text == 0xed ? 0x9f : *text == 0xf4 ? 0x8f : 0xbf;

	if (*text < 0x80)
		return 1;
	if (*text < 0xc2 || *text > 0xf4 || text[1] < low || text[1] > high)
		return 0;
	for (size_t i = 2; i < size; i++)
		if ((text[i] & 0xc0) != 0x80)
			return 0;
	return size;
}

/* Copies one character, or U+FFFD for a byte that begins none, and moves *text past it. */
static char *put_character(char *out, const char **text)
{
	size_t size = character_size(*text);

	out = size ? put_bytes(out, *text, size) : put_literal(out, "\xef\xbf\xbd");
	*text += size ? size : 1;
	return out;
}

char *escape_csv(char *out, const char *text)
{
	bool quoted = strpbrk(text, ",;\"\t\r\n");

	if (quoted)
		*out++ = '"';
	if (*text && strchr("=+-@\t\r", *text))
		*out++ = '\'';
	while (*text) {
		if (*text == '"')
			*out++ = '"';
		out = put_character(out, &text);
	}
	if (quoted)
		*out++ = '"';
	return out;
}

char *escape_json(char *out, const char *text)
{
	*out++ = '"';
	while (*text) {
		unsigned char byte = (unsigned char)*text;

		if (byte < ' ' || byte == '<') {
			out += sprintf(out, "\\u%04x", byte);
			text++;
			continue;
		}
		if (byte == '"' || byte == '\\')
			*out++ = '\\';
		out = put_character(out, &text);
	}
	*out++ = '"';
	return out;
}

char *escape_terminal(char *out, const char *text)
{
	while (*text) {
		const unsigned char *bytes = (const unsigned char *)text;
		bool is_c1_control = bytes[0] == 0xc2 && bytes[1] >= 0x80 && bytes[1] < 0xa0;

		if (*bytes < 0x20 || *bytes == 0x7f || is_c1_control) {
			*out++ = '?';
			text += character_size(text);
		} else {
			out = put_character(out, &text);
		}
	}
	return out;
}

void print_escaped(FILE *out, char *(*escape)(char *out, const char *text), const char *text)
{
	char *escaped = malloc(ESCAPED_SIZE(strlen(text)));

	if (!escaped)
		err(EXIT_TROUBLE, "cannot format the output");
	fwrite(escaped, 1, (size_t)(escape(escaped, text) - escaped), out);
	free(escaped);
}

void json_string(FILE *out, const char *text)
{
	if (text)
		print_escaped(out, escape_json, text);
	else
		fputs("null", out);
}
