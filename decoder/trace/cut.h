/* SPDX-License-Identifier: MIT */
/*
 * Where trace can be cut, so that threads decode the parts side by side. Only a window at the
 * end of the trace is read. Each function returns the cut, or NULL if it needs a wider window;
 * it never does when from_start says that the window begins at a packet.
 */
#ifndef DECODER_TRACE_CUT_H
#define DECODER_TRACE_CUT_H

#include "decoder/trace/packet.h"

/* At most this much lies beyond a cut. */
#define CARRY_MAX (2 * (size_t)RECORD_MAX)

/* After the last whole record. */
const uint8_t *spe_cut_records(const struct trace *window, bool from_start);
/* Before the first line of the dump that later bytes could change. */
const uint8_t *spe_cut_lines(const struct trace *window, bool from_start);

#endif
