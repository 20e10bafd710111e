// SPDX-License-Identifier: MIT
#include <inttypes.h>
#include <stdio.h>

#include "decoder/cli/info.h"
#include "decoder/cli/json.h"

static void add_spe_settings(struct json *json, const struct armspe_recorded_event *event)
{
	json_add_number(json, "period", event->period);
	json_add_bool(json, "timestamps", event->timestamps);
	json_add_bool(json, "physical_addresses", event->physical_addresses);
	json_add_bool(json, "jitter", event->jitter);
	json_add_bool(json, "user", event->user);
	json_add_bool(json, "kernel", event->kernel);
	json_open(json, "ops", '[');
	for (unsigned int op = 0; op < ARMSPE_OP_COUNT; op++)
		if (event->ops >> op & 1)
			json_add_string(json, NULL, armspe_op_name(op));
	json_close(json, ']');
	json_add_number(json, "min_latency", event->min_latency);
	json_add_hex(json, "required_events", event->required_events);
	json_add_hex(json, "excluded_events", event->excluded_events);
}

static void add_events(struct json *json, const struct armspe_info *info)
{
	json_open(json, "events", '[');
	for (size_t i = 0; i < info->event_count; i++) {
		const struct armspe_recorded_event *event = &info->events[i];

		json_open(json, NULL, '{');
		json_add_string(json, "name", event->name);
		json_add_number(json, "type", event->type);
		json_add_bool(json, "spe", event->is_spe);
		if (event->is_spe)
			add_spe_settings(json, event);
		json_close(json, '}');
	}
	json_close(json, ']');
}

static void add_cpus(struct json *json, const struct armspe_info *info)
{
	json_open(json, "cpus", '[');
	for (size_t i = 0; i < info->cpu_count; i++) {
		const struct armspe_cpu *cpu = &info->cpus[i];

		json_open(json, NULL, '{');
		json_add_number_if(json, "cpu", cpu->cpu >= 0, (uint64_t)cpu->cpu);
		json_add_number_if(json, "node", cpu->node >= 0, (uint64_t)cpu->node);
		json_add_string(json, "core", cpu->core->name);
		if (cpu->core->midr)
			json_add_hex(json, "midr", cpu->core->midr);
		else
			json_add_string(json, "midr", NULL);
		json_add_string(json, "data_source", cpu->core->encoding);
		json_add_number(json, "records", cpu->records);
		json_add_number(json, "bytes", cpu->trace_bytes);
		json_close(json, '}');
	}
	json_close(json, ']');
}

static void add_trace(struct json *json, const struct armspe_info *info,
		      const struct totals *totals)
{
	bool has_times = totals->first_time <= totals->last_time;
	struct loss_counts losses = info_losses(info);

	json_add_number_if(json, "metadata_version", info->metadata_version,
			   info->metadata_version);
	json_add_number(json, "buffers", info->buffers);
	json_add_number(json, "trace_bytes", info->trace_bytes);
	json_add_number(json, "repeated_bytes", info->losses.repeated_bytes);
	json_add_string(json, "time_unit", info->has_clock ? "ns" : "ticks");
	json_add_number_if(json, "first_time", has_times, totals->first_time);
	json_add_number_if(json, "last_time", has_times, totals->last_time);
	json_add_number(json, "records", info->records);
	json_open(json, "ops", '{');
	for (unsigned int op = 0; op < ARMSPE_OP_COUNT; op++)
		json_add_number(json, armspe_op_name(op), totals->ops[op]);
	json_close(json, '}');
	json_open(json, "losses", '{');
	for (size_t i = 0; i < LOSS_KINDS; i++)
		json_add_number(json, losses.items[i].key, losses.items[i].count);
	json_close(json, '}');
}

void info_print_json(const struct armspe_info *info, const struct totals *totals)
{
	struct json json = { .is_empty = true };

	json_open(&json, NULL, '{');
	json_add_string(&json, "format", info->raw ? "raw" : info->piped ? "pipe" : "file");
	json_add_bool(&json, "compressed", info->compressed);
	json_add_string(&json, "host", info->hostname);
	json_add_string(&json, "arch", info->arch);
	json_add_string(&json, "kernel", info->os_release);
	json_add_string(&json, "perf_version", info->perf_version);
	json_add_string(&json, "command", info->command_line);
	add_events(&json, info);
	json_add_bool(&json, "spe", info->has_spe);
	json_add_string(&json, "other_trace", info->other_trace);
	add_trace(&json, info, totals);
	add_cpus(&json, info);
	json_open(&json, "perf_records", '{');
	for (uint32_t type = 0; type < ARMSPE_PERF_RECORD_TYPES; type++)
		if (info->perf_records[type])
			json_add_number(&json, info_record_type(type), info->perf_records[type]);
	json_close(&json, '}');
	json_close(&json, '}');
	putchar('\n');
}
