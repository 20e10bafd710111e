// SPDX-License-Identifier: MIT
/* Source lines. libdw finds a unit through .debug_aranges, which clang omits; hence an index. */
#include "decoder/symbols/elf-file.h"

#ifdef HAVE_ELFUTILS

#include <elfutils/libdw.h>
#include <stdlib.h>
#include <unistd.h>

struct unit_range {
	uint64_t start, end;
	Dwarf_Die unit;
};

struct line_index {
	int fd;
	Dwarf *dwarf;
	ARRAY_OF(struct unit_range) ranges;
};

static bool list_ranges(struct line_index *index)
{
	struct unit_range range;
	Dwarf_CU *unit = NULL;
	Dwarf_Addr base;

	while (!dwarf_get_units(index->dwarf, unit, &unit, NULL, NULL, &range.unit, NULL)) {
		for (ptrdiff_t next = 0; (next = dwarf_ranges(&range.unit, next, &base,
							      &range.start, &range.end)) > 0;) {
			/* Linkers leave the code that they discard at address 0 or 1. */
			if (range.start > 1 && range.start < range.end &&
			    !array_push(&index->ranges, range))
				return false;
		}
	}
	return index->ranges.count;
}

static int by_start(const void *left, const void *right)
{
	const struct unit_range *a = left, *b = right;

	return COMPARE(a->start, b->start);
}

struct line_index *spe_lines_open(const char *path)
{
	struct line_index *index = calloc(1, sizeof(*index));

	if (!index)
		return NULL;
	index->fd = spe_open_regular(path);
	index->dwarf = index->fd < 0 ? NULL : dwarf_begin(index->fd, DWARF_C_READ);
	if (!index->dwarf || !list_ranges(index)) {
		spe_lines_close(index);
		return NULL;
	}
	array_sort(&index->ranges, by_start);
	return index;
}

struct armspe_source_line spe_lines_find(struct line_index *index, uint64_t address)
{
	size_t place = array_rank(&index->ranges, start, address);
	struct unit_range *range = place ? &index->ranges.items[place - 1] : NULL;
	Dwarf_Line *line =
		range && address < range->end ? dwarf_getsrc_die(&range->unit, address) : NULL;
	int number;

	if (!line || dwarf_lineno(line, &number) || number <= 0)
		return (struct armspe_source_line){ 0 };
	return (struct armspe_source_line){ dwarf_linesrc(line, NULL, NULL), (uint32_t)number };
}

void spe_lines_close(struct line_index *index)
{
	if (!index)
		return;
	dwarf_end(index->dwarf);
	if (index->fd >= 0)
		close(index->fd);
	free(index->ranges.items);
	free(index);
}

#endif
