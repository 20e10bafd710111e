// SPDX-License-Identifier: MIT
#include "decoder/support/pages.h"
#include "common/macros.h"

#include <sys/mman.h>
#include <sys/param.h>

void *spe_pages_alloc(size_t size)
{
	size_t whole = roundup(size, HUGE_PAGE_SIZE);
	void *pages = mmap(NULL, whole, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);

	if (pages == MAP_FAILED)
		return NULL;
	madvise(pages, whole, MADV_HUGEPAGE);
	return pages;
}

void spe_pages_free(void *pages, size_t size)
{
	if (pages)
		munmap(pages, roundup(size, HUGE_PAGE_SIZE));
}
