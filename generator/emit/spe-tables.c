// SPDX-License-Identifier: MIT
/* arm-spe-tables.h */
#include "generator/base/arena.h"
#include "generator/emit/writers.h"

static const char types[] =
	"\n"
	"struct cpudb_spe_source {\n"
	"\tconst char *name; /* NULL ends a table */\n"
	"\tuint16_t value;\n"
	"\tbool peer; /* from another core's cache */\n"
	"\tbool remote; /* from another chip */\n"
	"\tenum cpudb_spe_level level;\n"
	"\tenum cpudb_spe_snoop snoop; /* where unknown, the event bits decide */\n"
	"};\n"
	"\n"
	"struct cpudb_spe_encoding {\n"
	"\tconst char *name; /* NULL ends the table */\n"
	"\tconst struct midr_range *cpus;\n"
	"\tconst struct cpudb_spe_source *sources;\n"
	"\tbool unlisted_stores_use_events;\n"
	"};\n"
	"\n"
	"struct cpudb_spe_event_bit {\n"
	"\tconst char *name; /* NULL ends the table */\n"
	"\tunsigned int bit;\n"
	"\tstruct midr_range cpus;\n"
	"};\n";

static const char functions[] =
	"\n"
	"/* Each of these returns NULL for what the tables do not have. */\n"
	"static inline const struct cpudb_spe_encoding *cpudb_spe_encoding_by_midr(uint32_t midr)\n"
	"{\n"
	"\tconst struct cpudb_spe_encoding *encoding;\n"
	"\tconst struct midr_range *range;\n"
	"\n"
	"\tfor (encoding = cpudb_spe_encodings; encoding->name; encoding++)\n"
	"\t\tfor (range = encoding->cpus; range->model; range++)\n"
	"\t\t\tif (CPUDB_RANGE_HAS(range, midr))\n"
	"\t\t\t\treturn encoding;\n"
	"\treturn NULL;\n"
	"}\n"
	"\n"
	"static inline const struct cpudb_spe_source *\n"
	"cpudb_spe_source_by_value(const struct cpudb_spe_encoding *encoding, uint64_t value)\n"
	"{\n"
	"\tconst struct cpudb_spe_source *source;\n"
	"\n"
	"\tfor (source = encoding->sources; source->name; source++)\n"
	"\t\tif (source->value == value)\n"
	"\t\t\treturn source;\n"
	"\treturn NULL;\n"
	"}\n"
	"\n"
	"static inline const char *cpudb_spe_event_name(uint32_t midr, unsigned int bit)\n"
	"{\n"
	"\tconst struct cpudb_spe_event_bit *event = cpudb_spe_event_bits;\n"
	"\n"
	"\twhile (event->name && !(event->bit == bit && CPUDB_RANGE_HAS(&event->cpus, midr)))\n"
	"\t\tevent++;\n"
	"\treturn event->name;\n"
	"}\n";

const char *midr_range_initialiser(const struct cpu *cpu)
{
	const char *model = cpu->model_macro ? cpu->model_macro : model_macro_value(cpu);

	if (cpu_has_all_variants(cpu))
		return arena_printf("MIDR_ALL_VERSIONS(%s)", model);
	return arena_printf("MIDR_RANGE(%s, %u, 0, %u, 0xf)", model, cpu->variant_min,
			    cpu->variant_max);
}

static const char *c_bool(bool value)
{
	return value ? "true" : "false";
}

static void print_enum(const char *name, const char *const *values, FILE *out)
{
	fprintf(out, "\nenum cpudb_spe_%s {\n", name);
	for (; *values; values++)
		fprintf(out, "\tCPUDB_SPE_%s_%s,\n", macro_spelling(name), macro_spelling(*values));
	fputs("};\n", out);
}

static void print_list(const struct database *db, const struct spe_encoding *encoding, FILE *out)
{
	fprintf(out, "\nstatic const struct midr_range %s[] = {\n", encoding->perf_list);
	vec_each(cpu, &db->cpus)
		if (cpu->encoding == encoding)
			fprintf(out, "\t%s,\n", midr_range_initialiser(cpu));
	fputs("\t{ 0, 0, 0 },\n};\n", out);
	vec_each(former, &encoding->former_perf_lists)
		fprintf(out, "\n/* Its name in older versions of perf. */\n#define %s %s\n", former,
			encoding->perf_list);
}

static void print_source(const struct spe_source *source, FILE *out)
{
	fprintf(out, "\t{ %s, 0x%x, %s, %s, CPUDB_SPE_LEVEL_%s, CPUDB_SPE_SNOOP_%s },\n",
		source->name ? c_quote(source->name) : "NULL", source->value, c_bool(source->peer),
		c_bool(source->remote), macro_spelling(spe_level_names[source->level]),
		macro_spelling(spe_snoop_names[source->snoop]));
}

static void print_encodings(const struct database *db, FILE *out)
{
	vec_each(encoding, &db->encodings) {
		print_list(db, encoding, out);
		fprintf(out, "\nstatic const struct cpudb_spe_source cpudb_sources_of_%s[] = {\n",
			encoding->perf_list);
		vec_each(source, &encoding->values)
			print_source(source, out);
		print_source(&(struct spe_source){ 0 }, out);
		fputs("};\n", out);
	}
	fputs("\nstatic const struct cpudb_spe_encoding cpudb_spe_encodings[] = {\n", out);
	vec_each(encoding, &db->encodings)
		fprintf(out, "\t{ %s, %s, cpudb_sources_of_%s, %s },\n", c_quote(encoding->name),
			encoding->perf_list, encoding->perf_list,
			c_bool(encoding->unlisted_stores_use_events));
	fputs("\t{ NULL, NULL, NULL, false },\n};\n", out);
}

static void print_event_bits(const struct database *db, FILE *out)
{
	fputs("\nstatic const struct cpudb_spe_event_bit cpudb_spe_event_bits[] = {\n", out);
	vec_each(cpu, &db->cpus)
		vec_each(bit, &cpu->event_bits)
			fprintf(out, "\t{ %s, %u, %s },\n", c_quote(bit->name), bit->bit,
				midr_range_initialiser(cpu));
	fputs("\t{ NULL, 0, { 0, 0, 0 } },\n};\n", out);
}

void print_spe_tables(const struct database *db, FILE *out)
{
	print_header_start(
		db, "CPUDB_ARM_SPE_TABLES_H",
		"What SPE's data-source values and implementation-defined event bits mean on each core.",
		out);
	fputs("\n#include <stdbool.h>\n#include <stddef.h>\n#include <stdint.h>\n"
	      "\n#include \"cputype.h\"\n",
	      out);
	print_enum("level", spe_level_names, out);
	print_enum("snoop", spe_snoop_names, out);
	fputs(types, out);
	print_encodings(db, out);
	print_event_bits(db, out);
	fprintf(out, "%s\n#endif\n", functions);
}
