/* SPDX-License-Identifier: MIT */
/* Puts records in time order, through a temporary file if they are many. Ties keep file order. */
#ifndef DECODER_SCAN_SORTER_H
#define DECODER_SCAN_SORTER_H

#include "decoder/armspe.h"

struct sorter;

typedef enum armspe_status record_sink(void *context, const struct armspe_record *records,
				       size_t count);

/* NULL if out of memory. */
struct sorter *spe_sorter_new(void);
/* Threads may add at once; each then commits what it added, in file order. */
enum armspe_status spe_sorter_add(struct sorter *sorter, unsigned int thread,
				  const struct armspe_record *records, size_t count);
enum armspe_status spe_sorter_commit(struct sorter *sorter, unsigned int thread);
enum armspe_status spe_sorter_finish(struct sorter *sorter, record_sink *sink, void *context);
const struct armspe_error *spe_sorter_error(const struct sorter *sorter);
void spe_sorter_free(struct sorter *sorter);

#endif
