// SPDX-License-Identifier: MIT
/* The input is perf stat's output; its length picks the --by option. */
#include "generator/base/arena.h"
#include "generator/topdown/print.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void describe_core(struct event_set *set)
{
	static struct event events[] = {
		{ .name = "CPU_CYCLES", .code = 0x11 },
		{ .name = "OP_RETIRED", .code = 0x3a },
		{ .name = "OP_SPEC", .code = 0x3b },
	};
	static struct metric metrics[] = {
		{ .name = "retiring",
		  .formula = "100 * OP_RETIRED / CPU_CYCLES",
		  .unit = "percent" },
		{ .name = "rate", .formula = "OP_SPEC / duration_time + CPU_CYCLES" },
	};

	for (size_t i = 0; i < ARRAY_SIZE(events); i++)
		index_add(&set->events_by_name, events[i].name, &events[i]);
	for (size_t i = 0; i < ARRAY_SIZE(metrics); i++)
		vec_push(&set->metrics, &metrics[i]);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	struct event_set set = { 0 };
	struct cpu cpu = { .name = "Cortex-X4", .event_set = &set };
	struct plan plan = { &cpu, 0x410fd820, .counters = 1 };
	struct tally tally = { &plan, .split = (enum split)(size % 3) };
	struct tallies tallies = { 0 };
	FILE *in = size ? fmemopen((void *)data, size, "r") : NULL;

	if (!in)
		return 0;
	describe_core(&set);
	plan_add_metrics(&plan, "all");
	plan_make_groups(&plan);
	vec_push(&tallies, &tally);
	if (!stat_read(in, "fuzz", &tallies)) {
		struct text_stream stream;

		tallies_print(&tallies, text_open(&stream));
		text_close(&stream);
		tallies_json(&tallies);
	}
	fclose(in);
	arena_reset();
	return 0;
}
