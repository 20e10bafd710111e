// SPDX-License-Identifier: MIT
#include "decoder/cli/symbols.h"

#include <err.h>
#include <string.h>

const struct cli_option *symbols_options(struct symbol_input *input)
{
	struct armspe_symbol_options *options = &input->options;
	const struct cli_option table[ARRAY_SIZE(input->option_table)] = {
		CLI_OPTION("symfs", "DIR", cli_text, &options->symfs,
			   "look for the recorded files below DIR"),
		CLI_OPTION("kallsyms", "FILE", cli_text, &options->kallsyms,
			   "a copy of the recording machine's /proc/kallsyms"),
		CLI_OPTION("vmlinux", "FILE", cli_text, &options->vmlinux, "the kernel's ELF file"),
		CLI_OPTION("buildid-dir", "DIR", cli_text, &options->build_id_cache,
			   "perf's build-id cache (default ~/.debug)"),
		CLI_OPTION("no-demangle", NULL, cli_flag, &options->mangled,
			   "leave C++ names mangled"),
	};

	return memcpy(input->option_table, table, sizeof(table));
}

void symbols_open(struct symbol_input *input, struct armspe_recording *recording)
{
	struct armspe_error error;

	if (armspe_symbols_open(&input->symbols, recording, &input->options, &error))
		errx(EXIT_TROUBLE, "%s", error.message);
}

void symbols_close(struct symbol_input *input)
{
	const char *note;

	if (!input->symbols)
		return;
	for (size_t i = 0; (note = armspe_symbols_note(input->symbols, i)); i++)
		warnx("%s", note);
	armspe_symbols_close(input->symbols);
	input->symbols = NULL;
}
