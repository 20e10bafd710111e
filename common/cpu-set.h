/* SPDX-License-Identifier: MIT */
/* Sets of CPUs, and their text as sysfs and perf spell it. */
#ifndef COMMON_CPU_SET_H
#define COMMON_CPU_SET_H

#include <stdbool.h>
#include <stdint.h>

#define SYSFS_MAX_CPUS 4096

struct cpu_set {
	uint64_t words[SYSFS_MAX_CPUS / 64];
};

bool cpu_set_has(const struct cpu_set *set, unsigned int cpu);
void cpu_set_add(struct cpu_set *set, unsigned long cpu);
/* SYSFS_MAX_CPUS for an empty set. */
unsigned int cpu_set_first(const struct cpu_set *set);
unsigned int cpu_set_count(const struct cpu_set *set);
struct cpu_set cpu_set_and(const struct cpu_set *a, const struct cpu_set *b);
/* Reads "0-3,7"; false if text is no such list. */
bool cpu_set_parse(struct cpu_set *set, const char *text);

/* Has room for any set. Use as cpu_set_text(&set).text within one expression. */
struct cpu_set_text {
	char text[SYSFS_MAX_CPUS * 4];
};

struct cpu_set_text cpu_set_text(const struct cpu_set *set);

#endif
