/* SPDX-License-Identifier: MIT */
#ifndef DECODER_CLI_COMMANDS_H
#define DECODER_CLI_COMMANDS_H

#include "common/cli.h"

extern const struct cli_command info_command;
extern const struct cli_command dump_command;
extern const struct cli_command records_command;
extern const struct cli_command report_command;
extern const struct cli_command mem_command;
extern const struct cli_command c2c_command;
extern const struct cli_command branches_command;
extern const struct cli_command html_command;
extern const struct cli_command host_command;
extern const struct cli_command record_command;

#endif
