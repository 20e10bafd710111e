/* SPDX-License-Identifier: MIT */
/* Applying a filter, which may be NULL. */
#ifndef DECODER_SCAN_FILTER_H
#define DECODER_SCAN_FILTER_H

#include "decoder/armspe.h"

bool spe_filter_admits_cpu(const struct armspe_filter *filter, int32_t cpu);
bool spe_filter_needs_threads(const struct armspe_filter *filter);
/* The operations that it refuses, for the decoder to leave out; and the packets that it reads. */
unsigned int spe_filter_skipped_ops(const struct armspe_filter *filter);
unsigned int spe_filter_packets(const struct armspe_filter *filter);

/* These move the records that pass to the front, and return their count. */
size_t spe_filter_by_packets(const struct armspe_filter *filter, struct armspe_record *records,
			     size_t count);
size_t spe_filter_by_threads(const struct armspe_filter *filter, struct armspe_record *records,
			     size_t count);

#endif
