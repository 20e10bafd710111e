// SPDX-License-Identifier: MIT
/* cpudb show */
#include <string.h>

#include "generator/base/arena.h"
#include "generator/base/json.h"
#include "generator/base/text.h"
#include "generator/cli/commands.h"
#include "generator/emit/emit.h"

static void print_fact(const char *label, const char *text)
{
	if (text && *text)
		printf("  %-14s %s\n", label, one_line(text));
}

static void print_names(const struct database *db, const struct cpu *cpu)
{
	struct strings names = { 0 };

	vec_each(alias, &cpu->aliases)
		vec_push(&names, alias);
	vec_each(other, &db->cpus)
		if (other != cpu && cpu_primary(other) == cpu_primary(cpu))
			vec_push(&names, other->name);
	print_fact("Also called", strings_join(&names, ", "));
	print_fact("Macros", arena_printf("%s %s %s", cpu->implementer->macro, cpu->part_macro,
					  or_empty(cpu->model_macro)));
	print_fact("Former macros", strings_join(&cpu->former_macros, " "));
}

static void print_spe(const struct cpu *cpu)
{
	print_fact("SPE encoding", cpu->encoding ? arena_printf("%s (%s)", cpu->encoding->name,
								cpu->encoding->perf_list) :
						   "not known");
	if (cpu->encoding)
		vec_each(source, &cpu->encoding->values)
			print_fact("", trimmed(arena_printf("0x%-2x %-18s %s", source->value,
							    source->name,
							    or_empty(source->description))));
	vec_each(bit, &cpu->event_bits)
		print_fact("SPE event bit", arena_printf("%u %s", bit->bit, bit->name));
}

static void print_pmu(const struct cpu *cpu)
{
	const struct event_set *set = cpu->event_set;

	print_fact("PMU", set ? arena_printf("%zu events and %zu metrics (set %s, folder %s)",
					     set->events.count, set->metrics.count, set->name,
					     set->folder) :
				"no events known");
	print_fact("Slots", cpu->slots ? arena_printf("%u", cpu->slots) : NULL);
	print_fact("Counters", cpu->counters ? arena_printf("%u", cpu->counters) : NULL);
	print_fact("PMU note", set ? set->note : NULL);
}

static void print_heading(const struct database *db, const char *name, uint32_t midr, bool exact)
{
	const struct implementer *implementer = implementer_by_id(db, midr_implementer(midr));

	printf("%s%s%s\n", name, exact ? " " : "", exact ? release_text(midr_release(midr)) : "");
	print_fact("MIDR", arena_printf("0x%08x", midr));
	print_fact("Implementer", arena_printf("0x%02x (%s)", midr_implementer(midr),
					       implementer ? implementer->name : "unknown"));
	print_fact("Part", arena_printf("0x%03x", midr_part(midr)));
}

static void print_cpu(const struct database *db, const struct cpu *cpu, uint32_t midr)
{
	const char *label = "Sources";

	print_heading(db, cpu->name, midr ? midr : cpu_midr(cpu), midr);
	if (!cpu_has_all_variants(cpu))
		print_fact("Variants",
			   arena_printf("%u to %u", cpu->variant_min, cpu->variant_max));
	print_names(db, cpu);
	print_spe(cpu_primary(cpu));
	print_pmu(cpu_primary(cpu));
	print_fact("Note", cpu->note);
	vec_each(source, &cpu->sources) {
		print_fact(label, source_title(db, source));
		label = "";
	}
	print_fact("Entry", arena_printf("%s:%u", cpu->origin->at.file, cpu->origin->at.line));
}

static void print_json(const struct cpu *cpu, uint32_t midr)
{
	json_t *json = cpu ? cpu_json(cpu) :
			     json_pack("{s:s,s:i,s:i}", "name", "Unknown", "implementer",
				       (int)midr_implementer(midr), "part", (int)midr_part(midr));

	if (midr) {
		json_set_text(json, "midr", arena_printf("0x%08x", midr));
		json_set_text(json, "revision", release_text(midr_release(midr)));
	}
	fputs(json_text(json, 2), stdout);
}

static int run_show(const struct cli_command *command, int argc, char **argv)
{
	unsigned int format = FORMAT_TEXT;
	const struct cli_option options[] = {
		FORMAT_OPTION(&format),
		{ .group = database_options },
		{ 0 },
	};
	const char *word = cli_parse(command, argc, argv, options).items[0];
	const struct database *db = open_database();
	uint32_t midr;
	const struct cpu *cpu = find_cpu(db, word, &midr);

	if (format == FORMAT_JSON && (cpu || midr))
		print_json(cpu, midr);
	else if (cpu)
		print_cpu(db, cpu, midr);
	else if (midr)
		print_heading(db, "Unknown", midr, true);
	fflush(stdout);
	require_cpu(db, word, NULL);
	return EXIT_SUCCESS;
}

const struct cli_command show_command = {
	.name = "show",
	.operands = "CPU",
	.summary = "Print all that is known of a core, by name or MIDR",
	.example = "cpudb show 0x410fd821",
	.min_operands = 1,
	.max_operands = 1,
	.run = run_show,
};
