/* SPDX-License-Identifier: MIT */
/* What sysfs says of a machine's CPUs and PMUs. Trouble exits with a message. */
#ifndef COMMON_SYSFS_H
#define COMMON_SYSFS_H

#include <limits.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "common/cpu-set.h"
#include "common/macros.h"

#define SYSFS_PMUS "/sys/bus/event_source/devices"

/* The online CPUs that have one MIDR, revision included. */
struct sysfs_cluster {
	uint32_t midr;
	struct cpu_set cpus;
};

struct sysfs_pmu {
	char name[NAME_MAX + 1];
	uint32_t type;
	struct cpu_set cpus;
	uint32_t midr; /* of its first online CPU; 0 if that is unknown */
	uint64_t min_interval, event_filter; /* SPE's caps; 0 if sysfs has none */
};

struct sysfs_host {
	const char *sysroot; /* "" for this machine */
	struct cpu_set online, offline;
	struct sysfs_cluster *clusters; /* by first CPU; none on a machine that is not AArch64 */
	size_t cluster_count;
	struct sysfs_pmu *core_pmus, *spe_pmus; /* each by first CPU */
	size_t core_pmu_count, spe_pmu_count;
};

/* sysroot, unless NULL, is a directory that holds a copy of another machine's sys/. */
void sysfs_read_host(struct sysfs_host *host, const char *sysroot);
void sysfs_free_host(struct sysfs_host *host);

/* 0 for a CPU that is offline, or has no MIDR. */
uint32_t sysfs_cpu_midr(const struct sysfs_host *host, unsigned int cpu);
struct cpu_set sysfs_cpus_without_spe(const struct sysfs_host *host); /* of those online */

bool sysfs_exists(const struct sysfs_host *host, const char *name);
/* The first line of a file below the sysroot, to be freed; NULL if it cannot be read. */
PRINTF_LIKE(2) char *sysfs_line(const struct sysfs_host *host, const char *format, ...);
/* The same as a decimal or 0x number; false if it cannot be read. */
PRINTF_LIKE(3)
bool sysfs_number(const struct sysfs_host *host, uint64_t *value, const char *format, ...);

#endif
