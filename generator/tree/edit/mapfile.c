// SPDX-License-Identifier: MIT
/* Rows of mapfile.csv. */
#include <string.h>

#include "generator/base/text.h"
#include "generator/emit/emit.h"
#include "generator/tree/check/rules.h"
#include "generator/tree/edit/editor.h"

const struct mapfile_row *core_row(const struct tree *tree, const struct cpu *cpu)
{
	const struct mapfile_row *inherited = tree_row(tree, cpu_midr(cpu));

	vec_each(row, &tree->rows)
		if (!row->skipped && cpu_matches(cpu, row->midr))
			return row;
	return inherited && cpu_may_use(cpu, inherited->folder_name) ? inherited : NULL;
}

bool row_can_match(struct editor *editor, const struct cpu *cpu)
{
	if (!cpu->variant_min || tree_rows_have_revisions(editor->tree))
		return true;
	findings_add(&editor->series->remarks, SEVERITY_NOTE, "old-perf",
		     (struct position){ .file = MAPFILE_PATH },
		     "this perf cannot tell a part's variants apart, so %s gets no events",
		     cpu->name);
	return false;
}

static bool has_folder(const struct mapfile_row *row, const char *folder)
{
	return !strcmp(row->folder_name, folder);
}

/* The row to follow: the folder's last, or the vendor's nearest below, or any last below. */
static const struct mapfile_row *row_above(const struct tree *tree, uint32_t midr,
					   const char *folder)
{
	const char *vendor = arena_strndup(folder, strcspn(folder, "/") + 1);
	const struct mapfile_row *same = NULL, *nearest = NULL, *below = NULL;

	vec_each(row, &tree->rows) {
		if (has_folder(row, folder))
			same = row;
		if (row->midr > midr)
			continue;
		below = row;
		if (starts_with(row->folder_name, vendor) &&
		    midr_implementer(row->midr) == midr_implementer(midr) &&
		    (!nearest || row->midr > nearest->midr))
			nearest = row;
	}
	/* Rows that share a folder stay together. */
	if (!same && nearest)
		return row_above(tree, midr, nearest->folder_name);
	return same ? same : below;
}

static struct place row_place(const struct tree *tree, uint32_t midr, const char *folder)
{
	const struct mapfile_row *above = row_above(tree, midr, folder);
	uint32_t size = (uint32_t)tree->mapfile->size;

	/* perf takes the first row that is not too new, so a part's later variants go first. */
	vec_each(row, &tree->rows) {
		if (row->skipped || midr_model(row->midr) != midr_model(midr))
			continue;
		if (row->midr < midr)
			return place_before(row->place);
		above = row;
	}
	if (above)
		return place_after(above->place);
	vec_each(row, &tree->rows)
		if (!row->skipped)
			return place_before(row->place);
	return (struct place){ tree->mapfile, size, size, 0 };
}

void add_row(struct editor *editor, const struct cpu *cpu, const char *folder)
{
	uint32_t midr = cpu_midr(cpu);
	uint64_t rank = (uint64_t)midr_model(midr) << 4 | (MAX_VARIANT - midr_variant(midr));

	/* perf skips the first line. */
	if (!editor->tree->mapfile->size && !editor->has_heading) {
		edit_insert(editor, row_place(editor->tree, midr, folder), 0,
			    "# MIDR,version,folder,type\n");
		editor->has_heading = true;
	}
	edit_insert(editor, row_place(editor->tree, midr, folder), rank,
		    arena_printf("%s\n", mapfile_row(cpu, folder)));
}
