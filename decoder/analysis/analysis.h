/* SPDX-License-Identifier: MIT */
/*
 * The inside of an analysis. While scanning, each thread groups records in tables of its own,
 * under raw keys: whatever is quickest to take from a record, pointers included. Afterwards the
 * groups are merged under their identities, which are numbers and names that do not depend on
 * the thread or the run, and the best become rows.
 *
 * Functions that return bool fail only when out of memory.
 */
#ifndef DECODER_ANALYSIS_ANALYSIS_H
#define DECODER_ANALYSIS_ANALYSIS_H

#include "decoder/analysis/groups.h"
#include "decoder/analysis/symbol-cache.h"
#include "decoder/analysis/tally.h"
#include "decoder/armspe.h"
#include "decoder/machine/machine.h"
#include "decoder/support/dictionary.h"

#define CHUNK_RECORDS 256
#define KEY_WORDS 3 /* at most, for one key */
#define MAX_WORDS (KEY_WORDS * ARMSPE_KEYS)

/* A few records, with a column for each word of their raw keys. */
struct chunk {
	size_t count;
	struct armspe_worker *worker;
	const struct armspe_record *records[CHUNK_RECORDS];
	uint32_t flags[CHUNK_RECORDS];
	uint32_t common_flags; /* that all of them have */
	bool all_accesses; /* each is a load or a store */
	struct sample samples[CHUNK_RECORDS];
	const struct armspe_map *code_maps[CHUNK_RECORDS], *data_maps[CHUNK_RECORDS];
	uint64_t columns[MAX_WORDS][CHUNK_RECORDS];
	struct symbol_cache symbols;
};

/* What one thread has found for a query. */
struct partial {
	struct groups groups; /* raw key to struct partial_group */
	struct groups latencies; /* those that the groups' own counters do not hold */
	struct spe_arena arena;
};

#define QUICK_LATENCIES 64

struct partial_group {
	union {
		struct tally tally;
		size_t merged_place; /* once it is merged; 0 if its parent has no row */
	};
	uint8_t quick_latencies[]; /* if the query asks: records by cycles, modulo 256 */
};

/* A query made ready to run. Its keys are its parent's, then its own. */
struct grouping {
	const struct armspe_query *query;
	struct grouping *parent;
	uint8_t keys[ARMSPE_KEYS], columns[MAX_WORDS];
	size_t key_count, raw_words, identity_words;
	uint64_t text_words; /* a bit for each word of the identity that is a string */
	struct partial *by_thread;
	struct groups merged; /* identity to struct merged_group */
	struct armspe_row *rows; /* of all its tables */
	struct armspe_table *details; /* of all its rows */
	struct armspe_latency *latencies; /* likewise */
	size_t row_count;
	uint64_t totals[ARMSPE_COUNTS];
};

struct merged_group {
	struct tally tally;
	uint32_t row; /* its number plus one, or 0 if it is past the limit */
	uint32_t parent_row;
	uint64_t raw[]; /* one of the raw keys that have this identity */
};

static inline struct merged_group *merged_group(const struct grouping *grouping, size_t place)
{
	return groups_value(&grouping->merged, place - 1);
}

/* The groupings of one scan, each parent before its details. */
struct plan {
	struct grouping *groupings;
	size_t count;
	uint32_t keys; /* that any of them uses */
	uint32_t only; /* flags of the records that any of them wants */
	uint32_t needs; /* enum key_needs */
};

struct line_queries {
	struct armspe_query line, of_line[4], of_offset[4], of_code[2];
};

struct armspe_analysis {
	struct armspe_recording *recording;
	struct armspe_symbols *symbols;
	struct armspe_request request;
	unsigned int scans_started;
	struct plan queries, line_details;
	struct line_queries line_queries;
	struct chunk *chunks; /* by thread */
	struct timeline *timelines; /* by thread */
	struct contention *contention;
	struct spe_dictionary names; /* makes equal strings equal pointers */
	struct groups known_names; /* remembers that, by a string's address */
	struct armspe_table *tables;
	struct armspe_results results;
};

