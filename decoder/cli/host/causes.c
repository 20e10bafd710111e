// SPDX-License-Identifier: MIT
/* Explains a missing SPE PMU, leaving out what sysfs disproves. */
#include "decoder/cli/host/causes.h"

#include <stdlib.h>
#include <string.h>

#include "generated/arm-spe-tables.h"

static void add(struct causes *causes, const char *text)
{
	causes->items[causes->count++] = text;
}

static bool says(const struct sysfs_host *host, const char *path, const char *words)
{
	char *line = sysfs_line(host, "%s", path);
	bool found = line && strstr(line, words);

	free(line);
	return found;
}

/* The database has an encoding only for cores that have SPE, but not for all of those. */
static bool is_known_to_have_spe(const struct sysfs_host *host, const struct cpu_set *cpus)
{
	for (unsigned int cpu = 0; cpu < SYSFS_MAX_CPUS; cpu++)
		if (cpu_set_has(cpus, cpu) && cpudb_spe_encoding_by_midr(sysfs_cpu_midr(host, cpu)))
			return true;
	return false;
}

static void add_kernel_causes(struct causes *causes, const struct sysfs_host *host)
{
	if (says(host, "/sys/devices/system/cpu/vulnerabilities/meltdown", "PTI"))
		add(causes, "Page-table isolation is on, and the driver refuses to work with it. "
			    "Boot with kpti=off, if you can do without that protection.");
	else if (!says(host, "/proc/cmdline", "kpti=off") && !says(host, "/proc/cmdline", "kpti=0"))
		add(causes, "Page-table isolation may be on: 'dmesg | grep -i kpti' tells. "
			    "The driver then needs kpti=off at boot.");
	if (!sysfs_exists(host, "/sys/bus/platform/drivers/arm_spe_pmu") &&
	    !sysfs_exists(host, "/sys/module/arm_spe_pmu"))
		add(causes, "The driver is not loaded. Try 'modprobe arm_spe_pmu'; "
			    "the kernel needs CONFIG_ARM_SPE_PMU.");
}

struct causes causes_of_no_spe(const struct sysfs_host *host)
{
	struct cpu_set without = sysfs_cpus_without_spe(host);
	struct causes causes = { 0 };

	if (!cpu_set_count(&without))
		return causes;
	if (!host->cluster_count && !host->spe_pmu_count) {
		add(&causes, "This is not an AArch64 machine, and only those have SPE. "
			     "Captures from one can be read here.");
		return causes;
	}
	if (!is_known_to_have_spe(host, &without))
		add(&causes, "The cores may have no SPE: it is an option, from Armv8.2 on.");
	if (!host->spe_pmu_count)
		add_kernel_causes(&causes, host);
	if (host->spe_pmu_count || !sysfs_exists(host, "/sys/bus/platform/devices/arm,spe-v1"))
		add(&causes, "The firmware does not describe SPE's interrupt, "
			     "in the device tree or in ACPI's MADT.");
	if (!host->spe_pmu_count)
		add(&causes, "A hypervisor or the firmware keeps SPE to itself, as in most "
			     "virtual machines. 'dmesg | grep -i spe' may say so.");
	return causes;
}

void causes_print(const struct causes *causes, FILE *out)
{
	for (size_t i = 0; i < causes->count; i++)
		fprintf(out, "  - %s\n", causes->items[i]);
}
