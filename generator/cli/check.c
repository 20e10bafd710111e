// SPDX-License-Identifier: MIT
/* cpudb check */
#include <err.h>

#include "generator/cli/commands.h"
#include "generator/tree/check/report.h"

enum report_format {
	REPORT_TEXT,
	REPORT_JSON,
	REPORT_SARIF,
};

static const char *plural(size_t count)
{
	return count == 1 ? "" : "s";
}

static void print_summary(const struct outcome *outcome, const struct tree *tree)
{
	size_t mendable = 0;

	fflush(stdout);
	fprintf(stderr, "Linux %s:", tree->version);
	for (int severity = SEVERITY_ERROR; severity >= SEVERITY_NOTE; severity--) {
		size_t count = drifts_count(&outcome->drifts, (enum severity)severity);

		fprintf(stderr, " %zu %s%s%s", count, severity_name((enum severity)severity),
			plural(count), severity == SEVERITY_NOTE ? "" : ",");
	}
	vec_each(drift, &outcome->drifts)
		mendable += drift->mend != MEND_BY_HAND;
	if (mendable)
		fprintf(stderr, "; 'cpudb sync' mends %zu", mendable);
	if (outcome->accepted)
		fprintf(stderr, "; %zu more in the baseline", outcome->accepted);
	fputc('\n', stderr);
	if (outcome->gone)
		fprintf(stderr,
			"The baseline has %zu finding%s that the tree no longer has; --write-baseline renews it.\n",
			outcome->gone, plural(outcome->gone));
}

static void print_outcome(const struct outcome *outcome, const struct tree *tree,
			  unsigned int format)
{
	if (format == REPORT_JSON)
		fputs(outcome_json(outcome, tree), stdout);
	else if (format == REPORT_SARIF)
		fputs(outcome_sarif(outcome), stdout);
	else
		vec_each(drift, &outcome->drifts)
			drift_print(drift, stdout);
	print_summary(outcome, tree);
}

static int run_check(const struct cli_command *command, int argc, char **argv)
{
	const char *root = NULL, *baseline = NULL, *new_baseline = NULL;
	unsigned int format = REPORT_TEXT;
	bool strict = false;
	const struct cli_option options[] = {
		CLI_OPTION("tree", "DIR", cli_text, &root, "the top of the kernel tree"),
		CLI_OPTION("format", "text|json|sarif", cli_choice, &format,
			   "how to print the findings"),
		CLI_OPTION("strict", NULL, cli_flag, &strict, "fail on warnings too"),
		CLI_OPTION("baseline", "FILE", cli_text, &baseline,
			   "leave out the findings that FILE lists"),
		CLI_OPTION("write-baseline", "FILE", cli_text, &new_baseline,
			   "accept the present findings, and list them in FILE"),
		{ .group = database_options },
		{ 0 },
	};

	cli_parse(command, argc, argv, options);
	if (!root)
		errx(EXIT_TROUBLE, "check needs --tree DIR, as in: %s", command->example);

	const struct database *db = open_database();
	const struct tree *tree = tree_read(root, NULL);

	if (!tree)
		return EXIT_TROUBLE;

	struct outcome outcome = { .drifts = tree_check(tree, db) };

	if (new_baseline) {
		if (!baseline_write(new_baseline, &outcome.drifts))
			return EXIT_TROUBLE;
		baseline = new_baseline;
	}
	if (baseline && !baseline_apply(baseline, &outcome))
		return EXIT_TROUBLE;
	print_outcome(&outcome, tree, format);
	if (drifts_count(&outcome.drifts, SEVERITY_ERROR) ||
	    (strict && drifts_count(&outcome.drifts, SEVERITY_WARNING)))
		return EXIT_FINDINGS;
	return EXIT_SUCCESS;
}

const struct cli_command check_command = {
	.name = "check",
	.operands = "--tree DIR",
	.summary = "Find drift among a kernel tree's CPU tables and the database",
	.example = "cpudb check --tree ~/linux --baseline known-drift.json",
	.run = run_check,
};
