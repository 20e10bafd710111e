/* SPDX-License-Identifier: MIT */
/* What the parts of the import share. */
#ifndef GENERATOR_IMPORT_IMPORTER_H
#define GENERATOR_IMPORT_IMPORTER_H

#include "generator/base/json.h"
#include "generator/import/import.h"

struct imported_core {
	const struct offered_core *offered;
	const struct cpu *cpu; /* NULL for a new core */
	const char *name, *implementer_key;
	uint32_t slots; /* once the overlay is applied */
	json_t *entry, *pmu; /* the keys to write */
	bool takes_set;
};

struct imported_cores VEC_OF(struct imported_core *);

struct importer {
	const struct database *db;
	const struct offer *offer;
	struct import_options options;
	struct import_counts *counts;
	struct findings *findings;

	json_t *sections;
	struct imported_cores cores;
	struct index architectural; /* struct event: those that the overlay adds */
	struct index cpu_names, implementers, set_names, groups_used; /* that the overlay adds */
};

/* One set of the overlay: a new one, or an amendment. */
struct imported_set {
	const struct event_set *offered;
	const struct event_set *base; /* what the cores have now; may be empty */
	struct imported_cores cores;
	struct index added_events, added_metrics;
	json_t *entry;
};

void import_cores(struct importer *importer);
void import_architectural_events(struct importer *importer);
void import_sets(struct importer *importer);
void import_events(struct importer *importer, struct imported_set *set);
void import_metrics(struct importer *importer, struct imported_set *set);

/* Appends to the list at the key, which it makes if need be. Takes the reference. */
void entry_append(json_t *entry, const char *key, json_t *item);
void entry_set_hex(json_t *entry, const char *key, uint32_t number, int digits);
void entry_set_decimal(json_t *entry, const char *key, uint32_t number);
void entry_describe(const struct importer *importer, json_t *entry, const char *description);
void entry_cite(const struct importer *importer, json_t *entry);

/* Why an entry in that section of the database could not have the text at the key; or NULL. */
const char *refusal(const char *section, const char *key, const char *text);

/* Lists a conflict. Returns whether the overlay is to take the source's side. */
PRINTF_LIKE(3)
bool conflict(struct importer *importer, struct position at, const char *format, ...);
/* Lists one that an overlay must not settle. */
PRINTF_LIKE(3)
void lasting_conflict(struct importer *importer, struct position at, const char *format, ...);

#define left_out(importer, ...) \
	findings_add((importer)->findings, SEVERITY_WARNING, "left-out", __VA_ARGS__)

#endif
