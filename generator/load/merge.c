// SPDX-License-Identifier: MIT
/*
 * Joins files and applies overlays, on nodes, so that every value keeps its position. Faulty nodes
 * pass through for the reader to report. YAML aliases share nodes, so none is changed in place.
 */
#include <string.h>

#include "generator/base/arena.h"
#include "generator/base/text.h"
#include "generator/load/loader.h"

static struct node *empty_like(const struct node *node, enum node_kind kind)
{
	struct node *made = arena_new(struct node);

	*made = (struct node){ .kind = kind, .at = node->at, .key = node->key };
	return made;
}

static void append_items(struct node *list, struct node *from)
{
	struct nodes items = node_items(from);

	vec_each(item, &items)
		vec_push(&list->children, item);
}

struct node *join_files(struct loader *loader, const struct nodes *roots)
{
	struct node *joined = empty_like(&(struct node){ 0 }, NODE_MAP);

	vec_each(root, roots) {
		if (root->kind == NODE_NULL || !check_map_keys(loader, &database_shape, root))
			continue;
		vec_each(member, &root->children) {
			const struct field *field = shape_field(&database_shape, member->key->text);
			struct node *earlier = node_get(joined, member->key->text);

			if (!field || member->kind == NODE_NULL)
				continue;
			if (field->kind == FIELD_ENTRIES && !earlier) {
				earlier = empty_like(member, NODE_LIST);
				vec_push(&joined->children, earlier);
			}
			if (field->kind == FIELD_ENTRIES)
				append_items(earlier, member);
			else if (!earlier)
				vec_push(&joined->children, member);
		}
	}
	return joined;
}

static struct node *amend_texts(struct node *base, struct node *overlay)
{
	struct node *list = empty_like(overlay, NODE_LIST);
	struct nodes added = node_items(overlay);
	struct index seen = { 0 };

	append_items(list, base);
	vec_each(item, &list->children)
		if (item->text)
			index_add(&seen, item->text, item);
	vec_each(item, &added)
		if (!item->text || !index_add(&seen, item->text, item))
			vec_push(&list->children, item);
	return list;
}

static struct node *amend_entries(struct loader *loader, const struct shape *shape,
				  struct node *base, struct node *overlay)
{
	struct node *list = empty_like(overlay, NODE_LIST);
	struct nodes added = node_items(overlay), fresh = { 0 };
	struct index places = { 0 }, amended = { 0 };

	append_items(list, base);
	for (size_t i = 0; i < list->children.count; i++) {
		struct node **place = &list->children.items[i];
		const char *identity = entry_identity(shape, *place = entry_map(shape, *place));

		if (identity)
			index_add(&places, identity, (const void *)place);
	}
	vec_each(item, &added) {
		struct node *map = entry_map(shape, item);
		const char *identity = entry_identity(shape, map);
		struct node **place =
			identity ? (struct node **)index_get(&places, identity) : NULL;

		if (place && !index_add(&amended, identity, map))
			*place = amend_map(loader, shape, *place, map);
		else
			vec_push(&fresh, map);
	}
	vec_each(map, &fresh)
		vec_push(&list->children, map);
	return list;
}

static struct node *amend_value(struct loader *loader, const struct field *field, struct node *base,
				struct node *overlay)
{
	/* A key with nothing after it is a line left unfinished; only a written null removes. */
	if (overlay->kind == NODE_NULL)
		return *overlay->text ? overlay : base;
	if (field->kind == FIELD_TEXTS)
		return amend_texts(base, overlay);
	if (field->kind == FIELD_ENTRIES)
		return amend_entries(loader, field->shape, base, overlay);
	if (field->kind == FIELD_GROUP && base->kind == NODE_MAP && overlay->kind == NODE_MAP)
		return amend_map(loader, field->shape, base, overlay);
	return overlay;
}

struct node *amend_map(struct loader *loader, const struct shape *shape, struct node *base,
		       struct node *overlay)
{
	struct node *map = empty_like(overlay, NODE_MAP);
	bool is_entry = shape->size && shape != &database_shape;

	if (shape->is_cpu)
		vec_push(&loader->amendments, (struct amendment){ base, overlay });
	vec_each(member, &base->children)
		if (!shape_field(shape, member->key->text) || !node_get(overlay, member->key->text))
			vec_push(&map->children, member);
	vec_each(member, &overlay->children) {
		const struct field *field = shape_field(shape, member->key->text);
		struct node *old = field ? node_get(base, field->key) : NULL;

		/* An entry keeps the spelling of its name. */
		if (old && is_entry && field == shape->fields)
			vec_push(&map->children, old);
		else
			vec_push(&map->children,
				 old ? amend_value(loader, field, old, member) : member);
	}
	return map;
}
