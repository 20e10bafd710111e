/* SPDX-License-Identifier: MIT */
/*
 * Keeps text from a recording as text. Each writes at out, with no terminator, and returns the
 * end. Bytes that are not UTF-8 become U+FFFD.
 */
#ifndef DECODER_CLI_ESCAPE_H
#define DECODER_CLI_ESCAPE_H

#include <stdio.h>
#include <string.h>

/* The most that any can write for length bytes of text. */
#define ESCAPED_SIZE(length) (6 * (length) + 3)

/* Quoted where needed. What a spreadsheet would take for a formula gets a leading apostrophe. */
char *escape_csv(char *out, const char *text);

/* With its quotes. Safe inside an HTML script element. */
char *escape_json(char *out, const char *text);

/* Control characters become '?'. */
char *escape_terminal(char *out, const char *text);

/* Prints text through one of the above. Running out of memory exits. */
void print_escaped(FILE *out, char *(*escape)(char *out, const char *text), const char *text);

/* A JSON string, or null. */
void json_string(FILE *out, const char *text);

#endif
