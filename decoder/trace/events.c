// SPDX-License-Identifier: MIT
/* The names of event bits, and of the selections that users make with them. */
#include <stdio.h>

#include "common/digits.h"
#include "common/suggest.h"
#include "decoder/support/error.h"
#include "decoder/support/words.h"
#include "generated/arm-spe-tables.h"
#include "generated/cpu-names.h"

/* Padded, so that a name is copied in one move. */
struct event_name {
	char text[23];
	uint8_t size;
};

#define NAME(event, text) [ARMSPE_EVENT_##event] = { text, sizeof(text) - 1 }

static const struct event_name event_names[64] = {
	NAME(EXCEPTION, "EXCEPTION-GEN"),
	NAME(RETIRED, "RETIRED"),
	NAME(L1D_ACCESS, "L1D-ACCESS"),
	NAME(L1D_REFILL, "L1D-REFILL"),
	NAME(TLB_ACCESS, "TLB-ACCESS"),
	NAME(TLB_REFILL, "TLB-REFILL"),
	NAME(NOT_TAKEN, "NOT-TAKEN"),
	NAME(MISPREDICTED, "MISPRED"),
	NAME(LLC_ACCESS, "LLC-ACCESS"),
	NAME(LLC_REFILL, "LLC-REFILL"),
	NAME(REMOTE_ACCESS, "REMOTE-ACCESS"),
	NAME(MISALIGNED, "ALIGNMENT"),
	NAME(TRANSACTION, "TXN"),
	NAME(PARTIAL_PREDICATE, "SVE-PARTIAL-PRED"),
	NAME(EMPTY_PREDICATE, "SVE-EMPTY-PRED"),
	NAME(L2D_ACCESS, "L2D-ACCESS"),
	NAME(L2D_MISS, "L2D-MISS"),
	NAME(HITM, "HITM"),
	NAME(RECENTLY_FETCHED, "LFB"),
	NAME(SNOOPED, "SNOOPED"),
	NAME(STREAMING_SVE, "STREAMING-SVE"),
	NAME(SMCU, "SMCU"),
};

#define IMPDEF_PREFIX "IMPDEF:"
/* Room for the prefix, and for the numbers of all the bits that can follow it. */
#define IMPDEF_ROOM 160

static char *put_core_events(char *out, const char *limit, uint64_t events, uint32_t midr)
{
	uint64_t unnamed = 0;

	for (; events; events &= events - 1) {
		unsigned int bit = (unsigned int)__builtin_ctzll(events);
		const char *name = cpudb_spe_event_name(midr, bit);

		if (name && strlen(name) < (size_t)(limit - out))
			out = put_literal(put_string(out, name), " ");
		else
			unnamed |= ARMSPE_BIT(bit);
	}
	if (unnamed)
		out = put_literal(out, IMPDEF_PREFIX);
	for (; unnamed; unnamed &= unnamed - 1)
		out = put_literal(put_decimal(out, (uint64_t)__builtin_ctzll(unnamed)), ",");
	return out;
}

char *armspe_events_text(char *out, uint64_t events, uint32_t midr)
{
	const char *limit = out + ARMSPE_TEXT_MAX - IMPDEF_ROOM;
	uint64_t others = 0;

	if (!events)
		return out;
	for (; events; events &= events - 1) {
		const struct event_name *name = &event_names[__builtin_ctzll(events)];

		memcpy(out, name, sizeof(*name));
		out += name->size;
		if (name->size)
			*out++ = ' ';
		else
			others |= events & -events;
	}
	if (others)
		out = put_core_events(out, limit, others, midr);
	return out - 1;
}

#define LOADS (1 << ARMSPE_OP_LOAD)
#define STORES (1 << ARMSPE_OP_STORE)
#define BRANCHES (1 << ARMSPE_OP_BRANCH)
#define EVENT(event) ARMSPE_BIT(ARMSPE_EVENT_##event)

