/* SPDX-License-Identifier: MIT */
/* Writes database entries as YAML. */
#ifndef GENERATOR_IMPORT_WRITE_YAML_H
#define GENERATOR_IMPORT_WRITE_YAML_H

#include <jansson.h>
#include <stdio.h>

/* Each key of the object, with its list of entries; an empty list is left out. */
void write_yaml_sections(json_t *sections, FILE *out);

#endif
