// SPDX-License-Identifier: MIT
#include <inttypes.h>
#include <stdio.h>

#include "common/table.h"
#include "decoder/cli/escape.h"
#include "decoder/cli/info.h"

#define LABEL "%-19s"
#define NANOSECONDS 1000000000

static void print_string(const char *label, const char *value)
{
	if (!value)
		return;
	printf(LABEL, label);
	print_escaped(stdout, escape_terminal, value);
	putchar('\n');
}

static void print_count(const char *label, uint64_t count)
{
	printf(LABEL "%" PRIu64 "\n", label, count);
}

static void print_event_bits(const char *label, uint64_t events)
{
	char text[ARMSPE_TEXT_MAX];

	if (events)
		printf(", %s %.*s", label, (int)(armspe_events_text(text, events, 0) - text), text);
}

static void print_spe_settings(const struct armspe_recorded_event *event)
{
	const char *separator = ", only ";

	printf(": period %" PRIu64 "%s%s%s%s%s", event->period,
	       event->timestamps ? ", timestamps" : "",
	       event->physical_addresses ? ", physical addresses" : "",
	       event->jitter ? ", jitter" : "", event->user ? "" : ", no user code",
	       event->kernel ? "" : ", no kernel");
	for (unsigned int op = 0; op < ARMSPE_OP_COUNT; op++) {
		if (event->ops >> op & 1) {
			printf("%s%s", separator, armspe_op_name(op));
			separator = " or ";
		}
	}
	if (event->min_latency)
		printf(", latency at least %u", event->min_latency);
	print_event_bits("only with", event->required_events);
	print_event_bits("never with", event->excluded_events);
}

static void print_origin(const struct armspe_info *info)
{
	printf(LABEL "%s%s\n", "Format",
	       info->raw   ? "bare SPE buffer" :
	       info->piped ? "perf.data, pipe" :
			     "perf.data",
	       info->compressed ? ", zstd" : "");
	print_string("Host", info->hostname);
	print_string("Architecture", info->arch);
	print_string("Kernel", info->os_release);
	print_string("perf version", info->perf_version);
	print_string("Command", info->command_line);
	for (const struct armspe_recorded_event *event = info->events;
	     event < info->events + info->event_count; event++) {
		printf(LABEL, "Event");
		if (event->name)
			print_escaped(stdout, escape_terminal, event->name);
		else
			printf("%sPMU type %u", event->is_spe ? "SPE, " : "", event->type);
		if (event->is_spe)
			print_spe_settings(event);
		putchar('\n');
	}
}

static void print_times(const struct armspe_info *info, uint64_t first, uint64_t last)
{
	if (first > last)
		print_string("Time", "no timestamps");
	else if (!info->has_clock)
		printf(LABEL "%" PRIu64 " to %" PRIu64 " ticks\n", "Time", first, last);
	else
		printf(LABEL "%" PRIu64 ".%09" PRIu64 " to %" PRIu64 ".%09" PRIu64 " s\n", "Time",
		       first / NANOSECONDS, first % NANOSECONDS, last / NANOSECONDS,
		       last % NANOSECONDS);
}

static void print_trace(const struct armspe_info *info, const struct totals *totals)
{
	struct loss_counts losses = info_losses(info);

	if (info->metadata_version)
		printf(LABEL "version %u\n", "SPE metadata", info->metadata_version);
	printf(LABEL "%" PRIu64 " bytes in %" PRIu64 " buffer%s\n", "Trace", info->trace_bytes,
	       info->buffers, info->buffers == 1 ? "" : "s");
	if (info->losses.repeated_bytes)
		printf(LABEL "%" PRIu64 " bytes, decoded once\n", "Snapshot overlap",
		       info->losses.repeated_bytes);
	print_times(info, totals->first_time, totals->last_time);
	print_count("Records", info->records);
	for (unsigned int op = 0; op < ARMSPE_OP_COUNT; op++)
		printf("  %-17s%" PRIu64 "\n", armspe_op_name(op), totals->ops[op]);
	for (size_t i = 0; i < LOSS_KINDS; i++)
		print_count(losses.items[i].label, losses.items[i].count);
}

static void add_id(struct table *table, int32_t id)
{
	if (id < 0)
		table_cell(table, "-");
	else
		table_cell(table, "%d", id);
}

static void print_cpus(const struct armspe_info *info)
{
	struct table table = { 0 };

	table_column(&table, "CPU", TABLE_RIGHT);
	table_column(&table, "Node", TABLE_RIGHT);
	table_column(&table, "Core", TABLE_LEFT);
	table_column(&table, "MIDR", TABLE_LEFT);
	table_column(&table, "Data sources", TABLE_LEFT);
	table_column(&table, "Records", TABLE_RIGHT);
	table_column(&table, "Bytes", TABLE_RIGHT);
	for (const struct armspe_cpu *cpu = info->cpus; cpu < info->cpus + info->cpu_count; cpu++) {
		add_id(&table, cpu->cpu);
		add_id(&table, cpu->node);
		table_cell(&table, "%s", cpu->core->name);
		if (cpu->core->midr)
			table_cell(&table, "0x%08x", cpu->core->midr);
		else
			table_cell(&table, "-");
		table_cell(&table, "%s", cpu->core->encoding ? cpu->core->encoding : "event bits");
		table_cell(&table, "%" PRIu64, cpu->records);
		table_cell(&table, "%" PRIu64, cpu->trace_bytes);
	}
	putchar('\n');
	table_print(&table, stdout);
}

static void print_perf_records(const struct armspe_info *info)
{
	struct table table = { 0 };

	table_column(&table, "perf record type", TABLE_LEFT);
	table_column(&table, "Count", TABLE_RIGHT);
	for (uint32_t type = 0; type < ARMSPE_PERF_RECORD_TYPES; type++) {
		if (info->perf_records[type]) {
			table_cell(&table, "%s", info_record_type(type));
			table_cell(&table, "%" PRIu64, info->perf_records[type]);
		}
	}
	putchar('\n');
	table_print(&table, stdout);
}

void info_print_text(const struct armspe_info *info, const struct totals *totals)
{
	print_origin(info);
	print_string("Other trace", info->other_trace);
	if (info->has_spe)
		print_trace(info, totals);
	else
		print_string("SPE data", "none");
	if (info->cpu_count)
		print_cpus(info);
	if (!info->raw)
		print_perf_records(info);
}
