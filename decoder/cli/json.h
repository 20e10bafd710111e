/* SPDX-License-Identifier: MIT */
/* Prints JSON to standard output. A key is NULL in an array; a NULL string is null. */
#ifndef DECODER_CLI_JSON_H
#define DECODER_CLI_JSON_H

#include <stdbool.h>
#include <stdint.h>

/* Whether the open object or array has no member yet. */
struct json {
	bool is_empty;
};

void json_begin_member(struct json *json, const char *key);
void json_open(struct json *json, const char *key, char bracket);
void json_close(struct json *json, char bracket);
void json_add_string(struct json *json, const char *key, const char *value);
void json_add_number(struct json *json, const char *key, uint64_t value);
void json_add_number_if(struct json *json, const char *key, bool is_known, uint64_t value);
void json_add_hex(struct json *json, const char *key, uint64_t value);
void json_add_bool(struct json *json, const char *key, bool value);

#endif
