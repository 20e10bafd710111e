// SPDX-License-Identifier: MIT
#include "decoder/cli/escape.h"

#include <ctype.h>
#include <err.h>
#include <stdbool.h>
#include <stdlib.h>

#include "common/cli.h"

char *escape_csv(char *out, const char *text)
{
	bool quoted = strpbrk(text, ",;\"\t\r\n");

	if (quoted)
		*out++ = '"';
	if (*text && strchr("=+-@\t\r", *text))
		*out++ = '\'';
	for (; *text; text++) {
		if (*text == '"')
			*out++ = '"';
		*out++ = *text;
	}
	if (quoted)
		*out++ = '"';
	return out;
}

/* Of the multi-byte UTF-8 character at text; 0 if it is not one. The kernel cuts names anywhere. */
static size_t character_size(const unsigned char *text)
{
	size_t size = 2U + (*text >= 0xe0) + (*text >= 0xf0);
	unsigned char low = *text == 0xe0 ? 0xa0 : *text == 0xf0 ? 0x90 : 0x80;
	unsigned char high = *text == 0xed ? 0x9f : *text == 0xf4 ? 0x8f : 0xbf;

	if (*text < 0xc2 || *text > 0xf4 || text[1] < low || text[1] > high)
		return 0;
	for (size_t i = 2; i < size; i++)
		if ((text[i] & 0xc0) != 0x80)
			return 0;
	return size;
}

char *escape_json(char *out, const char *text)
{
	*out++ = '"';
	while (*text) {
		unsigned char byte = (unsigned char)*text;
		size_t size = byte < 0x80 ? 1 : character_size((const unsigned char *)text);

		if (!size || byte < ' ' || byte == '<') {
			out += sprintf(out, "\\u%04x", size ? byte : 0xfffdU);
			text++;
			continue;
		}
		if (byte == '"' || byte == '\\')
			*out++ = '\\';
		while (size--)
			*out++ = *text++;
	}
	*out++ = '"';
	return out;
}

char *escape_terminal(char *out, const char *text)
{
	for (; *text; text++)
		*out++ = (char)(iscntrl((unsigned char)*text) ? '?' : *text);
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
