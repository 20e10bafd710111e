#include "../../arch/arm64/include/asm/cputype.h"

static const struct midr_range common_ds_encoding_cpus[] = {
	MIDR_ALL_VERSIONS(MIDR_ACME_ANT),
	MIDR_ALL_VERSIONS(MIDR_ACME_BEE),
	{},
};
