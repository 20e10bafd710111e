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

/* The same, from files in memory: one set for each layer. */
struct database *database_parse(const struct file_set *layers, size_t layer_count,
				struct findings *findings);

#endif
