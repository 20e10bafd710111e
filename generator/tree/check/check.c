// SPDX-License-Identifier: MIT
/* Runs the rules. */
#include <assert.h>
#include <string.h>

#include "generator/base/arena.h"
#include "generator/base/json.h"
#include "generator/base/text.h"
#include "generator/tree/check/rules.h"

#define NAMES_IN_BRIEF 3

struct drift *report(struct checker *checker, enum rule_id rule, struct position at,
		     const char *subject, const char *format, ...)
{
	struct drift *drift = arena_new(struct drift);
	va_list arguments;

	va_start(arguments, format);
	drift->finding = (struct finding){
		.severity = rules[rule].severity,
		.rule = rules[rule].name,
		.at = { json_safe_line(at.file), at.line ? at.line : 1, 0 },
		.message = json_safe_line(arena_vprintf(format, arguments)),
	};
	va_end(arguments);
	drift->subject = json_safe_line(subject);
	drift->advice = rules[rule].advice;
	vec_push(&checker->drifts, drift);
	return drift;
}

struct drift *report_finding(struct checker *checker, const struct finding *finding)
{
	const char *message = finding->message, *hint = strstr(message, "; did you mean");
	enum rule_id rule = 0;

	while (strcmp(rules[rule].name, finding->rule) != 0) {
		rule++;
		assert(rule < RULE_COUNT);
	}
	return report(checker, rule, finding->at,
		      hint ? arena_strndup(message, (size_t)(hint - message)) : message, "%s",
		      message);
}

const char *hint_from(struct checker *checker, const struct index *names, const char *word)
{
	return checker->hint_count++ < MAX_HINTS ? index_hint(names, word) : "";
}

void mend_by_replacing(struct drift *drift, struct place place, const char *replacement)
{
	drift->mend = MEND_REPLACE;
	drift->place = place;
	drift->replacement = replacement;
}

const struct cpu *core_of_model(const struct database *db, uint32_t midr)
{
	vec_each(cpu, &db->cpus)
		if (cpu->part == midr_part(midr) && cpu->implementer->id == midr_implementer(midr))
			return cpu_primary(cpu);
	return NULL;
}

const char *core_name(const struct database *db, uint32_t midr)
{
	const struct cpu *cpu = cpu_by_midr(db, midr);

	return cpu ? cpu->name : arena_printf("MIDR 0x%08x", midr);
}

const struct define *core_in_headers(const struct tree *tree, const struct cpu *cpu)
{
	const struct header *headers[] = { &tree->kernel, &tree->tools };

	for (size_t i = 0; i < ARRAY_SIZE(headers); i++) {
		const struct define *define =
			header_find_core(headers[i], DEFINE_PART, cpu_midr(cpu));

		if (!define)
			define = header_find_core(headers[i], DEFINE_MODEL, cpu_midr(cpu));
		if (define)
			return define;
	}
	return NULL;
}

const char *define_value_text(enum define_kind kind, uint32_t value)
{
	if (kind == DEFINE_MODEL)
		return arena_printf("0x%08x", value);
	return arena_printf("0x%0*X", kind == DEFINE_PART ? 3 : 2, value);
}

const char *names_in_brief(const struct strings *names)
{
	struct strings first = *names;

	if (names->count <= NAMES_IN_BRIEF)
		return strings_join(names, ", ");
	first.count = NAMES_IN_BRIEF;
	return arena_printf("%s and %zu more", strings_join(&first, ", "),
			    names->count - NAMES_IN_BRIEF);
}

static void require_file(struct checker *checker, const struct file *file, const char *path)
{
	if (!file)
		report(checker, RULE_MISSING_FILE, (struct position){ .file = path }, path,
		       "%s is missing, and perf's build needs it", path);
}

void check_files(struct checker *checker)
{
	const struct tree *tree = checker->tree;

	/* Older perfs have neither the copy nor a use for it. */
	if (!tree->spe.file || tree->spe_uses.count || strstr(tree->spe.file->bytes, "cputype.h"))
		require_file(checker, tree->tools.file, TOOLS_HEADER_PATH);
	require_file(checker, tree->spe.file, SPE_SOURCE_PATH);
	require_file(checker, tree->mapfile, MAPFILE_PATH);
	vec_each(fault, &tree->faults)
		report_finding(checker, fault);
}

static int compare_drifts(const void *left, const void *right)
{
	const struct finding *a = &(*(struct drift *const *)left)->finding;
	const struct finding *b = &(*(struct drift *const *)right)->finding;
	int order = strcmp(a->at.file, b->at.file);

	if (!order)
		order = COMPARE(a->at.line, b->at.line);
	if (!order)
		order = COMPARE(b->severity, a->severity);
	return order ? order : strcmp(a->message, b->message);
}

struct drifts tree_check(const struct tree *tree, const struct database *db)
{
	struct checker checker = { .tree = tree, .db = db, .disputed.exact = true };

	vec_push(&checker.folders, (struct event_folder *)&tree->standard);
	vec_each(folder, &tree->folders)
		vec_push(&checker.folders, folder);
	assign_rows(&checker);
	for (size_t i = 0; i < RULE_COUNT; i++)
		if (rules[i].check)
			rules[i].check(&checker);
	vec_sort(&checker.drifts, compare_drifts);
	return checker.drifts;
}

void drift_print(const struct drift *drift, FILE *out)
{
	finding_print(&drift->finding, out);
	fprintf(out, "    fix: %s%s\n", one_line(drift->advice),
		drift->mend == MEND_BY_HAND ? "" : " ('cpudb sync' does this)");
}
