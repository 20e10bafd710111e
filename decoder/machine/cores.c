// SPDX-License-Identifier: MIT
#include "decoder/machine/cores.h"

#include <errno.h>
#include <stdio.h>

#include "common/macros.h"
#include "common/suggest.h"
#include "decoder/support/words.h"
#include "decoder/trace/data-src.h"
#include "generated/arm-spe-tables.h"
#include "generated/cpu-names.h"

#define MAX_CORES 1024

static bool parse_midr(const char *text, uint32_t *midr)
{
	uint64_t number;

	if (!spe_parse_number(text, &number) || number > UINT32_MAX ||
	    !MIDR_IMPLEMENTOR((uint32_t)number))
		return false;
	*midr = (uint32_t)number;
	return true;
}

static enum armspe_status parse_core(const char *name, uint32_t *midr, struct armspe_error *error)
{
	const struct cpudb_cpu *cpu = cpudb_cpu_by_name(name);
	struct suggestion near = { .word = name };

	if (parse_midr(name, midr))
		return ARMSPE_OK;
	if (cpu) {
		*midr = cpudb_cpu_midr(cpu);
		return ARMSPE_OK;
	}
	for (size_t i = 0; i < CPUDB_CPU_COUNT; i++)
		suggestion_offer(&near, cpudb_cpus[i].name);
	return spe_fail(error, ARMSPE_E_ARGUMENT, "unknown core '%s'%s", name,
			near.best ?
				suggestion_hint(&near) :
				"; give a name from 'cpudb list', or a MIDR such as 0x410fd820");
}

static enum armspe_status choose_for(struct armspe_recording *recording, const char *cpus,
				     uint32_t midr)
{
	struct core_choice *choice = &recording->chosen_cores;
	char word[WORD_MAX];
	struct range range;

	while (spe_next_word(&cpus, ",=", word)) {
		if (!spe_parse_range(word, &range) || range.last >= ARMSPE_MAX_CPUS)
			return spe_fail(
				&recording->error, ARMSPE_E_ARGUMENT,
				"'%s' is not a CPU or a range of CPUs, as in 0-3=cortex-a520",
				word);
		while (choice->by_cpu.count <= range.last)
			if (!array_push(&choice->by_cpu, 0))
				return ARMSPE_E_MEMORY;
		for (uint64_t cpu = range.first; cpu <= range.last; cpu++)
			choice->by_cpu.items[cpu] = midr;
		if (cpus[-1] == '=')
			break;
	}
	return ARMSPE_OK;
}

/* Items are NAME, for all CPUs, or CPUS=NAME, where CPUS may have commas too. */
static enum armspe_status parse_cores(struct armspe_recording *recording, const char *list)
{
	while (list) {
		const char *cpus = list, *after_cpus = list + strspn(list, "0123456789-, ");
		bool has_cpus = *after_cpus == '=';
		char name[WORD_MAX];
		uint32_t midr;

		if (has_cpus)
			list = after_cpus + 1;
		spe_next_word(&list, ",", name);
		TRY(parse_core(name, &midr, &recording->error));
		if (has_cpus)
			TRY(choose_for(recording, cpus, midr));
		else if (recording->chosen_cores.for_all)
			return spe_fail(
				&recording->error, ARMSPE_E_ARGUMENT,
				"say which CPUs are '%s', as in 0-3=cortex-a520,7=cortex-x4", name);
		else
			recording->chosen_cores.for_all = midr;
	}
	return ARMSPE_OK;
}

static enum armspe_status parse_encoding(struct armspe_recording *recording, const char *name)
{
	struct suggestion near = { .word = name };
	char known[256] = "";

