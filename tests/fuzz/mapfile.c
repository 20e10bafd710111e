// SPDX-License-Identifier: MIT
#include "tests/fuzz/tree-file.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	struct file_set files = { 0 };

	file_set_add(&files, KERNEL_HEADER_PATH, "#define ARM_CPU_IMP_ACME 0x7a\n");
	file_set_add(&files, PMU_EVENTS_PATH "/acme/ant/core.json",
		     "[{\"EventName\": \"A\", \"EventCode\": \"0x100\"}]");
	file_set_add(&files, MAPFILE_PATH, arena_strndup((const char *)data, size));
	check_tree_with(&files);
	return 0;
}
