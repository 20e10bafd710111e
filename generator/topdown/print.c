// SPDX-License-Identifier: MIT
#include "generator/topdown/print.h"

#include <math.h>
#include <string.h>

#include "common/table.h"
#include "generator/base/arena.h"
#include "generator/base/json.h"
#include "generator/base/text.h"

#define BAR "########################################"

static const char *need_name(const struct need *need)
{
	return need->term.name ? need->term.name : arena_printf("r%x", need->term.code);
}

static struct strings missing_events(const struct tally *tally, size_t metric)
{
	struct strings names = { 0 };

	vec_each(use, &tally->plan->metrics.items[metric]->uses)
		if (!tally->counted[use->need->number])
			vec_push(&names, need_name(use->need));
	return names;
}

static json_t *core_json(const struct plan *plan, const char *pmu)
{
	json_t *core = json_pack("{ss}", "cpu", plan->cpu->name);

	if (plan->revision_assumed)
		json_set_text(core, "assumed_revision", release_text(midr_release(plan->midr)));
	json_set_text(core, "pmu", pmu);
	return core;
}

static json_t *groups_json(const struct plan *plan)
{
	json_t *groups = json_array();

	vec_each(group, &plan->groups) {
		json_t *events = json_array();

		vec_each(need, group)
			json_array_append_new(events,
					      json_pack("{ssss}", "name", need_name(need), "event",
							need_spelling(plan, need)));
		json_array_append_new(groups, events);
	}
	return groups;
}

const char *plans_json(const struct plans *plans, const char *command)
{
	json_t *cores = json_array();

	vec_each(plan, plans) {
		json_t *core = core_json(plan, plan->pmu);

		json_object_set_new(core, "groups", groups_json(plan));
		json_array_append_new(cores, core);
	}
	return json_text(json_pack("{ssso}", "command", command, "cores", cores), 2);
}

static json_t *value_json(double value)
{
	return isnan(value) ? json_null() : json_real(value);
}

static json_t *metrics_json(const struct tally *tally)
{
	json_t *metrics = json_array();

	for (size_t i = 0; i < tally->plan->metrics.count; i++) {
		const struct metric *metric = tally->plan->metrics.items[i]->metric;
		struct strings missing = missing_events(tally, i);
		json_t *entry = json_pack("{ssso}", "name", metric->name, "value",
					  value_json(tally_value(tally, &tally->total, i)));

		json_set_text(entry, "unit", metric->unit);
		if (missing.count)
			json_object_set_new(entry, "missing", json_strings(&missing));
		json_array_append_new(metrics, entry);
	}
	return metrics;
}

static const char *split_name(const struct tally *tally)
{
	return tally->split == SPLIT_INTERVAL ? "time" : "place";
}

static json_t *parts_json(const struct tally *tally)
{
	json_t *parts = json_array();

	vec_each(part, &tally->parts) {
		json_t *values = json_object();

		for (size_t i = 0; i < tally->plan->metrics.count; i++)
			json_object_set_new(values, tally->plan->metrics.items[i]->metric->name,
					    value_json(tally_value(tally, part, i)));
		json_array_append_new(parts, json_pack("{soso}", split_name(tally),
						       json_string(json_safe_line(part->label)),
						       "values", values));
	}
	return parts;
}

const char *tallies_json(const struct tallies *tallies)
{
	json_t *cores = json_array();

	vec_each(tally, tallies) {
		json_t *core = core_json(tally->plan, tally->pmu);

		if (tally->privilege && *tally->privilege)
			json_set_text(core, "privilege", tally->privilege);
		json_object_set_new(core, "metrics", metrics_json(tally));
		if (tally->split != SPLIT_NONE)
			json_object_set_new(core, "parts", parts_json(tally));
		json_array_append_new(cores, core);
	}
	return json_text(json_pack("{so}", "cores", cores), 2);
}

static bool is_percentage(const struct metric *metric)
{
	return metric->unit && (starts_with(metric->unit, "percent") || *metric->unit == '%');
}

static void add_value(struct table *table, const struct metric *metric, double value)
{
	if (isnan(value))
		table_cell(table, "unknown");
	else if (is_percentage(metric))
		table_cell(table, "%.1f%%", value);
	else
		table_cell(table, "%.3f", value);
}

/* A bar for a percentage; for an unknown value, the reason. */
static const char *remark(const struct tally *tally, size_t metric, double value)
{
	const struct planned_metric *planned = tally->plan->metrics.items[metric];
	size_t slices = tally->total.sums[metric].slices;
	struct strings missing = missing_events(tally, metric);
	const char *bar = "";

	if (missing.count)
		return arena_printf("no count of %s", strings_join(&missing, ", "));
	if (isnan(value))
		return slices ? "a divisor is zero, or a constant is not known" :
				"its events were never counted together";
	if (is_percentage(planned->metric))
		bar = arena_strndup(
			BAR, (size_t)lround(fmin(fmax(value, 0), 100) / 100 * (double)strlen(BAR)));
	if (slices == tally->total.slices)
		return bar;
	return arena_printf("%s (from %zu of %zu rows)", bar, slices, tally->total.slices);
}

static void print_total(const struct tally *tally, FILE *out)
{
	struct table table = { 0 };

	table_column(&table, "metric", TABLE_LEFT);
	table_column(&table, "value", TABLE_RIGHT);
	table_column(&table, "unit", TABLE_LEFT);
	table_column(&table, "", TABLE_LEFT);
	for (size_t i = 0; i < tally->plan->metrics.count; i++) {
		const struct metric *metric = tally->plan->metrics.items[i]->metric;
		const char *unit = or_empty(metric->unit);
		double value = tally_value(tally, &tally->total, i);

		table_cell(&table, "%s", metric->name);
		add_value(&table, metric, value);
		table_cell(&table, "%s", unit + (starts_with(unit, "percent ") ? 8 : 0));
		table_cell(&table, "%s", remark(tally, i, value));
	}
	table_print(&table, out);
}

static void print_parts(const struct tally *tally, FILE *out)
{
	const struct planned_metrics *metrics = &tally->plan->metrics;
	struct table table = { 0 };

	table_column(&table, split_name(tally), TABLE_LEFT);
	for (size_t i = 0; i < metrics->count; i++)
		table_column(&table, metrics->items[i]->metric->name,
			     i + 1 < 8 * sizeof(table.right_aligned) ? TABLE_RIGHT : TABLE_LEFT);
	vec_each(part, &tally->parts) {
		table_cell(&table, "%s", part->label);
		for (size_t i = 0; i < metrics->count; i++)
			add_value(&table, metrics->items[i]->metric, tally_value(tally, part, i));
	}
	table_print(&table, out);
}

static void print_heading(const struct tally *tally, FILE *out)
{
	const struct plan *plan = tally->plan;

	fputs(plan->cpu->name, out);
	if (plan->revision_assumed)
		fprintf(out, ", %s or later", release_text(midr_release(plan->midr)));
	if (tally->pmu)
		fprintf(out, ", on %s", one_line(tally->pmu));
	if (tally->privilege && *tally->privilege)
		fprintf(out, ", events counted with :%s", tally->privilege);
	fputs("\n\n", out);
}

void tallies_print(const struct tallies *tallies, FILE *out)
{
	vec_each(tally, tallies) {
		if (tally != tallies->items[0])
			fputc('\n', out);
		print_heading(tally, out);
		if (tally->parts.count) {
			print_parts(tally, out);
			fputc('\n', out);
		}
		print_total(tally, out);
	}
}
