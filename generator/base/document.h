/* SPDX-License-Identifier: MIT */
/* YAML and JSON, read into one kind of tree in which every node has a position. */
#ifndef GENERATOR_BASE_DOCUMENT_H
#define GENERATOR_BASE_DOCUMENT_H

#include <stdbool.h>

#include "generator/base/files.h"
#include "generator/base/findings.h"

#define MAX_NESTING 32
#define MAX_NODES 1000000 /* in one file, with YAML aliases expanded */

enum node_kind {
	NODE_NULL,
	NODE_SCALAR,
	NODE_LIST,
	NODE_MAP,
};

struct node {
	enum node_kind kind;
	bool quoted;
	struct position at;
	const char *text; /* of a scalar, as written: "0xD82", "true" */
	const struct node *key; /* of a map's member */
	struct nodes VEC_OF(struct node *) children; /* a map may repeat a key */
	uint32_t start, end; /* JSON only: the node's bytes in the file */
};

/* These return NULL after an error with the rule "syntax" or "limit". */
struct node *yaml_parse(const struct file *file, struct findings *findings);
struct node *json_parse(const struct file *file, struct findings *findings);

/* A map's last member with that key. NULL if there is none, or if map is NULL or no map. */
struct node *node_get(const struct node *map, const char *key);

/* The member's text, if it is a scalar; else NULL. */
const char *node_text(const struct node *map, const char *key);

/* A list's items, or a lone value as a list of one. */
struct nodes node_items(struct node *node);

/* Where the member stands, or failing that the map itself. */
struct position node_position(const struct node *map, const char *key);

#endif
