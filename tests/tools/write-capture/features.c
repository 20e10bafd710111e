// SPDX-License-Identifier: MIT
/* The header features of perf.data. */
#include <linux/perf_event.h>
#include <string.h>

#include "tests/tools/write-capture/capture.h"

#define STRING_UNIT 64
#define MISC_BUILD_ID_SIZE 0x8000
#define MEMORY_BLOCK_BITS 32

enum feature {
	HOSTNAME = 3,
	OS_RELEASE,
	PERF_VERSION,
	ARCH,
	NR_CPUS,
	CPUID = 9,
	COMMAND_LINE = 11,
	EVENT_DESCRIPTIONS,
	CPU_TOPOLOGY,
	NUMA_TOPOLOGY,
	PMU_MAPPINGS = 16,
	AUXTRACE = 18,
	MEMORY_TOPOLOGY = 22,
	COMPRESSED = 27,
};

void put_string(struct bytes *bytes, const char *text)
{
	put32(bytes, (uint32_t)round_up(strlen(text) + 1, STRING_UNIT));
	put_padded(bytes, text, STRING_UNIT);
}

static void put_build_ids(struct bytes *bytes, const struct capture *capture)
{
	uint32_t form = capture->options.build_id;

	for (uint32_t i = 0; i < capture->nr_images; i++) {
		const struct image *image = &capture->images[i];
		size_t start;

		if (!image->build_id_size || form == ID_NONE ||
		    (form == ID_IN_MMAP && !image->kernel))
			continue;
		start = begin_record(bytes, 0,
				     MISC_BUILD_ID_SIZE | (image->kernel ? PERF_RECORD_MISC_KERNEL :
									   PERF_RECORD_MISC_USER));
		put32(bytes, UINT32_MAX);
		put(bytes, image->build_id, BUILD_ID_SIZE);
		put32(bytes, image->build_id_size);
		put_padded(bytes, image->path, STRING_UNIT);
		end_record(bytes, start);
	}
}

static void put_events(struct bytes *bytes, const struct options *options)
{
	put32(bytes, nr_events(options));
	put32(bytes, options->attr_size);
	for (uint32_t event = 0; event < nr_events(options); event++) {
		put_attr(bytes, options, event);
		put32(bytes, options->cpus);
		put_event_name(bytes, options, event);
		put_ids(bytes, options, event);
	}
}

/* The CPUs of one of @parts equal parts of the machine. */
static void put_cpu_range(struct bytes *bytes, const struct options *options, uint32_t part,
			  uint32_t parts)
{
	char text[32];

	snprintf(text, sizeof(text), "%u-%u", (part * options->cpus + parts - 1) / parts,
		 ((part + 1) * options->cpus - 1) / parts);
	put_string(bytes, text);
}

static void put_cpu_topology(struct bytes *bytes, const struct options *options)
{
	uint32_t sockets = options->nodes ? options->nodes : 1;

	put32(bytes, sockets);
	for (uint32_t i = 0; i < sockets; i++)
		put_cpu_range(bytes, options, i, sockets);
	put32(bytes, options->cpus);
	for (uint32_t cpu = 0; cpu < options->cpus; cpu++)
		put_cpu_range(bytes, options, cpu, options->cpus);
	for (uint32_t cpu = 0; cpu < options->cpus; cpu++) {
		put32(bytes, cpu);
		put32(bytes, node_of(options, cpu));
	}
}

static void put_numa_topology(struct bytes *bytes, const struct options *options)
{
	put32(bytes, options->nodes);
	for (uint32_t node = 0; node < options->nodes; node++) {
		put32(bytes, node);
		put64(bytes, 64 << 20);
		put64(bytes, 32 << 20);
		put_cpu_range(bytes, options, node, options->nodes);
	}
}

/* Blocks of memory go to the nodes in turn. */
static void put_memory_topology(struct bytes *bytes, const struct options *options)
{
	uint64_t blocks = round_up(
		(options->processes + 2ULL) << (PROCESS_MEMORY_BITS - MEMORY_BLOCK_BITS), 64);

	put64(bytes, 1);
	put64(bytes, 1ULL << MEMORY_BLOCK_BITS);
	put64(bytes, options->nodes);
	for (uint32_t node = 0; node < options->nodes; node++) {
		put64(bytes, node);
		put64(bytes, blocks);
		put64(bytes, blocks);
		for (uint64_t first = 0; first < blocks; first += 64) {
			uint64_t word = 0;

			for (uint64_t bit = 0; bit < 64; bit++)
				if ((first + bit) % options->nodes == node)
					word |= 1ULL << bit;
			put64(bytes, word);
		}
	}
}

static void put_pmus(struct bytes *bytes, const struct options *options)
{
	put32(bytes, options->nr_clusters);
	for (uint32_t i = 0; i < options->nr_clusters; i++) {
		char name[32];

		snprintf(name, sizeof(name), "arm_spe_%u", i);
		put32(bytes, FIRST_PMU_TYPE + i);
		put_string(bytes, name);
	}
}

/* Returns false, having put nothing, if the capture lacks the feature. */
bool put_feature(struct bytes *bytes, const struct capture *capture, uint32_t feature)
{
	/* Version, zstd, level, ratio, and the most that one record unpacks to. */
	static const uint32_t compression[] = { 1, 1, 1, 4, 1 << 20 };
	const struct options *options = &capture->options;
	size_t before = bytes->size;
	char text[32];

	switch (feature) {
	case FEATURE_BUILD_ID:
		put_build_ids(bytes, capture);
		break;
	case HOSTNAME:
		put_string(bytes, "synthetic");
		break;
	case OS_RELEASE:
	case PERF_VERSION:
		put_string(bytes, options->metadata == 1 ? "6.1.0" : "6.18.0");
		break;
	case ARCH:
		put_string(bytes, "aarch64");
		break;
	case NR_CPUS:
		put32(bytes, options->cpus);
		put32(bytes, options->cpus);
		break;
	case CPUID:
		snprintf(text, sizeof(text), "0x%016x", options->clusters[0].midr);
		put_string(bytes, text);
		break;
	case COMMAND_LINE:
		put32(bytes, 1);
		put_string(bytes, "write-capture");
		break;
	case EVENT_DESCRIPTIONS:
		put_events(bytes, options);
		break;
	case CPU_TOPOLOGY:
		put_cpu_topology(bytes, options);
		break;
	case NUMA_TOPOLOGY:
		if (options->nodes)
			put_numa_topology(bytes, options);
		break;
	case PMU_MAPPINGS:
		put_pmus(bytes, options);
		break;
	case AUXTRACE:
		if (options->form == FORM_FILE) {
			put64(bytes, capture->aux_index.size / 16);
			put(bytes, capture->aux_index.data, capture->aux_index.size);
		}
		break;
	case MEMORY_TOPOLOGY:
		if (options->nodes)
			put_memory_topology(bytes, options);
		break;
	case COMPRESSED:
		if (options->zstd)
			put(bytes, compression, sizeof(compression));
		break;
	default:
		break;
	}
	return bytes->size > before;
}
