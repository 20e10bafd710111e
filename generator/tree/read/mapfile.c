// SPDX-License-Identifier: MIT
/* mapfile.csv, read as perf's jevents.py reads it: CSV, with nothing trimmed from a folder. */
#include <string.h>

#include "generator/base/arena.h"
#include "generator/base/text.h"
#include "generator/tree/read/read.h"

enum field {
	FIELD_MIDR,
	FIELD_VERSION,
	FIELD_FOLDER,
	FIELD_COUNT, /* perf reads no further */
};

/* Unquotes the line's first field, in place, and steps past it. NULL at the end of the line. */
static char *take_field(char **line)
{
	char *field = *line, *in = field, *out = field;

	if (!field)
		return NULL;

	bool quoted = *in == '"';

	for (in += quoted; *in && (quoted || *in != ','); in++) {
		if (quoted && *in == '"' && in[1] != '"')
			quoted = false;
		else
			*out++ = *(in += quoted && *in == '"');
	}
	*line = *in ? in + 1 : NULL;
	*out = '\0';
	return field;
}

static bool parse_midr_field(const char *field, uint32_t *midr)
{
	field += strspn(field, " \t");
	return midr_parse(arena_strndup(field, strcspn(field, " \t")), midr);
}

static void read_row(struct tree *tree, struct place place, const char *text)
{
	char *rest = arena_strndup(text, strlen(text));
	const char *fields[FIELD_COUNT];
	bool is_heading = place.line == 1;
	uint32_t midr;

	for (size_t i = 0; i < FIELD_COUNT; i++)
		fields[i] = take_field(&rest);
	if (*fields[FIELD_MIDR] == '#')
		return;
	if (fields[FIELD_FOLDER] && parse_midr_field(fields[FIELD_MIDR], &midr)) {
		struct mapfile_row *row = arena_new(struct mapfile_row);

		*row = (struct mapfile_row){ place,
					     midr,
					     fields[FIELD_MIDR],
					     fields[FIELD_FOLDER],
					     index_get(&tree->folders_by_name,
						       fields[FIELD_FOLDER]),
					     is_heading };
		vec_push(&tree->rows, row);
	} else if (is_heading) {
		return;
	} else if (!fields[FIELD_FOLDER]) {
		tree_fault(tree, SEVERITY_ERROR, "syntax", place_position(place),
			   "'%.100s' is not a row: perf needs MIDR,v1,FOLDER,core, with commas",
			   text);
	} else if (*fields[FIELD_MIDR] || *fields[FIELD_FOLDER]) {
		tree_fault(tree, SEVERITY_ERROR, "syntax", place_position(place),
			   "'%.100s' is not a MIDR such as 0x00000000410fd0c0", fields[FIELD_MIDR]);
	}
}

void read_mapfile(struct tree *tree)
{
	const struct file *file = tree->mapfile;

	if (!file || !table_is_readable(tree, file, MAX_TABLE_MIB))
		return;

	struct place line = { file, .end = (uint32_t)(file->size - file_without_bom(file).size) };

	while (table_fits(tree, file, tree->rows.count, "rows") && line.end < file->size) {
		const char *text = file->bytes + line.end;
		size_t length = strcspn(text, "\r\n");

		line = place_lines((struct place){ file, line.end, line.end, line.line + 1 });
		if (length)
			read_row(tree, line, arena_strndup(text, length));
	}
}
