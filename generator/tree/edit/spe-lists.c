// SPDX-License-Identifier: MIT
/* The patches that add cores to the data-source lists in arm-spe.c. */
#include <string.h>

#include "generator/emit/emit.h"
#include "generator/tree/edit/editor.h"

struct list_edit {
	struct editor *editor;
	const struct spe_list *list;
	struct core_list listed, guarded;
};

static const struct spe_list_entry *entry_for(const struct spe_list *list, const struct cpu *cpu)
{
	vec_each(entry, &list->entries)
		if (midr_model(entry->midr) == midr_model(cpu_midr(cpu)) &&
		    entry->release_min >> 4 <= cpu->variant_max &&
		    entry->release_max >> 4 >= cpu->variant_min)
			return entry;
	return NULL;
}

static bool is_listed_elsewhere(const struct list_edit *edit, const struct cpu *cpu)
{
	vec_each(encoding, &edit->editor->db->encodings) {
		const struct spe_list *list = tree_spe_list(edit->editor->tree, encoding);

		if (list && list != edit->list && entry_for(list, cpu))
			return true;
	}
	return false;
}

static const char *model_in_numbers(const struct cpu *cpu)
{
	return arena_printf("MIDR_CPU_MODEL(%s, %s)", implementer_macro_value(cpu->implementer),
			    part_macro_value(cpu));
}

/* The kernel's name for the core comes first: it will outlast a refresh of the tools copy. */
static const char *model_name(const struct editor *editor, const struct cpu *cpu)
{
	const struct define *model = core_define(editor, &editor->tree->kernel, cpu, DEFINE_MODEL);

	if (!model)
		model = core_define(editor, &editor->tree->tools, cpu, DEFINE_MODEL);
	return model ? model->name : model_in_numbers(cpu);
}

/* In the order of names if the list keeps to it; else at the end. */
static struct place next_entry(const struct spe_list *list, const char *name)
{
	struct place end = list->terminator.file ? list->terminator : list->entries.items[0]->place;
	const struct spe_list_entry *next = NULL;
	const char *previous = "";

	if (strchr(place_text(list->place), '#'))
		return end;
	vec_each(entry, &list->entries) {
		if (!entry->macro || strcmp(entry->macro, previous) < 0)
			return end;
		if (!next && strcmp(entry->macro, name) > 0)
			next = entry;
		previous = entry->macro;
	}
	return next ? next->place : end;
}

static void insert_entry(const struct list_edit *edit, const struct cpu *cpu)
{
	struct cpu spelt = *cpu;
	const char *indent, *entry;
	struct place next;

	spelt.model_macro = model_name(edit->editor, cpu);
	entry = midr_range_initialiser(&spelt);
	next = next_entry(edit->list, spelt.model_macro);
	indent = place_indent(next);
	if (indent)
		edit_insert(edit->editor, place_above(next), 1,
			    arena_printf("%s%s,\n", indent, entry));
	else
		edit_insert(edit->editor, place_before(next), 1, arena_printf("%s, ", entry));
}

/* Someone will overwrite the tools copy with the kernel's header, which may still lack the core. */
static void guard(struct list_edit *edit, const struct cpu *cpu, const char *macro)
{
	const struct tree *tree = edit->editor->tree;

	if (!macro || !header_find(&tree->tools, macro) || header_find(&tree->kernel, macro) ||
	    header_find(&tree->spe, macro))
		return;
	edit_insert(
		edit->editor, place_above(edit->list->place), 0,
		arena_printf(
			"/* In case the tools copy of cputype.h is synced from a kernel without it. */\n"
			"#ifndef %s\n#define %s %s\n#endif\n\n",
			macro, macro, model_in_numbers(cpu)));
	core_list_add(&edit->guarded, cpu);
}

static void add_core(struct list_edit *edit, const struct cpu *cpu)
{
	const struct spe_list_entry *entry = entry_for(edit->list, cpu);

	if (is_listed_elsewhere(edit, cpu))
		return;
	guard(edit, cpu, entry ? entry->macro : model_name(edit->editor, cpu));
	if (entry)
		return;
	insert_entry(edit, cpu);
	core_list_add(&edit->listed, cpu);
}

static void finish_list_patch(const struct list_edit *edit, const struct spe_encoding *encoding)
{
	bool several = edit->listed.count > 1;
	struct message message;

	message_open(&message);
	if (edit->listed.count)
		message_paragraph(
			&message,
			"%s use%s the %s encoding of SPE data sources, but %s not in %s. "
			"perf therefore ignores %s data source packets, and cannot tell which "
			"loads were served by another core or by DRAM.",
			core_names(&edit->listed), several ? "" : "s", encoding->name,
			several ? "are" : "is", edit->list->name, several ? "their" : "its");
	if (edit->guarded.count)
		message_paragraph(
			&message,
			"The kernel's cputype.h does not define %s yet. A fallback beside "
			"the list keeps perf building when the tools copy is next synced.",
			core_names(&edit->guarded));
	if (edit->listed.count)
		message_cite(&message, edit->editor, &encoding->sources, NULL);
	vec_each(cpu, &edit->listed)
		message_cite(&message, edit->editor, &cpu->sources, cpu->origin);
	if (edit->listed.count)
		patch_finish(edit->editor, &message,
			     SPE_SUBJECT "Add %s to the %s data source list",
			     core_names_briefly(&edit->listed), encoding->name);
	else
		patch_finish(edit->editor, &message, SPE_SUBJECT "Add a fallback MIDR for %s",
			     core_names_briefly(&edit->guarded));
}

static int compare_by_macro(const void *a, const void *b)
{
	const struct cpu *left = *(const struct cpu *const *)a,
			 *right = *(const struct cpu *const *)b;

	return strcmp(left->model_macro ? left->model_macro : left->name,
		      right->model_macro ? right->model_macro : right->name);
}

static struct core_list cores_to_list(const struct editor *editor,
				      const struct spe_encoding *encoding)
{
	struct core_list cpus = { 0 };
	const struct core_list *wanted = editor->cpus.count ? &editor->cpus : &editor->tools_only;

	vec_each(cpu, wanted)
		if (cpu_primary(cpu)->encoding == encoding)
			core_list_add(&cpus, cpu_primary(cpu));
	vec_each(drift, &editor->drifts)
		if (may_mend(editor, drift, MEND_LIST_CORE) && drift->cpu->encoding == encoding)
			core_list_add(&cpus, drift->cpu);
	vec_sort(&cpus, compare_by_macro);
	return cpus;
}

void add_to_spe_lists(struct editor *editor)
{
	if (!editor->tree->tools.file)
		return;
	vec_each(encoding, &editor->db->encodings) {
		struct list_edit edit = { .editor = editor,
					  .list = tree_spe_list(editor->tree, encoding) };
		struct core_list cpus = cores_to_list(editor, encoding);

		vec_each(cpu, &cpus) {
			if (edit.list && (edit.list->terminator.file || edit.list->entries.count))
				add_core(&edit, cpu);
			else
				findings_add(
					&editor->series->remarks, SEVERITY_NOTE, "no-decoder",
					(struct position){ .file = SPE_SOURCE_PATH },
					"this perf cannot decode the %s encoding, so %s goes in no list",
					encoding->name, cpu->name);
		}
		if (editor->touched.count)
			finish_list_patch(&edit, encoding);
	}
}
