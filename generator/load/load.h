/* SPDX-License-Identifier: MIT */
#ifndef GENERATOR_LOAD_LOAD_H
#define GENERATOR_LOAD_LOAD_H

#include "generator/base/file-set.h"
#include "generator/model/model.h"

/*
 * Loads and validates the files at or under each path: the database first, then its overlays.
 * The result is fit for use only if findings gained no error. Returns NULL, having said why,
 * if a file cannot be read.
 */
struct database *database_load(const struct strings *paths, struct findings *findings);

/* The same, with files in memory as one more overlay. */
struct database *database_load_with(const struct strings *paths, const struct file_set *overlay,
				    struct findings *findings);

/* The two halves of loading, for a caller that tries a change to a file. */
struct layers VEC_OF(struct file_set);
bool layers_read(const struct strings *paths, struct layers *layers);
struct database *database_parse(const struct layers *layers, struct findings *findings);

/* By the ending of the file's name. */
struct node *database_file_parse(const struct file *file, struct findings *findings);
bool is_json_path(const char *path);

/* The format as a JSON Schema. */
const char *database_schema(void);

#endif