	for (const struct cpudb_spe_encoding *encoding = cpudb_spe_encodings; encoding->name;
	     encoding++) {
		size_t used = strlen(known);

		if (spe_same_name(name, encoding->name)) {
			recording->chosen_encoding = encoding;
			return ARMSPE_OK;
		}
		suggestion_offer(&near, encoding->name);
		snprintf(known + used, sizeof(known) - used, "%s%s", used ? ", " : "",
			 encoding->name);
	}
	return spe_fail(&recording->error, ARMSPE_E_ARGUMENT,
			"unknown data-source encoding '%s' (there are %s)%s", name, known,
			suggestion_hint(&near));
}

enum armspe_status spe_choose_cores(struct armspe_recording *recording,
				    const struct armspe_options *options)
{
	TRY(parse_cores(recording, options->cores));
	return options->encoding ? parse_encoding(recording, options->encoding) : ARMSPE_OK;
}

static enum armspe_status read_midr_line(struct capture *capture, const char *line,
					 const char *path, unsigned int line_number)
{
	char number[WORD_MAX], midr[WORD_MAX] = "";
	struct capture_cpu *cpu;
	uint64_t value;

	if (!strncmp(line, BYTE_ORDER_MARK, strlen(BYTE_ORDER_MARK)))
		line += strlen(BYTE_ORDER_MARK);
	line += strspn(line, " \t\r\n");
	if (!*line || *line == '#')
		return ARMSPE_OK;
	spe_next_word(&line, " \t", number);
	spe_next_word(&line, "#", midr);
	if (spe_parse_number(number, &value) && value < ARMSPE_MAX_CPUS) {
		cpu = spe_capture_cpu(capture, (int32_t)value);
		if (!cpu)
			return ARMSPE_E_MEMORY;
		if (parse_midr(midr, &cpu->sidecar_midr))
			return ARMSPE_OK;
	}
	return spe_fail(&capture->recording->error, ARMSPE_E_FORMAT,
			"%s:%u: expected a CPU and its MIDR in plain ASCII, as in '7 0x410fd820'",
			path, line_number);
}

enum armspe_status spe_read_midrs(struct capture *capture, const char *path)
{
	enum armspe_status status = ARMSPE_OK;
	FILE *file = fopen(path, "re");
	char line[1024];

	if (!file && (errno == ENOENT || errno == ENAMETOOLONG))
		return ARMSPE_OK;
	for (unsigned int number = 1; file && !status && fgets(line, sizeof(line), file); number++)
		status = read_midr_line(capture, line, path, number);
	if (!file || ferror(file))
		status = spe_fail(&capture->recording->error, ARMSPE_E_IO, "%s: %m", path);
	if (file)
		fclose(file);
	return status;
}

bool spe_has_one_midr_of_many(const struct capture *capture)
{
	return capture->metadata_version == 1 && capture->header_midr &&
	       capture->spe_pmu_types.count > 1;
}

static const struct capture_cpu *cpu_entry(const struct capture *capture, size_t cpu)
{
	static const struct capture_cpu absent;

	return cpu + 1 < capture->cpus.count ? &capture->cpus.items[cpu + 1] : &absent;
}

/* perf reads the header's MIDR from CPU 0; the CPUs that share its SPE PMU are its cluster. */
static uint32_t header_midr_for(const struct capture *capture, size_t cpu)
{
	uint32_t first_pmu = cpu_entry(capture, 0)->pmu_type;

	if (capture->metadata_version != 1)
		return 0;
	if (!spe_has_one_midr_of_many(capture) || !cpu ||
	    (first_pmu && cpu_entry(capture, cpu)->pmu_type == first_pmu))
		return capture->header_midr;
	return 0;
}

/* From what names CPUs one by one; 0 if nothing does. */
static uint32_t own_midr(const struct capture *capture, size_t cpu)
{
	const struct core_choice *choice = &capture->recording->chosen_cores;
	const struct capture_cpu *entry = cpu_entry(capture, cpu);

	if (cpu < choice->by_cpu.count && choice->by_cpu.items[cpu])
		return choice->by_cpu.items[cpu];
	if (choice->for_all)
		return choice->for_all;
	return entry->midr ? entry->midr : entry->sidecar_midr;
}

