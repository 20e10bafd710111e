// SPDX-License-Identifier: MIT
/* The events that were recorded, and the sample ids that tie records to them. */
#include <inttypes.h>

#include "decoder/recording.h"

#define MAX_SPE_PMUS 256

#define TRAILER_FIELDS                                                                 \
	(PERF_SAMPLE_TID | PERF_SAMPLE_TIME | PERF_SAMPLE_ID | PERF_SAMPLE_STREAM_ID | \
	 PERF_SAMPLE_CPU | PERF_SAMPLE_IDENTIFIER)

/* Older headers lack it. */
#define CONFIG3_OFFSET 128

enum spe_config_bit {
	CONFIG_TIMESTAMPS = 0,
	CONFIG_PHYSICAL_ADDRESSES = 1,
	CONFIG_JITTER = 16,
	CONFIG_BRANCHES = 32,
	CONFIG_LOADS = 33,
	CONFIG_STORES = 34,
};

#define MIN_LATENCY_BITS 0xffff

static uint8_t filtered_ops(uint64_t config)
{
	return (uint8_t)((config >> CONFIG_BRANCHES & 1) << ARMSPE_OP_BRANCH |
			 (config >> CONFIG_LOADS & 1) << ARMSPE_OP_LOAD |
			 (config >> CONFIG_STORES & 1) << ARMSPE_OP_STORE);
}

enum armspe_status spe_add_attr(struct capture *capture, struct cursor bytes)
{
	struct perf_event_attr recorded = { 0 };
	struct attr attr;

	if (capture->attrs.count == MAX_EVENTS)
		return spe_refuse(capture, ARMSPE_E_LIMIT, "too many events; the limit is %d",
				  MAX_EVENTS);
	memcpy(&recorded, bytes.at, MIN(bytes.left, sizeof(recorded)));
	take(&bytes, CONFIG3_OFFSET);
	attr.trailer = recorded.sample_id_all ? recorded.sample_type & TRAILER_FIELDS : 0;
	attr.event = (struct armspe_recorded_event){
		.type = recorded.type,
		.timestamps = recorded.config >> CONFIG_TIMESTAMPS & 1,
		.physical_addresses = recorded.config >> CONFIG_PHYSICAL_ADDRESSES & 1,
		.jitter = recorded.config >> CONFIG_JITTER & 1,
		.user = !recorded.exclude_user,
		.kernel = !recorded.exclude_kernel,
		.ops = filtered_ops(recorded.config),
		.min_latency = recorded.config2 & MIN_LATENCY_BITS,
		.period = recorded.sample_period,
		.required_events = recorded.config1,
		.excluded_events = take_u64(&bytes),
	};
	if (!array_push(&capture->attrs, attr))
		return ARMSPE_E_MEMORY;
	capture->trailers_differ |= attr.trailer != capture->attrs.items[0].trailer;
	return ARMSPE_OK;
}

enum armspe_status spe_check_id_count(struct capture *capture, uint64_t more)
{
	if (more <= MAX_SAMPLE_IDS - capture->id_count)
		return ARMSPE_OK;
	return spe_refuse(capture, ARMSPE_E_LIMIT, "%" PRIu64 " sample ids; the limit is %" PRIu64,
			  capture->id_count + more, MAX_SAMPLE_IDS);
}

enum armspe_status spe_add_ids(struct capture *capture, struct cursor ids)
{
	uint32_t attr = (uint32_t)capture->attrs.count - 1;
	struct id_run *run = NULL;

	TRY(spe_check_id_count(capture, ids.left / sizeof(uint64_t)));
	for (; ids.left >= sizeof(uint64_t); capture->id_count++) {
		uint64_t id = take_u64(&ids);

		if (!run || id != run->first + run->count) {
			if (!array_push(&capture->id_runs, (struct id_run){ id, 0, attr }))
				return ARMSPE_E_MEMORY;
			run = &capture->id_runs.items[capture->id_runs.count - 1];
		}
		run->count++;
		capture->ids_sorted = false;
	}
	return ARMSPE_OK;
}

static int compare_runs(const void *left, const void *right)
{
	const struct id_run *a = left, *b = right;

	return COMPARE(a->first, b->first);
}

struct attr *spe_attr_by_id(struct capture *capture, uint64_t id)
{
	const struct id_run *run;
	size_t rank;

	if (!capture->ids_sorted)
		array_sort(&capture->id_runs, compare_runs);
	capture->ids_sorted = true;
	rank = array_rank(&capture->id_runs, first, id);
	if (!rank)
		return NULL;
	run = &capture->id_runs.items[rank - 1];
	return id - run->first < run->count ? &capture->attrs.items[run->attr] : NULL;
}

bool spe_is_spe_pmu(const struct capture *capture, uint32_t type)
{
	for (size_t i = 0; i < capture->spe_pmu_types.count; i++)
		if (capture->spe_pmu_types.items[i] == type)
			return true;
	return false;
}

enum armspe_status spe_add_spe_pmu(struct capture *capture, uint32_t type)
{
	if (type < PERF_TYPE_MAX || type == UINT32_MAX || spe_is_spe_pmu(capture, type))
		return ARMSPE_OK;
	if (capture->spe_pmu_types.count == MAX_SPE_PMUS)
		return spe_refuse(capture, ARMSPE_E_LIMIT, "too many SPE PMUs; the limit is %d",
				  MAX_SPE_PMUS);
	return array_push(&capture->spe_pmu_types, type) ? ARMSPE_OK : ARMSPE_E_MEMORY;
}
