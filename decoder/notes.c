// SPDX-License-Identifier: MIT
/* What a user should be told about a recording, written afresh after each scan. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "decoder/machine/cores.h"
#include "generated/cpu-names.h"

/* Each note is a line of out. */
struct notebook {
	const struct armspe_recording *recording;
	FILE *out;
	const char *separator;
};

static FILE *new_note(struct notebook *book)
{
	if (ftell(book->out))
		fputs(book->separator, book->out);
	return book->out;
}

static void note_capture(struct notebook *book, const struct capture *capture)
{
	if (capture->unfinished) {
		fprintf(new_note(book),
			"%s: perf did not finish this recording, so only what is whole was read",
			capture->name);
		/* All else that is missing has this one cause, so it is one warning. */
		book->separator = "; ";
	} else if (capture->cut_short) {
		fprintf(new_note(book), "%s: truncated, so only what is whole was read",
			capture->name);
	}
	if (capture->first_bad_offset)
		fprintf(new_note(book),
			"%s: offset %#" PRIx64
			": damaged; reading resumed at the next trace buffer, if any",
			capture->name, capture->first_bad_offset);
	if (capture->bad_metadata)
		fprintf(new_note(book),
			"%s: the SPE metadata is damaged, so some cores may be unknown",
			capture->name);
	if (capture->bad_compression)
		fprintf(new_note(book),
			"%s: the compressed records are damaged, so later names and maps are missing",
			capture->name);
	if (capture->lacks_zstd)
		fprintf(new_note(book),
			"%s: compressed, and this build has no zstd: the trace is decoded, but names, maps and switches are missing",
			capture->name);
	if (!capture->has_spe && book->recording->info.has_spe)
		fprintf(new_note(book), "%s: has no SPE data", capture->name);
	if (capture->has_spe && !capture->buffers)
		fprintf(new_note(book), "%s: SPE was set up, but wrote no trace", capture->name);
}

static bool is_unknown(const struct armspe_cpu *cpu)
{
	return !cpu->core->midr && !cpu->core->encoding;
}

/* The SPE PMU that traced a CPU, which tells its cluster; 0 if unknown. */
static uint32_t pmu_of(const struct armspe_recording *recording, int32_t cpu)
{
	for (size_t i = 0; i < recording->captures.count; i++) {
		const struct capture *capture = recording->captures.items[i];

		if ((size_t)cpu + 1 < capture->cpus.count && capture->cpus.items[cpu + 1].pmu_type)
			return capture->cpus.items[cpu + 1].pmu_type;
	}
	return 0;
}

/* "4-6=NAME,7=NAME": a range for each cluster. */
static void print_core_option(FILE *out, const struct armspe_recording *recording)
{
	const struct armspe_cpu *cpu = recording->info.cpus, *end = cpu + recording->info.cpu_count;

	for (const char *comma = ""; cpu < end; cpu++) {
		int32_t first = cpu->cpu;

		if (!is_unknown(cpu))
			continue;
		while (cpu + 1 < end && is_unknown(cpu + 1) && cpu[1].cpu <= cpu->cpu + 1 &&
		       pmu_of(recording, cpu[1].cpu) == pmu_of(recording, first))
			cpu++;
		fprintf(out, "%s%d", comma, first);
		if (cpu->cpu > first)
			fprintf(out, "-%d", cpu->cpu);
		fputs("=NAME", out);
		comma = ",";
	}
}

static void note_unknown_cpus(struct notebook *book)
{
	const struct armspe_recording *recording = book->recording;
	const struct armspe_info *info = &recording->info;
	bool one_of_many = false;
	size_t unknown = 0;

	for (size_t i = 0; i < info->cpu_count; i++)
		unknown += is_unknown(&info->cpus[i]);
	for (size_t i = 0; i < recording->captures.count; i++)
		one_of_many |= spe_has_one_midr_of_many(recording->captures.items[i]);
	if (!unknown)
		return;
	fputs(one_of_many ?
		      "the recording names one cluster's core only, so the others' levels come from event bits; name them with --core " :
		      "the recording does not name its cores, so levels come from event bits; name them with --core ",
	      new_note(book));
	if (info->cpus[0].cpu < 0 || (unknown == info->cpu_count && !one_of_many))
		fputs("NAME", book->out);
	else
		print_core_option(book->out, recording);
	if (one_of_many && !pmu_of(recording, 0))
		fputs(", with a range for each cluster", book->out);
}

