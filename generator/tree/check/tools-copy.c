// SPDX-License-Identifier: MIT
/* Rules on the tools copy of cputype.h: against the kernel's, and against what perf uses. */
#include <string.h>

#include "generator/base/arena.h"
#include "generator/base/text.h"
#include "generator/tree/check/rules.h"

static bool same_name(const struct define *a, const struct define *b)
{
	return a && b && !strcmp(a->name, b->name);
}

/* Whether the macro is a number in a MIDR or a field's place there, and not a helper. */
static bool describes_midr(const struct define *define)
{
	return define->kind != DEFINE_OTHER || strstr(define->name, "_CPU_VAR_") ||
	       (starts_with(define->name, "MIDR_") && !strstr(define->name, "_ERRAT"));
}

static void compare_copies(struct checker *checker, const struct header *copies,
			   const struct header *originals)
{
	vec_each(copy, &copies->defines) {
		const struct define *original = header_find(originals, copy->name);

		if (!describes_midr(copy) || !original || !original->understood ||
		    !copy->understood || header_find(copies, copy->name) != copy ||
		    original->value == copy->value || index_get(&checker->disputed, copy->name))
			continue;
		/* Then the part or the implementer differs, and has the finding. */
		if (same_name(copy->part, original->part) &&
		    same_name(copy->implementer, original->implementer))
			continue;

		const char *value = define_value_text(copy->kind, copy->value);

		index_add(&checker->disputed, copy->name, copy);
		report(checker, RULE_TOOLS_COPY_DIFFERS, place_position(copy->place),
		       arena_printf("%s = %s", copy->name, value), "%s is %s here, but %s at %s",
		       copy->name, value, define_value_text(copy->kind, original->value),
		       position_text(place_position(original->place)));
	}
}

void check_copy_values(struct checker *checker)
{
	const struct tree *tree = checker->tree;

	compare_copies(checker, &tree->tools, &tree->kernel);
	compare_copies(checker, &tree->spe, &tree->tools);
	compare_copies(checker, &tree->spe, &tree->kernel);
}

static bool is_lacking(const struct tree *tree, const struct define *define)
{
	return define->kind != DEFINE_OTHER && !header_find(&tree->tools, define->name) &&
	       header_find(&tree->kernel, define->name) == define;
}

/* The macro, what it is built on, and for a part its models: implementer first, models last. */
static struct defines family_of(const struct header *header, const struct define *define)
{
	struct defines family = { 0 };

	if (define->implementer)
		vec_push(&family, (struct define *)define->implementer);
	if (define->part)
		vec_push(&family, (struct define *)define->part);
	vec_push(&family, (struct define *)define);
	vec_each(model, &header->defines)
		if (model->part == define)
			vec_push(&family, model);
	return family;
}

void mend_by_copying(struct checker *checker, struct drift *drift, const struct define *define)
{
	struct defines family = family_of(&checker->tree->kernel, define);

	vec_each(member, &family) {
		if (index_get(&checker->disputed, member->name))
			return;
		if (is_lacking(checker->tree, member))
			vec_push(&drift->defines, member);
	}
	drift->mend = MEND_COPY_DEFINES;
}

/* The tools copy's part with this number, if the kernel no longer has its name. */
static const struct define *former_part(const struct tree *tree, const struct define *part)
{
	const struct define *former =
		part->kind == DEFINE_PART && part->midr ?
			header_find_core(&tree->tools, DEFINE_PART, part->midr) :
			NULL;

	return former && !header_find(&tree->kernel, former->name) ? former : NULL;
}

static bool is_used(const struct tree *tree, const struct define *part)
{
	vec_each(define, &tree->tools.defines)
		if (strstr(define->body, part->name))
			return true;
	return tree->spe.file && strstr(tree->spe.file->bytes, part->name);
}

