// SPDX-License-Identifier: MIT
#include "generator/model/midr.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "generator/base/arena.h"

bool midr_parse(const char *text, uint32_t *midr)
{
	bool prefixed = !strncasecmp(text, "0x", 2);
	const char *digits = prefixed ? text + 2 : text;
	size_t length = strspn(digits, "0123456789abcdefABCDEF");
	uint64_t value = strtoull(digits, NULL, 16);

	/* Without its 0x, anything shorter could be a name, such as "a510". */
	if (digits[length] || length < (prefixed ? 5 : 8) || value > UINT32_MAX || value <= 0xffff)
		return false;
	*midr = (uint32_t)value;
	return true;
}

/* Reads "r1" or "p2", and returns what follows. */
static const char *release_field(const char *text, char letter, uint32_t *release)
{
	unsigned long field;
	char *end;

	if (!text || tolower((unsigned char)text[0]) != letter || !isdigit((unsigned char)text[1]))
		return NULL;
	field = strtoul(text + 1, &end, 10);
	*release = *release << 4 | (uint32_t)field;
	return field <= 0xf ? end : NULL;
}

bool release_parse(const char *text, uint32_t *release)
{
	*release = 0;
	text = release_field(release_field(text, 'r', release), 'p', release);
	return text && !*text;
}

const char *release_text(uint32_t release)
{
	return arena_printf("r%up%u", release >> 4, release & 0xf);
}
