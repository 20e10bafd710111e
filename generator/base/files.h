/* SPDX-License-Identifier: MIT */
/* Reading files. */
#ifndef GENERATOR_BASE_FILES_H
#define GENERATOR_BASE_FILES_H

#include <stdbool.h>

#include "generator/base/vec.h"

#define MAX_FILE_MIB 32

struct file {
	const char *path;
	const char *bytes; /* followed by a NUL; NULL in a file set: remove the file */
	size_t size;
};

/* The bytes as they are. NULL with errno set on failure: EFBIG past MAX_FILE_MIB. */
struct file *file_read(const char *path);

/* "cannot read PATH: why", from errno. */
const char *file_error(const char *path);

/* The same file, past any UTF-8 byte-order mark. */
struct file file_without_bom(const struct file *file);

/* Adds the files at or under path, sorted, without hidden ones. Says why on failure. */
bool files_list(const char *path, struct strings *paths);

const char *path_join(const char *folder, const char *name);

/* Whether the path is relative and has no empty, "." or ".." part. */
bool path_stays_inside(const char *path);

#endif
