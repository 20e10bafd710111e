// SPDX-License-Identifier: MIT
#include <string.h>

#include "generator/load/shape.h"

static const struct syntax cpu_name = { " -_.+/()", " -_.+/()" };
static const struct syntax key = { "-_", "-_" };
static const struct syntax macro = { "_", "0123456789" };
static const struct syntax folder = { "-_/", "-_/" };
static const struct syntax pmu_name = { "_.-", ".-" };
static const struct syntax label = { " -_.+", " " };
static const struct syntax unit = { " %-_./()", "" };

#define FIELD(key_, kind_, member, ...)                                                 \
	{                                                                               \
		.key = (key_), .kind = FIELD_##kind_, .offset = offsetof(TYPE, member), \
		.help = __VA_ARGS__                                                     \
	}
#define NAME(syntax_, help) FIELD("name", TEXT, name, help, .required = true, .syntax = &(syntax_))
#define GROUP(key_, fields_, help_)                                  \
	{                                                            \
		.key = (key_), .kind = FIELD_GROUP, .help = (help_), \
		.shape = &(const struct shape)                       \
		{                                                    \
			.noun = "'" key_ "'", .fields = (fields_)    \
		}                                                    \
	}
#define SHAPE(noun_, fields_) .noun = (noun_), .fields = (fields_), .size = sizeof(TYPE)
#define NOTE FIELD("note", TEXT, note, "What the evidence leaves open")
#define SOURCES FIELD("sources", TEXTS, sources, "Declared sources, or free text")
#define DESCRIPTION FIELD("description", TEXT, description, "A few words for people")

#define TYPE struct source
static const struct field source_fields[] = {
	NAME(label, "What entries cite it as"),
	FIELD("title", TEXT, title, "What it is"),
	FIELD("url", TEXT, url, "Where it is"),
	{ 0 },
};
static const struct shape source_shape = { SHAPE("a source", source_fields) };
#undef TYPE

#define TYPE struct implementer
static const struct field implementer_fields[] = {
	FIELD("key", TEXT, key, "What cores and folders call it", .required = true, .syntax = &key),
	FIELD("name", TEXT, name, "What people call it"),
	FIELD("id", NUMBER, id, "Bits 31:24 of the MIDR", .required = true, .max = 0xff),
	FIELD("macro", TEXT, macro, "By default ARM_CPU_IMP_KEY", .syntax = &macro),
	FIELD("part_prefix", TEXT, part_prefix, "By default KEY_CPU_PART_", .syntax = &macro),
	FIELD("model_prefix", TEXT, model_prefix, "By default MIDR_KEY_", .syntax = &macro),
	NOTE,
	{ 0 },
};
static const struct shape implementer_shape = { SHAPE("an implementer", implementer_fields) };
#undef TYPE

#define TYPE struct spe_event_bit
static const struct field event_bit_fields[] = {
	FIELD("bit", NUMBER, bit, "Its place in the events packet", .required = true, .max = 63),
	NAME(key, "What the decoder prints"),
	{ 0 },
};
static const struct shape event_bit_shape = { SHAPE("an event bit", event_bit_fields) };
#undef TYPE

#define TYPE struct cpu
static const struct field variant_fields[] = {
	FIELD("min", NUMBER, variant_min, "The first variant", .max = MAX_VARIANT),
	FIELD("max", NUMBER, variant_max, "The last variant", .max = MAX_VARIANT),
	{ 0 },
};
static const struct field macro_fields[] = {
	FIELD("part", TEXT, part_macro, "The part number's macro", .syntax = &macro),
	FIELD("model", TEXT, model_macro, "The MIDR's macro, or none", .syntax = &macro),
	FIELD("former", TEXTS, former_macros, "Macros of older kernels", .syntax = &macro),
	{ 0 },
};
static const struct field spe_fields[] = {
	FIELD("data_source", TEXT, encoding_name, "The name of an encoding"),
	FIELD("event_bits", ENTRIES, event_bits, "The core's own bits", .shape = &event_bit_shape),
	{ 0 },
};
static const struct field pmu_fields[] = {
	FIELD("events", TEXT, event_set_name, "The name of an event set"),
	FIELD("folders", TEXTS, folders, "Other folders that a tree may use", .syntax = &folder),
	FIELD("slots", NUMBER, slots, "Operations a cycle", .min = 1, .max = 255),
	FIELD("counters", NUMBER, counters, "General-purpose counters", .min = 1,
	      .max = MAX_COUNTERS),
	{ 0 },
};
static const struct field cpu_fields[] = {
	NAME(cpu_name, "As the vendor spells it"),
	FIELD("aliases", TEXTS, aliases, "Other names", .syntax = &cpu_name),
	FIELD("implementer", TEXT, implementer_name, "A key, or the number", .required = true),
	FIELD("part", NUMBER, part, "Bits 15:4 of the MIDR", .required = true, .max = 0xfff),
	GROUP("variants", variant_fields, "Where one part number is several cores"),
	FIELD("alias_of", TEXT, alias_of_name, "The entry that holds the facts of this MIDR"),
	FIELD("renumber", FLAG, renumber, "Lets an overlay change the implementer or part"),
	GROUP("macros", macro_fields, "Linux's names, where they break the pattern"),
	GROUP("spe", spe_fields, "The Statistical Profiling Extension"),
	GROUP("pmu", pmu_fields, "The core's PMU"),
	NOTE,
	SOURCES,
	{ 0 },
};
static const struct cpu cpu_defaults = { .variant_max = MAX_VARIANT };
static const struct shape cpu_shape = { SHAPE("a core", cpu_fields), .defaults = &cpu_defaults,
					.is_cpu = true };
#undef TYPE

