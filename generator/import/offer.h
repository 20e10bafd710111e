/* SPDX-License-Identifier: MIT */
/* What a source says, in the model's terms, before it is compared with the database. */
#ifndef GENERATOR_IMPORT_OFFER_H
#define GENERATOR_IMPORT_OFFER_H

#include "generator/model/model.h"

/* What a source does not say is NULL or 0. */
struct offered_core {
	struct position at;
	uint32_t midr; /* with the first release that the metrics are for */
	uint32_t last_release;
	const char *name;
	const char *implementer_macro;
	struct strings part_macros, model_macros;
	const struct spe_encoding *encoding;
	uint32_t slots, counters;
	const struct event_set *set; /* events, metrics and their indexes; cores may share one */
	struct strings folders; /* in a tree */
	struct position set_at;
};

struct offer {
	const char *name, *title; /* of the source */
	struct offered_cores VEC_OF(struct offered_core *) cores;
	struct events architectural_events;
	struct metric_groups groups;
	size_t nameless_events, codeless_events;
};

/* Each returns NULL if the input cannot be used, having said why or added an error. */
struct offer *offer_read_tree(const char *root, const struct database *db,
			      struct findings *findings);
struct offer *offer_read_arm_file(const char *path, const struct database *db,
				  struct findings *findings);

/* Fit for the name of a set or a file: lower case, with hyphens for punctuation that is not kept.
 */
const char *slug(const char *text, const char *kept);

#endif
