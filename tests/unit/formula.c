// SPDX-License-Identifier: MIT
#include <math.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#include <cmocka.h>

#include "generator/base/arena.h"
#include "generator/formula/formula.h"

#define N2_R0P0 0x410fd490
#define V2_R0P0 0x410fd4f0

/* A core with five slots, and the events A, B and C at the codes 2, 3 and 0x1c0. */
static struct formula_scope *new_scope(void)
{
	static const struct event events[] = {
		{ .name = "A", .code = 2 },
		{ .name = "B", .code = 3 },
		{ .name = "C", .code = 0x1c0 },
		{ .name = "CPU_CYCLES", .code = 0x11 },
	};
	struct formula_scope *scope = arena_new(struct formula_scope);
	struct event_set *set = arena_new(struct event_set);

	set->name = "acme";
	for (size_t i = 0; i < ARRAY_SIZE(events); i++)
		index_add(&set->events_by_name, events[i].name, &events[i]);
	*scope = (struct formula_scope){ .set = set, .slots = 5 };
	return scope;
}

static struct metric *add_metric(const struct formula_scope *scope, const char *name,
				 const char *formula)
{
	struct event_set *set = (struct event_set *)scope->set;
	struct metric *metric = arena_new(struct metric);

	*metric = (struct metric){ .name = name, .formula = formula, .formula_at.file = "test" };
	vec_push(&set->metrics, metric);
	index_add(&set->metrics_by_name, name, metric);
	return metric;
}

static struct scoped_metric alone(const char *formula)
{
	struct formula_scope *scope = new_scope();

	return (struct scoped_metric){ scope, add_metric(scope, "m", formula) };
}

static double code_as_count(const struct term *term, void *context)
{
	(void)context;
	return term->kind == TERM_CODE ? (double)term->code : NAN;
}

static double value_of(struct scoped_metric scoped, uint32_t midr)
{
	struct evaluation evaluation = { scoped.scope, midr, .count = code_as_count };

	return metric_evaluate(&evaluation, scoped.metric);
}

static void values_follow_perf(void **state)
{
	static const struct {
		const char *formula;
		double value;
	} cases[] = {
		{ "1 + 2 * 3", 7 },
		{ "8 - 4 - 2", 2 },
		{ "8 / 4 / 2", 1 },
		{ "-a * -B", 6 },
		{ "-A + B", 1 },
		{ "1e3 + .5 + 2. + 25e-2", 1002.75 },
		{ "7.9 % 4", 3 },
		{ "1 + 1 < 3", 1 },
		{ "1 | 1 ^ 1", 1 },
		{ "1 ^ 1 & 0", 1 },
		{ "min(A, B) + max(A, B) * 10", 32 },
		{ "d_ratio(A, 0) + d_ratio(B, A)", 1.5 },
		{ "1 if 0 else 2 if A > 1 else 3", 2 },
		{ "A if 1 else MISSING", 2 },
		{ "has_event(A) + 2 * has_event(MISSING)", 1 },
		{ "#slots * #SLOTS", 25 },
		{ "armv8_pmuv3_0@event\\=0x1010@ - r1000", 16 },
		{ "armv8_pmuv3_0@c@ + cycles", 0x1c0 + 0x11 },
		{ "\tA\r\n+ B ", 5 },
	};

	(void)state;
	for (size_t i = 0; i < ARRAY_SIZE(cases); i++)
		if (value_of(alone(cases[i].formula), V2_R0P0) != cases[i].value)
			fail_msg("%s", cases[i].formula);
}

static void unknown_spreads(void **state)
{
	static const char *const formulas[] = {
		"0 * MISSING", "min(A, MISSING)", "A / (B - 3)", "A % 0", "1 if MISSING else 2",
	};

	(void)state;
	for (size_t i = 0; i < ARRAY_SIZE(formulas); i++)
		assert_true(isnan(value_of(alone(formulas[i]), V2_R0P0)));
}

static void errors_give_the_character(void **state)
{
	static const char *const cases[][2] = {
		{ "", "expected a name, a number or '(' but found the end at character 1" },
		{ "(A + B", "expected ')' but found the end at character 7" },
		{ "A B", "expected an operator but found 'B' at character 3" },
		{ "A >= B", "expected a name, a number or '(' but found '=' at character 4" },
		{ "A if B", "expected 'else' but found the end at character 7" },
		{ "min(A)", "expected ',' but found ')' at character 6" },
		{ "1e999", "a number that is too large at character 1" },
		{ "strcmp_cpuid_str(n2)",
		  "expected a MIDR such as 0x410fd493 but found 'n2' at character 18" },
	};
	const char *error;

	(void)state;
	for (size_t i = 0; i < ARRAY_SIZE(cases); i++) {
		assert_null(formula_parse(cases[i][0], &error));
		assert_string_equal(error, cases[i][1]);
	}
}

static const char *repeated(const char *piece, size_t count)
{
	char *text = arena_alloc(strlen(piece) * count + 2), *end = text;

	while (count--)
		end = stpcpy(end, piece);
	*end = 'A';
	return text;
}

static void limits_are_refused(void **state)
{
	static const char *const pieces[] = { "(", "-", "A+", "min(", "1 if A else " };
	const char *error;

	(void)state;
	for (size_t i = 0; i < ARRAY_SIZE(pieces); i++) {
		assert_null(formula_parse(repeated(pieces[i], 1000), &error));
		assert_non_null(strstr(error, "more than 256 levels"));
	}
	assert_non_null(formula_parse(repeated("A+", MAX_FORMULA_DEPTH), &error));
	assert_null(formula_parse(repeated(" ", MAX_FORMULA_LENGTH), &error));
	assert_string_equal(error, "more than 16384 characters");
}