/* Trace that followed a thread has a known core only if all the CPUs are alike. */
static struct armspe_core identity_of_any_cpu(const struct capture *capture)
{
	const struct core_choice *choice = &capture->recording->chosen_cores;
	struct armspe_core identity = { 0 };

	for (size_t cpu = 0; cpu < MAX(capture->cpus.count, choice->by_cpu.count); cpu++) {
		const struct capture_cpu *entry = cpu_entry(capture, cpu);
		uint32_t midr = own_midr(capture, cpu);

		if (!identity.midr) {
			identity.midr = midr;
			identity.filterable_events = entry->filterable_events;
		} else if (midr && (midr ^ identity.midr) & MIDR_CPU_MODEL_MASK) {
			return (struct armspe_core){ 0 };
		}
	}
	if (!identity.midr && !spe_has_one_midr_of_many(capture))
		identity.midr = header_midr_for(capture, 0);
	return identity;
}

static struct armspe_core identity_of(const struct capture *capture, size_t cpu)
{
	uint32_t midr = own_midr(capture, cpu);

	return (struct armspe_core){ .midr = midr ? midr : header_midr_for(capture, cpu),
				     .filterable_events =
					     cpu_entry(capture, cpu)->filterable_events };
}

char *armspe_core_text(char *out, uint32_t midr)
{
	const struct cpudb_cpu *cpu = cpudb_cpu_by_midr(midr);

	if (cpu || !midr)
		return stpcpy(out, cpu ? cpu->name : "Unknown");
	return out + sprintf(out, "Unknown (implementer 0x%02x, part 0x%03x)",
			     (unsigned int)MIDR_IMPLEMENTOR(midr),
			     (unsigned int)MIDR_PARTNUM(midr));
}

static const char *core_name(struct spe_arena *arena, uint32_t midr)
{
	char name[ARMSPE_TEXT_MAX];

	return spe_arena_text(arena, name, (size_t)(armspe_core_text(name, midr) - name));
}

static enum armspe_status find_core(struct capture *capture, struct armspe_core identity,
				    const struct armspe_core **found)
{
	struct armspe_recording *recording = capture->recording;
	struct core *core;

	for (size_t i = 0; i < recording->cores.count; i++) {
		*found = recording->cores.items[i];
		if ((*found)->midr == identity.midr &&
		    (*found)->filterable_events == identity.filterable_events)
			return ARMSPE_OK;
	}
	if (recording->cores.count == MAX_CORES)
		return spe_refuse(capture, ARMSPE_E_LIMIT,
				  "too many kinds of core; the limit is %d", MAX_CORES);
	core = spe_arena_alloc(&recording->arena, sizeof(*core));
	if (!core)
		return ARMSPE_E_MEMORY;
	core->encoding = recording->chosen_encoding ? recording->chosen_encoding :
						      cpudb_spe_encoding_by_midr(identity.midr);
	core->public = identity;
	core->public.index = (uint32_t)recording->cores.count;
	core->public.name = core_name(&recording->arena, identity.midr);
	core->public.encoding = core->encoding ? core->encoding->name : NULL;
	*found = &core->public;
	return core->public.name && array_push(&recording->cores, *found) ? ARMSPE_OK :
									    ARMSPE_E_MEMORY;
}

enum armspe_status spe_settle_cores(struct capture *capture)
{
	for (size_t i = 0; i < capture->cpus.count; i++) {
		struct capture_cpu *cpu = &capture->cpus.items[i];

		if (cpu->has_trace)
			TRY(find_core(capture,
				      i ? identity_of(capture, i - 1) :
					  identity_of_any_cpu(capture),
				      &cpu->core));
	}
	return ARMSPE_OK;
}

const char *armspe_data_version(void)
{
	return CPUDB_DATA_VERSION;
}
