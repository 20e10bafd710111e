// SPDX-License-Identifier: MIT
#include "common/sysfs.h"

#include <ctype.h>
#include <dirent.h>
#include <err.h>
#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "common/cli.h"

#define CPUS "/sys/devices/system/cpu"
#define MAX_LINE (SYSFS_MAX_CPUS * 4)

static void *checked(void *memory)
{
	if (!memory)
		err(EXIT_TROUBLE, "reading sysfs");
	return memory;
}

/* Leaves the file's full name in path, for messages. */
static char *read_line(const struct sysfs_host *host, char path[PATH_MAX], const char *format,
		       va_list arguments)
{
	size_t length = (size_t)snprintf(path, PATH_MAX, "%s", host->sysroot);
	char line[MAX_LINE] = "", *start = line;
	FILE *file;

	if (length < PATH_MAX)
		vsnprintf(path + length, PATH_MAX - length, format, arguments);
	file = fopen(path, "re");
	if (!file)
		return NULL;
	if (!fgets(line, sizeof(line), file) && ferror(file))
		start = NULL;
	fclose(file);
	if (!start)
		return NULL;
	/* A copy may have passed through an editor, or adb on Windows. */
	start += strspn(start, BYTE_ORDER_MARK " \t");
	for (length = strlen(start); length && isspace((unsigned char)start[length - 1]);)
		length--;
	return checked(strndup(start, length));
}

char *sysfs_line(const struct sysfs_host *host, const char *format, ...)
{
	char path[PATH_MAX], *line;
	va_list arguments;

	va_start(arguments, format);
	line = read_line(host, path, format, arguments);
	va_end(arguments);
	return line;
}

bool sysfs_number(const struct sysfs_host *host, uint64_t *value, const char *format, ...)
{
	char path[PATH_MAX], *line, *end;
	va_list arguments;

	va_start(arguments, format);
	line = read_line(host, path, format, arguments);
	va_end(arguments);
	if (!line)
		return false;
	errno = 0;
	*value = strtoull(line, &end, strpbrk(line, "xX") ? 16 : 10);
	if (end == line || *end || errno)
		errx(EXIT_TROUBLE, "%s:1: expected a decimal or 0x number", path);
	free(line);
	return true;
}

PRINTF_LIKE(3)
static bool read_cpus(const struct sysfs_host *host, struct cpu_set *set, const char *format, ...)
{
	char path[PATH_MAX], *line;
	va_list arguments;

	va_start(arguments, format);
	line = read_line(host, path, format, arguments);
	va_end(arguments);
	if (!line)
		return false;
	if (!cpu_set_parse(set, line))
		errx(EXIT_TROUBLE, "%s:1: expected a list of CPUs below %d, such as 0-3,7", path,
		     SYSFS_MAX_CPUS);
	free(line);
	return true;
}

bool sysfs_exists(const struct sysfs_host *host, const char *name)
{
	char path[PATH_MAX];

	snprintf(path, sizeof(path), "%s%s", host->sysroot, name);
	return !access(path, F_OK);
}

static DIR *open_directory(const struct sysfs_host *host, const char *name)
{
	char path[PATH_MAX];

	snprintf(path, sizeof(path), "%s%s", host->sysroot, name);
	return opendir(path);
}

static struct cpu_set list_cpus(const struct sysfs_host *host)
{
	DIR *directory = open_directory(host, CPUS);
	struct cpu_set present = { 0 };

	if (!directory)
		err(EXIT_TROUBLE, "%s" CPUS, host->sysroot);
	for (struct dirent *entry; (entry = readdir(directory));) {
		const char *number = entry->d_name + strlen("cpu");
		struct cpu_set one;

		if (!strncmp(entry->d_name, "cpu", strlen("cpu")) && *number &&
		    cpu_set_parse(&one, number))
			cpu_set_add(&present, cpu_set_first(&one));
	}
	closedir(directory);
	return present;
}

static void add_to_cluster(struct sysfs_host *host, unsigned int cpu, uint32_t midr)
{
	size_t i = 0;

	while (i < host->cluster_count && host->clusters[i].midr != midr)
		i++;
	if (i == host->cluster_count) {
		host->clusters = checked(reallocarray(host->clusters, ++host->cluster_count,
						      sizeof(*host->clusters)));
		host->clusters[i] = (struct sysfs_cluster){ .midr = midr };
	}
	cpu_set_add(&host->clusters[i].cpus, cpu);
}

