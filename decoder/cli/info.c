// SPDX-License-Identifier: MIT
#include "decoder/cli/info.h"

#include <stdlib.h>
#include <sys/param.h>

#include "decoder/cli/commands.h"
#include "decoder/cli/input.h"

#define NO_TOTALS ((struct totals){ .first_time = UINT64_MAX })

struct loss_counts info_losses(const struct armspe_info *info)
{
	return (struct loss_counts){ {
		{ "bad_bytes", "Bad bytes", info->losses.bad_bytes },
		{ "partial_records", "Partial records", info->losses.partial_records },
		{ "truncated_buffers", "Truncated buffers", info->losses.truncated_buffers },
		{ "partial_buffers", "Partial buffers", info->losses.partial_buffers },
		{ "colliding_buffers", "Colliding buffers", info->losses.collided_buffers },
		{ "lost_perf_records", "Lost perf records", info->losses.lost_events },
	} };
}

const char *info_record_type(uint32_t type)
{
	static char number[32];

	if (armspe_perf_record_name(type))
		return armspe_perf_record_name(type);
	snprintf(number, sizeof(number), "type %u%s", type,
		 type == ARMSPE_PERF_RECORD_TYPES - 1 ? " or above" : "");
	return number;
}

static void add_totals(struct totals *sum, const struct totals *part)
{
	for (size_t op = 0; op < ARMSPE_OP_COUNT; op++)
		sum->ops[op] += part->ops[op];
	sum->first_time = MIN(sum->first_time, part->first_time);
	sum->last_time = MAX(sum->last_time, part->last_time);
}

static enum armspe_status count(void *context, const struct armspe_batch *batch)
{
	struct totals *by_thread = context, totals = NO_TOTALS;

	for (const struct armspe_record *record = batch->records;
	     record < batch->records + batch->count; record++) {
		totals.ops[record->op]++;
		if (record->has & ARMSPE_HAS_TIME) {
			totals.first_time = MIN(totals.first_time, record->time);
			totals.last_time = MAX(totals.last_time, record->time);
		}
	}
	add_totals(&by_thread[batch->thread], &totals);
	return ARMSPE_OK;
}

static int run(const struct cli_command *command, int argc, char **argv)
{
	struct totals by_thread[ARMSPE_MAX_THREADS], totals = NO_TOTALS;
	struct input input = { .spe_optional = true };
	unsigned int as_json = false;
	const struct cli_option options[] = {
		CLI_OPTION("format", "text|json", cli_choice, &as_json, "the default is text"),
		{ .group = input_packet_options(&input) },
		{ 0 },
	};

	input_open(&input, cli_parse(command, argc, argv, options));
	for (size_t i = 0; i < ARMSPE_MAX_THREADS; i++)
		by_thread[i] = NO_TOTALS;
	input_scan(&input, (struct armspe_scan){
				   .skip = ARMSPE_SKIP_THREADS | ARMSPE_SKIP_DATA_SRC,
				   .skip_packets = ~(unsigned int)ARMSPE_HAS_TIME,
				   .context = by_thread,
				   .consume = count,
			   });
	for (size_t i = 0; i < ARMSPE_MAX_THREADS; i++)
		add_totals(&totals, &by_thread[i]);
	(as_json ? info_print_json : info_print_text)(armspe_info(input.recording), &totals);
	input_close(&input);
	return EXIT_SUCCESS;
}

const struct cli_command info_command = {
	.name = "info",
	.operands = "[FILE]...",
	.summary = "Show what was recorded, on which cores, and what was lost.",
	.example = "armspe info perf.data",
	.max_operands = SIZE_MAX,
	.run = run,
};
