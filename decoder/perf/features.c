// SPDX-License-Identifier: MIT
/* The header features that say something about the trace. What a damaged one lacks is unknown. */
#include <stdio.h>
#include <stdlib.h>

#include "decoder/recording.h"
#include "decoder/support/words.h"

#define SPE_PMU_PREFIX "arm_spe"
#define BUILD_ID_FIELD 24
#define BUILD_ID_MAX 20
#define MISC_BUILD_ID_SIZE (1 << 15)

static struct text take_string(struct cursor *data)
{
	return take_text(data, take_u32(data));
}

/* The first capture to give a string keeps it. */
static enum armspe_status keep(struct capture *capture, struct text text, const char **kept)
{
	if (*kept || !text.size)
		return ARMSPE_OK;
	*kept = spe_arena_text(&capture->recording->arena, text.at, text.size);
	return *kept ? ARMSPE_OK : ARMSPE_E_MEMORY;
}

static enum armspe_status read_hostname(struct capture *capture, struct cursor *data)
{
	return keep(capture, take_string(data), &capture->recording->info.hostname);
}

static enum armspe_status read_os_release(struct capture *capture, struct cursor *data)
{
	return keep(capture, take_string(data), &capture->recording->info.os_release);
}

static enum armspe_status read_version(struct capture *capture, struct cursor *data)
{
	return keep(capture, take_string(data), &capture->recording->info.perf_version);
}

static enum armspe_status read_arch(struct capture *capture, struct cursor *data)
{
	return keep(capture, take_string(data), &capture->recording->info.arch);
}

static enum armspe_status read_cpuid(struct capture *capture, struct cursor *data)
{
	struct text text = take_string(data);
	char word[WORD_MAX];
	uint64_t midr;

	snprintf(word, sizeof(word), "%.*s", (int)text.size, text.size ? text.at : "");
	if (spe_parse_number(word, &midr))
		capture->header_midr = (uint32_t)midr;
	return ARMSPE_OK;
}

static enum armspe_status read_command_line(struct capture *capture, struct cursor *data)
{
	char line[4096];
	size_t size = 0;

	for (uint32_t count = take_u32(data); count && !data->overrun; count--) {
		struct text word = take_string(data);

		if (word.size >= sizeof(line) - size)
			break;
		memcpy(line + size, word.at, word.size);
		size += word.size;
		line[size++] = ' ';
	}
	return keep(capture, (struct text){ line, size ? size - 1 : 0 },
		    &capture->recording->info.command_line);
}

static enum armspe_status read_event_descriptions(struct capture *capture, struct cursor *data)
{
	uint32_t count = take_u32(data), attr_size = take_u32(data);

	for (size_t i = 0; i < count && i < capture->attrs.count; i++) {
		uint64_t id_count;

		take(data, attr_size);
		id_count = take_u32(data);
		TRY(keep(capture, take_string(data), &capture->attrs.items[i].event.name));
		take(data, id_count * sizeof(uint64_t));
	}
	return ARMSPE_OK;
}

static enum armspe_status put_on_node(struct capture *capture, const char *cpus, int32_t node)
{
	struct armspe_recording *recording = capture->recording;
	char word[WORD_MAX];
	struct range range;
	uint64_t next = 0;

	while (spe_next_word(&cpus, ",", word) && spe_parse_range(word, &range) &&
	       range.first >= next) {
		if (range.last >= ARMSPE_MAX_CPUS)
			return spe_refuse(capture, ARMSPE_E_LIMIT,
					  "a NUMA node has CPUs %s; the limit is %d CPUs", word,
					  ARMSPE_MAX_CPUS);
		while (recording->nodes.count <= range.last)
			if (!array_push(&recording->nodes, -1))
				return ARMSPE_E_MEMORY;
		for (next = range.first; next <= range.last; next++)
			recording->nodes.items[next] = node;
	}
	return ARMSPE_OK;
}

