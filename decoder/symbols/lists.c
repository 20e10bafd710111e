// SPDX-License-Identifier: MIT
#include "decoder/symbols/lists.h"
#include "common/macros.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#define BLANKS " \t"
/* Longer lines are cut: JIT compilers put whole expressions into names. */
#define MAX_LINE 8192
/* The most that the last symbol of a list is taken to cover. */
#define LAST_SYMBOL_SIZE 4096

struct reader {
	FILE *file;
	size_t number, first_bad;
	char line[MAX_LINE];
};

static char *reject_line(struct reader *reader)
{
	if (!reader->first_bad)
		reader->first_bad = reader->number;
	return NULL;
}

/* The next line with something on it, trimmed; NULL at the end, or at a NUL or a lone CR. */
static char *next_line(struct reader *reader)
{
	while (fgets(reader->line, sizeof(reader->line), reader->file)) {
		char *start = reader->line, *end = start + strlen(start);

		reader->number++;
		if (end == start + sizeof(reader->line) - 1 && end[-1] != '\n') {
			for (int c = 1; c > 0 && c != '\n';)
				c = getc(reader->file);
		} else if ((end == start || end[-1] != '\n') && !feof(reader->file)) {
			return reject_line(reader);
		}
		while (end > start && isspace((unsigned char)end[-1]))
			*--end = '\0';
		start += strspn(start, BLANKS BYTE_ORDER_MARK);
		if (strchr(start, '\r'))
			return reject_line(reader);
		if (*start)
			return start;
	}
	return NULL;
}

/* Takes a hexadecimal number and the blanks that must follow it. */
static bool take_hex(char **text, uint64_t *value)
{
	char *end;

	if (!isxdigit((unsigned char)**text))
		return false;
	*value = strtoull(*text, &end, 16);
	*text = end + strspn(end, BLANKS);
	return *text > end;
}

/* owner is what follows the name. A file's name may have dashes for a module's underscores. */
static bool is_module(const char *owner, const char *module)
{
	if (*owner++ != '[')
		return false;
	for (; *module; module++, owner++)
		if (*owner != (*module == '-' ? '_' : *module))
			return false;
	return *owner == ']';
}

static bool add_kernel_symbol(struct symbol_table *table, char *line, const char *module)
{
	struct armspe_symbol symbol = { .size = UINT64_MAX };
	enum symbol_rank rank;
	int type;

	if (!take_hex(&line, &symbol.address) || !isblank((unsigned char)line[1]))
		return false;
	type = (unsigned char)*line++;
	line += strspn(line, BLANKS);
	symbol.name = strsep(&line, BLANKS);
	line = line ? line + strspn(line, BLANKS) : NULL;
	if (module ? !line || !is_module(line, module) || !strchr("tTwW", type) : line != NULL)
		return true;
	/* Hidden addresses are zero; $x and $d mark the kind of a stretch, and name nothing. */
	if (!symbol.address || toupper(type) == 'A' || *symbol.name == '$')
		return true;
	rank = toupper(type) == 'W' ? RANK_WEAK : isupper(type) ? RANK_GLOBAL : RANK_LOCAL;
	spe_table_add(table, symbol, rank, true);
	return true;
}

static void end_last_symbols(struct symbol_table *table)
{
	uint64_t highest = 0;

	for (size_t i = 0; i < table->entries.count; i++)
		if (table->entries.items[i].symbol.address > highest)
			highest = table->entries.items[i].symbol.address;
	for (size_t i = 0; i < table->entries.count; i++)
		if (table->entries.items[i].symbol.address == highest)
			table->entries.items[i].symbol.size =
				LAST_SYMBOL_SIZE - highest % LAST_SYMBOL_SIZE;
}

size_t spe_read_kallsyms(struct symbol_table *table, FILE *file, const char *module)
{
	struct reader reader = { .file = file };

	for (char *line; !reader.first_bad && (line = next_line(&reader));)
		if (!add_kernel_symbol(table, line, module))
			reader.first_bad = reader.number;
	end_last_symbols(table);
	return reader.first_bad;
}

size_t spe_read_perf_map(struct symbol_table *table, FILE *file)
{
	struct reader reader = { .file = file };

	for (char *line; (line = next_line(&reader));) {
		struct armspe_symbol symbol;

		if (take_hex(&line, &symbol.address) && take_hex(&line, &symbol.size)) {
			symbol.name = line;
			spe_table_add(table, symbol, RANK_REPLACES, false);
		} else {
			reject_line(&reader);
		}
	}
	return reader.first_bad;
}
