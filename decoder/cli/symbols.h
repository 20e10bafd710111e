/* SPDX-License-Identifier: MIT */
/* The options and warnings that every command with symbols shares. */
#ifndef DECODER_CLI_SYMBOLS_H
#define DECODER_CLI_SYMBOLS_H

#include "common/cli.h"
#include "decoder/armspe.h"

/* Start with { 0 }. */
struct symbol_input {
	struct armspe_symbols *symbols; /* after symbols_open() */
	struct armspe_symbol_options options;
	struct cli_option option_table[6];
};

/* For the .group of a command's options. */
const struct cli_option *symbols_options(struct symbol_input *input);

/* Exits if a file that the user named cannot be used. */
void symbols_open(struct symbol_input *input, struct armspe_recording *recording);

/* Prints the warnings. Call it before the recording is closed. */
void symbols_close(struct symbol_input *input);

#endif