static const struct {
	struct armspe_selector selector;
	const char *names[5];
} selections[] = {
	{ { BRANCHES, EVENT(MISPREDICTED) },
	  { "branch-misses", "branch-miss", "br_mis_pred", "br_mis_pred_retired" } },
	{ { 0, EVENT(L1D_REFILL) },
	  { "cache-misses", "l1d-miss", "l1d-misses", "l1d_cache_refill" } },
	{ { 0, EVENT(L1D_ACCESS) }, { "cache-references", "l1d_cache" } },
	{ { LOADS, EVENT(L1D_REFILL) },
	  { "L1-dcache-load-misses", "l1d_cache_refill_rd", "l1d_cache_lmiss_rd" } },
	{ { 0, EVENT(L2D_ACCESS) }, { "l2d_cache" } },
	{ { 0, EVENT(L2D_MISS) }, { "l2d_cache_refill" } },
	{ { 0, EVENT(LLC_REFILL) }, { "llc-misses", "llc-miss", "ll_cache_miss" } },
	{ { LOADS, EVENT(LLC_REFILL) }, { "LLC-load-misses", "ll_cache_miss_rd" } },
	{ { 0, EVENT(LLC_ACCESS) }, { "ll_cache" } },
	{ { 0, EVENT(TLB_REFILL) }, { "tlb-misses", "tlb-miss", "dtlb_walk" } },
	{ { LOADS, EVENT(TLB_REFILL) }, { "dTLB-load-misses" } },
	{ { 0, EVENT(TLB_ACCESS) }, { "l1d_tlb" } },
	{ { 0, EVENT(RETIRED) }, { "instructions", "inst_retired" } },
	{ { 0, EVENT(MISALIGNED) }, { "unaligned_ldst_retired" } },
	{ { LOADS, 0 }, { "loads", "mem-loads", "ld_retired" } },
	{ { STORES, 0 }, { "stores", "mem-stores", "st_retired" } },
	{ { BRANCHES, 0 }, { "branches", "branch-instructions", "br_retired" } },
	{ { LOADS | STORES, 0 }, { "c2c", "memory", "mem_access" } },
};

static bool is_meant(const char *name, struct suggestion *near)
{
	if (!name || !*name)
		return false;
	suggestion_offer(near, name);
	return spe_same_name(name, near->word);
}

/* The bit that the dump, for any core, calls near->word; or 64. */
static unsigned int find_bit(struct suggestion *near)
{
	uint64_t bit;

	if (!strncasecmp(near->word, IMPDEF_PREFIX, strlen(IMPDEF_PREFIX)) &&
	    spe_parse_number(near->word + strlen(IMPDEF_PREFIX), &bit) && bit < 64)
		return (unsigned int)bit;
	for (unsigned int i = 0; i < 64; i++) {
		if (is_meant(event_names[i].text, near))
			return i;
		for (size_t cpu = 0; cpu < CPUDB_CPU_COUNT; cpu++)
			if (is_meant(cpudb_spe_event_name(cpudb_cpu_midr(&cpudb_cpus[cpu]), i),
				     near))
				return i;
	}
	return 64;
}

enum armspe_status armspe_selector_parse(struct armspe_selector *selector, const char *name,
					 struct armspe_error *error)
{
	char word[WORD_MAX], *modifier;
	struct suggestion near = { .word = word };
	unsigned int bit;

	snprintf(word, sizeof(word), "%s", name);
	/* Every SPE sample is precise, so perf's :p changes nothing. */
	modifier = strrchr(word, ':');
	if (modifier && !modifier[1 + strspn(modifier + 1, "pP")])
		*modifier = '\0';
	for (size_t i = 0; i < ARRAY_SIZE(selections); i++) {
		for (size_t j = 0; j < ARRAY_SIZE(selections[i].names); j++) {
			if (is_meant(selections[i].names[j], &near)) {
				*selector = selections[i].selector;
				return ARMSPE_OK;
			}
		}
	}
	bit = find_bit(&near);
	if (bit == 64)
		return spe_fail(
			error, ARMSPE_E_ARGUMENT, "unknown event '%s'%s", name,
			near.best ?
				suggestion_hint(&near) :
				"; try branch-misses, cache-misses, llc-misses, tlb-misses, loads, stores, branches or c2c");
	*selector = (struct armspe_selector){ .events = ARMSPE_BIT(bit) };
	return ARMSPE_OK;
}
