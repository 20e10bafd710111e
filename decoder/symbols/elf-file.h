/* SPDX-License-Identifier: MIT */
/* Everything that needs elfutils. In a build without it, no file is an ELF file. */
#ifndef DECODER_SYMBOLS_ELF_FILE_H
#define DECODER_SYMBOLS_ELF_FILE_H

#include <limits.h>

#include "decoder/symbols/table.h"

#define MAX_SEGMENTS 16
#define BUILD_ID_SIZE 20

/* In hexadecimal, and at most as much as perf keeps; empty if unknown. */
struct build_id {
	char text[2 * BUILD_ID_SIZE + 1];
};

struct segment {
	uint64_t address, offset, size; /* the size in the file */
	bool executable;
};

struct elf_summary {
	struct build_id build_id;
	bool is_aarch64;
	bool has_code; /* a debug file has none, so it cannot say where a map's bytes belong */
	struct segment segments[MAX_SEGMENTS];
	size_t segment_count;
	char debug_link[NAME_MAX + 1];
	uint32_t debug_link_crc;
};

struct line_index;

struct build_id spe_build_id(const uint8_t *bytes, size_t size);

/* A descriptor, or -1. Recorded paths may name devices and pipes, which are never opened. */
int spe_open_regular(const char *path);

/* False if path is not an ELF file. */
bool spe_elf_summarise(struct elf_summary *summary, const char *path);
/* From the best table that the file or, unless NULL, its debug file has. */
void spe_elf_read_symbols(struct symbol_table *table, const char *path, const char *debug_path);

/* A string to be freed, or NULL if name is not mangled. */
char *spe_demangle(const char *name);

/* NULL if the file has no DWARF. */
struct line_index *spe_lines_open(const char *path);
struct armspe_source_line spe_lines_find(struct line_index *index, uint64_t address);
void spe_lines_close(struct line_index *index);

#endif
