/* SPDX-License-Identifier: MIT */
/* Files built in memory and then written together. */
#ifndef GENERATOR_BASE_FILE_SET_H
#define GENERATOR_BASE_FILE_SET_H

#include "generator/base/files.h"

/* Paths are relative to the folder that the set is written to. */
struct file_set VEC_OF(struct file *);

/* A NULL text asks for the file's removal. */
void file_set_add(struct file_set *files, const char *path, const char *text);

enum file_state {
	FILE_SAME,
	FILE_MISSING,
	FILE_DIFFERENT,
};

enum file_state file_state(const char *folder, const struct file *file);

/*
 * Writes each changed file under a temporary name, then renames them all, in order, so a failed
 * write changes nothing and a kill leaves each file whole. Makes folders, removes those that it
 * empties, and keeps modes. Refuses a path that leads out of the folder, by link or otherwise.
 * Says why on failure. Counts the files changed, unless changed is NULL.
 */
bool file_set_write(const struct file_set *files, const char *folder, size_t *changed);

/* The same for one file that a user named, which may be a link. */
bool file_write(const char *path, const char *text);

#endif
