/* SPDX-License-Identifier: MIT */
/* Turns a parser's events into nodes, within the limits. */
#ifndef GENERATOR_BASE_DOCUMENT_BUILDER_H
#define GENERATOR_BASE_DOCUMENT_BUILDER_H

#include "generator/base/document.h"

struct document_builder {
	struct findings *findings;
	struct node *root;
	struct node *open[MAX_NESTING];
	const struct node *key; /* that still waits for its value */
	size_t depth, node_count;
};

/* Adds a copy of the node to the open list or map. NULL after an error. */
struct node *builder_add(struct document_builder *builder, struct node node);

/* The same for a list or map, which then stays open. */
struct node *builder_open(struct document_builder *builder, struct node node);

/* Returns the node that it closed, or NULL if none was open. */
struct node *builder_close(struct document_builder *builder);

struct position position_at_offset(const struct file *file, size_t offset);

#endif
