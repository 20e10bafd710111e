// SPDX-License-Identifier: MIT
#include <stdlib.h>

#include "decoder/cli/commands.h"
#include "decoder/cli/input.h"

static int run(const struct cli_command *command, int argc, char **argv)
{
	struct input input = { 0 };

	input_open(&input, cli_parse(command, argc, argv, input_packet_options(&input)));
	input_dump(&input);
	input_close(&input);
	return EXIT_SUCCESS;
}

const struct cli_command dump_command = {
	.name = "dump",
	.operands = "[FILE]...",
	.summary = "Print the packets, line for line as 'perf report -D' does.",
	.example = "armspe dump --cpu 7 perf.data",
	.max_operands = SIZE_MAX,
	.run = run,
};
