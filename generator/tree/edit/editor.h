/* SPDX-License-Identifier: MIT */
/* What the steps of a sync share. */
#ifndef GENERATOR_TREE_EDIT_EDITOR_H
#define GENERATOR_TREE_EDIT_EDITOR_H

#include "generator/base/arena.h"
#include "generator/tree/edit/sync.h"

/* Text that takes the stead of a place, which is empty for an insertion. */
struct splice {
	struct place place;
	const char *text;
	uint64_t rank; /* orders insertions at one place */
	size_t number; /* and then they keep the order in which they were made */
};

struct editor {
	const struct database *db;
	const struct sync_request *request;
	struct core_list cpus; /* the request's, in the database's order, less those in conflict */
	struct drifts clashes; /* where the tree gives a known core's number to another name */
	struct core_list
		tools_only; /* cores that the tools copy has gained, and the kernel lacks */
	struct series *series;

	/* Splices refer to the tree as it was last read, and may span several patches. */
	struct tree *tree;
	struct drifts drifts;
	struct splices VEC_OF(struct splice) splices;
	bool has_heading; /* of ours, in a mapfile that was empty */
	struct file_set touched; /* by the patch in the making */
	struct file_set written; /* by all patches, in order */
};

/* Text has plain newlines; the file's own line ending is put in their stead. */
void edit_replace(struct editor *editor, struct place place, const char *text);
void edit_insert(struct editor *editor, struct place at, uint64_t rank, const char *text);
void edit_create(struct editor *editor, const char *path, const char *text);
/* Emitted is a whole JSON list, as emit_event_set() writes it. */
void edit_append_entries(struct editor *editor, const struct node *list, const char *emitted);

/* Gives the patch the files that it touches, with all splices so far. */
void patch_apply_splices(struct editor *editor, struct patch *patch);

/* Empty places: at the start of a place, at its end, and above it and its comment. */
struct place place_before(struct place place);
struct place place_after(struct place place);
struct place place_above(struct place place);
/* The white space before a place; NULL if more than that precedes it on its line. */
const char *place_indent(struct place place);

/* A commit message. Start with message_open(); patch_finish() closes it. */
struct message {
	struct text_stream body;
	struct strings sources;
};

void message_open(struct message *message);
PRINTF_LIKE(2) void message_paragraph(struct message *message, const char *format, ...);
void message_list(struct message *message, const struct strings *items);
/* Cites the sources, or failing any the file that holds origin. */
void message_cite(struct message *message, const struct editor *editor,
		  const struct strings *sources, const struct node *origin);
/* "A, B and C" */
const char *core_names(const struct core_list *cpus);
/* The same, or "12 cores" where that would make a subject too long. */
const char *core_names_briefly(const struct core_list *cpus);

/* Makes a patch of the edits since the last one. */
PRINTF_LIKE(3)
void patch_finish(struct editor *editor, struct message *message, const char *subject, ...);

void core_list_add(struct core_list *cpus, const struct cpu *cpu); /* unless it is there */

/* The name and value that the database gives a core's macro. Some cores have no model macro. */
const char *core_macro(const struct cpu *cpu, enum define_kind kind);
uint32_t core_value(const struct cpu *cpu, enum define_kind kind);
/* The header's implementer, part or model macro for the core, under any name; or NULL. */
const struct define *core_define(const struct editor *editor, const struct header *header,
				 const struct cpu *cpu, enum define_kind kind);
/* Remarks on each definition of the core in which the tree and the database disagree. */
bool core_conflicts(const struct editor *editor, const struct cpu *cpu, struct findings *remarks);

/* Edits to one cputype.h. Start with { editor, header }. */
struct header_edit {
	struct editor *editor;
	const struct header *header;
	struct index added; /* macros, by name */
	struct index paragraphs; /* those begun */
};

/* These return whether they added anything. */
bool header_define(struct header_edit *edit, const struct cpu *cpu, enum define_kind kind);
bool header_copy(struct header_edit *edit, const struct header *from, const struct define *define);

/* The first row for any of the core's revisions, or an earlier variant's that suits it; or NULL. */
const struct mapfile_row *core_row(const struct tree *tree, const struct cpu *cpu);
/* Whether a row for the core would ever match; remarks on it if not. */
bool row_can_match(struct editor *editor, const struct cpu *cpu);
void add_row(struct editor *editor, const struct cpu *cpu, const char *folder);

/* The steps, in the order of the series. Each makes as many patches as it needs. */
void mend_kernel_header(struct editor *editor);
void add_to_kernel_header(struct editor *editor);
void mend_tools_header(struct editor *editor);
void add_to_tools_header(struct editor *editor);
void mend_spe_lists(struct editor *editor);
void add_to_spe_lists(struct editor *editor);
void mend_events(struct editor *editor);
void add_events(struct editor *editor);

/* Whether the drift has that mend, and its core, if it has one, is not in conflict. */
bool may_mend(const struct editor *editor, const struct drift *drift, enum mend mend);

#define KERNEL_SUBJECT "arm64: cputype: "
#define TOOLS_SUBJECT "tools headers arm64: "
#define SPE_SUBJECT "perf arm-spe: "
#define EVENTS_SUBJECT "perf vendor events arm64: "

#endif
