// SPDX-License-Identifier: MIT
#include <string.h>
#include <yaml.h>

#include "generator/base/arena.h"
#include "generator/base/document-builder.h"
#include "generator/base/index.h"

struct anchor {
	const struct node *node;
	size_t first_node; /* the builder's count when it began */
	size_t weight; /* its nodes with aliases expanded; 0 while it is open */
};

struct yaml_reader {
	const struct file *file;
	struct document_builder builder;
	struct index anchors;
	struct anchor *open_anchors[MAX_NESTING];
};

static struct position mark_position(const struct file *file, yaml_mark_t mark)
{
	return (struct position){ file->path, (uint32_t)mark.line + 1, (uint32_t)mark.column + 1 };
}

static struct anchor *define_anchor(struct yaml_reader *reader, const yaml_char_t *name,
				    const struct node *node)
{
	struct anchor *anchor, *earlier;

	if (!name || !node)
		return NULL;
	anchor = arena_new(struct anchor);
	earlier = index_add(&reader->anchors, arena_printf("%s", name), anchor);
	if (earlier)
		anchor = earlier;
	*anchor = (struct anchor){ node, reader->builder.node_count, node->text != NULL };
	return anchor;
}

/* An alias shares its anchor's children, but counts against the limit as a copy would. */
static bool add_alias(struct yaml_reader *reader, const char *name, struct position at)
{
	const struct anchor *anchor = index_get(&reader->anchors, name);
	struct node copy;

	if (!anchor || !anchor->weight) {
		findings_error(reader->builder.findings, "syntax", at,
			       "the alias '*%s' has no finished anchor before it", name);
		return false;
	}
	copy = *anchor->node;
	copy.at = at;
	reader->builder.node_count += anchor->weight - 1;
	return builder_add(&reader->builder, copy);
}

static bool add_scalar(struct yaml_reader *reader, const yaml_event_t *event, struct position at)
{
	struct node node = {
		.kind = NODE_SCALAR,
		.quoted = event->data.scalar.style != YAML_PLAIN_SCALAR_STYLE,
		.at = at,
		.text = arena_strndup((const char *)event->data.scalar.value,
				      event->data.scalar.length),
	};
	const struct node *added;

	if (strlen(node.text) != event->data.scalar.length) {
		findings_error(reader->builder.findings, "syntax", at, "text cannot hold a NUL");
		return false;
	}
	if (!node.quoted &&
	    (!*node.text || !strcmp(node.text, "~") || !strcasecmp(node.text, "null")))
		node.kind = NODE_NULL;
	added = builder_add(&reader->builder, node);
	define_anchor(reader, event->data.scalar.anchor, added);
	return added;
}

static bool open_node(struct yaml_reader *reader, enum node_kind kind, const yaml_char_t *anchor,
		      struct position at)
{
	const struct node *node =
		builder_open(&reader->builder, (struct node){ .kind = kind, .at = at });

	if (node)
		reader->open_anchors[reader->builder.depth - 1] =
			define_anchor(reader, anchor, node);
	return node;
}

/* "<<: *base" gives a map those of base's members that it lacks. */
static void expand_merge_key(struct node *map)
{
	struct node *merged = node_get(map, "<<");
	struct nodes bases = node_items(merged), members = { 0 };
	struct index keys = { .exact = true };

	vec_each(base, &bases)
		if (base->kind != NODE_MAP)
			return;
	if (!bases.count)
		return;
	vec_each(member, &map->children) {
		index_add(&keys, member->key->text, member);
		if (member != merged)
			vec_push(&members, member);
	}
	vec_each(base, &bases)
		vec_each(member, &base->children)
			if (!index_add(&keys, member->key->text, member))
				vec_push(&members, member);
	map->children = members;
}

static void close_node(struct yaml_reader *reader)
{
	struct node *node = builder_close(&reader->builder);
	struct anchor *anchor = reader->open_anchors[reader->builder.depth];

	expand_merge_key(node);
	if (anchor && anchor->node == node)
		anchor->weight = reader->builder.node_count - anchor->first_node + 1;
}

static bool add_event(struct yaml_reader *reader, const yaml_event_t *event)
{
	struct position at = mark_position(reader->file, event->start_mark);

	switch (event->type) {
	case YAML_DOCUMENT_START_EVENT:
		if (reader->builder.root)
			findings_error(reader->builder.findings, "syntax", at,
				       "a second document starts here; give it a file of its own");
		return !reader->builder.root;
	case YAML_ALIAS_EVENT:
		return add_alias(reader, (const char *)event->data.alias.anchor, at);
	case YAML_SCALAR_EVENT:
		return add_scalar(reader, event, at);
	case YAML_SEQUENCE_START_EVENT:
		return open_node(reader, NODE_LIST, event->data.sequence_start.anchor, at);
	case YAML_MAPPING_START_EVENT:
		return open_node(reader, NODE_MAP, event->data.mapping_start.anchor, at);
	case YAML_SEQUENCE_END_EVENT:
	case YAML_MAPPING_END_EVENT:
		close_node(reader);
		return true;
	default:
		return true;
	}
}

static void report_syntax(const struct file *file, const yaml_parser_t *parser,
			  struct findings *findings)
{
	struct position at = mark_position(file, parser->problem_mark);
	const char *hard_space = strstr(file->bytes, ":\u00a0");

	if (parser->error == YAML_READER_ERROR)
		findings_error(findings, "syntax", position_at_offset(file, parser->problem_offset),
			       "%s; the file must be UTF-8 text", parser->problem);
	else if (parser->buffer.pointer && *parser->buffer.pointer == '\t')
		findings_error(findings, "syntax", at,
			       "YAML takes no tab here; indent with spaces");
	else if (hard_space)
		findings_error(findings, "syntax",
			       position_at_offset(file, (size_t)(hard_space + 1 - file->bytes)),
			       "a no-break space; YAML needs a plain one after a key");
	else if (parser->context)
		findings_error(findings, "syntax", at, "%s, %s from line %zu", parser->problem,
			       parser->context, parser->context_mark.line + 1);
	else
		findings_error(findings, "syntax", at, "%s",
			       parser->problem ? parser->problem : "out of memory");
}

struct node *yaml_parse(const struct file *file, struct findings *findings)
{
	struct yaml_reader reader = { .file = file,
				      .builder.findings = findings,
				      .anchors.exact = true };
	bool good = true, ended = false;
	yaml_parser_t parser;
	yaml_event_t event;

	yaml_parser_initialize(&parser);
	yaml_parser_set_input_string(&parser, (const unsigned char *)file->bytes, file->size);
	while (good && !ended) {
		good = yaml_parser_parse(&parser, &event);
		if (!good) {
			report_syntax(file, &parser, findings);
			break;
		}
		good = add_event(&reader, &event);
		ended = event.type == YAML_STREAM_END_EVENT;
		yaml_event_delete(&event);
	}
	yaml_parser_delete(&parser);
	if (good && !reader.builder.root)
		builder_add(&reader.builder, (struct node){ .at = { file->path, 1, 1 } });
	return good ? reader.builder.root : NULL;
}
