/* SPDX-License-Identifier: MIT */
/* perf_mem_data_src, from a record's data source and event bits. */
#ifndef DECODER_TRACE_DATA_SRC_H
#define DECODER_TRACE_DATA_SRC_H

#include "decoder/armspe.h"

/* Every struct armspe_core is the start of one of these. */
struct core {
	struct armspe_core public;
	const struct cpudb_spe_encoding *encoding; /* or NULL */
};

#define DATA_SRC_CACHE_BITS 10

/* Start with { 0 }. Records repeat few combinations, and looking one up needs no branches. */
struct data_src_cache {
	struct {
		uint64_t key, data_src;
	} entries[1 << DATA_SRC_CACHE_BITS];
};

/* Sets data_src in records that all have this core. */
void spe_set_data_src(struct data_src_cache *cache, const struct armspe_core *core,
		      struct armspe_record *records, size_t count);

#endif
