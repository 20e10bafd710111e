// SPDX-License-Identifier: MIT
#include "common/cpu-set.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/macros.h"

bool cpu_set_has(const struct cpu_set *set, unsigned int cpu)
{
	return cpu < SYSFS_MAX_CPUS && set->words[cpu / 64] >> cpu % 64 & 1;
}

void cpu_set_add(struct cpu_set *set, unsigned long cpu)
{
	set->words[cpu / 64] |= UINT64_C(1) << cpu % 64;
}

unsigned int cpu_set_count(const struct cpu_set *set)
{
	unsigned int count = 0;

	for (size_t i = 0; i < ARRAY_SIZE(set->words); i++)
		count += (unsigned int)__builtin_popcountll(set->words[i]);
	return count;
}

struct cpu_set cpu_set_and(const struct cpu_set *a, const struct cpu_set *b)
{
	struct cpu_set both;

	for (size_t i = 0; i < ARRAY_SIZE(both.words); i++)
		both.words[i] = a->words[i] & b->words[i];
	return both;
}

unsigned int cpu_set_first(const struct cpu_set *set)
{
	unsigned int cpu = 0;

	while (cpu < SYSFS_MAX_CPUS && !cpu_set_has(set, cpu))
		cpu++;
	return cpu;
}

static bool parse_cpu(const char **text, unsigned long *cpu)
{
	char *end;

	*text += strspn(*text, " ");
	if (!isdigit((unsigned char)**text))
		return false;
	*cpu = strtoul(*text, &end, 10);
	*text = end;
	return *cpu < SYSFS_MAX_CPUS;
}

bool cpu_set_parse(struct cpu_set *set, const char *text)
{
	*set = (struct cpu_set){ 0 };
	while (*text) {
		unsigned long first, last;

		if (!parse_cpu(&text, &first))
			return false;
		last = first;
		if (*text == '-') {
			text++;
			if (!parse_cpu(&text, &last) || last < first)
				return false;
		}
		if (*text && *text++ != ',')
			return false;
		while (first <= last)
			cpu_set_add(set, first++);
	}
	return true;
}

struct cpu_set_text cpu_set_text(const struct cpu_set *set)
{
	struct cpu_set_text list = { "" };
	char *end = list.text;

	for (unsigned int cpu = 0; cpu < SYSFS_MAX_CPUS; cpu++) {
		if (!cpu_set_has(set, cpu))
			continue;
		if (!cpu_set_has(set, cpu - 1))
			end += sprintf(end, "%s%u", end > list.text ? "," : "", cpu);
		else if (!cpu_set_has(set, cpu + 1))
			end += sprintf(end, "-%u", cpu);
	}
	return list;
}
