// SPDX-License-Identifier: MIT
/* Rules on which core or implementer a macro stands for, by its name and by its value. */
#include <string.h>

#include "generator/base/arena.h"
#include "generator/tree/check/defines.h"

static const struct implementer *implementer_by_macro(const struct database *db, const char *name)
{
	vec_each(implementer, &db->implementers)
		if (!strcmp(implementer->macro, name))
			return implementer;
	return NULL;
}

/* The core that the macro names: as the database spells it, or as "..._CPU_PART_" and a name. */
static const struct cpu *named_core(const struct database *db, const struct define *define)
{
	const struct cpu *cpu = index_get(&db->cpus_by_macro, define->name);
	const char *mark = define->kind == DEFINE_PART ? "_CPU_PART_" : "MIDR_";
	const char *tail = cpu ? NULL : strstr(define->name, mark);

	if (!tail)
		return cpu;
	cpu = cpu_by_name(db, tail + strlen(mark));
	return cpu && cpu->implementer->id == midr_implementer(define->midr) ? cpu : NULL;
}

/* Whether the model is built from the core's own macros, whose values are checked by themselves. */
static bool is_built_rightly(const struct database *db, const struct define *model,
			     const struct cpu *cpu)
{
	const struct cpu *part = model->part ? named_core(db, model->part) : NULL;

	return part && model->implementer &&
	       midr_model(cpu_midr(part)) == midr_model(cpu_midr(cpu)) &&
	       !strcmp(model->implementer->name, cpu->implementer->macro);
}

static void check_core_value(struct checker *checker, const struct define *define)
{
	const struct database *db = checker->db;
	const struct cpu *cpu = named_core(db, define);
	bool is_part = define->kind == DEFINE_PART;

	if (!cpu)
		return;

	uint32_t right = is_part ? cpu->part : midr_model(cpu_midr(cpu));

	if (right == (is_part ? define->value : define->midr) ||
	    (!is_part && is_built_rightly(db, define, cpu)))
		return;

	const struct cpu *other = define->midr ? core_of_model(db, define->midr) : NULL;

	dispute(checker, RULE_WRONG_VALUE, define, "%s is %s%s, but %s is %s", define->name,
		value_of(define), other ? arena_printf(", which is %s", other->name) : "",
		cpu->name, define_value_text(define->kind, right))
		->cpu = cpu;
}

static void check_value(struct checker *checker, const struct header *header,
			const struct define *define)
{
	const struct implementer *implementer;

	(void)header;
	if (!define->understood)
		return;
	if (define->kind != DEFINE_IMPLEMENTER) {
		check_core_value(checker, define);
		return;
	}
	implementer = implementer_by_macro(checker->db, define->name);
	if (implementer && implementer->id != define->value)
		dispute(checker, RULE_WRONG_VALUE, define, "%s is %s, but %s is %s", define->name,
			value_of(define), implementer->name,
			define_value_text(define->kind, implementer->id));
}

void check_values(struct checker *checker)
{
	for_each_define(checker, check_value);
}

static void report_other_name(struct checker *checker, const struct define *define,
			      const char *owner)
{
	report(checker, RULE_OTHER_NAME, place_position(define->place), define->name,
	       "%s is the tree's own name for %s", define->name, owner);
}

static void identify_implementer(struct checker *checker, const struct define *define)
{
	const struct implementer *owner = implementer_by_id(checker->db, define->value);

	if (implementer_by_macro(checker->db, define->name))
		return;
	if (owner)
		report_other_name(checker, define, owner->name);
	else
		report(checker, RULE_UNKNOWN_CORE, place_position(define->place), define->name,
		       "the database has no implementer %s (%s)", value_of(define), define->name);
}

static void report_clash(struct checker *checker, const struct define *define,
			 const struct cpu *owner, const struct define *rival)
{
	const char *macro = rival ? arena_printf("%s at line %u", rival->name, rival->place.line) :
				    owner->part_macro;

	dispute(checker, RULE_PART_CLASH, define, "%s is %s, which belongs to %s", define->name,
		value_of(define), owner ? arena_printf("%s (%s)", owner->name, macro) : macro)
		->cpu = owner;
}

/* Another macro of the same kind for the same MIDR. */
static const struct define *rival_of(const struct header *header, const struct define *define,
				     bool earlier_only)
{
	vec_each(other, &header->defines) {
		if (other == define && earlier_only)
			break;
		if (other->kind == define->kind && other->midr == define->midr &&
		    strcmp(other->name, define->name) != 0)
			return other;
	}
	return NULL;
}

static bool names_core(const struct database *db, const struct define *define,
		       const struct cpu *cpu)
{
	const struct cpu *named = named_core(db, define);

	return named && midr_model(cpu_midr(named)) == midr_model(cpu_midr(cpu));
}

/* Whether the macro, or the other one of its pair of part and model, bears a name of the core. */
static bool pair_names_core(const struct database *db, const struct header *header,
			    const struct define *define, const struct cpu *cpu)
{
	bool has_twin = false;

	if (names_core(db, define, cpu))
		return true;
	vec_each(model, &header->defines) {
		if (model->part == define && names_core(db, model, cpu))
			return true;
		has_twin |= model->part == define->part && model->midr == define->midr &&
			    strcmp(model->name, define->name) != 0;
	}
	/* A second model on one part is a line that was copied and half changed. */
	return define->part && !has_twin && names_core(db, define->part, cpu);
}

static void identify_core(struct checker *checker, const struct header *header,
			  const struct define *define)
{
	const struct database *db = checker->db;
	const struct cpu *owner = core_of_model(db, define->midr);
	const struct define *rival = rival_of(header, define, !owner);
	bool is_alias = header_find(header, define->body);
	bool has_part = define->kind == DEFINE_MODEL && define->part;

	if (has_part && !named_core(db, define->part) && !(rival && rival->part == define->part))
		return; /* the part has the finding */
	if (owner && (is_alias || pair_names_core(db, header, define, owner)))
		report_other_name(checker, define, owner->name);
	else if (owner || (rival && !is_alias))
		report_clash(checker, define, owner, rival);
	else if (!is_alias)
		report(checker, RULE_UNKNOWN_CORE, place_position(define->place), define->name,
		       "the database has no core with MIDR 0x%08x (%s)", define->midr, define->name)
			->advice =
			arena_printf("'cpudb new NAME --midr 0x%08x' adds it", define->midr);
}

/* Whether a file that is checked earlier has the same macro, and so the finding. */
static bool is_copy(const struct tree *tree, const struct define *define)
{
	const struct define *original = header_find(&tree->kernel, define->name);

	if (!original)
		original = header_find(&tree->tools, define->name);
	return original && original != define && original->value == define->value;
}

static void check_identity(struct checker *checker, const struct header *header,
			   const struct define *define)
{
	if (!define->understood || index_get(&checker->db->cpus_by_macro, define->name) ||
	    index_get(&checker->disputed, define->name) || is_copy(checker->tree, define))
		return;
	if (define->kind == DEFINE_IMPLEMENTER)
		identify_implementer(checker, define);
	else if (define->midr)
		identify_core(checker, header, define);
	else
		dispute(checker, RULE_NOT_UNDERSTOOD, define,
			"cannot tell which core %s (%s) means", define->name, value_of(define));
}

void check_identities(struct checker *checker)
{
	for_each_define(checker, check_identity);
}
