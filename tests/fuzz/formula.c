// SPDX-License-Identifier: MIT
/* Each line of the input is a formula, of the metrics a, b, c and so on. */
#include <string.h>

#include "generator/base/arena.h"
#include "generator/formula/formula.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static const char *as_written(const struct term *term, void *text)
{
	return arena_strndup((const char *)text + term->offset, term->length);
}

/* Printing may add brackets and digits, and so pass a limit; it must not change the meaning. */
static void check_printing(struct scoped_metric scoped)
{
	const char *error, *text = scoped.metric->formula;
	const struct formula *formula = formula_parse(text, &error);
	struct metric printed = { .name = "printed" };

	if (!formula)
		return;
	printed.formula = formula_text(formula, as_written, (void *)text);
	if (!formula_parse(printed.formula, &error) && !strstr(error, "more than"))
		abort();
	if (metrics_compare(scoped, (struct scoped_metric){ scoped.scope, &printed }, 0x410fd490,
			    0xff, NULL) == METRICS_DIFFER)
		abort();
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	static const struct event event = { .name = "EVENT", .code = 0x11 };
	char *rest = arena_strndup((const char *)data, size), *line;
	struct event_set set = { .name = "fuzz" };
	struct formula_scope scope = { .set = &set, .slots = 5 };
	struct findings findings = { 0 };

	index_add(&set.events_by_name, event.name, &event);
	for (char name = 'a'; name <= 'h' && (line = strsep(&rest, "\n")); name++) {
		struct metric *metric = arena_new(struct metric);

		*metric = (struct metric){ .name = arena_strndup(&name, 1), .formula = line };
		vec_push(&set.metrics, metric);
		index_add(&set.metrics_by_name, metric->name, metric);
	}
	metrics_check(&scope, &findings);
	vec_each(metric, &set.metrics) {
		struct scoped_metric scoped = { &scope, metric };
		enum agreement agreement = metrics_compare(scoped, scoped, 0x410fd490, 0xff, NULL);

		if (agreement == METRICS_DIFFER || (agreement == METRICS_BROKEN && !findings.count))
			abort();
		check_printing(scoped);
	}
	arena_reset();
	return 0;
}
