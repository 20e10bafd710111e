// SPDX-License-Identifier: MIT
#include "decoder/support/error.h"

#include <stdarg.h>
#include <stdio.h>

void spe_set_error(struct armspe_error *error, enum armspe_status status, const char *format, ...)
{
	va_list arguments;

	if (!error)
		return;
	error->status = status;
	va_start(arguments, format);
	vsnprintf(error->message, sizeof(error->message), format, arguments);
	va_end(arguments);
}

const char *armspe_strerror(enum armspe_status status)
{
	static const char *const texts[] = {
		[ARMSPE_OK] = "success",
		[ARMSPE_E_MEMORY] = "out of memory",
		[ARMSPE_E_IO] = "input or output failed",
		[ARMSPE_E_FORMAT] = "not a valid recording",
		[ARMSPE_E_LIMIT] = "the input is past a limit",
		[ARMSPE_E_UNSUPPORTED] = "not supported",
		[ARMSPE_E_ARGUMENT] = "invalid argument",
		[ARMSPE_E_STOPPED] = "stopped by the caller",
	};

	return (size_t)status < ARRAY_SIZE(texts) ? texts[status] : "unknown error";
}