#define TYPE struct spe_source
static const struct field value_fields[] = {
	FIELD("value", NUMBER, value, "The packet's payload", .required = true, .max = 0xffff),
	NAME(key, "What the decoder prints"),
	FIELD("level", CHOICE, level, "Where the data came from", .choices = spe_level_names),
	FIELD("snoop", CHOICE, snoop, "What a snoop found", .choices = spe_snoop_names),
	FIELD("peer", FLAG, peer, "From another core's cache"),
	FIELD("remote", FLAG, remote, "From another chip"),
	DESCRIPTION,
	{ 0 },
};
static const struct shape value_shape = { SHAPE("a data source", value_fields) };
#undef TYPE

#define TYPE struct spe_encoding
static const struct field encoding_fields[] = {
	NAME(key, "What cores name in spe.data_source"),
	FIELD("perf_list", TEXT, perf_list, "The array in perf's arm-spe.c", .syntax = &macro),
	FIELD("former_perf_lists", TEXTS, former_perf_lists, "Its older names", .syntax = &macro),
	FIELD("unlisted_stores_use_events", FLAG, unlisted_stores_use_events,
	      "A store with an unlisted value takes its level from the event bits"),
	FIELD("values", ENTRIES, values, "What each value means", .shape = &value_shape),
	NOTE,
	SOURCES,
	{ 0 },
};
static const struct shape encoding_shape = { SHAPE("an encoding", encoding_fields) };
#undef TYPE

#define TYPE struct event
static const struct field event_fields[] = {
	NAME(pmu_name, "As perf spells it"),
	FIELD("aliases", TEXTS, aliases, "Other names for the code", .syntax = &pmu_name),
	FIELD("code", NUMBER, code, "The event number", .required = true, .max = 0xffff),
	FIELD("topic", TEXT, topic, "perf's category, and its file's name", .syntax = &key),
	DESCRIPTION,
	FIELD("recommended", FLAG, recommended, "The architecture only recommends the code"),
	NOTE,
	SOURCES,
	{ 0 },
};
static const struct shape event_shape = { SHAPE("an event", event_fields) };
#undef TYPE

#define TYPE struct earlier_formula
static const struct field earlier_fields[] = {
	FIELD("before", RELEASE, before, "The first revision without it", .required = true),
	FIELD("formula", TEXT, formula, "In perf's syntax", .required = true),
	{ 0 },
};
static const struct shape earlier_shape = { SHAPE("an earlier formula", earlier_fields) };
#undef TYPE

#define TYPE struct metric
static const struct field metric_fields[] = {
	NAME(pmu_name, "As perf spells it"),
	DESCRIPTION,
	FIELD("groups", TEXTS, groups, "perf's metric groups", .syntax = &label),
	FIELD("unit", TEXT, unit, "What the scaled result is in", .syntax = &unit),
	FIELD("scale", NUMBER, scale, "A factor for display", .min = 1, .max = 1000000000),
	FIELD("formula", TEXT, formula, "In perf's syntax"),
	FIELD("earlier", ENTRIES, earlier, "For earlier revisions", .shape = &earlier_shape),
	NOTE,
	SOURCES,
	{ 0 },
};
static const struct shape metric_shape = { SHAPE("a metric", metric_fields), .name_alone = true };
#undef TYPE

#define TYPE struct metric_group
static const struct field group_fields[] = {
	NAME(label, "As perf spells it"),
	DESCRIPTION,
	{ 0 },
};
static const struct shape group_shape = { SHAPE("a metric group", group_fields) };
#undef TYPE

#define TYPE struct event_set
static const struct field set_fields[] = {
	NAME(key, "What cores name in pmu.events"),
	FIELD("folder", TEXT, folder, "In perf's layout: VENDOR/NAME", .syntax = &folder),
	FIELD("extends", TEXTS, extends, "Sets to inherit from"),
	FIELD("without", TEXTS, without, "Inherited events and metrics to leave out"),
	FIELD("architectural", TEXTS, architectural, "Architectural events, by name"),
	FIELD("events", ENTRIES, own_events, "The core's own events", .shape = &event_shape),
	FIELD("metrics", ENTRIES, own_metrics, "Shared or own metrics", .shape = &metric_shape),
	NOTE,
	SOURCES,
	{ 0 },
};
static const struct shape set_shape = { SHAPE("an event set", set_fields) };
#undef TYPE

#define TYPE struct database
#define LIST(member, key_, shape_, help) FIELD(key_, ENTRIES, member, help, .shape = &(shape_))
static const struct field database_fields[] = {
	FIELD("format", NUMBER, format, "The format's version", .min = 1, .max = DATABASE_FORMAT),
	FIELD("version", TEXT, version, "The data's version", .syntax = &label),
	FIELD("$schema", TEXT, schema, "For editors; cpudb ignores it"),
	LIST(sources, "sources", source_shape, "What entries cite"),
	LIST(implementers, "implementers", implementer_shape, "Vendors"),
	LIST(cpus, "cpus", cpu_shape, "Cores"),
	LIST(encodings, "spe_encodings", encoding_shape, "Meanings of SPE data sources"),
	LIST(architectural_events, "architectural_events", event_shape, "Events of all cores"),
	LIST(metrics, "metrics", metric_shape, "Definitions that sets share"),
	LIST(metric_groups, "metric_groups", group_shape, "Descriptions of perf's metric groups"),
	LIST(event_sets, "event_sets", set_shape, "Events and metrics of cores"),
	{ 0 },
};
const struct shape database_shape = { SHAPE("a database file", database_fields) };

const struct field *shape_field(const struct shape *shape, const char *name)
{
	for (const struct field *field = shape->fields; field->key; field++)
		if (!strcmp(field->key, name))
			return field;
	return NULL;
}
