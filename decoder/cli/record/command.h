/* SPDX-License-Identifier: MIT */
/* A command line, to print or to run. Running out of memory exits. */
#ifndef DECODER_CLI_RECORD_COMMAND_H
#define DECODER_CLI_RECORD_COMMAND_H

#include <sys/types.h>

#include "common/cli.h"

/* Start with { 0 }. */
struct command {
	char **words; /* ends with NULL */
	size_t count;
};

/* Returns the new word. */
PRINTF_LIKE(2) const char *command_add(struct command *command, const char *format, ...);
void command_add_all(struct command *command, struct cli_words words);
/* Adds to the last word. */
PRINTF_LIKE(2) void command_extend(struct command *command, const char *format, ...);
/* Quoted for a POSIX shell, with no newline. */
void command_print(const struct command *command, FILE *out);
void command_free(struct command *command);

/* Unless channel is -1, it is the program's standard input and output. -1 and errno on failure. */
pid_t command_start(const struct command *command, int channel);
/* As a shell gives it: 128 and the number for death by a signal. */
int command_wait(pid_t pid);

#endif
