// SPDX-License-Identifier: MIT
/* cpudb validate, and cpudb schema */
#include "generator/base/json.h"
#include "generator/cli/commands.h"
#include "generator/load/load.h"

static const char *findings_json(const struct findings *findings)
{
	json_t *list = json_array();

	vec_each(finding, findings)
		json_array_append_new(list, json_pack("{s:s,s:I,s:I,s:s,s:s,s:s}", "file",
						      finding->at.file, "line",
						      (json_int_t)finding->at.line, "column",
						      (json_int_t)finding->at.column, "level",
						      severity_name(finding->severity), "rule",
						      finding->rule, "message", finding->message));
	return json_text(list, 2);
}

static int run_validate(const struct cli_command *command, int argc, char **argv)
{
	unsigned int format = FORMAT_TEXT;
	const struct cli_option options[] = {
		FORMAT_OPTION(&format),
		{ .group = database_options },
		{ 0 },
	};
	struct findings findings = { 0 };

	cli_parse(command, argc, argv, options);

	struct strings paths = database_paths();
	const struct database *db = database_load(&paths, &findings);

	if (!db)
		return EXIT_TROUBLE;
	findings_sort(&findings);
	if (format == FORMAT_JSON)
		fputs(findings_json(&findings), stdout);
	else
		findings_print(&findings, stdout);
	if (findings_count(&findings, SEVERITY_ERROR))
		return EXIT_FINDINGS;
	fflush(stdout);
	fprintf(stderr, "The database is valid: %zu cores, %zu SPE encodings, %zu event sets.\n",
		db->cpus.count, db->encodings.count, db->event_sets.count);
	return EXIT_SUCCESS;
}

const struct cli_command validate_command = {
	.name = "validate",
	.operands = "",
	.summary = "Report every fault in the database and its overlays",
	.example = "cpudb validate --overlay our-cores.yaml",
	.run = run_validate,
};

static int run_schema(const struct cli_command *command, int argc, char **argv)
{
	const struct cli_option options[] = { { .group = database_options }, { 0 } };

	cli_parse(command, argc, argv, options);
	fputs(database_schema(), stdout);
	return EXIT_SUCCESS;
}

const struct cli_command schema_command = {
	.name = "schema",
	.operands = "",
	.summary = "Print the JSON Schema of database files, for editors",
	.example = "cpudb schema >overlay/schema.json",
	.run = run_schema,
};
