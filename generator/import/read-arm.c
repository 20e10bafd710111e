// SPDX-License-Identifier: MIT
/* A file of ARM-software/data, or one of Arm's telemetry specifications, as an offer. */
#include <err.h>
#include <string.h>

#include "generator/base/arena.h"
#include "generator/base/text.h"
#include "generator/import/offer.h"

#define MAX_CPUID 0xfffff /* the implementer, then three hex digits of part */
#define MAX_PART 0xfff
#define MAX_EVENT_CODE 0xffff

struct reader {
	const struct database *db;
	struct findings *findings;
	struct offer *offer;
	struct event_set *set;
};

static const struct nodes *children(const struct reader *reader, const struct node *map,
				    const char *key, enum node_kind kind)
{
	static const struct nodes none;
	const struct node *node = node_get(map, key);

	if (node && node->kind == kind)
		return &node->children;
	if (node && node->kind != NODE_NULL)
		findings_error(reader->findings, "bad-value", node->at, "'%s' must be %s", key,
			       kind == NODE_MAP ? "an object" : "a list");
	return &none;
}

/* Without the spaces around it; NULL if it is empty. */
static const char *text_of(const struct node *map, const char *key)
{
	const char *text = node_text(map, key);
	size_t length;

	if (!text)
		return NULL;
	text += strspn(text, " \t\r\n");
	for (length = strlen(text); length && strchr(" \t\r\n", text[length - 1]);)
		length--;
	return length ? arena_strndup(text, length) : NULL;
}

static uint32_t number_of(const struct reader *reader, const struct node *map, const char *key,
			  uint32_t max)
{
	const char *text = text_of(map, key);
	uint64_t number;

	if (text && parse_number(text, &number) && number <= max)
		return (uint32_t)number;
	findings_error(reader->findings, "bad-value", node_position(map, key),
		       "'%s' must be a decimal or 0x number up to 0x%x", key, max);
	return 0;
}

static uint32_t optional_number(const struct reader *reader, const struct node *map,
				const char *key, uint32_t max)
{
	return text_of(map, key) ? number_of(reader, map, key, max) : 0;
}

static struct offered_core *add_core(const struct reader *reader, const struct node *map,
				     const char *name_key, uint32_t midr)
{
	struct offered_core *core = arena_new(struct offered_core);
	const char *name = text_of(map, name_key);

	if (!name)
		findings_error(reader->findings, "bad-value", map->at, "'%s' is missing", name_key);
	core->at = core->set_at = node_position(map, name_key);
	core->name = or_empty(name);
	core->midr = midr;
	core->last_release = midr_release(midr);
	vec_push(&reader->offer->cores, core);
	return core;
}

static uint32_t cpuid_midr(const struct reader *reader, const struct node *map)
{
	uint32_t cpuid = number_of(reader, map, "cpuid", MAX_CPUID);

	return midr_make(cpuid >> 12, cpuid & MAX_PART, 0);
}

static const char *name_at_code(const struct events *events, uint32_t code)
{
	vec_each(event, events)
		if (event->code == code)
			return event->name;
	return NULL;
}

/* The database's name for the code, on this core or in the architecture; else one made of it. */
static const char *name_for_code(const struct reader *reader, uint32_t code)
{
	const struct offered_cores *cores = &reader->offer->cores;
	const struct cpu *cpu =
		cores->count ? cpu_by_midr(reader->db, cores->items[0]->midr) : NULL;
	const char *name =
		cpu && cpu->event_set ? name_at_code(&cpu->event_set->events, code) : NULL;

	if (!name && event_code_is_common(code))
		name = name_at_code(&reader->db->architectural_events, code);
	return name ? name : arena_printf("EVENT_0X%04X", code);
}

static bool is_true(const struct node *map, const char *key)
{
	return node_text(map, key) && !strcasecmp(node_text(map, key), "true");
}

static void read_event(const struct reader *reader, const struct node *entry, const char *name)
{
	struct event *event = arena_new(struct event);
	const struct event *earlier;

	if (entry->kind != NODE_MAP) {
		findings_error(reader->findings, "bad-value", entry->at,
			       "an event must be an object");
		return;
	}
	if (!text_of(entry, "code")) {
		reader->offer->codeless_events++;
		return;
	}
	event->origin = entry;
	event->code = number_of(reader, entry, "code", MAX_EVENT_CODE);
	event->name = name ? name : name_for_code(reader, event->code);
	event->description = text_of(entry, "description");
	event->recommended = !event_code_is_common(event->code) && is_true(entry, "recommended");
	reader->offer->nameless_events += !name;
	earlier = index_get(&reader->set->events_by_name, event->name);
	if (earlier && earlier->code != event->code)
		findings_add(reader->findings, SEVERITY_WARNING, "left-out", entry->at,
			     "%s at 0x%x: the file gave this name to 0x%x first", event->name,
			     event->code, earlier->code);
	event_set_add_event(reader->set, event);
	/* A file with no core lists the architecture's events. */
	if (!earlier && name && (event_code_is_common(event->code) || !reader->offer->cores.count))
		vec_push(&reader->offer->architectural_events, event);
}

