// SPDX-License-Identifier: MIT
#include "generator/base/document.h"

#include <string.h>

#include "generator/base/arena.h"
#include "generator/base/document-builder.h"

struct node *builder_add(struct document_builder *builder, struct node node)
{
	struct node *parent = builder->depth ? builder->open[builder->depth - 1] : NULL;
	struct node *added = arena_new(struct node);

	if (++builder->node_count > MAX_NODES) {
		findings_error(builder->findings, "limit", node.at,
			       "the file holds more than the limit of %d values", MAX_NODES);
		return NULL;
	}
	*added = node;
	added->key = builder->key;
	builder->key = NULL;
	if (!parent) {
		builder->root = added;
	} else if (parent->kind == NODE_LIST || added->key) {
		vec_push(&parent->children, added);
	} else if (added->text) {
		builder->key = added;
	} else {
		findings_error(builder->findings, "syntax", node.at, "a key must be plain text");
		return NULL;
	}
	return added;
}

struct node *builder_open(struct document_builder *builder, struct node node)
{
	struct node *added;

	if (builder->depth == MAX_NESTING) {
		findings_error(builder->findings, "limit", node.at,
			       "values nest past the limit of %d levels", MAX_NESTING);
		return NULL;
	}
	added = builder_add(builder, node);
	if (added)
		builder->open[builder->depth++] = added;
	return added;
}

struct node *builder_close(struct document_builder *builder)
{
	builder->key = NULL;
	return builder->depth ? builder->open[--builder->depth] : NULL;
}

struct position position_at_offset(const struct file *file, size_t offset)
{
	struct position at = { file->path, 1, 1 };

	for (size_t i = 0; i < offset && i < file->size; i++) {
		at.line += file->bytes[i] == '\n';
		at.column = file->bytes[i] == '\n' ? 1 : at.column + 1;
	}
	return at;
}

struct node *node_get(const struct node *map, const char *key)
{
	if (!map || map->kind != NODE_MAP)
		return NULL;
	for (size_t i = map->children.count; i--;)
		if (!strcmp(map->children.items[i]->key->text, key))
			return map->children.items[i];
	return NULL;
}

struct nodes node_items(struct node *node)
{
	struct nodes items = { 0 };

	if (node && node->kind == NODE_LIST)
		return node->children;
	if (node && node->kind != NODE_NULL)
		vec_push(&items, node);
	return items;
}

const char *node_text(const struct node *map, const char *key)
{
	const struct node *member = node_get(map, key);

	return member && member->kind == NODE_SCALAR ? member->text : NULL;
}

struct position node_position(const struct node *map, const char *key)
{
	const struct node *member = node_get(map, key);

	return member ? member->at : map->at;
}
