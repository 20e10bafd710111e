/* SPDX-License-Identifier: MIT */
/* Picks the best few of very many candidates, without sorting or keeping them all. */
#ifndef DECODER_ANALYSIS_RANKING_H
#define DECODER_ANALYSIS_RANKING_H

#include "decoder/support/array.h"

struct candidate {
	size_t table; /* each table's candidates end up together */
	uint64_t scores[2]; /* larger is better; the second breaks ties */
	uint64_t *key; /* and this the ties that remain */
};

/* Set the first three fields, and zero the rest. */
struct ranking {
	size_t limit; /* over all tables; 0 for none */
	size_t key_words;
	uint64_t text_words; /* a bit for each word of a key that points to a string */
	ARRAY_OF(struct candidate) best; /* for the caller to free */
	bool full; /* the first limit are in order, and the last of them is the one to beat */
};

/* Fails when out of memory. */
bool spe_ranking_offer(struct ranking *ranking, struct candidate candidate);
/* Leaves the best in order. */
void spe_ranking_sort(struct ranking *ranking);

#endif
