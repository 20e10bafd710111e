// SPDX-License-Identifier: MIT
/* Where a new #define goes in a cputype.h, and how it is spaced. */
#include <string.h>

#include "generator/emit/emit.h"
#include "generator/tree/edit/editor.h"

#define TAB_WIDTH 8
#define MAX_COLUMN 128
/* A vendor's new first line, and a new vendor's lines, follow any that join the vendor above. */
#define LOWEST_PART_RANK 1
#define NEW_VENDOR_RANK(kind) ((uint64_t)(kind) << 32)

/* A line beside a definition under #if would come and go with that condition. */
static bool is_unconditional(const struct header *header, const struct define *define)
{
	vec_each(first, &header->defines)
		if (first->kind != DEFINE_OTHER && first->place.file == define->place.file)
			return define->branch == first->branch && !define->guarded;
	return false;
}

static size_t next_column(size_t column, char character)
{
	return character == '\t' ? (column / TAB_WIDTH + 1) * TAB_WIDTH : column + 1;
}

/* The column of the value, and the character before it; 0 where one space sets it off. */
static size_t value_column(const struct define *define, char *filler)
{
	const char *text = place_text(define->place), *gap = strstr(text, define->name);
	size_t column = 0, length;

	if (!gap)
		return 0;
	gap += strlen(define->name);
	length = strspn(gap, " \t");
	if (!length || (length == 1 && *gap == ' '))
		return 0;
	for (; text < gap + length; text++)
		column = next_column(column, *text);
	*filler = gap[length - 1];
	return column < MAX_COLUMN ? column : 0;
}

/* Spaced as most of the header's definitions of that kind are. */
static const char *define_line(const struct header *header, enum define_kind kind, const char *name,
			       const char *value)
{
	size_t votes[MAX_COLUMN] = { 0 }, best = 0, column = strlen("#define ") + strlen(name);
	char gap[MAX_COLUMN + 1] = "", fillers[MAX_COLUMN] = " ";

	vec_each(define, &header->defines) {
		char filler = ' ';
		size_t its = define->kind == kind ? value_column(define, &filler) : MAX_COLUMN;

		if (its == MAX_COLUMN)
			continue;
		fillers[its] = filler;
		if (++votes[its] > votes[best])
			best = its;
	}
	for (size_t i = 0; !i || column < best; i++) {
		gap[i] = fillers[best];
		column = next_column(column, gap[i]);
	}
	return arena_printf("#define %s%s%s\n", name, gap, value);
}

static const char *define_value(const struct header_edit *edit, const struct cpu *cpu,
				enum define_kind kind)
{
	const struct define *maker =
		core_define(edit->editor, edit->header, cpu, DEFINE_IMPLEMENTER);
	const struct define *part = core_define(edit->editor, edit->header, cpu, DEFINE_PART);
	struct implementer implementer = *cpu->implementer;
	struct cpu spelt = *cpu;

	if (kind == DEFINE_IMPLEMENTER)
		return implementer_macro_value(&implementer);
	if (kind == DEFINE_PART)
		return part_macro_value(cpu);
	/* The tree may know the vendor or the part by a name of its own. */
	implementer.macro = maker ? maker->name : implementer.macro;
	spelt.implementer = &implementer;
	spelt.part_macro = part ? part->name : cpu->part_macro;
	return model_macro_value(&spelt);
}

/* The vendor's nearest lower part, or else its first; NULL if the vendor has none. */
static const struct define *sibling(const struct header *header, const struct cpu *cpu,
				    enum define_kind kind)
{
	const struct define *lower = NULL, *first = NULL;

	vec_each(define, &header->defines) {
		if (define->kind != kind || !define->midr || !is_unconditional(header, define) ||
		    midr_implementer(define->midr) != cpu->implementer->id)
			continue;
		first = first ? first : define;
		if (midr_part(define->midr) <= cpu->part &&
		    (!lower || midr_part(define->midr) >= midr_part(lower->midr)))
			lower = define;
	}
	return lower ? lower : first;
}

