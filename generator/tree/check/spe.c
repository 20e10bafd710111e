// SPDX-License-Identifier: MIT
/* Rules on the lists that give each core its SPE data-source encoding. */
#include <string.h>

#include "generator/base/arena.h"
#include "generator/base/text.h"
#include "generator/tree/check/rules.h"

static const char *entry_subject(const struct spe_list *list, const struct spe_list_entry *entry)
{
	return arena_printf("0x%08x in %s", entry->midr, list->name);
}

static const char *entry_name(const struct database *db, const struct spe_list_entry *entry)
{
	return entry->macro ? entry->macro : core_name(db, entry->midr);
}

void check_spe_terminators(struct checker *checker)
{
	vec_each(list, &checker->tree->spe_lists) {
		if (!list->terminator.file) {
			report(checker, RULE_SPE_TERMINATOR, place_position(list->place),
			       list->name, "%s has no empty last entry, so perf reads past its end",
			       list->name);
			continue;
		}
		vec_each(entry, &list->entries)
			if (entry->place.start > list->terminator.start)
				report(checker, RULE_SPE_TERMINATOR, place_position(entry->place),
				       entry_subject(list, entry),
				       "%s comes after the end of %s, so perf never sees it",
				       entry_name(checker->db, entry), list->name);
	}
}

/* Whether the entry's lines hold nothing else, not even a comment. */
static bool stands_alone(struct place entry)
{
	const char *start = entry.file->bytes + entry.start, *end = entry.file->bytes + entry.end;

	/* The list's opening brace comes before. */
	while (start[-1] == ' ' || start[-1] == '\t')
		start--;
	return strchr("\r\n", start[-1]) && strchr("\r\n", end[strspn(end, " \t,")]);
}

static void report_duplicate(struct checker *checker, const struct spe_list *list,
			     const struct spe_list_entry *entry, const struct spe_list_entry *first)
{
	struct drift *drift = report(checker, RULE_SPE_DUPLICATE, place_position(entry->place),
				     entry_subject(list, entry), "%s is already in %s, at line %u",
				     entry_name(checker->db, entry), list->name, first->place.line);

	drift->cpu = core_of_model(checker->db, entry->midr);
	/* Two names with one value may be a wrong value, not a needless entry. */
	if (stands_alone(entry->place) && entry->macro && first->macro &&
	    !strcmp(entry->macro, first->macro))
		mend_by_replacing(drift, place_lines(entry->place), "");
}

void check_spe_duplicates(struct checker *checker)
{
	vec_each(list, &checker->tree->spe_lists) {
		struct index seen = { 0 };

		vec_each(entry, &list->entries) {
			const char *key = arena_printf("%x %x %x", entry->midr, entry->release_min,
						       entry->release_max);
			const struct spe_list_entry *first = index_add(&seen, key, entry);

			if (first && entry->midr)
				report_duplicate(checker, list, entry, first);
		}
	}
}

static const struct spe_encoding *encoding_of(const struct database *db,
					      const struct spe_list *list)
{
	vec_each(encoding, &db->encodings)
		if (encoding_has_list(encoding, list->name))
			return encoding;
	return NULL;
}

static const char *decoder_name(const struct spe_encoding *encoding)
{
	return arena_printf("data_source_%s", lower_case(macro_spelling(encoding->name)));
}

static void check_decoder(struct checker *checker, const struct spe_list *list,
			  const struct spe_encoding *encoding)
{
	if (!list->decoder.name)
		report(checker, RULE_SPE_WRONG_DECODER, place_position(list->place), list->name,
		       "no DS() entry gives %s its decoder, %s", list->name,
		       decoder_name(encoding));
	vec_each(other, &checker->db->encodings)
		if (other != encoding && list->decoder.name &&
		    !strcmp(list->decoder.name, decoder_name(other)))
			report(checker, RULE_SPE_WRONG_DECODER, place_position(list->decoder.place),
			       arena_printf("%s, %s", list->name, list->decoder.name),
			       "%s is decoded by %s, not by %s", list->name, list->decoder.name,
			       decoder_name(encoding));
}

void check_spe_decoders(struct checker *checker)
{
	bool has_table = false;

	vec_each(list, &checker->tree->spe_lists)
		has_table |= list->decoder.name != NULL;
	vec_each(list, &checker->tree->spe_lists)
		if (has_table && encoding_of(checker->db, list))
			check_decoder(checker, list, encoding_of(checker->db, list));
}

static bool entry_covers(const struct spe_list_entry *entry, const struct cpu *cpu)
{
	return entry->midr == midr_model(cpu_midr(cpu)) &&
	       entry->release_min >> 4 <= cpu->variant_max &&
	       entry->release_max >> 4 >= cpu->variant_min;
}

