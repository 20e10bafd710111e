// SPDX-License-Identifier: MIT
#include "decoder/cli/json.h"

#include <inttypes.h>

#include "decoder/cli/escape.h"

void json_begin_member(struct json *json, const char *key)
{
	fputs(json->is_empty ? "" : ",", stdout);
	json->is_empty = false;
	if (key)
		printf("\"%s\":", key);
}

void json_open(struct json *json, const char *key, char bracket)
{
	json_begin_member(json, key);
	putchar(bracket);
	json->is_empty = true;
}

void json_close(struct json *json, char bracket)
{
	putchar(bracket);
	json->is_empty = false;
}

void json_add_string(struct json *json, const char *key, const char *value)
{
	json_begin_member(json, key);
	json_string(stdout, value);
}

void json_add_number(struct json *json, const char *key, uint64_t value)
{
	json_begin_member(json, key);
	printf("%" PRIu64, value);
}

void json_add_number_if(struct json *json, const char *key, bool is_known, uint64_t value)
{
	if (is_known)
		json_add_number(json, key, value);
	else
		json_add_string(json, key, NULL);
}

void json_add_hex(struct json *json, const char *key, uint64_t value)
{
	json_begin_member(json, key);
	printf("\"0x%" PRIx64 "\"", value);
}

void json_add_bool(struct json *json, const char *key, bool value)
{
	json_begin_member(json, key);
	fputs(value ? "true" : "false", stdout);
}
