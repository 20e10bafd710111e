// SPDX-License-Identifier: MIT
/* Names a core, and one of its SPE data sources, from vendored headers. */
#include <stdio.h>
#include <stdlib.h>

#include "arm-spe-tables.h"
#include "cpu-names.h"

int main(int argc, char **argv)
{
	if (argc != 3) {
		fputs("usage: which-core MIDR DATA-SOURCE\n", stderr);
		return 2;
	}

	uint32_t midr = (uint32_t)strtoul(argv[1], NULL, 16);
	const struct cpudb_cpu *cpu = cpudb_cpu_by_midr(midr);
	const struct cpudb_spe_encoding *encoding = cpudb_spe_encoding_by_midr(midr);
	const struct cpudb_spe_source *source =
		encoding ? cpudb_spe_source_by_value(encoding, strtoul(argv[2], NULL, 0)) : NULL;

	printf("%s: %s\n", cpu ? cpu->name : "unknown core",
	       source ? source->name : "unknown source");
	return 0;
}
