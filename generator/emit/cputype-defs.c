// SPDX-License-Identifier: MIT
/* cputype-defs.h. A macro may be defined twice if the tokens are the same, so these are Linux's. */
#include "generator/base/arena.h"
#include "generator/emit/writers.h"

const char *implementer_macro_value(const struct implementer *implementer)
{
	return arena_printf("0x%02X", implementer->id);
}

const char *part_macro_value(const struct cpu *cpu)
{
	return arena_printf("0x%03X", cpu->part);
}

const char *model_macro_value(const struct cpu *cpu)
{
	return arena_printf("MIDR_CPU_MODEL(%s, %s)", cpu->implementer->macro, cpu->part_macro);
}

static void print_guarded(const char *macro, const char *value, FILE *out)
{
	fprintf(out, "#ifndef %s\n#define %s %s\n#endif\n", macro, macro, value);
}

void print_cputype_defs(const struct database *db, FILE *out)
{
	const struct implementer *implementer = NULL;

	print_header_start(
		db, "CPUDB_CPUTYPE_DEFS_H",
		"Implementers, parts and models under Linux's names. MIDR_CPU_MODEL() comes from the\n"
		" * kernel's cputype.h or from ours. Include this after a kernel's header that is newer\n"
		" * than it; what the kernel has defined then stands.",
		out);
	vec_each(cpu, &db->cpus) {
		if (!implementer || cpu->implementer != implementer) {
			implementer = cpu->implementer;
			fprintf(out, "\n/* %s */\n", implementer->key);
			print_guarded(implementer->macro, implementer_macro_value(implementer),
				      out);
		}
		fputc('\n', out);
		print_guarded(cpu->part_macro, part_macro_value(cpu), out);
		if (cpu->model_macro)
			print_guarded(cpu->model_macro, model_macro_value(cpu), out);
	}
	fputs("\n#endif\n", out);
}
