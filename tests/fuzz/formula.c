// SPDX-License-Identifier: MIT
/* Each line of the input is a formula, of the metrics a, b, c and so on. */
#include <string.h>

#include "generator/base/arena.h"
#include "generator/formula/formula.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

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
	}
	arena_reset();
	return 0;
}
