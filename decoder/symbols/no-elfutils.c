// SPDX-License-Identifier: MIT
/* What stands in for elf-file.c and lines.c in a build without elfutils. */
#include "decoder/symbols/elf-file.h"

#ifndef HAVE_ELFUTILS

bool armspe_has_elfutils(void)
{
	return false;
}

bool spe_elf_summarise(struct elf_summary *summary, const char *path)
{
	(void)summary, (void)path;
	return false;
}

void spe_elf_read_symbols(struct symbol_table *table, const char *path, const char *debug_path)
{
	(void)table, (void)path, (void)debug_path;
}

char *spe_demangle(const char *name)
{
	(void)name;
	return NULL;
}

struct line_index *spe_lines_open(const char *path)
{
	(void)path;
	return NULL;
}

struct armspe_source_line spe_lines_find(struct line_index *index, uint64_t address)
{
	(void)index, (void)address;
	return (struct armspe_source_line){ 0 };
}

void spe_lines_close(struct line_index *index)
{
	(void)index;
}

#endif
