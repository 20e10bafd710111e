/* SPDX-License-Identifier: MIT */
/* Filling in a caller's struct armspe_error, which may be NULL. */
#ifndef DECODER_SUPPORT_ERROR_H
#define DECODER_SUPPORT_ERROR_H

#include "common/macros.h"
#include "decoder/armspe.h"

PRINTF_LIKE(3)
void spe_set_error(struct armspe_error *error, enum armspe_status status, const char *format, ...);

/* A macro, so that a static analyser sees that the result is the status. */
#define spe_fail(error, status, ...) (spe_set_error(error, status, __VA_ARGS__), (status))

/* Returns from the calling function if the call fails. */
#define TRY(call)                                    \
	do {                                         \
		enum armspe_status status_ = (call); \
		if (status_)                         \
			return status_;              \
	} while (0)

#endif
