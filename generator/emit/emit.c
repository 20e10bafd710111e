// SPDX-License-Identifier: MIT
#include <ctype.h>
#include <string.h>

#include "generator/base/arena.h"
#include "generator/emit/writers.h"

const struct output outputs[] = {
	{ .kind = "defs", .path = "cputype-defs.h", .print = print_cputype_defs },
	{ .kind = "cputype", .path = "cputype.h", .needs = "defs", .print = print_cputype },
	{ .kind = "spe",
	  .path = "arm-spe-tables.h",
	  .needs = "cputype",
	  .print = print_spe_tables },
	{ .kind = "names", .path = "cpu-names.h", .print = print_cpu_names },
	{ .kind = "json", .path = "cpus.json", .print = print_cpus_json },
	{ .kind = "markdown", .path = "CPUS.md", .print = print_cpus_markdown },
	{ .kind = "pmu-events", .path = "pmu-events/arch/arm64", .add_files = add_pmu_events },
	{ 0 },
};

void emit_output(const struct database *db, const struct output *output, struct file_set *files)
{
	struct text_stream text;

	if (output->add_files) {
		output->add_files(db, output->path, files);
		return;
	}
	output->print(db, text_open(&text));
	file_set_add(files, output->path, text_close(&text));
}

void print_header_start(const struct database *db, const char *guard, const char *purpose,
			FILE *out)
{
	fprintf(out,
		"/* " LICENCE_TAG " */\n/*\n * " GENERATED_NOTICE "\n *\n * %s\n */\n"
		"#ifndef %s\n#define %s\n",
		db->version, purpose, guard, guard);
}

const char *c_quote(const char *text)
{
	char *quoted = arena_alloc(4 * strlen(text) + 3), *end = stpcpy(quoted, "\"");

	for (const unsigned char *c = (const unsigned char *)text; *c; c++) {
		/* '?' could start a trigraph. */
		if (isprint(*c) && !strchr("\"\\?", *c))
			*end++ = (char)*c;
		else
			end += sprintf(end, "\\%03o", *c);
	}
	*end = '"';
	return quoted;
}
