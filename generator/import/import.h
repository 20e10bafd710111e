/* SPDX-License-Identifier: MIT */
/* Turns an offer into an overlay: what the database lacks, or has otherwise. */
#ifndef GENERATOR_IMPORT_IMPORT_H
#define GENERATOR_IMPORT_IMPORT_H

#include "generator/import/offer.h"

struct import_options {
	bool facts_only; /* no descriptions */
	bool keep_ours; /* list conflicts, but write none */
};

struct import_counts {
	size_t cores, events, metrics, conflicts;
};

/* The overlay's text. Adds a warning for each conflict, and for each thing left out. */
const char *import_overlay(const struct database *db, const struct offer *offer,
			   struct import_options options, struct import_counts *counts,
			   struct findings *findings);

#endif
