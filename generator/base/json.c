// SPDX-License-Identifier: MIT
#include "generator/base/json.h"

#include <err.h>

#include "common/cli.h"
#include "generator/base/arena.h"
#include "generator/base/text.h"

static const char *dump(json_t *json, size_t flags, const char *ending)
{
	char *dumped = json_dumps(json, flags);
	const char *parts[] = { dumped, ending }, *text;

	if (!dumped)
		errx(EXIT_TROUBLE, "cannot write JSON: out of memory, or text that is not UTF-8");
	text = strings_join(&(struct strings){ .items = parts, .count = 2 }, "");
	free(dumped);
	json_decref(json);
	return text;
}

const char *json_text(json_t *json, size_t indent)
{
	return dump(json, JSON_INDENT(indent), "\n");
}

const char *json_quote(const char *text)
{
	return dump(json_string(text), JSON_ENCODE_ANY, "");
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

const char *json_safe_line(const char *text)
{
	char *line = one_line(text);
	json_t *as_utf8 = json_string(line);

	for (char *c = line; !as_utf8 && *c; c++)
		if ((unsigned char)*c > '~')
			*c = '?';
	json_decref(as_utf8);
	return line;
}
