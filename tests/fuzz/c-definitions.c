// SPDX-License-Identifier: MIT
/* The input is the kernel's cputype.h, the tools copy and arm-spe.c, with '@' between them. */
#include <string.h>

#include "tests/fuzz/tree-file.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	static const char *const paths[] = { KERNEL_HEADER_PATH, TOOLS_HEADER_PATH,
					     SPE_SOURCE_PATH };
	char *rest = arena_strndup((const char *)data, size);
	struct file_set files = { 0 };

	for (size_t i = 0; rest && i < ARRAY_SIZE(paths); i++)
		file_set_add(&files, paths[i], strsep(&rest, "@"));
	check_tree_with(&files);
	return 0;
}
