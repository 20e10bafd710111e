// SPDX-License-Identifier: MIT
/* CPUS.md */
#include <string.h>

#include "generator/base/text.h"
#include "generator/emit/writers.h"

static void print_text(const char *text, FILE *out)
{
	for (const char *c = one_line(text); *c; c++) {
		if (strchr("\\`*[]|", *c))
			fputc('\\', out);
		if (strchr("<>&", *c))
			fprintf(out, "&#%d;", *c);
		else
			fputc(*c, out);
	}
}

static void print_row(const struct cpu *cpu, FILE *out)
{
	const struct cpu *facts = cpu_primary(cpu);

	fprintf(out, "| %s | 0x%03x", cpu->name, cpu->part);
	if (!cpu_has_all_variants(cpu))
		fprintf(out, ", r%u to r%u", cpu->variant_min, cpu->variant_max);
	fprintf(out, " | `%s` | %s | %s | ", cpu->model_macro ? cpu->model_macro : cpu->part_macro,
		strings_join(&cpu->aliases, ", "), facts->encoding ? facts->encoding->name : "");
	if (facts->event_set)
		fprintf(out, "%zu | %zu | ", facts->event_set->events.count,
			facts->event_set->metrics.count);
	else
		fputs("| | ", out);
	print_text(or_empty(cpu->note), out);
	fputs(" |\n", out);
}

void print_cpus_markdown(const struct database *db, FILE *out)
{
	const struct implementer *implementer = NULL;

	fprintf(out, "<!-- " LICENCE_TAG " -->\n# Arm cores\n\n" GENERATED_NOTICE "\n",
		db->version);
	vec_each(cpu, &db->cpus) {
		if (cpu->implementer != implementer) {
			implementer = cpu->implementer;
			fputs("\n## ", out);
			print_text(implementer->name, out);
			fprintf(out,
				" (0x%02x)\n\n"
				"| Core | Part | Macro | Aliases | SPE encoding | Events | Metrics | Note |\n"
				"|---|---|---|---|---|--:|--:|---|\n",
				implementer->id);
		}
		print_row(cpu, out);
	}
}