static void check_entry(struct checker *checker, const struct spe_list *list,
			const struct spe_encoding *encoding, const struct spe_list_entry *entry)
{
	struct position at = place_position(entry->place);
	bool known = false;

	vec_each(cpu, &checker->db->cpus) {
		if (cpu->alias_of || !cpu->encoding || !entry_covers(entry, cpu))
			continue;
		known = true;
		if (cpu->encoding != encoding)
			report(checker, RULE_SPE_WRONG_LIST, at, entry_subject(list, entry),
			       "%s (%s) is in %s, but has the encoding '%s', not '%s'", cpu->name,
			       entry_name(checker->db, entry), list->name, cpu->encoding->name,
			       encoding->name)
				->cpu = cpu;
	}
	if (!known)
		report(checker, RULE_SPE_UNKNOWN, at, entry_subject(list, entry),
		       "%s is in %s, but the database has no encoding for %s",
		       entry_name(checker->db, entry), list->name,
		       core_name(checker->db, entry->midr))
			->cpu = core_of_model(checker->db, entry->midr);
}

void check_spe_entries(struct checker *checker)
{
	vec_each(list, &checker->tree->spe_lists) {
		const struct spe_encoding *encoding = encoding_of(checker->db, list);

		if (!encoding) {
			report(checker, RULE_SPE_UNKNOWN, place_position(list->place), list->name,
			       "the database has no encoding whose list is %s", list->name);
			continue;
		}
		vec_each(entry, &list->entries)
			if (entry->midr)
				check_entry(checker, list, encoding, entry);
	}
}

/* An entry that cannot be evaluated, or whose macro has a wrong value, still shows its intent. */
static bool entry_names(const struct database *db, const struct spe_list_entry *entry,
			const struct cpu *cpu)
{
	const struct cpu *named = entry->macro ? index_get(&db->cpus_by_macro, entry->macro) : NULL;

	return named && cpu_primary(named) == cpu;
}

static const struct spe_list_entry *find_entry(const struct checker *checker, const struct cpu *cpu)
{
	vec_each(list, &checker->tree->spe_lists)
		vec_each(entry, &list->entries)
			if (entry_covers(entry, cpu) || entry_names(checker->db, entry, cpu))
				return entry;
	return NULL;
}

static bool lists_release(const struct tree *tree, uint32_t midr, uint32_t release)
{
	vec_each(list, &tree->spe_lists)
		vec_each(entry, &list->entries)
			if (entry->midr == midr && entry->release_min <= release &&
			    release <= entry->release_max)
				return true;
	return false;
}

static void check_revisions(struct checker *checker, const struct cpu *cpu,
			    const struct spe_list_entry *entry)
{
	uint32_t release = cpu->variant_min << 4, last = cpu->variant_max << 4 | 0xf;

	if (!entry_covers(entry, cpu) ||
	    (entry->release_min <= release && last <= entry->release_max))
		return;
	while (release <= last && lists_release(checker->tree, entry->midr, release))
		release++;
	if (release <= last)
		report(checker, RULE_SPE_REVISIONS, place_position(entry->place), cpu->name,
		       "%s %s is in no SPE list, though other revisions are", cpu->name,
		       release_text(release))
			->cpu = cpu;
}

static bool is_disputed(const struct checker *checker, const struct cpu *cpu)
{
	struct strings names = cpu_spellings(cpu);

	vec_push(&names, cpu->implementer->macro);
	vec_each(name, &names)
		if (index_get(&checker->disputed, name))
			return true;
	return false;
}

static void report_unlisted(struct checker *checker, const struct cpu *cpu,
			    const struct define *define)
{
	const struct spe_list *list = tree_spe_list(checker->tree, cpu->encoding);
	const char *macro = cpu->model_macro ? cpu->model_macro : cpu->part_macro;
	struct drift *drift;

	if (list) {
		drift = report(checker, RULE_SPE_UNLISTED, place_position(list->place), cpu->name,
			       "%s (%s) is not in %s, so perf does not decode its data sources",
			       cpu->name, macro, list->name);
		drift->list = list;
		if (!is_disputed(checker, cpu) && !index_get(&checker->disputed, define->name) &&
		    checker->tree->tools.file)
			drift->mend = MEND_LIST_CORE;
	} else {
		drift = report(checker, RULE_SPE_NO_DECODER, place_position(define->place),
			       cpu->name,
			       "%s (%s) has the SPE encoding '%s', which this perf cannot decode",
			       cpu->name, macro, cpu->encoding->name);
	}
	drift->cpu = cpu;
}

void check_spe_coverage(struct checker *checker)
{
	if (!checker->tree->spe.file)
		return;
	vec_each(cpu, &checker->db->cpus) {
		if (cpu->alias_of || !cpu->encoding)
			continue;

		const struct spe_list_entry *entry = find_entry(checker, cpu);
		const struct define *define = core_in_headers(checker->tree, cpu);

		if (entry)
			check_revisions(checker, cpu, entry);
		else if (define)
			report_unlisted(checker, cpu, define);
	}
}
