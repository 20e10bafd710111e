// SPDX-License-Identifier: MIT
/* The patches to the kernel's cputype.h and to the tools copy. */
#include "generator/base/text.h"
#include "generator/tree/edit/editor.h"

static void describe_cores(struct message *message, const struct editor *editor,
			   const struct core_list *cpus)
{
	struct strings items = { 0 };

	vec_each(cpu, cpus) {
		vec_push(&items,
			 arena_printf("%s: implementer 0x%02X (%s), part 0x%03X", cpu->name,
				      cpu->implementer->id, cpu->implementer->name, cpu->part));
		message_cite(message, editor, &cpu->sources, cpu->origin);
	}
	message_list(message, &items);
}

void add_to_kernel_header(struct editor *editor)
{
	struct header_edit edit = { .editor = editor, .header = &editor->tree->kernel };
	struct core_list added = { 0 };
	struct message message;

	if (editor->request->tools_only)
		return;
	vec_each(cpu, &editor->cpus)
		for (enum define_kind kind = DEFINE_IMPLEMENTER; kind <= DEFINE_MODEL; kind++)
			if (header_define(&edit, cpu, kind))
				core_list_add(&added, cpu);
	if (!added.count)
		return;
	message_open(&message);
	message_paragraph(&message, "Add the MIDR definitions that code needs to recognise:");
	describe_cores(&message, editor, &added);
	patch_finish(editor, &message, KERNEL_SUBJECT "Add definitions for %s",
		     core_names_briefly(&added));
}

struct tools_edit {
	struct header_edit edit;
	struct strings copied; /* cores, or macros where the database has no core */
	struct core_list defined; /* that the kernel's header lacks */
};

static void note_copied(struct tools_edit *tools, const char *name)
{
	if (!strings_contain(&tools->copied, name))
		vec_push(&tools->copied, name);
}

/* The kernel's own lines where it has them; else the database's. */
static void teach_tools(struct tools_edit *tools, const struct cpu *cpu)
{
	const struct editor *editor = tools->edit.editor;
	const struct header *kernel = &editor->tree->kernel;

	for (enum define_kind kind = DEFINE_IMPLEMENTER; kind <= DEFINE_MODEL; kind++) {
		const struct define *original = core_define(editor, kernel, cpu, kind);

		if (original && header_copy(&tools->edit, kernel, original))
			note_copied(tools, cpu->name);
		else if (!original && header_define(&tools->edit, cpu, kind))
			core_list_add(&tools->defined, cpu);
	}
}

static void mend_with(struct tools_edit *tools, const struct drift *drift)
{
	const struct editor *editor = tools->edit.editor;

	if (may_mend(editor, drift, MEND_DEFINE_CORE) || may_mend(editor, drift, MEND_LIST_CORE))
		teach_tools(tools, drift->cpu);
	if (!may_mend(editor, drift, MEND_COPY_DEFINES))
		return;
	vec_each(define, &drift->defines)
		if (header_copy(&tools->edit, &editor->tree->kernel, define))
			note_copied(tools, drift->cpu ? drift->cpu->name : define->name);
}

static void finish_tools_patch(struct editor *editor, const struct tools_edit *tools)
{
	struct message message;

	message_open(&message);
	if (tools->copied.count) {
		message_paragraph(&message,
				  "Take from %s the definitions for:", KERNEL_HEADER_PATH);
		message_list(&message, &tools->copied);
		message_paragraph(&message, "The rest of the tools copy stays as it is.");
	}
	if (!tools->defined.count) {
		patch_finish(editor, &message,
			     TOOLS_SUBJECT "Sync cputype.h with the kernel sources");
		return;
	}
	message_paragraph(&message, "Add definitions that the kernel's header does not have yet:");
	describe_cores(&message, editor, &tools->defined);
	patch_finish(editor, &message, TOOLS_SUBJECT "Add %s to cputype.h",
		     core_names_briefly(&tools->defined));
}

void add_to_tools_header(struct editor *editor)
{
	struct tools_edit tools = { .edit = { .editor = editor, .header = &editor->tree->tools } };

	if (!editor->tree->tools.file)
		return;
	vec_each(cpu, &editor->cpus)
		teach_tools(&tools, cpu);
	vec_each(drift, &editor->drifts)
		mend_with(&tools, drift);
	vec_each(cpu, &tools.defined)
		core_list_add(&editor->tools_only, cpu);
	if (editor->touched.count)
		finish_tools_patch(editor, &tools);
}
