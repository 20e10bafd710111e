// SPDX-License-Identifier: MIT
#include <err.h>
#include <stdlib.h>
#include <string.h>

#include "common/cli.h"
#include "tests/tools/write-capture/capture.h"

static const struct {
	const char *name;
	uint32_t midr;
	enum encoding encoding;
} cores[] = {
	{ "neoverse-n1", 0x413fd0c1, ENCODING_COMMON },
	{ "neoverse-v1", 0x411fd401, ENCODING_COMMON },
	{ "neoverse-v2", 0x410fd4f0, ENCODING_COMMON },
	{ "cortex-a520", 0x410fd801, ENCODING_COMMON },
	{ "cortex-a720", 0x410fd811, ENCODING_COMMON },
	{ "cortex-x4", 0x410fd821, ENCODING_COMMON },
	{ "ampereone", 0xc00fac40, ENCODING_AMPEREONE },
	{ "hip12", 0x480fd060, ENCODING_HIP },
};

static uint32_t parse_number(const char *text, uint32_t min, uint32_t max)
{
	char *end;
	unsigned long long value = strtoull(text, &end, 0);

	if (end == text || *end || value < min || value > max)
		errx(2, "'%s' is not a number from %u to %u", text, min, max);
	return (uint32_t)value;
}

static struct cluster parse_cluster(char *text)
{
	const char *name = strsep(&text, ":");
	struct cluster cluster = {
		.cpus = text ? parse_number(text, 1, MAX_CPUS) : 0,
	};

	for (size_t i = 0; i < ARRAY_SIZE(cores); i++) {
		if (!strcmp(name, cores[i].name)) {
			cluster.midr = cores[i].midr;
			cluster.encoding = cores[i].encoding;
			return cluster;
		}
	}
	cluster.midr = parse_number(name, 1, UINT32_MAX);
	return cluster;
}

static void set_number(const struct cli_option *option, const char *value)
{
	*(uint32_t *)option->target = parse_number(value, 0, UINT32_MAX);
}

static void set_cores(const struct cli_option *option, const char *value)
{
	struct options *options = option->target;
	char list[256], *rest = list;

	snprintf(list, sizeof(list), "%s", value);
	for (options->nr_clusters = 0; rest; options->nr_clusters++) {
		if (options->nr_clusters == MAX_CLUSTERS)
			errx(2, "too many clusters");
		options->clusters[options->nr_clusters] = parse_cluster(strsep(&rest, ","));
	}
}

static void add_elf(const struct cli_option *option, const char *value)
{
	struct options *options = option->target;

	if (options->nr_elf == MAX_ELF_FILES)
		errx(2, "too many ELF files");
	snprintf(options->elf[options->nr_elf++], PATH_MAX, "%s", value);
}

static void fill_in_defaults(struct options *options)
{
	uint64_t cpus = 0;

	for (uint32_t i = 0; i < options->nr_clusters; i++) {
		if (!options->clusters[i].cpus)
			options->clusters[i].cpus = options->cpus;
		cpus += options->clusters[i].cpus;
	}
	if (!cpus || cpus > MAX_CPUS)
		errx(2, "there must be 1 to %d CPUs", MAX_CPUS);
	options->cpus = (uint32_t)cpus;
	if (!options->threads)
		options->threads = options->cpus * (options->thread_source == FROM_BUFFER ? 1 : 2);
	if (!options->buffer_size) {
		uint64_t eighth = round_up(options->records / cpus + 1, 64) * 8;

		options->buffer_size = (uint32_t)(eighth < 512 << 10 ? eighth : 512 << 10);
	}
	options->buffer_size = (uint32_t)round_up(options->buffer_size, 8);
}

static void check_range(const char *name, uint32_t value, uint32_t min, uint32_t max)
{
	if (value < min || value > max)
		errx(2, "--%s must be from %u to %u", name, min, max);
}

static void check(const struct options *options)
{
	check_range("nodes", options->nodes, 0, 16);
	check_range("threads", options->threads, 1, 60000);
	check_range("processes", options->processes, 1, 1000);
	check_range("sites", options->sites, 16, 1 << 24);
	check_range("attr-size", options->attr_size, 96, 256);
	check_range("zstd", options->zstd, 0, 2);
	check_range("metadata", options->metadata, 1, 2);
	check_range("block-words", options->block_words, 6, 7);
	check_range("buffer-size", options->buffer_size, 512, 1 << 30);
	check_range("buffer-padding", options->buffer_padding, 0, 1 << 30);
	if (options->threads < options->cpus || options->threads < options->processes)
		errx(2, "each CPU and each process needs a thread");
	if (options->thread_source == FROM_BUFFER && options->exec)
		errx(2, "a per-thread recording does not follow --exec");
	if (options->nodes > options->cpus)
		errx(2, "each node needs a CPU");
	if (options->attr_size % 8)
		errx(2, "--attr-size must be a multiple of 8");
	if (options->split &&
	    (options->snapshot || options->buffer_padding || options->form == FORM_RAW))
		errx(2, "--split needs one unbroken trace for each CPU");
}

