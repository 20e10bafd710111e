/* SPDX-License-Identifier: MIT */
/* Commands, options and help, for both programs. Usage errors exit with EXIT_TROUBLE. */
#ifndef COMMON_CLI_H
#define COMMON_CLI_H

#include <stdbool.h>
#include <stddef.h>
#include <stdio.h>

#include "common/macros.h"

#define EXIT_FINDINGS 1
#define EXIT_TROUBLE 2

struct cli_command {
	const char *name;
	const char *operands; /* for the usage line: "CPU [PATTERN]" */
	const char *summary;
	const char *example;
	size_t min_operands, max_operands;
	bool runs_program; /* options end at the first operand: the rest are that program's */
	int (*run)(const struct cli_command *command, int argc, char **argv);
};

struct cli_program {
	const char *name;
	const char *summary;
	const struct cli_command *const *commands; /* ends with NULL */
	int (*print_version)(void);
};

/* An array of these ends with { 0 }. */
struct cli_option {
	const char *name;
	const char *argument; /* "DIR", or NULL for a flag */
	const char *help;
	void (*set)(const struct cli_option *option, const char *value);
	void *target;
	char letter;
	const struct cli_option *group; /* in place of the rest: options that commands share */
};

#define CLI_OPTION(name_, argument_, set_, target_, ...)                                      \
	{                                                                                     \
		.name = (name_), .argument = (argument_), .set = (set_), .target = (target_), \
		.help = __VA_ARGS__                                                           \
	}

struct cli_words {
	const char **items;
	size_t count;
};

/* Setters, with the type of their target. */
void cli_flag(const struct cli_option *option, const char *value); /* bool */
void cli_text(const struct cli_option *option, const char *value); /* const char * */
void cli_append(const struct cli_option *option, const char *value); /* struct cli_words */
void cli_number(const struct cli_option *option, const char *value); /* uint64_t */
/* unsigned int: the value's place in an argument such as "text|json". */
void cli_choice(const struct cli_option *option, const char *value);

/* Runs the command that argv names, and fails if standard output could not be written. */
int cli_main(const struct cli_program *program, int argc, char **argv);

/* Sets the options and returns the operands, which point into argv. Handles --help. */
struct cli_words cli_parse(const struct cli_command *command, int argc, char **argv,
			   const struct cli_option *options);

/* Whether to use colour: a terminal, and NO_COLOR is not set. */
bool cli_colour(FILE *stream);

#endif
