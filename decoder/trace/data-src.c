// SPDX-License-Identifier: MIT
#include "decoder/trace/data-src.h"

#include <linux/perf_event.h>

#include "common/hash.h"
#include "common/macros.h"
#include "decoder/trace/packet.h"
#include "generated/arm-spe-tables.h"

#define EVENT(event) ARMSPE_BIT(ARMSPE_EVENT_##event)
#define LEVEL(level, number) (PERF_MEM_S(LVL, level) | PERF_MEM_S(LVLNUM, number))
#define HIT(level, number) (LEVEL(level, number) | PERF_MEM_S(LVL, HIT))
#define MISS(level) (LEVEL(level, level) | PERF_MEM_S(LVL, MISS))
#define LEVEL_BITS (UINT64_C(0x3fff) << PERF_MEM_LVL_SHIFT | PERF_MEM_S(LVLNUM, NA))
#define SNOOP_BITS (UINT64_C(0x1f) << PERF_MEM_SNOOP_SHIFT)

static const uint64_t source_levels[] = {
	[CPUDB_SPE_LEVEL_UNKNOWN] = LEVEL(NA, NA),
	[CPUDB_SPE_LEVEL_L1] = HIT(L1, L1),
	[CPUDB_SPE_LEVEL_L2] = HIT(L2, L2),
	[CPUDB_SPE_LEVEL_L3] = HIT(L3, L3),
	[CPUDB_SPE_LEVEL_PEER_CLUSTER] = HIT(REM_CCE1, L3),
	[CPUDB_SPE_LEVEL_REMOTE_CACHE] = LEVEL(REM_CCE2, ANY_CACHE),
	[CPUDB_SPE_LEVEL_RAM] = HIT(LOC_RAM, RAM),
	[CPUDB_SPE_LEVEL_REMOTE_RAM] = HIT(REM_RAM1, RAM),
	[CPUDB_SPE_LEVEL_IO] = HIT(IO, IO),
};

static const uint64_t source_snoops[] = {
	[CPUDB_SPE_SNOOP_UNKNOWN] = 0,
	[CPUDB_SPE_SNOOP_NONE] = PERF_MEM_S(SNOOP, NONE),
	[CPUDB_SPE_SNOOP_HIT] = PERF_MEM_S(SNOOP, HIT),
	[CPUDB_SPE_SNOOP_HITM] = PERF_MEM_S(SNOOP, HITM),
};

/* The first rule that fits wins; the last fits all. */
struct level_rule {
	uint64_t with, without, level;
};

static const struct level_rule load_rules[] = {
	{ EVENT(L1D_ACCESS), EVENT(L1D_REFILL), HIT(L1, L1) },
	{ EVENT(RECENTLY_FETCHED), 0, HIT(LFB, LFB) },
	{ EVENT(L2D_ACCESS), EVENT(L2D_MISS), HIT(L2, L2) },
	{ EVENT(LLC_ACCESS), EVENT(LLC_REFILL), HIT(L3, L3) },
	{ EVENT(LLC_REFILL), 0, MISS(L3) },
	{ EVENT(L2D_MISS), 0, MISS(L2) },
	{ EVENT(L1D_REFILL), 0, MISS(L1) },
	{ 0, 0, LEVEL(NA, NA) },
};

static const struct level_rule store_rules[] = {
	{ EVENT(LLC_REFILL), 0, MISS(L3) },
	{ EVENT(LLC_ACCESS), 0, HIT(L3, L3) },
	{ EVENT(L2D_MISS), 0, MISS(L2) },
	{ EVENT(L2D_ACCESS), 0, HIT(L2, L2) },
	{ EVENT(L1D_REFILL), 0, MISS(L1) },
	{ EVENT(L1D_ACCESS), 0, HIT(L1, L1) },
	{ 0, 0, LEVEL(NA, NA) },
};

static const struct cpudb_spe_encoding *encoding_of(const struct armspe_core *core)
{
	return ((const struct core *)core)->encoding;
}

static uint64_t from_source(const struct cpudb_spe_encoding *encoding,
			    const struct armspe_record *record)
{
	const struct cpudb_spe_source *source;

	if (!encoding)
		return 0;
	source = cpudb_spe_source_by_value(encoding, record->source);
	/* A store's data source says nothing: it is always zero. */
	if (record->op == ARMSPE_OP_STORE)
		return !source && encoding->unlisted_stores_use_events ?
			       0 :
			       LEVEL(NA, NA) | PERF_MEM_S(SNOOP, NA);
	if (!source || !(record->has & ARMSPE_HAS_SOURCE))
		return 0;
	return source_levels[source->level] | source_snoops[source->snoop] |
	       (source->peer ? PERF_MEM_S(SNOOPX, PEER) : 0) |
	       (source->remote ? PERF_MEM_S(REMOTE, REMOTE) : 0);
}

static uint64_t level_from_events(const struct armspe_record *record)
{
	const struct level_rule *rule = record->op == ARMSPE_OP_LOAD ? load_rules : store_rules;

	if (record->op == ARMSPE_OP_OTHER)
		return LEVEL(NA, NA);
	while ((record->events & (rule->with | rule->without)) != rule->with)
		rule++;
	return rule->level;
}