static void report_renamed(struct checker *checker, const struct define *part,
			   const struct define *former)
{
	struct drift *drift = report(
		checker, RULE_TOOLS_COPY_RENAMED, place_position(former->place), former->name,
		"%s is called %s in the kernel's header", former->name, part->name);

	drift->cpu = core_of_model(checker->db, part->midr);
	if (!is_used(checker->tree, former) && !index_get(&checker->disputed, part->name) &&
	    !index_get(&checker->disputed, former->name))
		mend_by_replacing(drift, former->place, place_text(part->place));
}

/* One finding covers a part with its implementer and models. */
static void report_gap(struct checker *checker, const struct define *define, struct index *covered)
{
	const struct tree *tree = checker->tree;
	struct defines family = family_of(&tree->kernel, define);
	struct strings others = { 0 };

	vec_each(member, &family)
		if (!index_add(covered, member->name, member) && member != define &&
		    is_lacking(tree, member))
			vec_push(&others, member->name);

	struct drift *drift =
		report(checker, RULE_TOOLS_COPY_LACKS, place_position(define->place), define->name,
		       "%s is missing from " TOOLS_HEADER_PATH "%s%s", define->name,
		       others.count ? ", with " : "", names_in_brief(&others));

	if (!tree->tools_copy_is_checked)
		drift->finding.severity = SEVERITY_WARNING;
	drift->cpu = define->midr ? core_of_model(checker->db, define->midr) : NULL;
	mend_by_copying(checker, drift, define);
}

void check_copy_gaps(struct checker *checker)
{
	static const enum define_kind order[] = { DEFINE_PART, DEFINE_MODEL, DEFINE_IMPLEMENTER };
	const struct tree *tree = checker->tree;
	struct index covered = { .exact = true };

	for (size_t i = 0; tree->tools.file && i < ARRAY_SIZE(order); i++) {
		vec_each(define, &tree->kernel.defines) {
			if (define->kind != order[i] || !is_lacking(tree, define) ||
			    index_get(&covered, define->name))
				continue;
			if (former_part(tree, define))
				report_renamed(checker, define, former_part(tree, define));
			else
				report_gap(checker, define, &covered);
		}
	}
}

void check_copy_extras(struct checker *checker)
{
	const struct tree *tree = checker->tree;

	vec_each(part, &tree->tools.defines)
		if (part->kind == DEFINE_PART && part->midr && !part->repeats &&
		    !header_find(&tree->kernel, part->name) &&
		    !header_find_core(&tree->kernel, DEFINE_PART, part->midr))
			report(checker, RULE_TOOLS_COPY_AHEAD, place_position(part->place),
			       part->name, "%s is in the tools copy only", part->name)
				->cpu = core_of_model(checker->db, part->midr);
}

static void report_undefined(struct checker *checker, struct macro_use use)
{
	const struct tree *tree = checker->tree;
	const struct define *original = header_find(&tree->kernel, use.name);
	const struct cpu *cpu = index_get(&checker->db->cpus_by_macro, use.name);
	struct drift *drift = report(
		checker, RULE_UNDEFINED_MACRO, place_position(use.place), use.name,
		"%s is not defined in " TOOLS_HEADER_PATH ", so perf does not build%s", use.name,
		original || cpu ? "" : hint_from(checker, &tree->tools.by_name, use.name));

	drift->cpu = cpu;
	drift->advice = "define the macro in the tools copy";
	if (original)
		mend_by_copying(checker, drift, original);
	else if (cpu && cpu->model_macro && !strcmp(cpu->model_macro, use.name))
		drift->mend = MEND_DEFINE_CORE;
}

void check_macro_uses(struct checker *checker)
{
	const struct tree *tree = checker->tree;
	struct index seen = { .exact = true };

	if (!tree->tools.file)
		return;
	vec_each(use, &tree->spe_uses)
		if (!header_find(&tree->tools, use.name) && !header_find(&tree->spe, use.name) &&
		    !index_add(&seen, use.name, use.name))
			report_undefined(checker, use);
}
