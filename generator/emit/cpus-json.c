// SPDX-License-Identifier: MIT
/* cpus.json */
#include "generator/base/json.h"
#include "generator/emit/writers.h"

static json_t *number_or_null(uint32_t number)
{
	return number ? json_integer(number) : json_null();
}

static json_t *spe_json(const struct cpu *cpu)
{
	json_t *bits = json_array();

	vec_each(bit, &cpu->event_bits)
		json_array_append_new(
			bits, json_pack("{s:i,s:s}", "bit", (int)bit->bit, "name", bit->name));
	return json_pack("{s:s?,s:o}", "data_source", cpu->encoding ? cpu->encoding->name : NULL,
			 "event_bits", bits);
}

static json_t *pmu_json(const struct cpu *cpu)
{
	const struct event_set *set = cpu->event_set;

	return json_pack("{s:s?,s:s?,s:o,s:o}", "events", set ? set->name : NULL, "folder",
			 set ? set->folder : NULL, "slots", number_or_null(cpu->slots), "counters",
			 number_or_null(cpu->counters));
}

json_t *cpu_json(const struct cpu *cpu)
{
	const struct cpu *facts = cpu_primary(cpu);
	json_t *json =
		json_pack("{s:s,s:o,s:s,s:i,s:i,s:o,s:{s:i,s:i}}", "name", cpu->name, "aliases",
			  json_strings(&cpu->aliases), "vendor", cpu->implementer->name,
			  "implementer", (int)cpu->implementer->id, "part", (int)cpu->part, "midr",
			  json_sprintf("0x%08x", cpu_midr(cpu)), "variants", "min",
			  (int)cpu->variant_min, "max", (int)cpu->variant_max);

	json_set_text(json, "alias_of", cpu->alias_of ? cpu->alias_of->name : NULL);
	json_object_set_new(json, "macros",
			    json_pack("{s:s,s:s,s:s?}", "implementer", cpu->implementer->macro,
				      "part", cpu->part_macro, "model", cpu->model_macro));
	json_object_set_new(json, "spe", spe_json(facts));
	json_object_set_new(json, "pmu", pmu_json(facts));
	json_set_text(json, "note", cpu->note);
	json_object_set_new(json, "sources", json_strings(&cpu->sources));
	return json;
}

static json_t *encoding_json(const struct spe_encoding *encoding)
{
	json_t *values = json_array();

	vec_each(source, &encoding->values)
		json_array_append_new(
			values,
			json_pack("{s:i,s:s,s:s,s:s,s:b,s:b,s:s*}", "value", (int)source->value,
				  "name", source->name, "level", spe_level_names[source->level],
				  "snoop", spe_snoop_names[source->snoop], "peer", source->peer,
				  "remote", source->remote, "description", source->description));
	return json_pack("{s:s,s:o}", "name", encoding->name, "values", values);
}

void print_cpus_json(const struct database *db, FILE *out)
{
	json_t *cpus = json_array(), *encodings = json_array();

	vec_each(cpu, &db->cpus)
		json_array_append_new(cpus, cpu_json(cpu));
	vec_each(encoding, &db->encodings)
		json_array_append_new(encodings, encoding_json(encoding));
	fputs(json_text(json_pack("{s:s,s:s,s:o,s:o}", "license", "MIT", "data_version",
				  db->version, "cpus", cpus, "spe_encodings", encodings),
			2),
	      out);
}
