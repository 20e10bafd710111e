// SPDX-License-Identifier: MIT
#include "generator/cli/commands.h"

static const struct cli_command *const commands[] = {
	&show_command,
	&list_command,
	&events_command,
	&new_command,
	&validate_command,
	&generate_command,
	&check_command,
	&sync_command,
	&vendor_command,
	&import_command,
	&topdown_command,
	&schema_command,
	NULL,
};

static int print_version(void)
{
	printf("cpudb %s (data %s)\n", VERSION, open_database()->version);
	return EXIT_SUCCESS;
}

int main(int argc, char **argv)
{
	static const struct cli_program program = {
		.name = "cpudb",
		.summary =
			"One database of Arm CPUs: look things up, generate tables, keep kernel trees in step.",
		.commands = commands,
		.print_version = print_version,
	};

	return cli_main(&program, argc, argv);
}