static enum armspe_status read_numa_topology(struct capture *capture, struct cursor *data)
{
	uint32_t count = take_u32(data);

	for (uint32_t i = 0; i < count && i < ARMSPE_MAX_CPUS && !data->overrun; i++) {
		int32_t node = take_s32(data);
		const char *cpus = NULL;

		take(data, 2 * sizeof(uint64_t)); /* total and free memory */
		TRY(keep(capture, take_string(data), &cpus));
		TRY(put_on_node(capture, cpus, MAX(node, -1)));
	}
	return ARMSPE_OK;
}

static enum armspe_status read_pmu_mappings(struct capture *capture, struct cursor *data)
{
	for (uint32_t count = take_u32(data); count && !data->overrun; count--) {
		uint32_t type = take_u32(data);
		struct text name = take_string(data);

		if (name.size >= strlen(SPE_PMU_PREFIX) &&
		    !memcmp(name.at, SPE_PMU_PREFIX, strlen(SPE_PMU_PREFIX)))
			TRY(spe_add_spe_pmu(capture, type));
	}
	return ARMSPE_OK;
}

static enum armspe_status read_cache_line_size(struct capture *capture, struct cursor *data)
{
	uint32_t size = take_u32(data);

	if (size >= 16 && size <= 2048 && powerof2(size))
		capture->recording->info.cache_line_size = size;
	return ARMSPE_OK;
}

/* Takes the line size of the first cache. */
static enum armspe_status read_caches(struct capture *capture, struct cursor *data)
{
	take(data, 3 * sizeof(uint32_t)); /* version, count and level */
	return read_cache_line_size(capture, data);
}

enum armspe_status spe_read_build_id(struct capture *capture, struct perf_record *record)
{
	unsigned int mode = record->misc & PERF_RECORD_MISC_CPUMODE_MASK;
	struct cursor id;

	take_s32(&record->body); /* the machine's pid */
	id = take(&record->body, BUILD_ID_FIELD);
	if (id.overrun || mode == PERF_RECORD_MISC_GUEST_KERNEL ||
	    mode == PERF_RECORD_MISC_GUEST_USER)
		return ARMSPE_OK;
	if (!spe_add_build_id(
		    &capture->recording->machine, take_text(&record->body, record->body.left),
		    id.at, record->misc & MISC_BUILD_ID_SIZE ? id.at[BUILD_ID_MAX] : BUILD_ID_MAX))
		return ARMSPE_E_MEMORY;
	return ARMSPE_OK;
}

static enum armspe_status read_build_ids(struct capture *capture, struct cursor *data)
{
	struct perf_record record;

	while (take_record(data, &record))
		TRY(spe_read_build_id(capture, &record));
	return ARMSPE_OK;
}

static enum armspe_status (*const readers[])(struct capture *capture, struct cursor *data) = {
	[FEATURE_BUILD_ID] = read_build_ids,
	[FEATURE_HOSTNAME] = read_hostname,
	[FEATURE_OS_RELEASE] = read_os_release,
	[FEATURE_VERSION] = read_version,
	[FEATURE_ARCH] = read_arch,
	[FEATURE_CPUID] = read_cpuid,
	[FEATURE_COMMAND_LINE] = read_command_line,
	[FEATURE_EVENT_DESCRIPTIONS] = read_event_descriptions,
	[FEATURE_NUMA_TOPOLOGY] = read_numa_topology,
	[FEATURE_PMU_MAPPINGS] = read_pmu_mappings,
	[FEATURE_CACHE] = read_caches,
	[FEATURE_CACHE_LINE_SIZE] = read_cache_line_size,
};

bool spe_wants_feature(uint64_t feature)
{
	return feature < ARRAY_SIZE(readers) && readers[feature];
}

enum armspe_status spe_read_feature(struct capture *capture, uint64_t feature, struct cursor data)
{
	return spe_wants_feature(feature) ? readers[feature](capture, &data) : ARMSPE_OK;
}