static bool is_first_with_its_name(const struct armspe_info *info, size_t index)
{
	for (size_t i = 0; i < index; i++)
		if (!strcmp(info->cores[i]->name, info->cores[index]->name))
			return false;
	return true;
}

static void note_missing_encodings(struct notebook *book)
{
	const struct armspe_info *info = &book->recording->info;

	for (size_t i = 0; i < info->core_count; i++) {
		const struct armspe_core *core = info->cores[i];

		if (!core->midr || core->encoding || !is_first_with_its_name(info, i))
			continue;
		fprintf(new_note(book),
			"%s has no known data-source encoding, so its levels come from event bits; ",
			core->name);
		if (cpudb_cpu_by_midr(core->midr))
			fputs("add spe.data_source to its entry in cpudb/cpus", book->out);
		else
			fprintf(book->out,
				"add an entry with spe.data_source ('cpudb new NAME --midr %#x')",
				core->midr);
		fputs(", or use --data-source", book->out);
	}
}

static void note_losses(struct notebook *book)
{
	const struct armspe_losses *losses = &book->recording->info.losses;
	const struct {
		uint64_t count;
		const char *thing;
	} counts[] = {
		{ losses->bad_bytes, "bad byte" },
		{ losses->partial_records, "partial record" },
		{ losses->truncated_buffers, "truncated buffer" },
		{ losses->partial_buffers, "partial buffer" },
		{ losses->collided_buffers, "colliding buffer" },
		{ losses->lost_events, "lost perf record" },
	};
	bool begun = false;

	for (size_t i = 0; i < ARRAY_SIZE(counts); i++) {
		if (!counts[i].count)
			continue;
		fputs(begun ? ", " : "losses: ", begun ? book->out : new_note(book));
		fprintf(book->out, "%" PRIu64 " %s%s", counts[i].count, counts[i].thing,
			counts[i].count == 1 ? "" : "s");
		begun = true;
	}
}

static void note_unknown_indexes(struct notebook *book)
{
	for (unsigned int bit = 0; bit < 64; bit++)
		if (book->recording->unknown_indexes >> bit & 1)
			fprintf(new_note(book),
				"%s index %u is unknown; its records are kept, and the dump shows its values",
				bit < UNKNOWN_COUNTER_SHIFT ? "address" : "counter",
				bit % UNKNOWN_COUNTER_SHIFT);
}

enum armspe_status spe_write_notes(struct armspe_recording *recording)
{
	struct notebook book = { .recording = recording, .separator = "\n" };
	char *rest;
	size_t size;

	spe_free_notes(recording);
	book.out = open_memstream(&recording->note_text, &size);
	if (!book.out)
		return ARMSPE_E_MEMORY;
	for (size_t i = 0; i < recording->captures.count; i++)
		note_capture(&book, recording->captures.items[i]);
	if (!recording->was_dumped) {
		note_unknown_cpus(&book);
		note_missing_encodings(&book);
	}
	note_unknown_indexes(&book);
	note_losses(&book);
	if (recording->filtered_to_nothing)
		fputs("no record passed the filters", new_note(&book));
	if (fclose(book.out))
		return ARMSPE_E_MEMORY;
	for (rest = size ? recording->note_text : NULL; rest;)
		if (!array_push(&recording->notes, strsep(&rest, "\n")))
			return ARMSPE_E_MEMORY;
	return ARMSPE_OK;
}

const char *armspe_note(const struct armspe_recording *recording, size_t index)
{
	return index < recording->notes.count ? recording->notes.items[index] : NULL;
}

void spe_free_notes(struct armspe_recording *recording)
{
	free(recording->note_text);
	recording->note_text = NULL;
	recording->notes.count = 0;
}
