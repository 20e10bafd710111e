/* SPDX-License-Identifier: MIT */
/*
 * The database in memory. In each structure the fields that a file sets come first, and those
 * that loading works out follow a blank line. node_position(origin, key) finds any value's line.
 */
#ifndef GENERATOR_MODEL_MODEL_H
#define GENERATOR_MODEL_MODEL_H

#include "generator/model/midr.h"
#include "generator/model/pmu.h"

#define DATABASE_FORMAT 1

struct source {
	const struct node *origin;
	const char *name;
	const char *title;
	const char *url;
};

struct implementer {
	const struct node *origin;
	const char *key; /* "arm" */
	const char *name; /* "Arm" */
	uint32_t id;
	const char *macro; /* ARM_CPU_IMP_ARM */
	const char *part_prefix; /* ARM_CPU_PART_ */
	const char *model_prefix; /* MIDR_ */
	const char *note;
};

enum spe_level {
	SPE_LEVEL_UNKNOWN,
	SPE_LEVEL_L1,
	SPE_LEVEL_L2,
	SPE_LEVEL_L3,
	SPE_LEVEL_PEER_CLUSTER,
	SPE_LEVEL_REMOTE_CACHE,
	SPE_LEVEL_RAM,
	SPE_LEVEL_REMOTE_RAM,
	SPE_LEVEL_IO,
};

enum spe_snoop {
	SPE_SNOOP_UNKNOWN,
	SPE_SNOOP_NONE,
	SPE_SNOOP_HIT,
	SPE_SNOOP_HITM,
};

/* As files spell them; each ends with NULL. */
extern const char *const spe_level_names[];
extern const char *const spe_snoop_names[];

struct spe_source {
	const struct node *origin;
	uint32_t value;
	const char *name;
	uint32_t level; /* enum spe_level */
	uint32_t snoop; /* enum spe_snoop */
	bool peer, remote;
	const char *description;
};

struct spe_encoding {
	const struct node *origin;
	const char *name;
	const char *perf_list; /* common_ds_encoding_cpus */
	struct strings former_perf_lists; /* neoverse_spe */
	bool unlisted_stores_use_events;
	struct spe_sources VEC_OF(struct spe_source *) values;
	const char *note;
	struct strings sources;
};

struct spe_event_bit {
	const struct node *origin;
	uint32_t bit;
	const char *name;
};

struct cpu {
	const struct node *origin;
	const char *name;
	struct strings aliases;
	const char *implementer_name;
	uint32_t part;
	uint32_t variant_min, variant_max;
	const char *alias_of_name;
	bool renumber;
	const char *part_macro;
	const char *model_macro; /* NULL for the few parts that have none */
	struct strings former_macros;
	const char *encoding_name;
	struct spe_event_bits VEC_OF(struct spe_event_bit *) event_bits;
	const char *event_set_name;
	struct strings folders; /* that a tree may give the core, besides its set's own */
	uint32_t slots, counters; /* 0: not known */
	const char *note;
	struct strings sources;

	const struct implementer *implementer;
	const struct cpu *alias_of; /* the entry that holds the facts of this same core */
	const struct spe_encoding *encoding;
	const struct event_set *event_set;
};

struct database {
	const struct node *origin;
	uint32_t format;
	const char *version; /* of the data */
	const char *schema;
	struct sources VEC_OF(struct source *) sources;
	struct implementers VEC_OF(struct implementer *) implementers; /* by id */
	struct cpus cpus; /* by implementer, part and variant; an alias follows its core */
	struct spe_encodings VEC_OF(struct spe_encoding *) encodings;
	struct events architectural_events; /* by code */
	struct metrics metrics; /* definitions that sets share */
	struct metric_groups VEC_OF(struct metric_group *) metric_groups;
	struct event_sets VEC_OF(struct event_set *) event_sets;

	struct index cpus_by_name; /* keys from cpu_name_key() */
	struct index cpus_by_macro; /* part, model and former macros */
	struct index architectural_by_name; /* aliases too */
	struct index event_sets_by_name;
};

/* What the usual spellings of a name have in common: "Cortex X4" gives "cortexx4". */
const char *cpu_name_key(const char *name);

/* "Cortex-M0+" gives "CORTEX_M0_PLUS". */
const char *macro_spelling(const char *name);

/* At the core's first revision. */
uint32_t cpu_midr(const struct cpu *cpu);
bool cpu_matches(const struct cpu *cpu, uint32_t midr);
bool cpu_has_all_variants(const struct cpu *cpu);
/* Whether a tree may give the core this folder of events. */
bool cpu_may_use(const struct cpu *cpu, const char *folder);

/* Names, aliases and macros: all that names the core. */
struct strings cpu_spellings(const struct cpu *cpu);

/* Each returns NULL for an unknown core. By name, the result may be an alias entry. */
const struct cpu *cpu_by_midr(const struct database *db, uint32_t midr);
const struct cpu *cpu_by_name(const struct database *db, const char *name);

/* The entry itself, or the one that it is an alias of. */
const struct cpu *cpu_primary(const struct cpu *cpu);

const struct implementer *implementer_by_id(const struct database *db, uint32_t id);
/* By key, name or number. */
const struct implementer *implementer_by_name(const struct database *db, const char *name);

/* The declared source's title, or the name itself. */
const char *source_title(const struct database *db, const char *name);

#endif