static void read_data_file(const struct reader *reader, const struct node *root)
{
	const char *cpu = text_of(root, "cpu");

	if (node_get(root, "cpuid") || !cpu || !starts_with(lower_case(cpu), "common")) {
		struct offered_core *core = add_core(reader, root, "cpu", cpuid_midr(reader, root));

		core->counters = optional_number(reader, root, "counters", MAX_COUNTERS);
		core->set = reader->set;
		reader->set->name = core->name;
	}
	vec_each(entry, children(reader, root, "events", NODE_LIST))
		read_event(reader, entry, text_of(entry, "name"));
	reader->offer->name = slug(arena_printf("arm-data-%s", or_empty(cpu)), ".");
	reader->offer->title = arena_printf("Arm's PMU event data for %s", or_empty(cpu));
}

static void read_cpu_list(const struct reader *reader, const struct node *root)
{
	vec_each(entry, children(reader, root, "cpus", NODE_LIST))
		add_core(reader, entry, "name", cpuid_midr(reader, entry));
	reader->offer->name = "arm-data-cpus";
	reader->offer->title = "Arm's list of CPUs";
}

static void read_metric(const struct reader *reader, const struct node *entry)
{
	struct metric *metric = arena_new(struct metric);

	*metric = (struct metric){
		.origin = entry,
		.name = entry->key->text,
		.description = text_of(entry, "description"),
		.unit = text_of(entry, "units"),
		.scale = 1,
		.formula = text_of(entry, "formula"),
		.formula_at = node_position(entry, "formula"),
	};
	if (metric->formula)
		event_set_add_metric(reader->set, metric);
	else
		findings_error(reader->findings, "bad-value", entry->at, "'formula' is missing");
}

static void read_groups(const struct reader *reader, const struct node *groups)
{
	vec_each(entry, children(reader, groups, "function", NODE_MAP)) {
		vec_each(name, children(reader, entry, "events", NODE_LIST)) {
			struct event *event =
				name->text ? index_get(&reader->set->events_by_name, name->text) :
					     NULL;

			if (event && !event->topic)
				event->topic = entry->key->text;
		}
	}
	vec_each(entry, children(reader, groups, "metrics", NODE_MAP)) {
		struct metric_group *group = arena_new(struct metric_group);

		*group = (struct metric_group){ entry, entry->key->text,
						text_of(entry, "description") };
		vec_push(&reader->offer->groups, group);
		vec_each(name, children(reader, entry, "metrics", NODE_LIST)) {
			struct metric *metric =
				name->text ? index_get(&reader->set->metrics_by_name, name->text) :
					     NULL;

			if (metric)
				vec_push(&metric->groups, group->name);
		}
	}
}

static void read_specification(const struct reader *reader, const struct node *root)
{
	const struct node *product = node_get(root, "product_configuration");
	uint32_t release = optional_number(reader, product, "major_revision", MAX_VARIANT) << 4 |
			   optional_number(reader, product, "minor_revision", MAX_VARIANT);
	uint32_t midr = midr_make(number_of(reader, product, "implementer", UINT8_MAX),
				  number_of(reader, product, "part_num", MAX_PART), release);
	struct offered_core *core = add_core(reader, product, "product_name", midr);

	core->slots = optional_number(reader, product, "num_slots", UINT8_MAX);
	core->set = reader->set;
	reader->set->name = core->name;
	vec_each(entry, children(reader, root, "events", NODE_MAP))
		read_event(reader, entry, *entry->key->text ? entry->key->text : NULL);
	vec_each(entry, children(reader, root, "metrics", NODE_MAP))
		read_metric(reader, entry);
	read_groups(reader, node_get(root, "groups"));
	reader->offer->name =
		slug(arena_printf("arm-telemetry-%s-%s", core->name, release_text(release)), ".");
	reader->offer->title = arena_printf("Arm's telemetry specification for %s %s", core->name,
					    release_text(release));
}

struct offer *offer_read_arm_file(const char *path, const struct database *db,
				  struct findings *findings)
{
	struct reader reader = { db, findings, arena_new(struct offer),
				 arena_new(struct event_set) };
	const struct file *file = file_read(path);
	const struct node *root;

	if (!file) {
		warnx("%s", file_error(path));
		return NULL;
	}
	root = json_parse(file, findings);
	if (!root)
		return NULL;
	if (node_get(root, "product_configuration"))
		read_specification(&reader, root);
	else if (node_get(root, "events"))
		read_data_file(&reader, root);
	else if (node_get(root, "cpus"))
		read_cpu_list(&reader, root);
	else
		findings_error(
			findings, "bad-value", root->at,
			"this is none of Arm's files: it has no 'events', 'cpus' or 'product_configuration'");
	return findings_count(findings, SEVERITY_ERROR) ? NULL : reader.offer;
}
