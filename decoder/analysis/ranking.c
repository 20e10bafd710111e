// SPDX-License-Identifier: MIT
#include "decoder/analysis/ranking.h"

#include <stdlib.h>
#include <string.h>

#include "decoder/analysis/analysis.h"

static int compare(const void *left, const void *right, void *context)
{
	const struct candidate *a = left, *b = right;
	const struct ranking *ranking = context;
	int order = COMPARE(a->table, b->table);

	for (size_t i = 0; !order && i < 2; i++)
		order = COMPARE(b->scores[i], a->scores[i]);
	for (size_t i = 0; !order && i < ranking->key_words; i++) {
		if (ranking->text_words >> i & 1 && a->key[i] && b->key[i])
			order = strcmp(pointer_in(a->key[i]), pointer_in(b->key[i]));
		else
			order = COMPARE(a->key[i], b->key[i]);
	}
	return order;
}

void spe_ranking_sort(struct ranking *ranking)
{
	if (ranking->best.count)
		qsort_r(ranking->best.items, ranking->best.count, sizeof(struct candidate), compare,
			ranking);
	ranking->full = ranking->limit && ranking->best.count >= ranking->limit;
	if (ranking->full)
		ranking->best.count = ranking->limit;
}

bool spe_ranking_offer(struct ranking *ranking, struct candidate candidate)
{
	if (ranking->limit && ranking->best.count / 2 >= ranking->limit)
		spe_ranking_sort(ranking);
	if (ranking->full &&
	    compare(&candidate, &ranking->best.items[ranking->limit - 1], ranking) > 0)
		return true;
	return array_push(&ranking->best, candidate);
}
