/* SPDX-License-Identifier: MIT */
/* An image is the symbols of one thing that was mapped: a file, the kernel, or JIT code. */
#ifndef DECODER_SYMBOLS_IMAGE_H
#define DECODER_SYMBOLS_IMAGE_H

#include "common/macros.h"
#include "decoder/symbols/elf-file.h"

/* Where to look for files. No string but kallsyms and vmlinux is NULL. */
struct places {
	const char *symfs, *kallsyms, *vmlinux;
	char cache[PATH_MAX];
	char os_release[NAME_MAX];
	const struct armspe_map *kernel_map; /* or NULL */
};

/* Troubles that many files can share, and that get one note between them. */
enum lack {
	LACKS_NOTHING,
	LACKS_FILE,
	LACKS_BUILD_ID,
	LACK_COUNT,
};

struct image {
	struct symbol_table table;
	char *path, *debug_path; /* of its ELF files, or NULL */
	struct elf_summary elf;
	uint64_t bias; /* of the kernel; a file's depends on the map */
	enum lack lack;
	char *complaint; /* a note about this image alone, or NULL */
	bool loaded, reported;
	bool lines_tried;
	struct line_index *lines;
};

/* files.c */
void spe_load_file(struct image *image, const struct places *places,
		   const struct armspe_file *file);
void spe_load_jit(struct image *image, const struct places *places, int32_t pid);
/* kernel.c */
void spe_load_kernel(struct image *image, const struct places *places,
		     const struct armspe_map *map);

/* For the loaders. */
PRINTF_LIKE(2) void spe_complain(struct image *image, const char *format, ...);
/* Takes the file as the image's, if it has none yet and this one is right. */
PRINTF_LIKE(3)
void spe_try_elf(struct image *image, const struct armspe_file *file, const char *format, ...);
/* Tries everywhere that files are kept by build id. */
void spe_try_build_id(struct image *image, const struct places *places,
		      const struct armspe_file *file);
bool spe_is_build_of(const struct build_id *id, const struct armspe_file *file);

#endif
