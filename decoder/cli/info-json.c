// SPDX-License-Identifier: MIT
#include <inttypes.h>
#include <stdio.h>

#include "decoder/cli/escape.h"
#include "decoder/cli/info.h"

/* Whether the open object or array has no member yet. */
struct json {
	bool is_empty;
};

static void begin_member(struct json *json, const char *key)
{
	fputs(json->is_empty ? "" : ",", stdout);
	json->is_empty = false;
	if (key)
		printf("\"%s\":", key);
}

static void open_member(struct json *json, const char *key, char bracket)
{
	begin_member(json, key);
	putchar(bracket);
	json->is_empty = true;
}

static void close_member(struct json *json, char bracket)
{
	putchar(bracket);
	json->is_empty = false;
}

static void add_string(struct json *json, const char *key, const char *value)
{
	begin_member(json, key);
	if (value)
		print_escaped(stdout, escape_json, value);
	else
		fputs("null", stdout);
}

static void add_number(struct json *json, const char *key, uint64_t value)
{
	begin_member(json, key);
	printf("%" PRIu64, value);
}

static void add_number_if(struct json *json, const char *key, bool is_known, uint64_t value)
{
	if (is_known)
		add_number(json, key, value);
	else
		add_string(json, key, NULL);
}

static void add_hex(struct json *json, const char *key, uint64_t value)
{
	begin_member(json, key);
	printf("\"0x%" PRIx64 "\"", value);
}

static void add_bool(struct json *json, const char *key, bool value)
{
	begin_member(json, key);
	fputs(value ? "true" : "false", stdout);
}

static void add_spe_settings(struct json *json, const struct armspe_recorded_event *event)
{
	add_number(json, "period", event->period);
	add_bool(json, "timestamps", event->timestamps);
	add_bool(json, "physical_addresses", event->physical_addresses);
	add_bool(json, "jitter", event->jitter);
	add_bool(json, "user", event->user);
	add_bool(json, "kernel", event->kernel);
	open_member(json, "ops", '[');
	for (unsigned int op = 0; op < ARMSPE_OP_COUNT; op++)
		if (event->ops >> op & 1)
			add_string(json, NULL, armspe_op_name(op));
	close_member(json, ']');
	add_number(json, "min_latency", event->min_latency);
	add_hex(json, "required_events", event->required_events);
	add_hex(json, "excluded_events", event->excluded_events);
}

static void add_events(struct json *json, const struct armspe_info *info)
{
	open_member(json, "events", '[');
	for (size_t i = 0; i < info->event_count; i++) {
		const struct armspe_recorded_event *event = &info->events[i];

		open_member(json, NULL, '{');
		add_string(json, "name", event->name);
		add_number(json, "type", event->type);
		add_bool(json, "spe", event->is_spe);
		if (event->is_spe)
			add_spe_settings(json, event);
		close_member(json, '}');
	}
	close_member(json, ']');
}

static void add_cpus(struct json *json, const struct armspe_info *info)
{
	open_member(json, "cpus", '[');
	for (size_t i = 0; i < info->cpu_count; i++) {
		const struct armspe_cpu *cpu = &info->cpus[i];

		open_member(json, NULL, '{');
		add_number_if(json, "cpu", cpu->cpu >= 0, (uint64_t)cpu->cpu);
		add_number_if(json, "node", cpu->node >= 0, (uint64_t)cpu->node);
		add_string(json, "core", cpu->core->name);
		if (cpu->core->midr)
			add_hex(json, "midr", cpu->core->midr);
		else
			add_string(json, "midr", NULL);
		add_string(json, "data_source", cpu->core->encoding);
		add_number(json, "records", cpu->records);
		add_number(json, "bytes", cpu->trace_bytes);
		close_member(json, '}');
	}
	close_member(json, ']');
}

static void add_trace(struct json *json, const struct armspe_info *info,
		      const struct totals *totals)
{
	bool has_times = totals->first_time <= totals->last_time;
	struct loss_counts losses = info_losses(info);

	add_number_if(json, "metadata_version", info->metadata_version, info->metadata_version);
	add_number(json, "buffers", info->buffers);
	add_number(json, "trace_bytes", info->trace_bytes);
	add_number(json, "repeated_bytes", info->losses.repeated_bytes);
	add_string(json, "time_unit", info->has_clock ? "ns" : "ticks");
	add_number_if(json, "first_time", has_times, totals->first_time);
	add_number_if(json, "last_time", has_times, totals->last_time);
	add_number(json, "records", info->records);
	open_member(json, "ops", '{');
	for (unsigned int op = 0; op < ARMSPE_OP_COUNT; op++)
		add_number(json, armspe_op_name(op), totals->ops[op]);
	close_member(json, '}');
	open_member(json, "losses", '{');
	for (size_t i = 0; i < LOSS_KINDS; i++)
		add_number(json, losses.items[i].key, losses.items[i].count);
	close_member(json, '}');
}

void info_print_json(const struct armspe_info *info, const struct totals *totals)
{
	struct json json = { .is_empty = true };

	open_member(&json, NULL, '{');
	add_string(&json, "format", info->raw ? "raw" : info->piped ? "pipe" : "file");
	add_bool(&json, "compressed", info->compressed);
	add_string(&json, "host", info->hostname);
	add_string(&json, "arch", info->arch);
	add_string(&json, "kernel", info->os_release);
	add_string(&json, "perf_version", info->perf_version);
	add_string(&json, "command", info->command_line);
	add_events(&json, info);
	add_bool(&json, "spe", info->has_spe);
	add_string(&json, "other_trace", info->other_trace);
	add_trace(&json, info, totals);
	add_cpus(&json, info);
	open_member(&json, "perf_records", '{');
	for (uint32_t type = 0; type < ARMSPE_PERF_RECORD_TYPES; type++)
		if (info->perf_records[type])
			add_number(&json, info_record_type(type), info->perf_records[type]);
	close_member(&json, '}');
	close_member(&json, '}');
	putchar('\n');
}
