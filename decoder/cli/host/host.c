// SPDX-License-Identifier: MIT
#include <inttypes.h>
#include <stdlib.h>

#include "common/table.h"
#include "decoder/armspe.h"
#include "decoder/cli/commands.h"
#include "decoder/cli/host/causes.h"
#include "decoder/cli/json.h"
#include "generated/arm-spe-tables.h"
#include "generated/cpu-names.h"

enum format {
	FORMAT_TEXT,
	FORMAT_JSON,
};

struct label {
	char text[ARMSPE_TEXT_MAX + 1];
};

static struct label core_name(uint32_t midr)
{
	struct label name;

	*armspe_core_text(name.text, midr) = '\0';
	return name;
}

static struct label revision(uint32_t midr)
{
	struct label name;

	snprintf(name.text, sizeof(name.text), "r%up%u", (unsigned int)MIDR_VARIANT(midr),
		 (unsigned int)MIDR_REVISION(midr));
	return name;
}

static const char *event_set(uint32_t midr)
{
	const struct cpudb_cpu *cpu = cpudb_cpu_by_midr(midr);

	return cpu ? cpu->events : NULL;
}

static const char *encoding(uint32_t midr)
{
	const struct cpudb_spe_encoding *found = cpudb_spe_encoding_by_midr(midr);

	return found ? found->name : NULL;
}

static struct cpu_set shared_cpus(const struct sysfs_pmu *pmu, const struct sysfs_cluster *cluster)
{
	return cpu_set_and(&pmu->cpus, &cluster->cpus);
}

static void print_clusters(const struct sysfs_host *host)
{
	struct table table = { 0 };

	table_column(&table, "CPUs", TABLE_LEFT);
	table_column(&table, "Core", TABLE_LEFT);
	table_column(&table, "Revision", TABLE_LEFT);
	table_column(&table, "MIDR", TABLE_LEFT);
	for (size_t i = 0; i < host->cluster_count; i++) {
		const struct sysfs_cluster *cluster = &host->clusters[i];

		table_cell(&table, "%s", cpu_set_text(&cluster->cpus).text);
		table_cell(&table, "%s", core_name(cluster->midr).text);
		table_cell(&table, "%s", revision(cluster->midr).text);
		table_cell(&table, "0x%08" PRIx32, cluster->midr);
	}
	table_print(&table, stdout);
}

static void add_row(struct table *table, const struct sysfs_pmu *pmu, bool is_spe,
		    const struct cpu_set *cpus, uint32_t midr)
{
	const char *data = is_spe ? encoding(midr) : event_set(midr);

	table_cell(table, "%s", pmu->name);
	table_cell(table, "%" PRIu32, pmu->type);
	table_cell(table, "%s", cpu_set_count(cpus) ? cpu_set_text(cpus).text : "none");
	table_cell(table, "%s", midr ? core_name(midr).text : "offline");
	if (is_spe && pmu->min_interval)
		table_cell(table, "%" PRIu64, pmu->min_interval);
	else if (is_spe)
		table_cell(table, "unknown");
	table_cell(table, "%s", data ? data : "unknown");
}

/* One PMU may serve several kinds of core, and then has a row for each. */
static void print_pmus(const struct sysfs_host *host, bool is_spe)
{
	const struct sysfs_pmu *pmus = is_spe ? host->spe_pmus : host->core_pmus;
	size_t count = is_spe ? host->spe_pmu_count : host->core_pmu_count;
	struct table table = { 0 };

	putchar('\n');
	table_column(&table, is_spe ? "SPE PMU" : "Core PMU", TABLE_LEFT);
	table_column(&table, "Type", TABLE_RIGHT);
	table_column(&table, "CPUs", TABLE_LEFT);
	table_column(&table, "Core", TABLE_LEFT);
	if (is_spe)
		table_column(&table, "Minimum interval", TABLE_RIGHT);
	table_column(&table, is_spe ? "Encoding" : "Event set", TABLE_LEFT);
	for (const struct sysfs_pmu *pmu = pmus; pmu < pmus + count; pmu++) {
		if (!pmu->midr)
			add_row(&table, pmu, is_spe, &pmu->cpus, 0);
		for (size_t i = 0; pmu->midr && i < host->cluster_count; i++) {
			struct cpu_set cpus = shared_cpus(pmu, &host->clusters[i]);

			if (cpu_set_count(&cpus))
				add_row(&table, pmu, is_spe, &cpus, host->clusters[i].midr);
		}
	}
	table_print(&table, stdout);
}

