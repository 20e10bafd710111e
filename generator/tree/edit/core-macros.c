// SPDX-License-Identifier: MIT
/* Which of a tree's macros are a given core's, and whether they say what the database says. */
#include <string.h>

#include "generator/tree/check/rules.h"
#include "generator/tree/edit/editor.h"

const char *core_macro(const struct cpu *cpu, enum define_kind kind)
{
	if (kind == DEFINE_IMPLEMENTER)
		return cpu->implementer->macro;
	return kind == DEFINE_PART ? cpu->part_macro : cpu->model_macro;
}

uint32_t core_value(const struct cpu *cpu, enum define_kind kind)
{
	if (kind == DEFINE_IMPLEMENTER)
		return cpu->implementer->id;
	return kind == DEFINE_PART ? cpu->part : midr_model(cpu_midr(cpu));
}

static bool has_core_number(const struct define *define, const struct cpu *cpu)
{
	if (define->kind == DEFINE_IMPLEMENTER)
		return define->understood && define->value == cpu->implementer->id;
	return midr_model(define->midr) == midr_model(cpu_midr(cpu));
}

/* The database's core of that macro name, if it is not this one. */
static const struct cpu *other_owner(const struct editor *editor, const struct define *define,
				     const struct cpu *cpu)
{
	const struct cpu *owner = index_get(&editor->db->cpus_by_macro, define->name);

	return owner == cpu ? NULL : owner;
}

const struct define *core_define(const struct editor *editor, const struct header *header,
				 const struct cpu *cpu, enum define_kind kind)
{
	const char *name = core_macro(cpu, kind);

	if (name && header_find(header, name))
		return header_find(header, name);
	vec_each(define, &header->defines)
		if (define->kind == kind && has_core_number(define, cpu) &&
		    !other_owner(editor, define, cpu))
			return define;
	return NULL;
}

static const char *disagreement(const struct editor *editor, const struct define *define,
				const struct cpu *cpu, enum define_kind kind)
{
	const struct cpu *owner = other_owner(editor, define, cpu);
	const char *name = core_macro(cpu, kind);
	uint32_t value = core_value(cpu, kind);

	if (name && !strcmp(define->name, name) && define->understood && define->value != value)
		return arena_printf("%s is %s here, and %s in the database", name,
				    define_value_text(kind, define->value),
				    define_value_text(kind, value));
	/* One that only lacks a macro may be whole once that has been added. */
	if (name && !strcmp(define->name, name) && !define->understood && !define->missing)
		return arena_printf("the value of %s is not understood", name);
	if (owner && define->kind == DEFINE_PART && kind == DEFINE_PART &&
	    has_core_number(define, cpu) && !has_core_number(define, owner))
		return arena_printf("%s has the part number that the database gives %s",
				    define->name, cpu->name);
	return NULL;
}

static void leave_out(struct findings *remarks, struct position at, const char *reason,
		      const struct cpu *cpu)
{
	findings_error(remarks, "conflict", at, "%s; %s is left out until a person settles that",
		       reason, cpu->name);
}

bool core_conflicts(const struct editor *editor, const struct cpu *cpu, struct findings *remarks)
{
	const struct tree *tree = editor->tree;
	const struct header *headers[] = { &tree->kernel, &tree->tools, &tree->spe };
	size_t earlier = remarks->count;

	for (size_t i = 0; i < ARRAY_SIZE(headers); i++) {
		vec_each(define, &headers[i]->defines) {
			const char *reason = NULL;

			for (enum define_kind kind = DEFINE_IMPLEMENTER;
			     !reason && kind <= DEFINE_MODEL; kind++)
				reason = disagreement(editor, define, cpu, kind);
			if (reason)
				leave_out(remarks, place_position(define->place), reason, cpu);
		}
	}
	vec_each(clash, &editor->clashes)
		if (clash->cpu == cpu_primary(cpu))
			leave_out(remarks, clash->finding.at, clash->finding.message, cpu);
	return remarks->count > earlier;
}
