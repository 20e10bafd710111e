/* SPDX-License-Identifier: MIT */
/* Whole reads, and temporary files. */
#ifndef DECODER_SUPPORT_IO_H
#define DECODER_SUPPORT_IO_H

#include "decoder/support/error.h"

/* Reads exactly size bytes. name is for the message. */
enum armspe_status spe_read_at(int fd, void *bytes, size_t size, uint64_t offset, const char *name,
			       struct armspe_error *error);

/* A nameless file in $TMPDIR, made at the first append. Start with { 0 }. */
struct spill {
	int fd;
	bool is_open;
	uint64_t size;
};

enum armspe_status spe_spill_append(struct spill *spill, const void *bytes, size_t size,
				    struct armspe_error *error);
enum armspe_status spe_spill_read(const struct spill *spill, void *bytes, size_t size,
				  uint64_t offset, struct armspe_error *error);
/* Gives a range's disk space back, where the file system can. */
void spe_spill_discard(const struct spill *spill, uint64_t offset, uint64_t size);
void spe_spill_close(struct spill *spill);

#endif
