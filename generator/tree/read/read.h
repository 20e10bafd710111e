/* SPDX-License-Identifier: MIT */
/* The readers of a tree's files. Each adds what it cannot understand to tree->faults. */
#ifndef GENERATOR_TREE_READ_READ_H
#define GENERATOR_TREE_READ_READ_H

#include "generator/tree/read/c-tokens.h"

/*
 * Reads the definitions of header->file. Names resolve first in outer, which may be NULL.
 * Returns the tokens outside directives and "#if 0".
 */
struct tokens read_header(struct tree *tree, struct header *header, const struct header *outer);

void read_spe_lists(struct tree *tree, const struct tokens *tokens);
void read_event_folders(struct tree *tree, const struct strings *paths);
void read_mapfile(struct tree *tree);

PRINTF_LIKE(5)
void tree_fault(struct tree *tree, enum severity severity, const char *rule, struct position at,
		const char *format, ...);

/* Whether the file is text, and within its limit. If not, the tree is unreadable. */
bool table_is_readable(struct tree *tree, const struct file *file, size_t limit_mib);

/* The same for the count of a file's entries so far. */
bool table_fits(struct tree *tree, const struct file *file, size_t count, const char *entries);

#endif