/* keys.c */

/* A word of an identity is the one or the other. */
struct identity_word {
	uint64_t number;
	const char *text;
};

enum key_needs {
	NEEDS_THREADS = 1 << 0,
	NEEDS_CODE_MAP = 1 << 1,
	NEEDS_DATA_MAP = 1 << 2,
	NEEDS_ADDRESS = 1 << 3, /* of the data, but not its map */
};

struct key {
	uint8_t needs; /* enum key_needs */
	uint8_t raw_words, identity_words;
	uint8_t text_words; /* a bit for each word of the identity that is a string */
	void (*gather)(const struct armspe_analysis *analysis, struct chunk *chunk,
		       uint64_t (*columns)[CHUNK_RECORDS]);
	/* NULL if the raw key will do. */
	void (*identify)(const struct armspe_analysis *analysis, const uint64_t *raw,
			 struct identity_word *identity);
	void (*describe)(const struct armspe_analysis *analysis, const uint64_t *raw,
			 struct armspe_row *row);
};

extern const struct key spe_keys[ARMSPE_KEYS];

static inline uint64_t word_of(const void *pointer)
{
	return (uintptr_t)pointer;
}

static inline const void *pointer_in(uint64_t word)
{
	return (const void *)(uintptr_t)word; // NOLINT(performance-no-int-to-ptr)
}

/* plan.c */
bool spe_plan_init(struct plan *plan, const struct armspe_query *queries, size_t count,
		   unsigned int threads);
void spe_plan_free(struct plan *plan, unsigned int threads);

/* consume.c: fills in the rest of the chunk, and adds its records to the thread's groups. */
bool spe_plan_consume(const struct armspe_analysis *analysis, struct plan *plan,
		      struct chunk *chunk, unsigned int thread);

/* merge.c: fills in grouping->merged, once its parent has rows. */
bool spe_merge(struct armspe_analysis *analysis, struct grouping *grouping);

/* latencies.c: exact distributions of total latency. */
/* Counts the chunk's chosen records, each in the group of that number. */
bool spe_latencies_add(struct partial *partial, const struct chunk *chunk, const uint16_t *chosen,
		       const uint32_t *numbers, size_t count);
/* Gives the grouping's rows theirs. */
bool spe_latencies_collect(struct grouping *grouping, unsigned int threads);

/* rows.c: makes a table for each of the plan's queries. */
bool spe_make_tables(struct armspe_analysis *analysis, struct plan *plan,
		     struct armspe_table *tables);

/* contention.c: the first scan finds the contended lines, for the second to look into. */
struct contention *spe_contention_new(unsigned int threads);
bool spe_contention_consume(const struct armspe_analysis *analysis, const struct chunk *chunk,
			    unsigned int thread);
bool spe_contention_rank(struct armspe_analysis *analysis);
/* Keeps the records that use a chosen line, and fills in that key's column. */
void spe_contention_select(const struct armspe_analysis *analysis, struct chunk *chunk);
uint64_t spe_contention_pa(const struct contention *contention, size_t rank);
void spe_contention_free(struct contention *contention);

/* sharing.c */
void spe_line_queries(struct line_queries *queries, size_t code_limit);
enum armspe_sharing spe_judge_sharing(const struct armspe_row *line);

/* timeline.c */
struct timeline {
	struct armspe_bin (*lanes)[ARMSPE_TIMELINE_BINS]; /* rings, indexed by time >> shift */
	size_t lane_count;
	uint64_t first, last;
	unsigned int shift;
};

bool spe_timeline_consume(struct timeline *timeline, const struct armspe_batch *batch);
/* The result's lanes are for the caller to free. */
bool spe_timeline_merge(struct timeline *timelines, unsigned int count,
			struct armspe_timeline *result);

#endif
