/* SPDX-License-Identifier: MIT */
/* Writing JSON. */
#ifndef GENERATOR_BASE_JSON_H
#define GENERATOR_BASE_JSON_H

#include <jansson.h>

#include "generator/base/vec.h"

/* Indented, with a final newline, in the arena. Takes the caller's reference. */
const char *json_text(json_t *json, size_t indent);

/* The text, which must be UTF-8, as a JSON string. */
const char *json_quote(const char *text);

json_t *json_strings(const struct strings *strings);

/* Leaves the key out if the text is NULL. */
void json_set_text(json_t *object, const char *key, const char *text);

/* One line that JSON can hold, whatever the bytes of the text. */
const char *json_safe_line(const char *text);

#endif
