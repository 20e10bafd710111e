/* SPDX-License-Identifier: MIT */
#ifndef DECODER_CLI_COMMANDS_H
#define DECODER_CLI_COMMANDS_H

#include "common/cli.h"

extern const struct cli_command info_command;
extern const struct cli_command dump_command;
extern const struct cli_command records_command;

#endif
