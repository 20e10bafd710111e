// SPDX-License-Identifier: MIT
/* Why names are missing: said once, and in an order that does not depend on the threads. */
#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "decoder/symbols/symbols.h"

/* Notes hold recorded paths, and end up on a terminal. */
static const char *made_printable(char *text)
{
	for (char *at = text; *at; at++)
		if (iscntrl((unsigned char)*at))
			*at = '?';
	return text;
}

static void add_complaint(struct armspe_symbols *symbols, const char *text)
{
	size_t place = 0;

	while (place < symbols->complaint_count && strcmp(symbols->complaints[place], text) < 0)
		place++;
	if (place < symbols->complaint_count && !strcmp(symbols->complaints[place], text))
		return;
	if (symbols->complaint_count < MAX_NOTES)
		symbols->complaint_count++;
	else
		symbols->more_complaints = true;
	if (place == MAX_NOTES)
		return;
	memmove(&symbols->complaints[place + 1], &symbols->complaints[place],
		(symbols->complaint_count - 1 - place) * sizeof(text));
	symbols->complaints[place] = text;
}

void spe_report_image(struct armspe_symbols *symbols, struct image *image,
		      const struct armspe_map *map)
{
	const char *path = image->path ? image->path : map->file->path;
	const char **example = &symbols->lacks[image->lack].example;

	if (image->reported)
		return;
	image->reported = true;
	if (image->complaint)
		add_complaint(symbols, made_printable(image->complaint));
	if (!symbols->lacks[image->lack].count++ || strcmp(path, *example) < 0)
		*example = path;
}

static const char *word_lack(struct armspe_symbols *symbols, enum lack lack)
{
	size_t others = symbols->lacks[lack].count - 1;
	const char *text = "no build id was recorded, so symbols are right only if nothing "
			   "was rebuilt since";
	char more[64] = "";

	if (lack == LACKS_FILE)
		text = armspe_has_elfutils() ? "no symbols: not found here; see --symfs" :
					       "no symbols or lines: this build has no elfutils";
	if (others)
		snprintf(more, sizeof(more), " and %zu other file%s", others,
			 others > 1 ? "s" : "");
	snprintf(symbols->lacks[lack].note, sizeof(symbols->lacks[lack].note), "%.*s%s: %s",
		 PATH_MAX - 64, symbols->lacks[lack].example, more, text);
	return made_printable(symbols->lacks[lack].note);
}

const char *armspe_symbols_note(struct armspe_symbols *symbols, size_t index)
{
	if (index < symbols->complaint_count)
		return symbols->complaints[index];
	index -= symbols->complaint_count;
	if (symbols->more_complaints && !index--)
		return "more files have no symbols, for such reasons";
	for (enum lack lack = LACKS_FILE; lack < LACK_COUNT; lack++)
		if (symbols->lacks[lack].count && !index--)
			return word_lack(symbols, lack);
	return symbols->out_of_memory && !index ? "some symbols are missing: out of memory" : NULL;
}
