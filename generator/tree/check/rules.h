/* SPDX-License-Identifier: MIT */
/* The rules, and what their checks share. */
#ifndef GENERATOR_TREE_CHECK_RULES_H
#define GENERATOR_TREE_CHECK_RULES_H

#include "generator/tree/check/check.h"

enum rule_id {
	RULE_MISSING_FILE,
	RULE_SYNTAX,
	RULE_LIMIT,
	RULE_NOT_UNDERSTOOD,
	RULE_BAD_ENTRY,
	RULE_BYTE_ORDER_MARK,
	RULE_CONFLICTING_DEFINE,
	RULE_DUPLICATE_DEFINE,
	RULE_WRONG_VALUE,
	RULE_PART_CLASH,
	RULE_UNKNOWN_CORE,
	RULE_OTHER_NAME,
	RULE_TOOLS_COPY_DIFFERS,
	RULE_TOOLS_COPY_LACKS,
	RULE_TOOLS_COPY_RENAMED,
	RULE_TOOLS_COPY_AHEAD,
	RULE_UNDEFINED_MACRO,
	RULE_SPE_TERMINATOR,
	RULE_SPE_DUPLICATE,
	RULE_SPE_WRONG_DECODER,
	RULE_SPE_WRONG_LIST,
	RULE_SPE_UNKNOWN,
	RULE_SPE_UNLISTED,
	RULE_SPE_REVISIONS,
	RULE_SPE_NO_DECODER,
	RULE_MAPFILE_DEAD_ROW,
	RULE_MAPFILE_SPELLING,
	RULE_MAPFILE_DUPLICATE,
	RULE_MAPFILE_WRONG_CORE,
	RULE_MAPFILE_UNKNOWN_FOLDER,
	RULE_MAPFILE_NO_ROW,
	RULE_UNKNOWN_KEY,
	RULE_DUPLICATE_KEY,
	RULE_UNDEFINED_STANDARD_EVENT,
	RULE_DUPLICATE_EVENT,
	RULE_SHARED_CODE,
	RULE_WRONG_CODE,
	RULE_NEW_EVENT,
	RULE_FEWER_EVENTS,
	RULE_FORMULA_SYNTAX,
	RULE_UNKNOWN_EVENT,
	RULE_METRIC_CYCLE,
	RULE_FORMULA_DIFFERS,
	RULE_NEW_METRIC,
	RULE_COUNT,
};

/* A row that perf can pick, and the core that it is meant for. */
struct assignment {
	const struct mapfile_row *row;
	const struct cpu *cpu; /* NULL if unknown */
	bool allowed; /* the database lets the core use the row's folder */
	uint32_t first_release, last_release; /* of the core, that the row serves */
};

struct assignments VEC_OF(struct assignment *);

struct checker {
	const struct tree *tree;
	const struct database *db;
	struct drifts drifts;
	struct index disputed; /* macros whose value is in question, which no fix may copy */
	size_t hint_count;
	struct assignments assignments;
	struct index folder_users; /* struct assignments: those with an event set to compare */
	struct event_folders folders; /* the tree's, after its standard files */
};

struct rule {
	const char *name;
	enum severity severity;
	/* Run in the table's order. NULL where the reader, or the check above, reports it. */
	void (*check)(struct checker *checker);
	const char *summary;
	const char *advice;
};

extern const struct rule rules[RULE_COUNT];

/* A subject names the thing, and any wrong value, and never a line. */
PRINTF_LIKE(5)
struct drift *report(struct checker *checker, enum rule_id rule, struct position at,
		     const char *subject, const char *format, ...);

/* Reports a finding of the reader or of the formula checks. */
struct drift *report_finding(struct checker *checker, const struct finding *finding);

/* As index_hint(), until so many names are wrong that searching for each would take long. */
const char *hint_from(struct checker *checker, const struct index *names, const char *word);

void mend_by_replacing(struct drift *drift, struct place place, const char *replacement);

/* Has the tools copy gain the kernel's macro, with all that belongs to it and that it lacks. */
void mend_by_copying(struct checker *checker, struct drift *drift, const struct define *define);

/* The first core with this implementer and part, whatever its variants; or NULL. */
const struct cpu *core_of_model(const struct database *db, uint32_t midr);

/* "Cortex-X4", or for an unknown core its MIDR. */
const char *core_name(const struct database *db, uint32_t midr);

/* The core's part or model in the kernel's header, or else in the tools copy; or NULL. */
const struct define *core_in_headers(const struct tree *tree, const struct cpu *cpu);

/* "0xD82", in the width of its kind. */
const char *define_value_text(enum define_kind kind, uint32_t value);

/* "A, B, C and 4 more" */
const char *names_in_brief(const struct strings *names);

void assign_rows(struct checker *checker);
const struct assignments *users_of(const struct checker *checker,
				   const struct event_folder *folder);

/* Why perf passes over the row; or NULL. */
const char *why_dead(const struct mapfile_row *row);

/* Of the cores that may use a folder, the one that it is named after, or the first; or NULL. */
const struct cpu *owner_of(const struct database *db, const char *folder);

void check_files(struct checker *checker);
void check_understood(struct checker *checker);
void check_byte_order_marks(struct checker *checker);
void check_conflicting_defines(struct checker *checker);
void check_duplicate_defines(struct checker *checker);
void check_values(struct checker *checker);
void check_identities(struct checker *checker);
void check_copy_values(struct checker *checker);
void check_copy_gaps(struct checker *checker);
void check_copy_extras(struct checker *checker);
void check_macro_uses(struct checker *checker);
void check_spe_terminators(struct checker *checker);
void check_spe_duplicates(struct checker *checker);
void check_spe_decoders(struct checker *checker);
void check_spe_entries(struct checker *checker);
void check_spe_coverage(struct checker *checker);
void check_dead_rows(struct checker *checker);
void check_row_spellings(struct checker *checker);
void check_duplicate_rows(struct checker *checker);
void check_row_folders(struct checker *checker);
void check_missing_rows(struct checker *checker);
void check_keys(struct checker *checker);
void check_references(struct checker *checker);
void check_duplicate_names(struct checker *checker);
void check_shared_codes(struct checker *checker);
void check_codes(struct checker *checker);
void check_set_sizes(struct checker *checker);
void check_formulas(struct checker *checker);
void check_formula_values(struct checker *checker);
void check_new_metrics(struct checker *checker);

#endif
