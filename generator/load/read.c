// SPDX-License-Identifier: MIT
/* From nodes to the model's structures, as the shapes direct. */
#include <inttypes.h>
#include <string.h>

#include "common/suggest.h"
#include "generator/base/arena.h"
#include "generator/base/text.h"
#include "generator/load/loader.h"

struct pointers VEC_OF(void *);

struct position item_position(const struct node *map, const char *key, const char *item)
{
	struct nodes items = node_items(node_get(map, key));

	/* An item's text is its node's own, unless it was trimmed. */
	vec_each(node, &items)
		if (node->text == item)
			return node->at;
	return node_position(map, key);
}

struct node *entry_map(const struct shape *shape, struct node *entry)
{
	struct node *map, *name, *key;

	if (!shape->name_alone || entry->kind != NODE_SCALAR)
		return entry;
	map = arena_new(struct node);
	name = arena_new(struct node);
	key = arena_new(struct node);
	*map = (struct node){ .kind = NODE_MAP, .at = entry->at };
	*name = *key = *entry;
	key->text = shape->fields->key;
	name->key = key;
	vec_push(&map->children, name);
	return map;
}

const char *entry_identity(const struct shape *shape, const struct node *map)
{
	const char *text = node_text(map, shape->fields->key);
	uint64_t number;

	if (!text)
		return NULL;
	text = trimmed(text);
	if (shape->fields->kind == FIELD_NUMBER && parse_number(text, &number))
		return arena_printf("%" PRIu64, number);
	return shape->is_cpu ? cpu_name_key(text) : text;
}

/* For a key that belongs one level down: "spe.data_source". */
static const char *nested_key(const struct shape *shape, const char *key)
{
	for (const struct field *field = shape->fields; field->key; field++)
		if (field->kind == FIELD_GROUP && shape_field(field->shape, key))
			return arena_printf("; it belongs under '%s:'", field->key);
	return NULL;
}

static void report_unknown_key(struct loader *loader, const struct shape *shape,
			       const struct node *key)
{
	struct suggestion near = { .word = key->text };
	const char *hint = nested_key(shape, key->text);

	for (const struct field *field = shape->fields; field->key; field++)
		suggestion_offer(&near, field->key);
	if (!hint && shape == &database_shape && !strcmp(key->text, "name"))
		hint = "; an entry goes in a list, such as 'cpus:'";
	load_error(loader, "unknown-key", key->at, "%s has no key '%.100s'%s", shape->noun,
		   key->text, hint ? hint : suggestion_hint(&near));
}

bool check_map_keys(struct loader *loader, const struct shape *shape, const struct node *map)
{
	uint64_t seen = 0;

	if (map->kind != NODE_MAP) {
		load_error(loader, "bad-type", map->at, "%s must be a map, with keys such as '%s'",
			   shape->noun, shape == &database_shape ? "cpus" : shape->fields->key);
		return false;
	}
	vec_each(member, &map->children) {
		const struct field *field = shape_field(shape, member->key->text);
		uint64_t bit = field ? UINT64_C(1) << (field - shape->fields) : 0;

		if (!field)
			report_unknown_key(loader, shape, member->key);
		else if (seen & bit)
			load_error(loader, "duplicate-key", member->key->at,
				   "%s has the key '%s' twice", shape->noun, field->key);
		seen |= bit;
	}
	return true;
}

static void read_texts(struct loader *loader, const struct field *field, struct node *node,
		       struct strings *texts)
{
	struct nodes items = node_items(node);

	vec_each(item, &items) {
		const char *text = NULL;

		read_scalar(loader, field, item, (void *)&text);
		if (text)
			vec_push(texts, text);
	}
}

/* Cores are left to link_cpus(), which knows their aliases and numbers too. */
static bool is_repeat(struct loader *loader, const struct shape *shape, struct index *seen,
		      const struct node *map)
{
	const char *key = shape->fields->key;
	const struct node *first =
		shape->is_cpu ? NULL : index_add(seen, entry_identity(shape, map), map);

	if (first)
		load_error(loader, "duplicate-name", node_position(map, key),
			   "%s with the %s '%s' is also at %s", shape->noun, key,
			   node_text(map, key), position_text(node_position(first, key)));
	return first;
}

static void read_entries(struct loader *loader, const struct shape *shape, struct node *node,
			 void *vector)
{
	struct nodes items = node_items(node);
	struct pointers entries = { 0 };
	struct index seen = { 0 };

	vec_each(item, &items) {
		const struct node *map = entry_map(shape, item);
		void *entry = arena_alloc(shape->size);

		if (shape->defaults)
			memcpy(entry, shape->defaults, shape->size);
		/* Every entry starts with its origin. */
		*(const struct node **)entry = map;
		read_map(loader, shape, map, entry);
		if (node_text(map, shape->fields->key) && !is_repeat(loader, shape, &seen, map))
			vec_push(&entries, entry);
	}
	memcpy(vector, &entries, sizeof(entries));
}

/* A misspelt key has had its error. */
static bool is_misspelt(const struct shape *shape, const struct node *map, const char *key)
{
	struct suggestion near = { .word = key };

	vec_each(member, &map->children)
		if (!shape_field(shape, member->key->text))
			suggestion_offer(&near, member->key->text);
	return near.best;
}

void read_map(struct loader *loader, const struct shape *shape, const struct node *map,
	      void *object)
{
	if (!check_map_keys(loader, shape, map))
		return;
	for (const struct field *field = shape->fields; field->key; field++) {
		struct node *node = node_get(map, field->key);
		void *member = (char *)object + field->offset;

		if (field->required && field->kind != FIELD_TEXT)
			*(uint32_t *)member = BAD_NUMBER;
		if (!node || node->kind == NODE_NULL) {
			if (field->required && !is_misspelt(shape, map, field->key))
				load_error(loader, "missing-key", map->at, "%s needs '%s'",
					   shape->noun, field->key);
		} else if (field->kind == FIELD_GROUP) {
			read_map(loader, field->shape, node, object);
		} else if (field->kind == FIELD_ENTRIES) {
			read_entries(loader, field->shape, node, member);
		} else if (field->kind == FIELD_TEXTS) {
			read_texts(loader, field, node, member);
		} else {
			read_scalar(loader, field, node, member);
		}
	}
}
