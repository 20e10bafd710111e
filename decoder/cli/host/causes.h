/* SPDX-License-Identifier: MIT */
#ifndef DECODER_CLI_HOST_CAUSES_H
#define DECODER_CLI_HOST_CAUSES_H

#include <stdio.h>

#include "common/sysfs.h"

struct causes {
	const char *items[8];
	size_t count;
};

/* Why online CPUs may have no SPE PMU, the likeliest first; none if they all have one. */
struct causes causes_of_no_spe(const struct sysfs_host *host);
void causes_print(const struct causes *causes, FILE *out);

#endif
