/* SPDX-License-Identifier: MIT */
/* What `info` finds, and its two ways of printing it. */
#ifndef DECODER_CLI_INFO_H
#define DECODER_CLI_INFO_H

#include "decoder/armspe.h"

struct totals {
	uint64_t ops[ARMSPE_OP_COUNT];
	uint64_t first_time, last_time; /* first is above last if no record has a time */
};

struct named_count {
	const char *key, *label;
	uint64_t count;
};

#define LOSS_KINDS 6

struct loss_counts {
	struct named_count items[LOSS_KINDS];
};

struct loss_counts info_losses(const struct armspe_info *info);
/* The record type's name, or its number. Good until the next call. */
const char *info_record_type(uint32_t type);

void info_print_text(const struct armspe_info *info, const struct totals *totals);
void info_print_json(const struct armspe_info *info, const struct totals *totals);

#endif
