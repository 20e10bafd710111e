// SPDX-License-Identifier: MIT
#include "generator/model/pmu.h"

bool event_code_is_common(uint32_t code)
{
	return code <= 0x3f || (code >= 0x4000 && code <= 0x403f) ||
	       (code >= 0x8000 && code <= 0x8fff);
}

const char *metric_formula(const struct metric *metric, uint32_t release)
{
	vec_each(earlier, &metric->earlier)
		if (release < earlier->before)
			return earlier->formula;
	return metric->formula;
}

void event_set_add_event(struct event_set *set, struct event *event)
{
	if (!index_add(&set->events_by_name, event->name, event))
		vec_push(&set->events, event);
}

void event_set_add_metric(struct event_set *set, struct metric *metric)
{
	if (!index_add(&set->metrics_by_name, metric->name, metric))
		vec_push(&set->metrics, metric);
}
