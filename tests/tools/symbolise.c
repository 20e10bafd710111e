// SPDX-License-Identifier: MIT
/*
 * symbolise CAPTURE PATH START [KALLSYMS]: maps PATH at START, as a kernel module if there is a
 * list, and prints "SYMBOL FILE:LINE" for each hexadecimal address on standard input.
 */
#include <err.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "decoder/armspe.h"

#define MAP_SIZE 0x8000

static void print_names(struct armspe_symbols *symbols, const struct armspe_map *map)
{
	char text[64];

	while (fgets(text, sizeof(text), stdin)) {
		uint64_t address = strtoull(text, NULL, 16);
		const struct armspe_symbol *symbol = armspe_symbol_at(symbols, map, address, NULL);
		struct armspe_source_line line = armspe_source_line_at(symbols, map, address);

		printf("%s %s:%u\n", symbol ? symbol->name : "?",
		       line.file ? basename(line.file) : "?", line.line);
	}
}

int main(int argc, char **argv)
{
	struct armspe_file file = { .kernel = argc > 4 };
	struct armspe_map map = { .file = &file, .executable = true };
	struct armspe_recording *recording;
	struct armspe_symbols *symbols;
	struct armspe_error error;
	const char *note;

	if (argc < 4)
		errx(2, "usage: symbolise CAPTURE PATH START [KALLSYMS]");
	file.path = argv[2];
	map.start = strtoull(argv[3], NULL, 16);
	map.end = map.start + MAP_SIZE;
	if (armspe_open(&recording, (const char *const *)argv + 1, 1, &(struct armspe_options){ 0 },
			&error) ||
	    armspe_symbols_open(&symbols, recording,
				&(struct armspe_symbol_options){ .kallsyms = argv[4] }, &error))
		errx(2, "%s", error.message);
	print_names(symbols, &map);
	for (size_t i = 0; (note = armspe_symbols_note(symbols, i)); i++)
		warnx("%s", note);
	armspe_symbols_close(symbols);
	armspe_close(recording);
	return 0;
}
