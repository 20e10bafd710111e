// SPDX-License-Identifier: MIT
#include "decoder/armspe.h"
#include "decoder/cli/commands.h"

// clang-format off
static const struct cli_command *const commands[] = {
	&info_command,
	&dump_command,
	&records_command,
	&report_command,
	&mem_command,
	&c2c_command,
	&branches_command,
	&html_command,
	&host_command,
	&record_command,
	NULL,
};
// clang-format on

static int print_version(void)
{
	printf("armspe %s (data %s)\n", armspe_version(), armspe_data_version());
	if (!armspe_has_zstd())
		puts("Built without zstd: compressed recordings give no names, maps or switches.");
	if (!armspe_has_elfutils())
		puts("Built without elfutils: symbols come only from kallsyms and perf-PID.map files.");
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
