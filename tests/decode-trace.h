/* SPDX-License-Identifier: MIT */
/* Decodes a trace with the library's short cuts and without them, to see that they agree. */
#ifndef TESTS_DECODE_TRACE_H
#define TESTS_DECODE_TRACE_H

#include <limits.h>
#include <stdlib.h>

#include "decoder/trace/decode.h"

struct decoded {
	struct armspe_record *records;
	size_t count;
	struct damage damage;
};

enum way {
	BY_PACKETS, /* one record at a time, with an empty cache */
	BY_LAYOUTS,
	BY_GATHERING,
};

/* The caller frees the records. */
static inline struct decoded decode_trace(struct trace trace, enum way way,
					  unsigned int skipped_ops)
{
	/* The shortest record is a PC and an END. */
	size_t room = (size_t)(trace.end - trace.start) / 10 + 1, count;
	struct decoded decoded = { .records = calloc(room, sizeof(*decoded.records)) };
	struct decoder *decoder = calloc(1, sizeof(*decoder));

	if (!decoded.records || !decoder)
		abort();
	decoder->skipped_ops = skipped_ops;
	decoder->cache_pause = way == BY_GATHERING ? UINT_MAX : 0;
	spe_decoder_start(decoder, trace, CLOCK_OF_TICKS, true);
	do {
		if (way == BY_PACKETS)
			decoder->cache.count = decoder->cache_pause = 0;
		count = spe_decode(decoder, decoded.records + decoded.count,
				   way == BY_PACKETS ? 1 : MIN(room - decoded.count, 100));
		decoded.count += count;
	} while (count);
	decoded.damage = decoder->damage;
	free(decoder);
	return decoded;
}

static inline void drop_ops(struct decoded *decoded, unsigned int ops)
{
	size_t kept = 0;

	for (size_t i = 0; i < decoded->count; i++)
		if (!(ops >> decoded->records[i].op & 1))
			memmove(&decoded->records[kept++], &decoded->records[i],
				sizeof(*decoded->records));
	decoded->count = kept;
}

static inline bool ways_agree(struct trace trace, unsigned int skipped_ops)
{
	struct decoded plain = decode_trace(trace, BY_PACKETS, 0);
	bool agree = true;

	drop_ops(&plain, skipped_ops);
	for (enum way way = BY_LAYOUTS; way <= BY_GATHERING; way++) {
		struct decoded quick = decode_trace(trace, way, skipped_ops);

		/* The padding in a record is calloc()'s zeros. */
		agree &= quick.count == plain.count &&
			 !memcmp((void *)quick.records, (void *)plain.records,
				 plain.count * sizeof(*plain.records)) &&
			 quick.damage.bad_bytes == plain.damage.bad_bytes &&
			 quick.damage.partial_records == plain.damage.partial_records;
		free(quick.records);
	}
	free(plain.records);
	return agree;
}

static inline bool all_ways_agree(struct trace trace)
{
	return ways_agree(trace, 0) &&
	       ways_agree(trace, 1 << ARMSPE_OP_LOAD | 1 << ARMSPE_OP_OTHER);
}

#endif
