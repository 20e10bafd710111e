// SPDX-License-Identifier: MIT
/* cputype.h: the interface of Linux's header, for trees that do not have it. */
#include "generator/emit/writers.h"

static const struct {
	const char *name;
	unsigned int shift, width;
} fields[] = {
	{ "IMPLEMENTOR", 24, 8 }, { "VARIANT", 20, 4 }, { "ARCHITECTURE", 16, 4 },
	{ "PARTNUM", 4, 12 },	  { "REVISION", 0, 4 },
};

static const char models[] =
	"\n"
	"#define MIDR_CPU_MODEL_MASK 0xff0ffff0U\n"
	"#define MIDR_CPU_MODEL(implementer, part) \\\n"
	"\t((implementer) * 0x1000000U + 0xf0000U + (part) * 0x10U)\n"
	"#define MIDR_CPU_VAR_REV(variant, revision) ((variant) * 0x100000U + (revision))\n"
	"#endif\n";

static const char ranges[] =
	"\n"
	"#if !defined(__ASSEMBLER__) && !defined(MIDR_RANGE)\n"
	"#include <stdbool.h>\n"
	"#include <stdint.h>\n"
	"\n"
	"/* A model, from one MIDR_CPU_VAR_REV() to another. A zero model ends a list. */\n"
	"struct midr_range {\n"
	"\tuint32_t model, rv_min, rv_max;\n"
	"};\n"
	"\n"
	"#define MIDR_RANGE(model, first_variant, first_revision, last_variant, last_revision) \\\n"
	"\t{ (model), MIDR_CPU_VAR_REV(first_variant, first_revision), \\\n"
	"\t  MIDR_CPU_VAR_REV(last_variant, last_revision) }\n"
	"#define MIDR_REV_RANGE(model, variant, first, last) \\\n"
	"\tMIDR_RANGE(model, variant, first, variant, last)\n"
	"#define MIDR_REV(model, variant, revision) MIDR_REV_RANGE(model, variant, revision, revision)\n"
	"#define MIDR_ALL_VERSIONS(model) MIDR_RANGE(model, 0, 0, 15, 15)\n"
	"\n"
	"static inline bool is_midr_in_range(uint32_t midr, const struct midr_range *range)\n"
	"{\n"
	"\treturn CPUDB_RANGE_HAS(range, midr);\n"
	"}\n"
	"\n"
	"static inline bool is_midr_in_range_list(uint32_t midr, const struct midr_range *list)\n"
	"{\n"
	"\twhile (list->model && !is_midr_in_range(midr, list))\n"
	"\t\tlist++;\n"
	"\treturn list->model != 0;\n"
	"}\n"
	"#endif\n";

/* Kernels differ in the arguments of is_midr_in_range_list(), so our tables use this. */
static const char matching[] =
	"\n"
	"#define CPUDB_RANGE_HAS(range, midr) \\\n"
	"\t(((midr) & 0xff0ffff0U) == (range)->model && ((midr) & 0xf0000fU) >= (range)->rv_min && \\\n"
	"\t ((midr) & 0xf0000fU) <= (range)->rv_max)\n";

void print_cputype(const struct database *db, FILE *out)
{
	print_header_start(
		db, "CPUDB_CPUTYPE_H",
		"The MIDR's fields, ranges of models, and the models themselves. After a kernel's\n"
		" * cputype.h it adds only the models that the kernel lacks.",
		out);
	fputs("\n#include \"cputype-defs.h\"\n\n#ifndef MIDR_CPU_MODEL", out);
	for (size_t i = 0; i < ARRAY_SIZE(fields); i++) {
		const char *name = fields[i].name;
		unsigned int shift = fields[i].shift, ones = (1U << fields[i].width) - 1;

		fprintf(out, "\n#define MIDR_%s_SHIFT %u\n", name, shift);
		fprintf(out, "#define MIDR_%s_MASK 0x%08xU\n", name, ones << shift);
		fprintf(out, "#define MIDR_%s(midr) ((midr) >> %u & 0x%xU)\n", name, shift, ones);
	}
	fprintf(out, "%s%s%s\n#endif\n", models, matching, ranges);
}
