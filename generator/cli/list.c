// SPDX-License-Identifier: MIT
/* cpudb list, and cpudb events */
#include <err.h>
#include <fnmatch.h>
#include <string.h>

#include "common/table.h"
#include "generator/base/arena.h"
#include "generator/base/json.h"
#include "generator/base/text.h"
#include "generator/cli/commands.h"
#include "generator/emit/emit.h"

/* Rows go to both, and one is printed. */
struct listing {
	const char *pattern; /* NULL for all */
	struct table table;
	json_t *json;
};

static unsigned int format;
static const struct cli_option listing_options[] = {
	FORMAT_OPTION(&format),
	{ .group = database_options },
	{ 0 },
};

/* A glob must match the whole text; a plain word, any part of it. */
static bool matches(const struct listing *listing, const char *text)
{
	if (!listing->pattern)
		return true;
	if (strpbrk(listing->pattern, "*?["))
		return !fnmatch(listing->pattern, or_empty(text), FNM_CASEFOLD);
	return strcasestr(or_empty(text), listing->pattern);
}

static bool matches_any(const struct listing *listing, const struct strings *texts)
{
	vec_each(text, texts)
		if (matches(listing, text))
			return true;
	return false;
}

static struct listing start_listing(const char *pattern, const char *const *headings)
{
	struct listing listing = { .pattern = pattern, .json = json_array() };

	for (; *headings; headings++)
		table_column(&listing.table, *headings, TABLE_LEFT);
	return listing;
}

static int finish_listing(struct listing *listing, const char *noun)
{
	bool found = json_array_size(listing->json);
	const char *json = json_text(listing->json, 2);
	struct text_stream table;

	table_print(&listing->table, text_open(&table));
	text_close(&table);
	fputs(format == FORMAT_JSON ? json : found ? table.bytes : "", stdout);
	if (found)
		return EXIT_SUCCESS;
	warnx("no %s matches '%s'", noun, listing->pattern ? one_line(listing->pattern) : "*");
	return EXIT_FINDINGS;
}

static void list_cpu(struct listing *listing, const struct cpu *cpu)
{
	const struct cpu *facts = cpu_primary(cpu);
	struct strings names = cpu_spellings(cpu);
	const char *midr = arena_printf("0x%08x", cpu_midr(cpu));

	if (!matches_any(listing, &names) && !matches(listing, midr) &&
	    !matches(listing, arena_printf("0x%03x", cpu->part)) &&
	    !matches(listing, cpu->implementer->name))
		return;
	json_array_append_new(listing->json, cpu_json(cpu));
	table_cell(&listing->table, "%s", midr);
	table_cell(&listing->table, "%s", cpu->implementer->name);
	table_cell(&listing->table, "%s", cpu->name);
	table_cell(&listing->table, "%s", facts->encoding ? facts->encoding->name : "-");
	table_cell(&listing->table, "%s", facts->event_set ? facts->event_set->name : "-");
}

static int run_list(const struct cli_command *command, int argc, char **argv)
{
	static const char *const headings[] = { "MIDR", "Vendor", "Core", "SPE", "Events", NULL };
	struct cli_words words = cli_parse(command, argc, argv, listing_options);
	const struct database *db = open_database();
	struct listing listing = start_listing(words.count ? words.items[0] : NULL, headings);

	vec_each(cpu, &db->cpus)
		list_cpu(&listing, cpu);
	return finish_listing(&listing, "core");
}

const struct cli_command list_command = {
	.name = "list",
	.operands = "[PATTERN]",
	.summary = "List the cores, or those whose name, vendor or MIDR matches",
	.example = "cpudb list neoverse",
	.max_operands = 1,
	.run = run_list,
};

static void list_event(struct listing *listing, const struct event *event)
{
	uint64_t code;

	if (listing->pattern && parse_number(listing->pattern, &code) ?
		    code != event->code :
		    !matches(listing, event->name) && !matches_any(listing, &event->aliases) &&
			    !matches(listing, event->topic))
		return;
	json_array_append_new(listing->json,
			      json_pack("{s:s,s:o,s:i,s:s,s:b,s:s?}", "name", event->name,
					"aliases", json_strings(&event->aliases), "code",
					(int)event->code, "topic", event->topic, "architectural",
					event->standard != NULL, "description",
					event->description));
	table_cell(&listing->table, "0x%04x", event->code);
	table_cell(&listing->table, "%s", event->name);
	table_cell(&listing->table, "%s", event->topic);
	table_cell(&listing->table, "%s", one_line(or_empty(event->description)));
}

static void list_metric(struct listing *listing, const struct metric *metric, uint32_t release)
{
	const char *formula = metric_formula(metric, release);

	if (!matches(listing, metric->name) && !matches_any(listing, &metric->groups))
		return;
	json_array_append_new(listing->json,
			      json_pack("{s:s,s:o,s:s,s:I,s:s?,s:s?}", "name", metric->name,
					"groups", json_strings(&metric->groups), "formula", formula,
					"scale", (json_int_t)metric->scale, "unit", metric->unit,
					"description", metric->description));
	table_cell(&listing->table, "%s", metric->name);
	table_cell(&listing->table, "%s%s",
		   metric->scale == 1 ? "" : arena_printf("x%u ", metric->scale),
		   or_empty(metric->unit));
	table_cell(&listing->table, "%s", one_line(formula));
}

static int run_events(const struct cli_command *command, int argc, char **argv)
{
	static const char *const headings[][5] = { { "Code", "Event", "Topic", "Description" },
						   { "Metric", "Unit", "Formula" } };
	bool metrics = false;
	const struct cli_option options[] = {
		CLI_OPTION("metrics", NULL, cli_flag, &metrics,
			   "list the metrics, at the MIDR's revision or else the newest"),
		{ .group = listing_options },
		{ 0 },
	};
	struct cli_words words = cli_parse(command, argc, argv, options);
	uint32_t midr;
	const struct cpu *cpu = cpu_primary(require_cpu(open_database(), words.items[0], &midr));

	if (!cpu->event_set)
		errx(EXIT_FINDINGS, "the database has no events for %s", cpu->name);

	struct listing listing =
		start_listing(words.count > 1 ? words.items[1] : NULL, headings[metrics]);

	if (metrics)
		vec_each(metric, &cpu->event_set->metrics)
			list_metric(&listing, metric, midr ? midr_release(midr) : UINT8_MAX);
	else
		vec_each(event, &cpu->event_set->events)
			list_event(&listing, event);
	return finish_listing(&listing, metrics ? "metric" : "event");
}

const struct cli_command events_command = {
	.name = "events",
	.operands = "CPU [PATTERN]",
	.summary = "List a core's PMU events, or those whose name, topic or code matches",
	.example = "cpudb events cortex-x4 'l1d*refill'",
	.min_operands = 1,
	.max_operands = 2,
	.run = run_events,
};
