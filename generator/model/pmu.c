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
