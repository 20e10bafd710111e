// SPDX-License-Identifier: MIT
#include "decoder/scan/snapshot.h"

#include "decoder/recording.h"

/* Less than any whole record, yet too much to match by chance. */
#define SHORTEST_MATCH 16
#define SEARCH_BLOCK 32768

void spe_take_fingerprint(struct fingerprint *print, const uint8_t *start, const uint8_t *end)
{
	while (end - start >= 8 && !load_u64(end - 8))
		end -= 8;
	while (end > start && !end[-1])
		end--;
	if (end - start < SHORTEST_MATCH)
		return;
	print->size = MIN((size_t)(end - start), sizeof(print->bytes));
	memcpy(print->bytes, end - print->size, print->size);
}

/* The snapshot may begin inside the fingerprint. */
static size_t overlap_at_start(const struct fingerprint *print, const uint8_t *bytes, size_t size)
{
	for (size = MIN(size, print->size); size >= SHORTEST_MATCH; size--)
		if (!memcmp(bytes, print->bytes + print->size - size, size))
			return size;
	return 0;
}

enum armspe_status spe_find_overlap(struct capture *capture, const struct trace_buffer *buffer,
				    const struct fingerprint *print, uint64_t *seen)
{
	uint8_t block[SEARCH_BLOCK + sizeof(print->bytes)];

	*seen = 0;
	for (uint64_t offset = 0; print->size && !*seen && offset < buffer->size;
	     offset += SEARCH_BLOCK) {
		size_t size = (size_t)MIN(buffer->size - offset, sizeof(block));
		const uint8_t *match;

		TRY(spe_read_buffer(capture, buffer, offset, block, size,
				    &capture->recording->error));
		match = memmem(block, size, print->bytes, print->size);
		if (match)
			*seen = offset + (uint64_t)(match - block) + print->size;
		else if (!offset)
			*seen = overlap_at_start(print, block, size);
	}
	return ARMSPE_OK;
}
