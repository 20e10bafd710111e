/* SPDX-License-Identifier: MIT */
/*
 * Memory for a scan's caches. They are large and used at random, so in small pages a short scan
 * spends much of its time on page faults.
 */
#ifndef DECODER_SUPPORT_PAGES_H
#define DECODER_SUPPORT_PAGES_H

#include <stddef.h>

/* Zeroed, and in huge pages where the system has them; NULL when out of memory. */
void *spe_pages_alloc(size_t size);
/* Takes NULL too. */
void spe_pages_free(void *pages, size_t size);

#endif
