// SPDX-License-Identifier: MIT
/* The made-up program: a few hot instructions, a long tail, two shared lines. */
#include <string.h>

#include "tests/tools/write-capture/capture.h"

#define KERNEL_DATA 0xffff000040000000ULL
#define TABLE_START (DATA_START + 0x10000)

enum event {
	RETIRED = 1 << 1,
	L1_ACCESS = 1 << 2,
	L1_REFILL = 1 << 3,
	TLB_ACCESS = 1 << 4,
	TLB_WALK = 1 << 5,
	NOT_TAKEN = 1 << 6,
	MISPREDICTED = 1 << 7,
	LLC_ACCESS = 1 << 8,
	LLC_MISS = 1 << 9,
	REMOTE_ACCESS = 1 << 10,
};

/* Misaligned, implementation defined, transaction, predicates, SPEv1p4, SME. */
#define EXOTIC_EVENTS 0x8001000003ff1800ULL

enum level {
	L1,
	L2,
	PEER,
	PEER_CLUSTER,
	SYSTEM_CACHE,
	DRAM,
	REMOTE
};

static const struct {
	uint16_t latency, events;
	uint8_t source[3]; /* by enum encoding */
} levels[] = {
	[L1] = { 4, 0, { 0, 8, 18 } },
	[L2] = { 12, L1_REFILL, { 8, 9, 16 } },
	[PEER] = { 70, L1_REFILL, { 9, 0, 1 } },
	[PEER_CLUSTER] = { 110, L1_REFILL | LLC_ACCESS, { 12, 0, 5 } },
	[SYSTEM_CACHE] = { 60, L1_REFILL | LLC_ACCESS, { 11, 3, 2 } },
	[DRAM] = { 240, L1_REFILL | LLC_ACCESS | LLC_MISS, { 14, 7, 8 } },
	[REMOTE] = { 600, L1_REFILL | LLC_ACCESS | LLC_MISS | REMOTE_ACCESS, { 13, 5, 7 } },
};

/* The first sites touch the shared lines; each has a chance out of 1024. */
static const struct {
	enum op op;
	enum region region;
	uint8_t op_payload, weight;
} planted[] = {
	{ OP_LOAD, REGION_FALSE_SHARING, 0x00, 30 }, { OP_STORE, REGION_FALSE_SHARING, 0x01, 15 },
	{ OP_LOAD, REGION_TRUE_SHARING, 0x16, 10 }, /* atomic, acquire */
	{ OP_STORE, REGION_TRUE_SHARING, 0x0b, 5 }, /* exclusive */
	{ OP_LOAD, REGION_SHARED_FILE, 0x00, 4 },    { OP_STORE, REGION_SHARED_FILE, 0x01, 2 },
};

/* By enum op: two everyday operation types, then six exotic ones. */
static const uint8_t op_payloads[][8] = {
	[OP_OTHER] = { 0x00, 0x01, 0x02, 0x06, 0x28, 0x3e, 0x88, 0x9e },
	[OP_LOAD] = { 0x00, 0x04, 0x10, 0x14, 0x20, 0x2c, 0xac, 0x44 },
	[OP_STORE] = { 0x01, 0x05, 0x15, 0x21, 0x25, 0x31, 0x29, 0x41 },
	[OP_BRANCH] = { 0x01, 0x02, 0x00, 0x08, 0x0a, 0x12, 0x16, 0x19 },
};

/* Low numbers are far likelier than high ones. */
static uint32_t skewed(struct capture *capture, uint32_t limit)
{
	uint64_t x = random64(capture) >> 32;

	return (uint32_t)(((x * x >> 32) * x >> 32) * limit >> 32);
}

static const struct symbol *any_of(struct capture *capture, const struct symbols *symbols)
{
	return &symbols->list[below(capture, symbols->count)];
}

static uint64_t inside(struct capture *capture, const struct symbol *symbol)
{
	return symbol->address + 4ULL * below(capture, (uint32_t)(symbol->size / 4));
}

static void place_site(struct capture *capture, struct site *site, bool kernel)
{
	site->image = &capture->images[kernel ? 0 : 1 + skewed(capture, capture->nr_images - 1)];
	site->function = any_of(capture, &site->image->functions);
	site->pc = inside(capture, site->function);
}

