/* SPDX-License-Identifier: MIT */
#ifndef DECODER_SYMBOLS_SYMBOLS_H
#define DECODER_SYMBOLS_SYMBOLS_H

#include <pthread.h>

#include "decoder/support/dictionary.h"
#include "decoder/symbols/image.h"

#define BINDING_BITS 16
#define MAX_NOTES 32

/* A map and its image. It never changes once it can be found, so readers take no lock. */
struct binding {
	const struct armspe_map *map;
	struct image *image; /* NULL for anonymous data */
	bool placed; /* the map is code, and bias is known */
	uint64_t bias; /* what the image's addresses were moved by */
	struct binding *next; /* in its chain */
};

struct armspe_symbols {
	_Atomic(struct binding *) chains[1 << BINDING_BITS];
	struct places places;
	bool demangle;

	pthread_mutex_t lock; /* for the rest, and for all calls into elfutils */
	struct spe_arena arena; /* bindings and demangled names */
	struct spe_dictionary images;
	bool out_of_memory;
	struct {
		size_t count;
		const char *example;
		char note[PATH_MAX + 128];
	} lacks[LACK_COUNT];
	const char *complaints[MAX_NOTES]; /* the first in sorted order, whichever thread won */
	size_t complaint_count;
	bool more_complaints;
};

/*
 * symbols.c. Records with the same maps for code and data as this one have no variable outside
 * these addresses: there, armspe_data_map() is armspe_map_at().
 */
struct extent spe_variable_extent(struct armspe_symbols *symbols, struct armspe_worker *worker,
				  const struct armspe_record *record);

/* binding.c. Memory that no file is behind: what it holds depends on the process. */
bool spe_is_anonymous(const struct armspe_file *file);
/* Call with the lock held; NULL if memory ran out. */
struct binding *spe_bind(struct armspe_symbols *symbols, const struct armspe_map *map);
void spe_free_bindings(struct armspe_symbols *symbols);
/* The bytes of the segment that are in the map. */
uint64_t spe_overlap(const struct segment *segment, const struct armspe_map *map);
uint64_t spe_bias(const struct segment *segment, const struct armspe_map *map);

/* notes.c. Call with the lock held. */
void spe_report_image(struct armspe_symbols *symbols, struct image *image,
		      const struct armspe_map *map);

#endif