void parse_options(struct options *options, int argc, char **argv)
{
	static const struct cli_command command = {
		.name = "",
		.operands = "-o FILE",
		.summary =
			"Write a synthetic Arm SPE capture.\n"
			"In each process the line at 0xaaaac0de0040 is falsely shared, and the one at\n"
			"0xaaaac0de0100 truly, unless an --elf file has false_shared and true_shared.\n"
			"Cores: neoverse-n1, -v1, -v2, cortex-a520, -a720, -x4, ampereone, hip12",
		.example =
			"write-capture -o phone.data --metadata 2 --cores cortex-a520:4,cortex-x4:1",
	};
	const struct cli_option table[] = {
		CLI_OPTION("output", "FILE", cli_text, &options->output, "where to write, or -",
			   .letter = 'o'),
		CLI_OPTION("expected", "FILE", cli_text, &options->expected,
			   "write the records as CSV, in file order"),
		CLI_OPTION("seed", "N", set_number, &options->seed,
			   "the same seed gives the same bytes (1)"),
		CLI_OPTION("records", "N", set_number, &options->records, "SPE records (10000)"),
		CLI_OPTION("cores", "CORE[:CPUS],...", set_cores, options,
			   "clusters, with an SPE PMU each: a name or a MIDR (neoverse-n1)"),
		CLI_OPTION("cpus", "N", set_number, &options->cpus,
			   "CPUs in a cluster that gives no count (4)"),
		CLI_OPTION("nodes", "N", set_number, &options->nodes,
			   "NUMA nodes; perf c2c needs at least one (0)"),
		CLI_OPTION("threads", "N", set_number, &options->threads,
			   "threads in all (two for each CPU)"),
		CLI_OPTION("processes", "N", set_number, &options->processes,
			   "processes; several also share a file (1)"),
		CLI_OPTION("sites", "N", set_number, &options->sites,
			   "distinct instructions (4096)"),
		CLI_OPTION("form", "file|pipe|raw", cli_choice, &options->form, "the container"),
		CLI_OPTION("layout", "padded|unpadded|irregular", cli_choice, &options->layout,
			   "irregular: each record has its own order, widths and gaps"),
		CLI_OPTION("threads-from", "context|switch|both|task-switch|buffer", cli_choice,
			   &options->thread_source,
			   "what names a record's thread; buffer is perf's --per-thread"),
		CLI_OPTION("attr-size", "N", set_number, &options->attr_size,
			   "perf 6.1 reads up to 128 (128)"),
		CLI_OPTION("zstd", "N", set_number, &options->zstd,
			   "1: COMPRESSED records, 2: COMPRESSED2 (0)"),
		CLI_OPTION("metadata", "N", set_number, &options->metadata,
			   "version; perf up to 6.12 reads only 1 (1)"),
		CLI_OPTION("block-words", "N", set_number, &options->block_words,
			   "words in a CPU block of version 2 (7)"),
		CLI_OPTION("buffer-size", "BYTES", set_number, &options->buffer_size,
			   "of an AUX buffer (1/8 of a CPU's trace, at most 512 KiB)"),
		CLI_OPTION("buffer-padding", "BYTES", set_number, &options->buffer_padding,
			   "zeros after each buffer's records (0)"),
		CLI_OPTION("elf", "FILE[=PATH]", add_elf, options,
			   "map FILE, named PATH, and sample its symbols; repeatable"),
		CLI_OPTION("vmlinux", "FILE", cli_text, &options->vmlinux,
			   "take the kernel's symbols from FILE, relocated"),
		CLI_OPTION("build-id", "header|mmap|none|wrong", cli_choice, &options->build_id,
			   "where build ids are stored"),
		CLI_OPTION("kallsyms", "FILE", cli_text, &options->kallsyms,
			   "write the kernel's symbols"),
		CLI_OPTION("perf-map", "FILE", cli_text, &options->perf_map,
			   "add JIT code and write its perf-PID.map"),
		CLI_OPTION("no-timestamps", NULL, cli_flag, &options->no_timestamps,
			   "close records with END"),
		CLI_OPTION("no-pa", NULL, cli_flag, &options->no_pa, "no physical addresses"),
		CLI_OPTION("no-data-maps", NULL, cli_flag, &options->no_data_maps,
			   "only executable maps, as without perf's -d"),
		CLI_OPTION("exotic", NULL, cli_flag, &options->exotic,
			   "SVE, SME, GCS, MTE, new event bits, unknown indexes"),
		CLI_OPTION("backwards", NULL, cli_flag, &options->backwards,
			   "some timestamps go backwards"),
		CLI_OPTION("exec", NULL, cli_flag, &options->exec,
			   "a child is forked after a third, and execs after two"),
		CLI_OPTION("late", NULL, cli_flag, &options->late,
			   "side-band records come a round after their trace"),
		CLI_OPTION("snapshot", NULL, cli_flag, &options->snapshot,
			   "overlapping snapshots of a ring that has wrapped"),
		CLI_OPTION("split", NULL, cli_flag, &options->split, "records span AUX buffers"),
		CLI_OPTION("killed", NULL, cli_flag, &options->killed,
			   "no data size, no features, the last buffer cut short"),
		CLI_OPTION("lossy", NULL, cli_flag, &options->lossy,
			   "of four rounds, one is flagged truncated and one colliding"),
		CLI_OPTION("samples", NULL, cli_flag, &options->samples,
			   "ordinary samples, with user registers, in between"),
		{ 0 },
	};

	*options = (struct options){
		.clusters = { { .midr = cores[0].midr } },
		.nr_clusters = 1,
		.seed = 1,
		.records = 10000,
		.cpus = 4,
		.processes = 1,
		.sites = 4096,
		.attr_size = 128,
		.metadata = 1,
		.block_words = 7,
	};
	cli_parse(&command, argc, argv, table);
	if (!options->output)
		errx(2, "name the output with -o; see --help");
	fill_in_defaults(options);
	check(options);
}
