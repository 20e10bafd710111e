// SPDX-License-Identifier: MIT
/* The shapes as a JSON Schema. An overlay gives only what it changes, so few keys are required. */
#include <string.h>

#include "generator/base/json.h"
#include "generator/base/text.h"
#include "generator/load/load.h"
#include "generator/load/shape.h"

static json_t *map_schema(const struct shape *shape, json_t *definitions);

static json_t *text_schema(const struct syntax *syntax)
{
	json_t *schema = json_pack("{s:[s,s]}", "type", "string", "number");
	const char *marks, *hyphen;

	if (!syntax)
		return schema;
	/* In a character class the hyphen must come last. */
	marks = syntax->punctuation;
	hyphen = strchrnul(marks, '-');
	json_object_set_new(schema, "pattern",
			    json_sprintf("^[A-Za-z0-9%.*s%s%.1s]{1,%d}$", (int)(hyphen - marks),
					 marks, *hyphen ? hyphen + 1 : "", hyphen,
					 MAX_NAME_LENGTH));
	return schema;
}

static json_t *choice_schema(const char *const *choices)
{
	json_t *names = json_array();

	for (; *choices; choices++)
		json_array_append_new(names, json_string(*choices));
	return json_pack("{s:o}", "enum", names);
}

/* The item alone stands for a list of one. */
static json_t *list_schema(json_t *item)
{
	return json_pack("{s:[{s:s,s:O},o]}", "anyOf", "type", "array", "items", item, item);
}

static json_t *entry_reference(const struct shape *shape, json_t *definitions);

static json_t *value_schema(const struct field *field, json_t *definitions)
{
	switch (field->kind) {
	case FIELD_TEXT:
		return text_schema(field->syntax);
	case FIELD_TEXTS:
		return list_schema(text_schema(field->syntax));
	case FIELD_NUMBER:
		return json_pack("{s:[s,s],s:I,s:I,s:s}", "type", "integer", "string", "minimum",
				 (json_int_t)field->min, "maximum", (json_int_t)field->max,
				 "pattern", "^(0|[1-9][0-9]*|0[xX][0-9a-fA-F]+)$");
	case FIELD_RELEASE:
		return json_pack("{s:s,s:s}", "type", "string", "pattern",
				 "^[rR][0-9]+[pP][0-9]+$");
	case FIELD_CHOICE:
		return choice_schema(field->choices);
	case FIELD_FLAG:
		return json_pack("{s:s}", "type", "boolean");
	case FIELD_GROUP:
		return map_schema(field->shape, definitions);
	default:
		return list_schema(entry_reference(field->shape, definitions));
	}
}

static json_t *map_schema(const struct shape *shape, json_t *definitions)
{
	json_t *properties = json_object();

	for (const struct field *field = shape->fields; field->key; field++)
		json_object_set_new(properties, field->key,
				    json_pack("{s:s,s:[o,{s:s}]}", "description", field->help,
					      "anyOf", value_schema(field, definitions), "type",
					      "null"));
	return json_pack("{s:s,s:b,s:o}", "type", "object", "additionalProperties", false,
			 "properties", properties);
}

static json_t *entry_reference(const struct shape *shape, json_t *definitions)
{
	const char *name = lower_case(macro_spelling(strchr(shape->noun, ' ')));
	json_t *schema = map_schema(shape, definitions);

	json_object_set_new(schema, "required", json_pack("[s]", shape->fields->key));
	if (shape->name_alone)
		schema =
			json_pack("{s:[o,o]}", "anyOf", schema, text_schema(shape->fields->syntax));
	json_object_set_new(definitions, name, schema);
	return json_pack("{s:s+}", "$ref", "#/definitions/", name);
}

const char *database_schema(void)
{
	json_t *schema =
		json_pack("{s:s,s:s}", "$schema", "http://json-schema.org/draft-07/schema#",
			  "title", "A file of the cpudb database");
	json_t *definitions = json_object();

	json_object_update_new(schema, map_schema(&database_shape, definitions));
	json_object_set_new(schema, "definitions", definitions);
	return json_text(schema, 2);
}
