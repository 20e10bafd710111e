// SPDX-License-Identifier: MIT
#include <stdlib.h>

#include "decoder/cli/commands.h"
#include "decoder/cli/input.h"
#include "decoder/cli/listing.h"
#include "decoder/cli/symbols.h"

#define TEXT_FIELDS "time,cpu,tid,comm,pc,op,va,total_lat,source,level,events"
#define DATA_FIELDS \
	"cpu,pid,tid,comm,time,pc,el,op,events,va,pa,target,total_lat,issue_lat,xlat_lat,source,level,data_src"

enum order {
	ORDER_FILE,
	ORDER_TIME,
};

static void add_fields(const struct cli_option *option, const char *value)
{
	fields_parse(option->target, value);
}

static enum armspe_status consume(void *context, const struct armspe_batch *batch)
{
	struct listing **listings = context;

	listing_add(listings[batch->thread], batch);
	return ARMSPE_OK;
}

static enum armspe_status commit(void *context, unsigned int thread)
{
	struct listing **listings = context;

	listing_write(listings[thread]);
	return ARMSPE_OK;
}

static void list_records(struct input *input, struct symbol_input *symbols,
			 const struct field_list *fields, enum listing_format format,
			 enum order order)
{
	struct listing *listings[ARMSPE_MAX_THREADS] = { 0 };
	unsigned int needs = 0, packets = 0, threads = input->threads;

	for (size_t i = 0; i < fields->count; i++) {
		needs |= fields->items[i]->needs;
		packets |= fields->items[i]->has;
	}
	if (needs & NEEDS_SYMBOLS)
		symbols_open(symbols, input->recording);
	for (unsigned int i = 0; i < threads; i++)
		listings[i] = listing_new(fields, format, symbols->symbols);
	listing_add_heading(listings[0]);
	listing_write(listings[0]);
	input_scan(input, (struct armspe_scan){
				  .skip = ~needs & (NEEDS_THREADS | NEEDS_DATA_SRC),
				  .skip_packets = ~packets,
				  .by_time = order == ORDER_TIME,
				  .context = listings,
				  .consume = consume,
				  .commit = commit,
			  });
	for (unsigned int i = 0; i < threads; i++)
		listing_free(listings[i]);
	if (needs & NEEDS_SYMBOLS)
		symbols_close(symbols);
}

static int run(const struct cli_command *command, int argc, char **argv)
{
	unsigned int format = LISTING_TEXT, order = ORDER_FILE;
	struct input input = { .streams_output = true };
	struct symbol_input symbols = { 0 };
	struct field_list fields = { 0 };
	const struct cli_option options[] = {
		CLI_OPTION("format", "text|csv|jsonl", cli_choice, &format,
			   "the default is aligned text"),
		CLI_OPTION("fields", "LIST", add_fields, &fields, fields_help(), .letter = 'F'),
		CLI_OPTION("order", "file|time", cli_choice, &order, "the default is file order"),
		{ .group = input_options(&input) },
		{ .group = symbols_options(&symbols) },
		{ 0 },
	};

	input_open(&input, cli_parse(command, argc, argv, options));
	if (!fields.count)
		fields_parse(&fields, format == LISTING_TEXT ? TEXT_FIELDS : DATA_FIELDS);
	list_records(&input, &symbols, &fields, format, order);
	input_close(&input);
	return EXIT_SUCCESS;
}

const struct cli_command records_command = {
	.name = "records",
	.operands = "[FILE]...",
	.summary = "Print a row for each record.",
	.example =
		"armspe records --op load --min-latency 100 --format csv --fields time,pc,va,level perf.data",
	.max_operands = SIZE_MAX,
	.run = run,
};