/* The last of that kind, or failing that of an earlier kind. */
static const struct define *last_of_kind(const struct header *header, enum define_kind kind)
{
	const struct define *last = NULL;

	vec_each(define, &header->defines)
		if (define->kind == kind && is_unconditional(header, define))
			last = define;
	return last || kind == DEFINE_IMPLEMENTER ? last : last_of_kind(header, kind - 1);
}

static void open_paragraph(struct header_edit *edit, const struct define *above, const char *key,
			   uint64_t rank)
{
	if (!index_add(&edit->paragraphs, key, key))
		edit_insert(edit->editor, place_after(above->place), rank, "\n");
}

static bool is_new(struct header_edit *edit, const char *name)
{
	if (header_find(edit->header, name))
		return false;
	if (last_of_kind(edit->header, DEFINE_IMPLEMENTER))
		return !index_add(&edit->added, name, name);
	findings_error(&edit->editor->series->remarks, "no-place",
		       (struct position){ .file = edit->header->file->path },
		       "there is no ARM_CPU_IMP_ definition here to show where %s would go", name);
	return false;
}

bool header_define(struct header_edit *edit, const struct cpu *cpu, enum define_kind kind)
{
	const struct header *header = edit->header;
	const char *name = core_macro(cpu, kind), *line;
	const struct define *above;
	uint64_t rank = 0;

	if (!name || core_define(edit->editor, header, cpu, kind) || !is_new(edit, name))
		return false;
	line = define_line(header, kind, name, define_value(edit, cpu, kind));
	above = sibling(header, cpu, kind);
	if (above && midr_part(above->midr) > cpu->part) {
		edit_insert(edit->editor, place_before(above->place), LOWEST_PART_RANK, line);
		return true;
	}
	if (!above) {
		above = last_of_kind(header, kind);
		rank = NEW_VENDOR_RANK(kind);
		if (kind == DEFINE_PART)
			open_paragraph(edit, above, cpu->implementer->key, rank);
	}
	edit_insert(edit->editor, place_after(above->place), rank, line);
	return true;
}

static bool blank_line_between(const struct define *above, const struct define *below)
{
	struct place gap = { above->place.file, above->place.end - 1, below->place.start, 0 };

	return above->place.file != below->place.file || strstr(place_text(gap), "\n\n") ||
	       strstr(place_text(gap), "\n\r\n");
}

/* The edited header's definition of the same name, if a line can go beside it. */
static const struct define *twin(const struct header_edit *edit, const struct define *define)
{
	const struct define *found = header_find(edit->header, define->name);

	return found && !define->repeats && is_unconditional(edit->header, found) ? found : NULL;
}

/* Beside the same neighbours as in the original, so that the two files come to read alike. */
static void insert_copy(struct header_edit *edit, const struct defines *originals, size_t own)
{
	struct define *const *all = originals->items;
	const char *text = place_text(all[own]->place);
	const struct define *above = NULL;
	size_t first = own;

	for (; first && !blank_line_between(all[first - 1], all[first]); first--) {
		if (twin(edit, all[first - 1])) {
			edit_insert(edit->editor, place_after(twin(edit, all[first - 1])->place),
				    own, text);
			return;
		}
	}
	for (size_t i = own + 1; i < originals->count && !blank_line_between(all[i - 1], all[i]);
	     i++) {
		if (twin(edit, all[i])) {
			edit_insert(edit->editor, place_above(twin(edit, all[i])->place), own,
				    text);
			return;
		}
	}
	for (size_t i = first; !above && i--;)
		above = twin(edit, all[i]);
	if (!above)
		above = last_of_kind(edit->header, all[own]->kind);
	open_paragraph(edit, above, all[first]->name, first);
	edit_insert(edit->editor, place_after(above->place), own, text);
}

bool header_copy(struct header_edit *edit, const struct header *from, const struct define *define)
{
	bool copied = false;
	size_t own = 0;

	if (define->implementer)
		copied |= header_copy(edit, from, define->implementer);
	if (define->part && define->part != define)
		copied |= header_copy(edit, from, define->part);
	while (own < from->defines.count && from->defines.items[own] != define)
		own++;
	if (own == from->defines.count || !is_new(edit, define->name))
		return copied;
	insert_copy(edit, &from->defines, own);
	return true;
}
