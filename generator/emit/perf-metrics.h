/* SPDX-License-Identifier: MIT */
#ifndef GENERATOR_EMIT_PERF_METRICS_H
#define GENERATOR_EMIT_PERF_METRICS_H

#include "generator/emit/emit.h"

/* perf's build pastes text into C strings and comments as it is; this is safe there. */
const char *perf_text(const char *text);

/*
 * Whether that perf would compute the metric rightly on every core and revision that the set
 * serves. The others are left out.
 */
bool perf_can_compute(const struct event_set *set, const struct metric *metric,
		      const struct perf_dialect *dialect);

/* The entries of the set's metrics.json; the list may be empty. */
json_t *perf_metrics_json(const struct event_set *set, const struct perf_dialect *dialect);

#endif