static enum agreement compare(const char *a, const char *b)
{
	return metrics_compare(alone(a), alone(b), N2_R0P0, UINT8_MAX, NULL);
}

static void comparison_is_by_meaning(void **state)
{
	struct scoped_metric scaled = alone("A / B");

	(void)state;
	assert_int_equal(compare("100 * (A / (#slots * B))", "((a / b) / 5) * 100"), METRICS_AGREE);
	assert_int_equal(compare("C - A", "pmu@event\\=0x1c0@ - r2"), METRICS_AGREE);
	assert_int_equal(compare("A * 3 / B", "A * 4 / B"), METRICS_DIFFER);
	assert_int_equal(compare("A * B + 1", "A * B + 2"), METRICS_DIFFER);
	assert_int_equal(compare("A / 1e9", "A / 1.0001e9"), METRICS_DIFFER);
	assert_int_equal(compare("A - B", "B - A"), METRICS_DIFFER);
	assert_int_equal(compare("max(A - B, 0)", "A - B"), METRICS_DIFFER);
	assert_int_equal(compare("A:k", "A"), METRICS_DIFFER);
	assert_int_equal(compare("A +", "A"), METRICS_BROKEN);
	assert_int_equal(compare("m + 1", "A"), METRICS_BROKEN);
	((struct metric *)scaled.metric)->scale = 100;
	assert_int_equal(metrics_compare(scaled, alone("100 * A / B"), N2_R0P0, 0, NULL),
			 METRICS_AGREE);
}

static void comparison_visits_each_revision(void **state)
{
	const char *format =
		"A if strcmp_cpuid_str(0x%x) | strcmp_cpuid_str(0x410fd490) ^ 1 else A - B";
	struct earlier_formula earlier = { .before = 0x03, .formula = "A - B" };
	struct scoped_metric ours = alone("A"), right = alone(arena_printf(format, 0x410fd493));
	uint32_t release;

	(void)state;
	assert_int_equal(metrics_compare(ours, right, V2_R0P0, UINT8_MAX, NULL), METRICS_AGREE);
	vec_push(&((struct metric *)ours.metric)->earlier, &earlier);
	assert_int_equal(metrics_compare(ours, right, N2_R0P0, UINT8_MAX, NULL), METRICS_AGREE);
	assert_int_equal(metrics_compare(ours, alone("A - B"), N2_R0P0, 0x02, NULL), METRICS_AGREE);
	assert_int_equal(metrics_compare(ours, alone("A - B"), N2_R0P0, UINT8_MAX, &release),
			 METRICS_DIFFER);
	assert_int_equal(release, 0x03);
	assert_int_equal(metrics_compare(ours, alone(arena_printf(format, 0x410fd492)), N2_R0P0,
					 UINT8_MAX, &release),
			 METRICS_DIFFER);
	assert_int_equal(release, 0x02);
}

/* Each metric names the next twice, which takes 2^length steps unless results are kept. */
static struct scoped_metric doubling_chain(unsigned int length)
{
	struct formula_scope *scope = new_scope();

	for (unsigned int i = 1; i < length; i++)
		add_metric(scope, arena_printf("m%u", i), arena_printf("m%u + m%u", i + 1, i + 1));
	add_metric(scope, arena_printf("m%u", length), "A");
	return (struct scoped_metric){ scope, scope->set->metrics.items[0] };
}

static void chains_of_metrics_are_bounded(void **state)
{
	struct scoped_metric longest = doubling_chain(MAX_METRIC_DEPTH);
	struct findings findings = { 0 };

	(void)state;
	metrics_check(longest.scope, &findings);
	assert_int_equal(findings.count, 0);
	assert_true(value_of(longest, V2_R0P0) == 0x1p32);
	for (unsigned int length = MAX_METRIC_DEPTH + 1; length < 100000; length *= 50) {
		struct scoped_metric too_long = doubling_chain(length);

		findings.count = 0;
		metrics_check(too_long.scope, &findings);
		assert_true(findings.count > 0);
		assert_true(isnan(value_of(too_long, V2_R0P0)));
	}
}

static const char *term_name(const struct term *term, void *context)
{
	(void)context;
	return term->name;
}

static void printing_suits_perfs_build(void **state)
{
	static const char *const cases[][2] = {
		{ "((a*b)/(c*d))", "a * b / (c * d)" },
		{ "a-(b-c)-(d*e)", "a - (b - c) - d * e" },
		{ "-a*-(b+c)", "(0 - a) * (0 - (b + c))" },
		{ "a<b&c>d|e", "((a < b) & (c > d)) | e" },
		{ "1e-3*a+007+2.50e9", "0.001 * a + 7 + 2500000000" },
		{ "a if b else c if d else e", "a if b else (c if d else e)" },
		{ "min(a,b+1) if has_event(a) else NaN", "min(a, b + 1) if has_event(a) else NaN" },
		{ "strcmp_cpuid_str(0x00000000410FD493)", "strcmp_cpuid_str(0x410fd493)" },
	};
	const char *error;

	(void)state;
	for (size_t i = 0; i < ARRAY_SIZE(cases); i++)
		assert_string_equal(
			formula_text(formula_parse(cases[i][0], &error), term_name, NULL),
			cases[i][1]);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(values_follow_perf),
		cmocka_unit_test(unknown_spreads),
		cmocka_unit_test(errors_give_the_character),
		cmocka_unit_test(limits_are_refused),
		cmocka_unit_test(comparison_is_by_meaning),
		cmocka_unit_test(comparison_visits_each_revision),
		cmocka_unit_test(printing_suits_perfs_build),
		cmocka_unit_test(chains_of_metrics_are_bounded),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