static void print_text(const struct sysfs_host *host, const struct causes *causes)
{
	struct cpu_set without_spe = sysfs_cpus_without_spe(host);

	if (!host->cluster_count && !host->spe_pmu_count) {
		printf("CPUs %s have no MIDR in sysfs.\n", cpu_set_text(&host->online).text);
		puts(causes->count ? causes->items[0] : "");
		return;
	}
	print_clusters(host);
	if (cpu_set_count(&host->offline))
		printf("Offline, so their cores cannot be told: CPUs %s\n",
		       cpu_set_text(&host->offline).text);
	if (host->core_pmu_count)
		print_pmus(host, false);
	else
		puts("\nNo core PMU: the kernel has no driver for it, or a hypervisor hides it.");
	if (host->spe_pmu_count)
		print_pmus(host, true);
	if (causes->count)
		printf("\nNo SPE on CPUs %s. Likely causes:\n", cpu_set_text(&without_spe).text);
	causes_print(causes, stdout);
	for (size_t i = 0; i < host->cluster_count; i++)
		if (!cpudb_cpu_by_midr(host->clusters[i].midr))
			printf("\nTo add the core of CPUs %s to the database:\n"
			       "  cpudb new NAME --midr 0x%08" PRIx32 "\n",
			       cpu_set_text(&host->clusters[i].cpus).text, host->clusters[i].midr);
}

/* With a PMU, only the CPUs that it serves. */
static void add_clusters(struct json *json, const struct sysfs_host *host,
			 const struct sysfs_pmu *pmu)
{
	json_open(json, "clusters", '[');
	for (size_t i = 0; i < host->cluster_count; i++) {
		const struct sysfs_cluster *cluster = &host->clusters[i];
		struct cpu_set cpus = pmu ? shared_cpus(pmu, cluster) : cluster->cpus;

		if (!cpu_set_count(&cpus))
			continue;
		json_open(json, NULL, '{');
		json_add_string(json, "cpus", cpu_set_text(&cpus).text);
		json_add_string(json, "core", core_name(cluster->midr).text);
		json_add_string(json, "revision", revision(cluster->midr).text);
		json_add_hex(json, "midr", cluster->midr);
		json_add_string(json, "event_set", event_set(cluster->midr));
		json_add_string(json, "encoding", encoding(cluster->midr));
		json_close(json, '}');
	}
	json_close(json, ']');
}

static void add_pmus(struct json *json, const struct sysfs_host *host, bool is_spe)
{
	const struct sysfs_pmu *pmus = is_spe ? host->spe_pmus : host->core_pmus;
	size_t count = is_spe ? host->spe_pmu_count : host->core_pmu_count;

	json_open(json, is_spe ? "spe_pmus" : "core_pmus", '[');
	for (size_t i = 0; i < count; i++) {
		json_open(json, NULL, '{');
		json_add_string(json, "name", pmus[i].name);
		json_add_number(json, "type", pmus[i].type);
		json_add_string(json, "cpus", cpu_set_text(&pmus[i].cpus).text);
		if (is_spe)
			json_add_number_if(json, "min_interval", pmus[i].min_interval,
					   pmus[i].min_interval);
		add_clusters(json, host, &pmus[i]);
		json_close(json, '}');
	}
	json_close(json, ']');
}

static void print_json(const struct sysfs_host *host, const struct causes *causes)
{
	struct json json = { .is_empty = true };

	json_open(&json, NULL, '{');
	json_add_string(&json, "online", cpu_set_text(&host->online).text);
	json_add_string(&json, "offline", cpu_set_text(&host->offline).text);
	add_clusters(&json, host, NULL);
	add_pmus(&json, host, false);
	add_pmus(&json, host, true);
	json_open(&json, "no_spe_causes", '[');
	for (size_t i = 0; i < causes->count; i++)
		json_add_string(&json, NULL, causes->items[i]);
	json_close(&json, ']');
	json_close(&json, '}');
	putchar('\n');
}

static int run(const struct cli_command *command, int argc, char **argv)
{
	unsigned int format = FORMAT_TEXT;
	const char *sysroot = NULL;
	const struct cli_option options[] = {
		CLI_OPTION("sysroot", "DIR", cli_text, &sysroot, "read DIR/sys in place of /sys"),
		CLI_OPTION("format", "text|json", cli_choice, &format, "the default is text"),
		{ 0 },
	};
	struct sysfs_host host;
	struct causes causes;

	cli_parse(command, argc, argv, options);
	sysfs_read_host(&host, sysroot);
	causes = causes_of_no_spe(&host);
	(format == FORMAT_JSON ? print_json : print_text)(&host, &causes);
	sysfs_free_host(&host);
	return EXIT_SUCCESS;
}

const struct cli_command host_command = {
	.name = "host",
	.summary = "Show this machine's cores, core PMUs and SPE PMUs.",
	.example = "armspe host",
	.run = run,
};
