// SPDX-License-Identifier: MIT
/* What each #define means. */
#include "generator/tree/read/definition.h"

#include <string.h>

#include "generator/base/arena.h"
#include "generator/base/text.h"

struct scope {
	const struct header *header, *outer;
	unsigned int depth;
};

static bool is_helper(const char *name)
{
	return ends_with(name, "_MASK") || ends_with(name, "_SHIFT") || strstr(name, "_ERRAT");
}

enum define_kind define_kind_of(const char *name)
{
	if (is_helper(name))
		return DEFINE_OTHER;
	if (strstr(name, "_CPU_IMP_"))
		return DEFINE_IMPLEMENTER;
	if (strstr(name, "_CPU_PART_"))
		return DEFINE_PART;
	return starts_with(name, "MIDR_") ? DEFINE_MODEL : DEFINE_OTHER;
}

static void evaluate(struct scope *scope, struct define *define);

static struct define *find(void *context, const char *name)
{
	struct scope *scope = context;
	struct define *define = scope->outer ? index_get(&scope->outer->by_name, name) : NULL;

	if (!define)
		define = index_get(&scope->header->by_name, name);
	if (define)
		evaluate(scope, define);
	return define;
}

/* Use in MIDR_CPU_MODEL() shows what a macro is, whatever its name. */
static void learn_from_model(struct define *model, const struct c_evaluation *evaluation)
{
	struct define *implementer = evaluation->implementer, *part = evaluation->part;

	model->kind = DEFINE_MODEL;
	model->implementer = implementer;
	model->part = part;
	if (implementer && implementer->kind == DEFINE_OTHER)
		implementer->kind = DEFINE_IMPLEMENTER;
	if (part && part->kind == DEFINE_OTHER)
		part->kind = DEFINE_PART;
}

static void evaluate(struct scope *scope, struct define *define)
{
	struct definition *definition = (struct definition *)define;
	struct c_evaluation evaluation = { .find = find, .context = scope };

	if (definition->visited || scope->depth == MAX_NESTING)
		return;
	definition->visited = true;
	scope->depth++;
	define->understood = c_evaluate(&evaluation, definition->body, &define->value);
	scope->depth--;
	define->missing = evaluation.missing;
	if (evaluation.builds_model && !is_helper(define->name) && define->kind != DEFINE_PART)
		learn_from_model(define, &evaluation);
	if (define->kind == DEFINE_MODEL && define->understood &&
	    (define->value >> 16 & 0xf) == 0xf)
		define->midr = midr_model(define->value);
}

/* ARM_CPU_IMP_QCOM for QCOM_CPU_PART_KRYO. */
static const struct define *implementer_by_prefix(struct scope *scope, const char *part)
{
	const char *infix = strstr(part, "_CPU_PART_");

	if (!infix)
		return NULL;
	return find(scope, arena_printf("ARM_CPU_IMP_%.*s", (int)(infix - part), part));
}

/* A model's word counts before the prefix: vendor trees call Qualcomm's parts ARM_CPU_PART_*. */
static void identify_part(struct scope *scope, struct define *part, const struct define *model)
{
	const struct define *implementer =
		model ? model->implementer : implementer_by_prefix(scope, part->name);

	part->implementer = implementer;
	if (!part->understood || part->value > 0xfff)
		return;
	if (model)
		part->midr = midr_make(midr_implementer(model->midr), part->value, 0);
	else if (implementer && implementer->understood && implementer->value <= 0xff)
		part->midr = midr_make(implementer->value, part->value, 0);
}

void evaluate_header(struct header *header, const struct header *outer)
{
	struct scope scope = { header, outer, 0 };
	struct index models_by_part = { .exact = true };

	vec_each(define, &header->defines) {
		evaluate(&scope, define);
		if (define->midr && define->part)
			index_add(&models_by_part, define->part->name, define);
	}
	vec_each(define, &header->defines)
		if (define->kind == DEFINE_PART)
			identify_part(&scope, define, index_get(&models_by_part, define->name));
}

bool evaluate_after(const struct header *header, const struct header *outer, struct cursor tokens,
		    uint32_t *value, const char **missing)
{
	struct scope scope = { header, outer, 0 };
	struct c_evaluation evaluation = { .find = find, .context = &scope };
	bool understood = c_evaluate(&evaluation, tokens, value);

	if (evaluation.missing)
		*missing = evaluation.missing;
	return understood;
}