/* The register that user space can read gives only the CPU that happens to run the reader. */
static void read_clusters(struct sysfs_host *host)
{
	struct cpu_set present = list_cpus(host), online = present;

	read_cpus(host, &present, CPUS "/present");
	read_cpus(host, &online, CPUS "/online");
	for (unsigned int cpu = 0; cpu < SYSFS_MAX_CPUS; cpu++) {
		uint64_t is_online = cpu_set_has(&online, cpu), midr;

		if (!is_online && !cpu_set_has(&present, cpu))
			continue;
		if (is_online)
			sysfs_number(host, &is_online, CPUS "/cpu%u/online", cpu);
		cpu_set_add(is_online ? &host->online : &host->offline, cpu);
		if (is_online &&
		    sysfs_number(host, &midr, CPUS "/cpu%u/regs/identification/midr_el1", cpu))
			add_to_cluster(host, cpu, (uint32_t)midr);
	}
}

uint32_t sysfs_cpu_midr(const struct sysfs_host *host, unsigned int cpu)
{
	for (size_t i = 0; i < host->cluster_count; i++)
		if (cpu_set_has(&host->clusters[i].cpus, cpu))
			return host->clusters[i].midr;
	return 0;
}

struct cpu_set sysfs_cpus_without_spe(const struct sysfs_host *host)
{
	struct cpu_set rest = host->online;

	for (size_t pmu = 0; pmu < host->spe_pmu_count; pmu++)
		for (size_t i = 0; i < ARRAY_SIZE(rest.words); i++)
			rest.words[i] &= ~host->spe_pmus[pmu].cpus.words[i];
	return rest;
}

static void insert_pmu(struct sysfs_pmu **pmus, size_t *count, const struct sysfs_pmu *pmu)
{
	size_t place = (*count)++;

	*pmus = checked(reallocarray(*pmus, *count, sizeof(**pmus)));
	for (; place && cpu_set_first(&(*pmus)[place - 1].cpus) > cpu_set_first(&pmu->cpus);
	     place--)
		(*pmus)[place] = (*pmus)[place - 1];
	(*pmus)[place] = *pmu;
}

/* A core PMU has any name, but only it has a `cpus` file. */
static void read_pmu(struct sysfs_host *host, const char *name)
{
	bool is_spe = !strncmp(name, "arm_spe", strlen("arm_spe"));
	struct sysfs_pmu pmu = { .cpus = host->online };
	struct cpu_set online;
	uint64_t type = 0;

	if (is_spe)
		read_cpus(host, &pmu.cpus, SYSFS_PMUS "/%s/cpumask", name);
	else if (!read_cpus(host, &pmu.cpus, SYSFS_PMUS "/%s/cpus", name))
		return;
	snprintf(pmu.name, sizeof(pmu.name), "%s", name);
	sysfs_number(host, &type, SYSFS_PMUS "/%s/type", name);
	pmu.type = (uint32_t)type;
	online = cpu_set_and(&pmu.cpus, &host->online);
	pmu.midr = sysfs_cpu_midr(host, cpu_set_first(&online));
	if (!is_spe) {
		insert_pmu(&host->core_pmus, &host->core_pmu_count, &pmu);
		return;
	}
	sysfs_number(host, &pmu.min_interval, SYSFS_PMUS "/%s/caps/min_interval", name);
	sysfs_number(host, &pmu.event_filter, SYSFS_PMUS "/%s/caps/event_filter", name);
	insert_pmu(&host->spe_pmus, &host->spe_pmu_count, &pmu);
}

void sysfs_read_host(struct sysfs_host *host, const char *sysroot)
{
	DIR *directory;

	*host = (struct sysfs_host){ .sysroot = sysroot ? sysroot : "" };
	read_clusters(host);
	directory = open_directory(host, SYSFS_PMUS);
	if (!directory)
		return;
	for (struct dirent *entry; (entry = readdir(directory));)
		if (entry->d_name[0] != '.')
			read_pmu(host, entry->d_name);
	closedir(directory);
}

void sysfs_free_host(struct sysfs_host *host)
{
	free(host->clusters);
	free(host->core_pmus);
	free(host->spe_pmus);
}
