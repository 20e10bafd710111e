// SPDX-License-Identifier: MIT
/* Brings the threads' groups together under their identities. */
#include <string.h>

#include "decoder/analysis/analysis.h"

/* The word that stands for every string equal to this one; 0 if out of memory. */
static uint64_t name_word(struct armspe_analysis *analysis, const char *text)
{
	uint64_t address = word_of(text), *name;
	size_t place = groups_place(&analysis->known_names, &address, 1, groups_hash(&address, 1));

	if (!place)
		return 0;
	name = groups_value(&analysis->known_names, place - 1);
	if (!*name)
		*name = word_of(spe_intern(&analysis->names, text, strlen(text)));
	return *name;
}

static bool identify(struct armspe_analysis *analysis, const struct grouping *grouping,
		     const uint64_t *raw, uint64_t *identity)
{
	for (size_t i = 0; i < grouping->key_count; i++) {
		const struct key *key = &spe_keys[grouping->keys[i]];
		struct identity_word words[KEY_WORDS] = { 0 };

		if (key->identify)
			key->identify(analysis, raw, words);
		else
			words[0].number = raw[0];
		raw += key->raw_words;
		for (size_t word = 0; word < key->identity_words; word++) {
			const char *text = words[word].text;

			*identity = text ? name_word(analysis, text) : words[word].number;
			if (!*identity++ && text)
				return false;
		}
	}
	return true;
}

/*
 * Raw keys with one identity make the same row, except for an instruction that is mapped at
 * several addresses. Its row shows the lowest, whichever thread saw that.
 */
static void keep_lowest_addresses(const struct grouping *grouping, uint64_t *kept,
				  const uint64_t *raw)
{
	for (size_t i = 0; i < grouping->key_count; i++) {
		size_t key = grouping->keys[i], words = spe_keys[key].raw_words;

		if ((key == ARMSPE_KEY_PC || key == ARMSPE_KEY_TARGET) && raw[1] < kept[1])
			memcpy(kept, raw, words * sizeof(*raw));
		kept += words;
		raw += words;
	}
}

/* The number, plus one, of the row that this identity is a detail of; 0 if it has none. */
static size_t find_parent_row(const struct grouping *parent, const uint64_t *identity)
{
	size_t words = parent->identity_words;
	size_t place =
		groups_search(&parent->merged, identity, words, groups_hash(identity, words));

	return place ? merged_group(parent, place)->row : 0;
}

static bool merge_group(struct armspe_analysis *analysis, struct grouping *grouping,
			struct partial *partial, size_t number)
{
	struct partial_group *from = groups_value(&partial->groups, number);
	const uint64_t *raw = groups_key(&partial->groups, number);
	size_t words = grouping->identity_words, known = grouping->merged.count;
	size_t parent_row = 1, place;
	uint64_t identity[MAX_WORDS] = { 0 };
	struct merged_group *group;

	if (!identify(analysis, grouping, raw, identity))
		return false;
	if (grouping->parent)
		parent_row = find_parent_row(grouping->parent, identity);
	if (!parent_row) {
		from->merged_place = 0;
		return true;
	}
	place = groups_place(&grouping->merged, identity, words, groups_hash(identity, words));
	if (!place)
		return false;
	group = merged_group(grouping, place);
	if (place <= known)
		keep_lowest_addresses(grouping, group->raw, raw);
	else
		memcpy(group->raw, raw, grouping->raw_words * sizeof(*raw));
	group->parent_row = (uint32_t)(parent_row - 1);
	if (!spe_tally_merge(&group->tally, &from->tally, &partial->arena))
		return false;
	from->merged_place = place;
	return true;
}

bool spe_merge(struct armspe_analysis *analysis, struct grouping *grouping)
{
	for (unsigned int thread = 0; thread < analysis->request.threads; thread++) {
		struct partial *partial = &grouping->by_thread[thread];

		for (size_t i = 0; i < partial->groups.count; i++)
			if (!merge_group(analysis, grouping, partial, i))
				return false;
		if (!grouping->query->latencies)
			spe_groups_clear(&partial->groups);
	}
	return true;
}
