// SPDX-License-Identifier: MIT
/* pmu-events/arch/arm64, as perf lays it out. */
#include <string.h>

#include "generator/base/arena.h"
#include "generator/base/json.h"
#include "generator/base/text.h"
#include "generator/emit/perf-metrics.h"
#include "generator/emit/writers.h"

#define PERF_INDENT 4

static const char *description_of(const struct event *event)
{
	return event->description ? perf_text(event->description) : NULL;
}

static json_t *spelt_out(const struct event *event, const char *name)
{
	return json_pack("{s:o,s:s,s:s*}", "EventCode", json_sprintf("0x%X", event->code),
			 "EventName", name, "BriefDescription", description_of(event));
}

json_t *perf_event_json(const struct event *event, const struct perf_dialect *dialect)
{
	const struct event *standard = index_get(dialect->standard_events, event->name);
	json_t *json;

	if (!standard || standard->code != event->code ||
	    strcasecmp(standard->name, event->name) != 0)
		return spelt_out(event, event->name);
	json = json_object();
	json_set_text(json, "ArchStdEvent", standard->name);
	if (!event->standard || event->description != event->standard->description)
		json_set_text(json, "BriefDescription", description_of(event));
	return json;
}

static void add_json(struct file_set *files, const char *folder, const char *name, json_t *list)
{
	file_set_add(files, arena_printf("%s/%s.json", folder, name), json_text(list, PERF_INDENT));
}

void emit_event_set(const struct event_set *set, const struct perf_dialect *dialect,
		    const char *folder, struct file_set *files)
{
	json_t *topics = json_object(), *list;
	const char *topic;

	vec_each(event, &set->events) {
		list = json_object_get(topics, event->topic);
		if (!list) {
			list = json_array();
			json_object_set_new(topics, event->topic, list);
		}
		json_array_append_new(list, perf_event_json(event, dialect));
		if (event->standard != event)
			vec_each(alias, &event->aliases)
				json_array_append_new(list, spelt_out(event, alias));
	}
	list = perf_metrics_json(set, dialect);
	if (json_array_size(list))
		json_object_set(topics, "metrics", list);
	json_decref(list);
	json_object_foreach(topics, topic, list)
		add_json(files, folder, topic, json_incref(list));
	json_decref(topics);
}

const char *mapfile_row(const struct cpu *cpu, const char *folder)
{
	return arena_printf("0x%016x,v1,%s,core", cpu_midr(cpu), folder);
}

static bool has_folder(const struct cpu *cpu)
{
	return cpu->event_set && (cpu->event_set->events.count || cpu->event_set->metrics.count);
}

static bool same_part(const struct cpu *a, const struct cpu *b)
{
	return a->implementer == b->implementer && a->part == b->part;
}

/* perf takes the first row at or below a CPU's variant, so a part's rows run downwards. */
static const char *mapfile_text(const struct database *db)
{
	const struct cpu *below = NULL;
	struct strings rows = { 0 };
	size_t part_start = 0;

	vec_push(&rows, arena_printf("# " LICENCE_TAG "\n# " GENERATED_NOTICE "\n"
				     "# MIDR,version,folder,type",
				     db->version));
	vec_each(cpu, &db->cpus) {
		if (!has_folder(cpu))
			continue;
		if (!below || !same_part(below, cpu))
			part_start = rows.count;
		else if (below->event_set == cpu->event_set)
			continue;
		below = cpu;
		vec_push(&rows, NULL);
		for (size_t i = rows.count - 1; i > part_start; i--)
			rows.items[i] = rows.items[i - 1];
		rows.items[part_start] = mapfile_row(cpu, cpu->event_set->folder);
	}
	return arena_printf("%s\n", strings_join(&rows, "\n"));
}

static json_t *standard_events(const struct database *db, bool recommended)
{
	json_t *list = json_array();

	vec_each(event, &db->architectural_events)
		if (event->recommended == recommended)
			json_array_append_new(list, spelt_out(event, event->name));
	return list;
}

void add_pmu_events(const struct database *db, const char *folder, struct file_set *files)
{
	const struct perf_dialect dialect = { .standard_events = &db->architectural_by_name,
					      .has_strcmp_cpuid = true,
					      .has_default_metric_groups = true };
	struct index written = { 0 };

	add_json(files, folder, "common-and-microarch", standard_events(db, false));
	add_json(files, folder, "recommended", standard_events(db, true));
	vec_each(cpu, &db->cpus)
		if (has_folder(cpu) && !index_add(&written, cpu->event_set->name, cpu))
			emit_event_set(cpu->event_set, &dialect,
				       path_join(folder, cpu->event_set->folder), files);
	file_set_add(files, path_join(folder, "mapfile.csv"), mapfile_text(db));
}
