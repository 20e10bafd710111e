// SPDX-License-Identifier: MIT
#include "generator/import/offer.h"

#include <ctype.h>
#include <string.h>

#include "generator/base/text.h"

#define MAX_SLUG 64

const char *slug(const char *text, const char *kept)
{
	char *start = lower_case(text), *end = start;

	for (const char *c = start; *c && end - start < MAX_SLUG; c++) {
		if (isalnum((unsigned char)*c))
			*end++ = *c;
		else if (end > start && isalnum((unsigned char)end[-1]))
			*end++ = strchr(kept, *c) ? *c : '-';
	}
	if (end > start && !isalnum((unsigned char)end[-1]))
		end--;
	*end = '\0';
	return *start ? start : "unnamed";
}
