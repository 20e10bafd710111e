// SPDX-License-Identifier: MIT
/* Decides whether two formulas mean the same, by trying them on made-up counts. */
#include <ctype.h>
#include <math.h>
#include <string.h>

#include "common/hash.h"
#include "generator/formula/formula.h"

#define TRIALS 16
/* Far above rounding error, and far below the effect of any constant that people write. */
#define TOLERANCE 1e-8

/* The finaliser of SplitMix64. */
static uint64_t mix(uint64_t state, uint64_t value)
{
	state += value + GOLDEN_RATIO;
	state = (state ^ state >> 30) * 0xbf58476d1ce4e5b9;
	state = (state ^ state >> 27) * 0x94d049bb133111eb;
	return state ^ state >> 31;
}

static uint64_t mix_text(uint64_t state, const char *text)
{
	for (; *text; text++)
		state = mix(state, (uint64_t)tolower((unsigned char)*text));
	return state;
}

/* From 1 to 4096, even in the logarithm, so that both sides of a min() or a test are reached. */
static double random_count(const struct term *term, void *trial)
{
	uint64_t state = mix(0, *(const unsigned int *)trial);

	state = term->kind == TERM_CODE ? mix(state, term->code) : mix_text(state, term->name);
	state = mix_text(state, term->modifiers);
	return exp2(12 * ldexp((double)(state >> 11), -53));
}

static bool same_value(double a, double b)
{
	if (!isfinite(a) || !isfinite(b))
		return !isfinite(a) && !isfinite(b);
	return fabs(a - b) <= TOLERANCE * fmax(fabs(a), fabs(b));
}

struct side {
	const struct metric *metric;
	struct evaluation evaluation;
};

static double try_side(struct side *side)
{
	evaluation_restart(&side->evaluation);
	return metric_evaluate(&side->evaluation, side->metric);
}

static bool is_percentage(const struct metric *metric)
{
	return metric->unit && (*metric->unit == '%' || strcasestr(metric->unit, "percent"));
}

static bool agree_at(struct side *a, struct side *b, uint32_t midr, unsigned int *trial)
{
	/* A ratio may be shown as a percentage, but two percentages must show the same figure. */
	bool same = !is_percentage(a->metric) || !is_percentage(b->metric);
	bool same_when_scaled = true;

	a->evaluation.midr = b->evaluation.midr = midr;
	a->evaluation.next_release = b->evaluation.next_release = 0;
	for (*trial = 0; *trial < TRIALS; ++*trial) {
		double x = try_side(a), y = try_side(b);

		same &= same_value(x, y);
		same_when_scaled &=
			same_value(metric_scaled(a->metric, x), metric_scaled(b->metric, y));
	}
	return same || same_when_scaled;
}

static struct side side_of(struct scoped_metric scoped, unsigned int *trial)
{
	return (struct side){
		.metric = scoped.metric,
		.evaluation = { .scope = scoped.scope, .count = random_count, .context = trial },
	};
}

enum agreement metrics_compare(struct scoped_metric a, struct scoped_metric b, uint32_t midr,
			       uint32_t last_release, uint32_t *release)
{
	unsigned int trial;
	struct side first = side_of(a, &trial), second = side_of(b, &trial);
	uint32_t at = midr_release(midr);

	do {
		bool agree =
			agree_at(&first, &second,
				 midr_make(midr_implementer(midr), midr_part(midr), at), &trial);
		uint32_t next = second.evaluation.next_release;

		if (first.evaluation.broken || second.evaluation.broken)
			return METRICS_BROKEN;
		if (!agree) {
			if (release)
				*release = at;
			return METRICS_DIFFER;
		}
		at = first.evaluation.next_release;
		if (!at || (next && next < at))
			at = next;
	} while (at && at <= last_release);
	return METRICS_AGREE;
}
