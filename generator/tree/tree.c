// SPDX-License-Identifier: MIT
/* Look-ups in a tree that has been read. */
#include "generator/tree/tree.h"

#include <string.h>

#include "generator/base/arena.h"
#include "generator/base/text.h"

const struct define *header_find(const struct header *header, const char *name)
{
	return index_get(&header->by_name, name);
}

const struct define *header_find_core(const struct header *header, enum define_kind kind,
				      uint32_t midr)
{
	vec_each(define, &header->defines)
		if (define->kind == kind && define->midr == midr_model(midr))
			return define;
	return NULL;
}

bool encoding_has_list(const struct spe_encoding *encoding, const char *name)
{
	return !strcmp(name, encoding->perf_list) ||
	       strings_contain(&encoding->former_perf_lists, name);
}

const struct spe_list *tree_spe_list(const struct tree *tree, const struct spe_encoding *encoding)
{
	vec_each(list, &tree->spe_lists)
		if (encoding_has_list(encoding, list->name))
			return list;
	return NULL;
}

const struct mapfile_row *tree_row(const struct tree *tree, uint32_t midr)
{
	vec_each(row, &tree->rows)
		if (!row->skipped && row->folder && midr_model(row->midr) == midr_model(midr) &&
		    midr_release(row->midr) <= midr_release(midr))
			return row;
	return NULL;
}

struct position place_position(struct place place)
{
	return (struct position){ place.file->path, place.line, 0 };
}

const char *place_text(struct place place)
{
	return arena_strndup(place.file->bytes + place.start, place.end - place.start);
}

/* Whether a line ends just before the offset, with LF, CRLF or CR. */
static bool starts_line(const struct file *file, uint32_t offset)
{
	char before = file->bytes[offset - 1];

	return before == '\n' || (before == '\r' && file->bytes[offset] != '\n');
}

struct place place_lines(struct place place)
{
	size_t first = place.file->size - file_without_bom(place.file).size;

	while (place.start > first && !starts_line(place.file, place.start))
		place.start--;
	while (place.end < place.file->size &&
	       (place.end == place.start || !starts_line(place.file, place.end)))
		place.end++;
	return place;
}

struct place node_place(const struct tree *tree, const struct node *node)
{
	return (struct place){ index_get(&tree->files, node->at.file), node->start, node->end,
			       node->at.line };
}