static uint64_t snoop_from_events(const struct armspe_core *core, uint64_t events)
{
	if (events & EVENT(SNOOPED))
		return events & EVENT(HITM) ? PERF_MEM_S(SNOOP, HITM) : PERF_MEM_S(SNOOP, HIT);
	return core->filterable_events & EVENT(SNOOPED) ? PERF_MEM_S(SNOOP, NONE) :
							  PERF_MEM_S(SNOOP, NA);
}

static uint64_t tlb_from_events(uint64_t events)
{
	if (events & EVENT(TLB_REFILL))
		return PERF_MEM_S(TLB, WK) | PERF_MEM_S(TLB, MISS);
	return events & EVENT(TLB_ACCESS) ? PERF_MEM_S(TLB, WK) | PERF_MEM_S(TLB, HIT) : 0;
}

/* 0 for an operation that has no data_src. */
static uint64_t from_operation(const struct armspe_record *record)
{
	unsigned int subclass = record->subclass;
	bool is_vector = OTHER_IS_SVE(subclass) || OTHER_IS_SME(subclass) ||
			 (OTHER_IS_GENERAL(subclass) && subclass & OTHER_SIMD);
	bool is_locked =
		MEMORY_IS_EXTENDED(subclass) && subclass & (MEMORY_ATOMIC | MEMORY_EXCLUSIVE);
	uint64_t lock = is_locked ? PERF_MEM_S(LOCK, LOCKED) : 0;

	switch (record->op) {
	case ARMSPE_OP_LOAD:
		return PERF_MEM_S(OP, LOAD) | lock;
	case ARMSPE_OP_STORE:
		return PERF_MEM_S(OP, STORE) | lock;
	case ARMSPE_OP_OTHER:
		return is_vector ? PERF_MEM_S(OP, NA) : 0;
	default:
		return 0;
	}
}

static uint64_t data_src_of(const struct armspe_core *core, const struct armspe_record *record)
{
	uint64_t data_src = from_operation(record);

	if (!data_src)
		return 0;
	data_src |= from_source(encoding_of(core), record);
	if (!(data_src & LEVEL_BITS))
		data_src |= level_from_events(record);
	if (!(data_src & SNOOP_BITS))
		data_src |= snoop_from_events(core, record->events);
	if (record->events & EVENT(REMOTE_ACCESS))
		data_src |= PERF_MEM_S(REMOTE, REMOTE);
	return data_src | tlb_from_events(record->events);
}

/* Everything that data_src_of() reads. Its events lie in bits 2 to 23. */
static uint64_t cache_key(const struct armspe_core *core, const struct armspe_record *record)
{
	return (record->events & 0xfffffc) | record->op | (uint64_t)record->source << 24 |
	       (uint64_t)record->subclass << 40 |
	       (uint64_t) !(record->has & ARMSPE_HAS_SOURCE) << 48 | (uint64_t)core->index << 49;
}

void spe_set_data_src(struct data_src_cache *cache, const struct armspe_core *core,
		      struct armspe_record *records, size_t count)
{
	for (struct armspe_record *record = records; record < records + count; record++) {
		uint64_t key = cache_key(core, record);
		size_t place = hash_slot(key, DATA_SRC_CACHE_BITS);

		if (cache->entries[place].key != key) {
			cache->entries[place].key = key;
			cache->entries[place].data_src = data_src_of(core, record);
		}
		record->data_src = cache->entries[place].data_src;
	}
}

const char *armspe_source_name(const struct armspe_core *core, uint16_t source)
{
	const struct cpudb_spe_encoding *encoding = encoding_of(core);
	const struct cpudb_spe_source *found =
		encoding ? cpudb_spe_source_by_value(encoding, source) : NULL;

	return found ? found->name : NULL;
}

const char *armspe_level_name(uint64_t data_src)
{
	static const struct {
		uint64_t level;
		const char *name;
	} names[] = {
		{ HIT(L1, L1), "L1 hit" },
		{ HIT(L2, L2), "L2 hit" },
		{ HIT(L3, L3), "L3 hit" },
		{ HIT(LFB, LFB), "LFB hit" },
		{ HIT(LOC_RAM, RAM), "RAM hit" },
		{ MISS(L1), "L1 miss" },
		{ MISS(L2), "L2 miss" },
		{ MISS(L3), "L3 miss" },
		{ HIT(REM_CCE1, L3), "peer cluster hit" },
		{ LEVEL(REM_CCE2, ANY_CACHE), "remote cache" },
		{ HIT(REM_RAM1, RAM), "remote RAM hit" },
		{ HIT(IO, IO), "I/O hit" },
	};

	for (size_t i = 0; i < ARRAY_SIZE(names); i++)
		if ((data_src & LEVEL_BITS) == names[i].level)
			return names[i].name;
	return "N/A";
}

const char *armspe_snoop_name(uint64_t data_src)
{
	bool is_peer = data_src & PERF_MEM_S(SNOOPX, PEER);

	if (data_src & PERF_MEM_S(SNOOP, HITM))
		return is_peer ? "peer HITM" : "HITM";
	if (is_peer)
		return "peer";
	if (data_src & PERF_MEM_S(SNOOP, HIT))
		return "hit";
	return data_src & PERF_MEM_S(SNOOP, NONE) ? "none" : "N/A";
}
