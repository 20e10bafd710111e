/* SPDX-License-Identifier: MIT */
/* The steps of loading: merge the layers, read the result, then link and check the entries. */
#ifndef GENERATOR_LOAD_LOADER_H
#define GENERATOR_LOAD_LOADER_H

#include "generator/load/shape.h"

/* A core's entry, and what an overlay says of it. */
struct amendment {
	const struct node *base, *overlay;
};

struct loader {
	struct database *db;
	struct findings *findings;
	bool incomplete; /* a file did not parse, so what seems undefined may be in it */
	struct amendments VEC_OF(struct amendment) amendments;
	struct index implementers_by_key, encodings_by_name;
	struct index c_names; /* the position of each identifier that the headers define */
};

#define load_error(loader, ...) findings_error((loader)->findings, __VA_ARGS__)

/* Reports a name that nothing defines, with the nearest of the known ones. */
void report_unknown(struct loader *loader, const char *rule, struct position at, const char *noun,
		    const char *name, const struct index *known);

/* Where an item of a list of names stands. */
struct position item_position(const struct node *map, const char *key, const char *item);

/* The entry as a map, and the text by which it is known among its fellows (NULL for none). */
struct node *entry_map(const struct shape *shape, struct node *entry);
const char *entry_identity(const struct shape *shape, const struct node *map);

/* Neither of these changes a node. */
struct node *join_files(struct loader *loader, const struct nodes *roots);
struct node *amend_map(struct loader *loader, const struct shape *shape, struct node *base,
		       struct node *overlay);

/* Reports unknown and repeated keys, and a node that is no map. */
bool check_map_keys(struct loader *loader, const struct shape *shape, const struct node *map);
void read_map(struct loader *loader, const struct shape *shape, const struct node *map,
	      void *object);
void read_scalar(struct loader *loader, const struct field *field, const struct node *node,
		 void *member);

void claim_c_name(struct loader *loader, const char *name, const struct node *origin);
void link_implementers(struct loader *loader);
/* By key, name or number; NULL after an error. */
const struct implementer *find_implementer(struct loader *loader, const char *name,
					   struct position at);
void check_amendments(struct loader *loader);
void link_encodings(struct loader *loader);
void link_cpus(struct loader *loader);
void link_event_sets(struct loader *loader);
void assign_folders(struct loader *loader);

/* Returns them by name. */
struct index link_shared_metrics(struct loader *loader);
/* Gives the set its metrics, once its parents have theirs. */
void link_metrics(struct loader *loader, struct event_set *set, const struct event_sets *parents,
		  const struct index *without, const struct index *shared);

#endif