static void choose_region(struct capture *capture, struct site *site)
{
	const struct symbols *objects = &site->image->objects;

	if (site->image->kernel) {
		site->region = REGION_KERNEL;
	} else if (site->op == OP_STORE || chance(capture, 192)) {
		site->region = REGION_HEAP;
	} else if (objects->count && chance(capture, 128)) {
		site->object = any_of(capture, objects);
		site->region = strstr(site->object->name, "_shared") ? REGION_TABLE : REGION_OBJECT;
	} else {
		site->region = REGION_TABLE;
	}
}

static void make_site(struct capture *capture, struct site *site)
{
	static const enum op mix[] = { OP_LOAD,	  OP_LOAD,   OP_LOAD,  OP_STORE,
				       OP_BRANCH, OP_BRANCH, OP_OTHER, OP_OTHER };
	bool exotic = capture->options.exotic && chance(capture, 128);

	place_site(capture, site, chance(capture, 16));
	site->op = mix[below(capture, ARRAY_SIZE(mix))];
	site->op_payload =
		op_payloads[site->op][exotic ? 2 + below(capture, 6) : chance(capture, 48)];
	site->miss_chance = (uint8_t)(2 + skewed(capture, 160));
	site->taken_chance = (uint8_t)below(capture, 256);
	site->target = inside(capture, site->function);
	choose_region(capture, site);
}

static uint64_t find_object(const struct capture *capture, const char *name, uint64_t otherwise)
{
	for (uint32_t i = 0; i < capture->nr_images; i++) {
		const struct symbols *objects = &capture->images[i].objects;

		for (uint32_t j = 0; j < objects->count; j++)
			if (!strcmp(objects->list[j].name, name))
				return objects->list[j].address;
	}
	return otherwise;
}

void make_sites(struct capture *capture)
{
	capture->sites = allocate(capture->options.sites, sizeof(struct site));
	for (size_t i = 0; i < ARRAY_SIZE(planted); i++) {
		struct site *site = &capture->sites[i];

		place_site(capture, site, false);
		site->op = planted[i].op;
		site->region = planted[i].region;
		site->op_payload = planted[i].op_payload;
		site->miss_chance = 180;
	}
	for (size_t i = ARRAY_SIZE(planted); i < capture->options.sites; i++)
		make_site(capture, &capture->sites[i]);
	capture->false_line = find_object(capture, "false_shared", DATA_START + 0x40);
	capture->true_line = find_object(capture, "true_shared", DATA_START + 0x100);
}

uint32_t node_of(const struct options *options, uint32_t cpu)
{
	return cpu * options->nodes / options->cpus;
}

/* A line has eight words, so up to eight CPUs, evenly spread, share it. */
static uint32_t sharing_stride(const struct options *options)
{
	return (options->cpus + 7) / 8;
}

static const struct site *choose_site(struct capture *capture, const struct cpu *cpu)
{
	const struct options *options = &capture->options;
	uint32_t draw = below(capture, 1024);
	bool shares = cpu->number % sharing_stride(options) == 0 && !cpu->thread->replaced;

	for (size_t i = 0; shares && i < ARRAY_SIZE(planted); i++) {
		if (planted[i].region == REGION_SHARED_FILE && options->processes == 1)
			break;
		if (draw < planted[i].weight)
			return &capture->sites[i];
		draw -= planted[i].weight;
	}
	return &capture->sites[ARRAY_SIZE(planted) +
			       skewed(capture, options->sites - (uint32_t)ARRAY_SIZE(planted))];
}

static uint64_t data_address(struct capture *capture, const struct sample *sample)
{
	uint64_t thread = sample->thread.tid - FIRST_PID;

	switch (sample->site->region) {
	case REGION_HEAP:
		return HEAP_START + thread * HEAP_PER_THREAD +
		       8ULL * skewed(capture, HEAP_PER_THREAD / 8);
	case REGION_TABLE:
		return TABLE_START + 8ULL * skewed(capture, 0x20000);
	case REGION_OBJECT:
		return inside(capture, sample->site->object);
	case REGION_KERNEL:
		return KERNEL_DATA + sample->cpu * 0x10000ULL + 8ULL * skewed(capture, 0x2000);
	case REGION_FALSE_SHARING:
		return capture->false_line +
		       8ULL * (sample->cpu / sharing_stride(&capture->options));
	case REGION_TRUE_SHARING:
		return capture->true_line;
	default:
		return SHARED_FILE_START + 16 * PAGE * sample->thread.process;
	}
}

