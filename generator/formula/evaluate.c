// SPDX-License-Identifier: MIT
/* Works out a metric's value. NAN stands for "unknown", and spreads to all that depends on it. */
#include <math.h>

#include "generator/base/arena.h"
#include "generator/formula/expression.h"

/* Kept for each metric, so that one that is named many times is parsed and worked out once. */
struct result {
	const char *text;
	const struct formula *formula;
	unsigned int round; /* one more than the round that the value belongs to */
	bool in_progress;
	double value;
};

/* Whether the core is at the release or past it. */
static bool has_reached(struct evaluation *evaluation, uint32_t release)
{
	if (midr_release(evaluation->midr) >= release)
		return true;
	if (!evaluation->next_release || release < evaluation->next_release)
		evaluation->next_release = release;
	return false;
}

static bool cpuid_at_least(struct evaluation *evaluation, uint32_t midr)
{
	return midr_implementer(midr) == midr_implementer(evaluation->midr) &&
	       midr_part(midr) == midr_part(evaluation->midr) &&
	       has_reached(evaluation, midr_release(midr));
}

static double term_value(struct evaluation *evaluation, const struct term *term)
{
	const struct formula_scope *scope = evaluation->scope;
	const struct metric *metric = scope_metric(scope, term);
	const struct event *event = scope_event(scope, term);
	struct term resolved = *term;

	if (metric)
		return metric_evaluate(evaluation, metric);
	if (scope->slots && term_is_slots(term))
		return scope->slots;
	if (event) {
		resolved.kind = TERM_CODE;
		resolved.code = event->code;
		resolved.name = event->name;
	}
	return evaluation->count(&resolved, evaluation->context);
}

static double apply(enum operation operation, double a, double b)
{
	if (isnan(a) || isnan(b))
		return NAN;
	switch (operation) {
	case OP_OR:
		return a != 0 || b != 0;
	case OP_XOR:
		return (a != 0) != (b != 0);
	case OP_AND:
		return a != 0 && b != 0;
	case OP_LESS:
		return a < b;
	case OP_GREATER:
		return a > b;
	case OP_ADD:
		return a + b;
	case OP_SUBTRACT:
		return a - b;
	case OP_MULTIPLY:
		return a * b;
	case OP_DIVIDE:
		return b != 0 ? a / b : NAN;
	case OP_REMAINDER:
		return fmod(trunc(a), trunc(b));
	case OP_MIN:
		return fmin(a, b);
	case OP_MAX:
		return fmax(a, b);
	default:
		return b != 0 ? a / b : 0;
	}
}

static double evaluate(struct evaluation *evaluation, const struct expression *expression);

static double select_value(struct evaluation *evaluation, const struct expression *const *operands)
{
	double condition = evaluate(evaluation, operands[1]);

	if (!isnan(condition))
		return evaluate(evaluation, operands[condition != 0 ? 0 : 2]);
	/* Either side may be needed, so the caller hears of the events of both. */
	evaluate(evaluation, operands[0]);
	evaluate(evaluation, operands[2]);
	return NAN;
}

static double evaluate(struct evaluation *evaluation, const struct expression *expression)
{
	double first;

	switch (expression->operation) {
	case OP_NUMBER:
		return expression->number;
	case OP_TERM:
		return term_value(evaluation, expression->term);
	case OP_HAS_EVENT:
		return expression->term->kind != TERM_NAME ||
		       scope_event(evaluation->scope, expression->term);
	case OP_SOURCE_COUNT:
		return 1;
	case OP_CPUID_AT_LEAST:
		return cpuid_at_least(evaluation, expression->midr);
	case OP_NEGATE:
		return -evaluate(evaluation, expression->operands[0]);
	case OP_SELECT:
		return select_value(evaluation, expression->operands);
	default:
		first = evaluate(evaluation, expression->operands[0]);
		return apply(expression->operation, first,
			     evaluate(evaluation, expression->operands[1]));
	}
}

static struct result *result_for(struct evaluation *evaluation, const struct metric *metric)
{
	const char *text = metric_formula(metric, midr_release(evaluation->midr)), *error;
	struct result *result = index_get(&evaluation->results, metric->name);

	if (!result) {
		result = arena_new(struct result);
		index_add(&evaluation->results, metric->name, result);
	}
	if (result->text != text) {
		result->text = text;
		result->formula = text ? formula_parse(text, &error) : NULL;
	}
	vec_each(earlier, &metric->earlier)
		has_reached(evaluation, earlier->before);
	return result;
}

double metric_evaluate(struct evaluation *evaluation, const struct metric *metric)
{
	struct result *result = result_for(evaluation, metric);

	if (!result->formula || result->in_progress || evaluation->depth >= MAX_METRIC_DEPTH) {
		evaluation->broken = true;
		return NAN;
	}
	if (result->round != evaluation->round + 1) {
		result->in_progress = true;
		evaluation->depth++;
		result->value = evaluate(evaluation, result->formula->root);
		evaluation->depth--;
		result->in_progress = false;
		result->round = evaluation->round + 1;
	}
	return result->value;
}

void evaluation_restart(struct evaluation *evaluation)
{
	evaluation->round++;
}

double metric_scaled(const struct metric *metric, double value)
{
	return metric->scale ? value * metric->scale : value;
}
