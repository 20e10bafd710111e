// SPDX-License-Identifier: MIT
/* cpu-names.h */
#include "generator/base/arena.h"
#include "generator/base/text.h"
#include "generator/emit/writers.h"

static const char types[] =
	"\n"
	"struct cpudb_cpu {\n"
	"\tconst char *name; /* NULL ends the table */\n"
	"\tconst char *vendor;\n"
	"\tuint8_t implementer;\n"
	"\tuint16_t part;\n"
	"\tuint8_t variant_min, variant_max;\n"
	"\tconst char *events; /* the name of its set of PMU events, or NULL */\n"
	"\tconst char *spellings; /* in lower case without punctuation, each between spaces */\n"
	"};\n";

static const char functions[] =
	"\n"
	"/* At the core's first revision. */\n"
	"static inline uint32_t cpudb_cpu_midr(const struct cpudb_cpu *cpu)\n"
	"{\n"
	"\treturn cpu->implementer * 0x1000000U + cpu->variant_min * 0x100000U + 0xf0000U +\n"
	"\t       cpu->part * 0x10U;\n"
	"}\n"
	"\n"
	"/* NULL for an unknown core. */\n"
	"static inline const struct cpudb_cpu *cpudb_cpu_by_midr(uint32_t midr)\n"
	"{\n"
	"\tuint32_t variant = midr >> 20 & 0xf;\n"
	"\tconst struct cpudb_cpu *cpu;\n"
	"\n"
	"\tfor (cpu = cpudb_cpus; cpu->name; cpu++)\n"
	"\t\tif (cpu->implementer == midr >> 24 && cpu->part == (midr >> 4 & 0xfff) &&\n"
	"\t\t    cpu->variant_min <= variant && variant <= cpu->variant_max)\n"
	"\t\t\treturn cpu;\n"
	"\treturn NULL;\n"
	"}\n"
	"\n"
	"/* By any usual spelling: \"cortex-x4\", \"Arm Cortex X4\", \"MIDR_CORTEX_X4\". */\n"
	"static inline const struct cpudb_cpu *cpudb_cpu_by_name(const char *name)\n"
	"{\n"
	"\tstatic const char kept[] = \"abcdefghijklmnopqrstuvwxyz0123456789+\";\n"
	"\tconst struct cpudb_cpu *cpu;\n"
	"\tchar key[256] = \" \";\n"
	"\tsize_t length = 1;\n"
	"\n"
	"\tfor (; *name && length < sizeof(key) - 2; name++) {\n"
	"\t\tif (*name >= 'A' && *name <= 'Z')\n"
	"\t\t\tkey[length++] = kept[*name - 'A'];\n"
	"\t\telse if (strchr(kept, *name))\n"
	"\t\t\tkey[length++] = *name;\n"
	"\t}\n"
	"\tkey[length] = ' ';\n"
	"\tfor (cpu = cpudb_cpus; cpu->name; cpu++)\n"
	"\t\tif (strstr(cpu->spellings, key))\n"
	"\t\t\treturn cpu;\n"
	"\treturn NULL;\n"
	"}\n";

/* Only those that the database too takes to mean this core. */
static void add_key(const struct database *db, const struct cpu *cpu, const char *spelling,
		    struct strings *keys)
{
	const char *key = cpu_name_key(spelling);

	if (cpu_by_name(db, key) == cpu && !strings_contain(keys, key))
		vec_push(keys, key);
}

static void add_keys(const struct database *db, const struct cpu *cpu, struct strings *keys)
{
	struct strings spellings = cpu_spellings(cpu);

	vec_each(spelling, &spellings)
		add_key(db, cpu, spelling, keys);
	add_key(db, cpu, arena_printf("%s%s", cpu->implementer->name, cpu->name), keys);
	vec_each(alias, &cpu->aliases)
		add_key(db, cpu, arena_printf("%s%s", cpu->implementer->name, alias), keys);
}

void print_cpu_names(const struct database *db, FILE *out)
{
	size_t count = 0;

	print_header_start(db, "CPUDB_CPU_NAMES_H", "Arm cores by MIDR and by name.", out);
	fputs("\n#include <stddef.h>\n#include <stdint.h>\n#include <string.h>\n", out);
	fprintf(out, "\n#define CPUDB_DATA_VERSION %s\n%s", c_quote(db->version), types);
	fputs("\nstatic const struct cpudb_cpu cpudb_cpus[] = {\n", out);
	for (size_t i = 0; i < db->cpus.count; count++) {
		const struct cpu *cpu = db->cpus.items[i];
		struct strings keys = { 0 };

		do
			add_keys(db, db->cpus.items[i++], &keys);
		while (i < db->cpus.count && db->cpus.items[i]->alias_of == cpu);
		fprintf(out, "\t{ %s, %s, 0x%02x, 0x%03x, %u, %u, %s,\n\t  \" %s \" },\n",
			c_quote(cpu->name), c_quote(cpu->implementer->name), cpu->implementer->id,
			cpu->part, cpu->variant_min, cpu->variant_max,
			cpu->event_set ? c_quote(cpu->event_set->name) : "NULL",
			strings_join(&keys, " "));
	}
	fprintf(out,
		"\t{ NULL, NULL, 0, 0, 0, 0, NULL, NULL },\n};\n\n#define CPUDB_CPU_COUNT %zu\n",
		count);
	fprintf(out, "%s\n#endif\n", functions);
}
