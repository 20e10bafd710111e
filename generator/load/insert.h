/* SPDX-License-Identifier: MIT */
#ifndef GENERATOR_LOAD_INSERT_H
#define GENERATOR_LOAD_INSERT_H

#include <jansson.h>

#include "generator/model/model.h"

/*
 * The text of a valid database file with one more entry in 'cpus', before the entry at next or,
 * if that is NULL, last. The rest of a YAML file stays byte for byte.
 */
const char *with_cpu_entry(const struct file *file, json_t *entry, const struct node *next);

#endif
