/* SPDX-License-Identifier: MIT */
/*
 * Successive snapshots of a ring share whatever was not overwritten between them. Their offsets
 * are places in the ring, so only their content shows how much that is.
 */
#ifndef DECODER_SCAN_SNAPSHOT_H
#define DECODER_SCAN_SNAPSHOT_H

#include "decoder/perf/capture.h"

/* The last bytes that were decoded, up to the end of a record. */
struct fingerprint {
	size_t size;
	uint8_t bytes[256];
};

/* Keeps the old one if there is too little before end. */
void spe_take_fingerprint(struct fingerprint *print, const uint8_t *start, const uint8_t *end);

/* *seen gets the size of the part of buffer that ends with the fingerprint, or 0. */
enum armspe_status spe_find_overlap(struct capture *capture, const struct trace_buffer *buffer,
				    const struct fingerprint *print, uint64_t *seen);

#endif
