// SPDX-License-Identifier: MIT
#include "generator/base/json.h"

#include <err.h>

#include "common/cli.h"
#include "generator/base/arena.h"

const char *json_text(json_t *json, size_t indent)
{
	char *dumped = json_dumps(json, JSON_INDENT(indent));
	const char *text;

	if (!dumped)
		errx(EXIT_TROUBLE, "cannot write JSON: out of memory, or text that is not UTF-8");
	text = arena_printf("%s\n", dumped);
	free(dumped);
	json_decref(json);
	return text;
}

json_t *json_strings(const struct strings *strings)
{
	json_t *array = json_array();

	vec_each(text, strings)
		json_array_append_new(array, json_string(text));
	return array;
}

void json_set_text(json_t *object, const char *key, const char *text)
{
	if (text)
		json_object_set_new(object, key, json_string(text));
}
