/* SPDX-License-Identifier: MIT */
/*
 * What a kernel tree says about Arm cores, with the place of each statement. The reader knows
 * nothing of the database. Every path is relative to the top of the tree.
 */
#ifndef GENERATOR_TREE_TREE_H
#define GENERATOR_TREE_TREE_H

#include "generator/base/file-set.h"
#include "generator/model/model.h"

#define KERNEL_HEADER_PATH "arch/arm64/include/asm/cputype.h"
#define TOOLS_HEADER_PATH "tools/" KERNEL_HEADER_PATH
#define SPE_SOURCE_PATH "tools/perf/util/arm-spe.c"
#define CHECK_HEADERS_PATH "tools/perf/check-headers.sh"
#define PMU_EVENTS_PATH "tools/perf/pmu-events/arch/arm64"
#define JEVENTS_PATH "tools/perf/pmu-events/jevents.py"
#define MAPFILE_PATH PMU_EVENTS_PATH "/mapfile.csv"

#define MAX_TABLE_MIB 1 /* of a C file or the mapfile */
#define MAX_JSON_MIB 2
#define MAX_TABLE_ENTRIES 4096 /* of a file: its definitions, SPE lists or rows */
#define MAX_FAULTS 1000

/* Bytes [start, end) of a file as it is stored, counting any byte-order mark. */
struct place {
	const struct file *file;
	uint32_t start, end;
	uint32_t line;
};

enum define_kind {
	DEFINE_OTHER, /* masks, shifts, errata and other helpers */
	DEFINE_IMPLEMENTER, /* ARM_CPU_IMP_ARM */
	DEFINE_PART, /* ARM_CPU_PART_CORTEX_X4 */
	DEFINE_MODEL, /* MIDR_CORTEX_X4 */
};

/* A #define without parameters. */
struct define {
	struct place place; /* whole lines: continuations, comment and newline too */
	enum define_kind kind;
	const char *name;
	const char *body; /* on one line, without comments */
	bool guarded; /* by an #ifndef of a core's macro, so it may stand in for another */
	const struct branch *branch; /* the arm of #if that holds it */
	const struct define *repeats; /* an earlier one of this name that the compiler also sees */

	bool understood; /* value is valid */
	const char *missing; /* if not: the undefined macro that is to blame, or NULL */
	uint32_t value;
	uint32_t midr; /* at r0p0, of a model or of a part whose implementer is known; else 0 */
	const struct define *implementer, *part; /* that a model, or a part, is built on; or NULL */
};

/* A C file's definitions, with those of any cputype*.h beside it that it includes. */
struct header {
	const struct file *file; /* NULL if the tree lacks it */
	struct defines VEC_OF(struct define *) defines; /* in file order */
	struct index by_name; /* the first of each name */
};

struct spe_list_entry {
	struct place place; /* the initialiser, without its comma */
	const char *macro; /* MIDR_CORTEX_X4; NULL if the model is not a single name */
	const char *missing; /* a macro that it needs and perf lacks, or NULL */
	uint32_t midr; /* at r0p0; 0 if not understood */
	uint32_t release_min, release_max;
};

/* A name in C code. */
struct macro_use {
	struct place place;
	const char *name;
};

/* An array of struct midr_range in arm-spe.c. */
struct spe_list {
	struct place place; /* from the start of its first line to the closing brace */
	const char *name;
	struct spe_list_entries VEC_OF(struct spe_list_entry *) entries;
	struct place terminator; /* the first "{}"; its file is NULL if there is none */
	struct macro_use decoder; /* "data_source_common", from DS(); name is NULL without one */
};

/* A folder of JSON files under PMU_EVENTS_PATH. Each origin is an entry of such a file. */
struct event_folder {
	const char *name; /* "arm/neoverse-n1"; "" for the architecture-standard files */
	struct event_files VEC_OF(struct event_file *) files;
	bool damaged; /* a file or entry could not be read, so the lists may be short */

	/* For the core's PMU, in file order, with ArchStdEvent resolved to event->standard. */
	struct events events;
	struct metrics metrics;
	struct index events_by_name, metrics_by_name; /* the first of each name */
	struct metric_groups groups; /* from metricgroups.json */

	struct index uncore_names; /* of entries with a Unit, which the lists leave out */
	struct nodes unresolved; /* entries whose ArchStdEvent the tree does not define */
};

struct event_file {
	const struct file *file;
	const struct node *root; /* NULL after a syntax error */
};

struct mapfile_row {
	struct place place; /* the line, with its newline */
	uint32_t midr; /* with the lowest variant and revision that the row serves */
	const char *midr_text;
	const char *folder_name;
	const struct event_folder *folder; /* NULL if no such folder has JSON files */
	bool skipped; /* by perf, which takes the first line for a heading */
};

struct tree {
	const char *root;
	const struct file_set *edits;
	const char *version; /* "6.12.122" */
	uint32_t major, minor;

	struct header kernel, tools;
	bool tools_copy_is_checked; /* false once check-headers.sh has stopped listing cputype.h */

	/* arm-spe.c. Its own definitions serve the lists where the tools copy has none. */
	struct header spe;
	struct spe_lists VEC_OF(struct spe_list *) spe_lists;
	struct macro_uses VEC_OF(struct macro_use) spe_uses; /* of cores' macros */

	const struct file *jevents; /* NULL in a sparse checkout without it */
	const struct file *mapfile; /* NULL if the tree lacks it */
	struct mapfile_rows VEC_OF(struct mapfile_row *) rows;
	struct event_folder standard;
	struct event_folders VEC_OF(struct event_folder *) folders; /* by name */
	struct index folders_by_name;

	struct findings faults; /* what could not be understood, and is not in the above */
	struct index files; /* all that were read, by path */
	bool unreadable; /* a file exists but could not be read; the reason has been printed */
};

/*
 * Reads the tree at root as it would be after the edits, which may be NULL; of two edits to one
 * path the later counts. Returns NULL, having said why, if root is no kernel tree or a file
 * cannot be read.
 */
struct tree *tree_read(const char *root, const struct file_set *edits);

/* Any file of the tree, edits included; NULL if there is none. */
const struct file *tree_file(struct tree *tree, const char *path);

const struct define *header_find(const struct header *header, const char *name);

/* What the name suggests. */
enum define_kind define_kind_of(const char *name);

/* The header's first definition of this kind for the MIDR's core, whatever its name; or NULL. */
const struct define *header_find_core(const struct header *header, enum define_kind kind,
				      uint32_t midr);

bool encoding_has_list(const struct spe_encoding *encoding, const char *name);

/* The encoding's list, under its present or a former name; NULL if perf has no decoder for it. */
const struct spe_list *tree_spe_list(const struct tree *tree, const struct spe_encoding *encoding);

/* The row that perf would pick for a MIDR; or NULL. */
const struct mapfile_row *tree_row(const struct tree *tree, uint32_t midr);

/* Before Linux 6.6 perf compared a row's text with the CPU's MIDR at r0p0. */
static inline bool tree_rows_have_revisions(const struct tree *tree)
{
	return tree->major > 6 || (tree->major == 6 && tree->minor >= 6);
}

struct position place_position(struct place place);
const char *place_text(struct place place);
/* The place, widened to whole lines. */
struct place place_lines(struct place place);
/* Of a node of one of the tree's JSON files. */
struct place node_place(const struct tree *tree, const struct node *node);

/* Without variant and revision. */
static inline uint32_t midr_model(uint32_t midr)
{
	return midr & 0xff0ffff0;
}

#endif