static uint64_t physical_address(const struct sample *sample)
{
	uint64_t low = sample->va & ((1ULL << PROCESS_MEMORY_BITS) - 1);

	if (sample->site->region == REGION_SHARED_FILE)
		return 0x20000000;
	if (sample->site->region == REGION_KERNEL)
		return low;
	return (sample->thread.process + 1ULL) << PROCESS_MEMORY_BITS | low;
}

static enum level choose_level(struct capture *capture, const struct site *site)
{
	bool numa = capture->options.nodes > 1;

	if (!chance(capture, site->miss_chance))
		return L1;
	if (site->region >= REGION_FALSE_SHARING) {
		if (numa && chance(capture, 64))
			return REMOTE;
		return chance(capture, 96) ? PEER_CLUSTER : PEER;
	}
	if (chance(capture, 150))
		return L2;
	/* A thread that has moved finds its data in the CPU it left. */
	if (site->region == REGION_HEAP && chance(capture, 2))
		return numa && chance(capture, 128) ? REMOTE : PEER;
	return chance(capture, 140) ? SYSTEM_CACHE : DRAM;
}

static void access_memory(struct capture *capture, const struct cpu *cpu, struct sample *sample)
{
	enum encoding encoding = capture->options.clusters[cpu->cluster].encoding;
	enum level level = choose_level(capture, sample->site);
	uint32_t latency = levels[level].latency;

	sample->va = data_address(capture, sample);
	if (!capture->options.no_pa)
		sample->pa = physical_address(sample);
	sample->events |= L1_ACCESS | TLB_ACCESS | levels[level].events;
	sample->translation_latency = 1;
	if (level != L1 && chance(capture, 24)) {
		sample->events |= TLB_WALK;
		sample->translation_latency = (uint16_t)(20 + skewed(capture, 300));
	}
	if (sample->site->op == OP_LOAD)
		sample->source = levels[level].source[encoding];
	sample->total_latency = (uint16_t)(sample->total_latency + sample->translation_latency +
					   latency + skewed(capture, 3 * latency));
}

static void take_branch(struct capture *capture, struct sample *sample)
{
	const struct site *site = sample->site;
	bool conditional = site->op_payload & 1, indirect = site->op_payload & 2;

	sample->target = site->target;
	if (indirect && chance(capture, 64))
		sample->target = site->function->address;
	if (conditional && !chance(capture, site->taken_chance)) {
		sample->events |= NOT_TAKEN;
		sample->target = capture->options.exotic ? 0 : site->pc + 4;
	}
	if (chance(capture, site->miss_chance / 2U)) {
		sample->events |= MISPREDICTED;
		sample->total_latency = (uint16_t)(sample->total_latency + 11);
	}
}

/* Ticks come in fours; side-band records take the middle of a gap. */
static uint64_t next_ticks(struct capture *capture)
{
	uint64_t back = 0;

	capture->ticks += 4ULL * (1 + below(capture, 8));
	if (capture->options.backwards && chance(capture, 16))
		back = 4ULL * below(capture, 2000) + 1;
	if (capture->ticks - back <= capture->sideband_ticks)
		back = 0;
	return capture->ticks - back;
}

void make_sample(struct capture *capture, const struct cpu *cpu, struct sample *sample)
{
	*sample = (struct sample){
		.thread = *cpu->thread,
		.cpu = cpu->number,
		.events = RETIRED,
	};
	sample->ticks = next_ticks(capture);
	sample->site = choose_site(capture, cpu);
	sample->issue_latency = (uint16_t)(1 + skewed(capture, 40));
	sample->total_latency = (uint16_t)(sample->issue_latency + 1);
	if (sample->site->op == OP_BRANCH)
		take_branch(capture, sample);
	else if (sample->site->op != OP_OTHER)
		access_memory(capture, cpu, sample);
	if (capture->options.exotic && chance(capture, 128)) {
		uint64_t bits = random64(capture);

		sample->events |= EXOTIC_EVENTS & bits & random64(capture);
		sample->previous_target = sample->site->function->address;
	}
}
