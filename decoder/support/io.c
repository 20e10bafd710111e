// SPDX-License-Identifier: MIT
#include "decoder/support/io.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum armspe_status spe_read_at(int fd, void *bytes, size_t size, uint64_t offset, const char *name,
			       struct armspe_error *error)
{
	for (size_t done = 0; done < size;) {
		ssize_t got = pread(fd, (char *)bytes + done, size - done, (off_t)(offset + done));

		if (got > 0)
			done += (size_t)got;
		else if (!got)
			return spe_fail(error, ARMSPE_E_IO, "%s: ends early, at offset %#" PRIx64,
					name, offset + done);
		else if (errno != EINTR)
			return spe_fail(error, ARMSPE_E_IO, "%s: offset %#" PRIx64 ": %m", name,
					offset + done);
	}
	return ARMSPE_OK;
}

static const char *temporary_folder(void)
{
	const char *folder = getenv("TMPDIR");

	return folder && *folder ? folder : P_tmpdir;
}

static bool open_spill(struct spill *spill)
{
	char path[PATH_MAX];

	snprintf(path, sizeof(path), "%s/armspe.XXXXXX", temporary_folder());
	spill->fd = mkostemp(path, O_CLOEXEC);
	spill->is_open = spill->fd >= 0;
	return spill->is_open && !unlink(path);
}

enum armspe_status spe_spill_append(struct spill *spill, const void *bytes, size_t size,
				    struct armspe_error *error)
{
	bool working = spill->is_open || open_spill(spill);

	for (size_t done = 0; working && done < size;) {
		ssize_t put = write(spill->fd, (const char *)bytes + done, size - done);

		if (put >= 0)
			done += (size_t)put;
		else
			working = errno == EINTR;
	}
	if (!working)
		return spe_fail(error, ARMSPE_E_IO,
				"cannot write a temporary file in %s (set TMPDIR to move it): %m",
				temporary_folder());
	spill->size += size;
	return ARMSPE_OK;
}

enum armspe_status spe_spill_read(const struct spill *spill, void *bytes, size_t size,
				  uint64_t offset, struct armspe_error *error)
{
	return spe_read_at(spill->fd, bytes, size, offset, "temporary file", error);
}

void spe_spill_discard(const struct spill *spill, uint64_t offset, uint64_t size)
{
	fallocate(spill->fd, FALLOC_FL_PUNCH_HOLE | FALLOC_FL_KEEP_SIZE, (off_t)offset,
		  (off_t)size);
}

void spe_spill_close(struct spill *spill)
{
	if (spill->is_open)
		close(spill->fd);
	*spill = (struct spill){ 0 };
}
