// SPDX-License-Identifier: MIT
#include "decoder/armspe.h"
#include "decoder/cli/commands.h"

static const struct cli_command *const commands[] = {
	NULL,
};

static int print_version(void)
{
	printf("armspe %s\n", VERSION);
	return 0;
}

int main(int argc, char **argv)
{
	static const struct cli_program program = {
		.name = "armspe",
		.summary = "Decode and analyse traces of Arm's Statistical Profiling Extension.",
		.commands = commands,
		.print_version = print_version,
	};

	return cli_main(&program, argc, argv);
}
