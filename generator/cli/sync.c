// SPDX-License-Identifier: MIT
#include <err.h>
#include <string.h>
#include <unistd.h>

#include "generator/base/arena.h"
#include "generator/base/text.h"
#include "generator/cli/commands.h"
#include "generator/tree/edit/sync.h"

struct delivery {
	bool write, sign_off;
	const char *patches;
};

static bool print_diff(const struct series *series)
{
	const char *diff = series_diff(series, cli_colour(stdout));

	return diff && fputs(diff, stdout) >= 0;
}

static bool write_tree(const struct series *series, const char *root)
{
	if (!file_set_write(&series->after, root, NULL))
		return false;
	vec_each(file, &series->after)
		puts(one_line(file->path));
	return true;
}

/* git am FOLDER/0* would mix them with ours, and they may hold someone's edits. */
static bool holds_patches(const char *folder)
{
	struct strings paths = { 0 };

	if (access(folder, F_OK))
		return false;
	if (!files_list(folder, &paths))
		return true;
	vec_each(path, &paths) {
		if (ends_with(path, ".patch") && !strcmp(path, path_join(folder, basename(path)))) {
			warnx("%s already holds patches; remove them, or name another folder",
			      folder);
			return true;
		}
	}
	return false;
}

static bool write_patches(const struct series *series, const char *root,
			  const struct delivery *delivery)
{
	struct file_set mails = { 0 };
	bool has_crlf = false;

	if (holds_patches(delivery->patches) ||
	    !series_mails(series, root, delivery->sign_off, &mails) ||
	    !file_set_write(&mails, delivery->patches, NULL))
		return false;
	vec_each(mail, &mails) {
		puts(path_join(delivery->patches, mail->path));
		has_crlf = has_crlf || strstr(mail->bytes, "\r\n");
	}
	if (has_crlf)
		warnx("some of the files have CRLF line endings: apply with git am --keep-cr");
	return true;
}

static bool deliver(const struct series *series, const char *root, const struct delivery *delivery)
{
	if (!series->patches.count) {
		warnx("nothing to change in %s", root);
		return true;
	}
	if (delivery->patches)
		return write_patches(series, root, delivery);
	return delivery->write ? write_tree(series, root) : print_diff(series);
}

/* Returns whether an error is among them. */
static bool print_leftovers(struct series *series)
{
	bool has_error = findings_count(&series->remarks, SEVERITY_ERROR);

	fflush(stdout);
	findings_print(&series->remarks, stderr);
	if (series->left.count)
		fprintf(stderr, "Left for a person%s:\n",
			series->patches.count ? " (lines are counted after the changes)" : "");
	vec_each(drift, &series->left) {
		drift_print(drift, stderr);
		has_error = has_error || drift->finding.severity == SEVERITY_ERROR;
	}
	return has_error;
}

static void check_options(const struct sync_request *request, const struct delivery *delivery)
{
	if (!request->root)
		errx(EXIT_TROUBLE, "sync needs --tree DIR, the top of a kernel tree");
	if (delivery->write && delivery->patches)
		errx(EXIT_TROUBLE, "choose one of --write and --patches");
	if (delivery->sign_off && !delivery->patches)
		errx(EXIT_TROUBLE, "--signoff goes with --patches");
	if (request->all_events && !request->cpus.count)
		errx(EXIT_TROUBLE, "--all-events needs the name of a CPU");
}

static int run(const struct cli_command *command, int argc, char **argv)
{
	struct sync_request request = { 0 };
	struct delivery delivery = { 0 };
	const struct cli_option options[] = {
		CLI_OPTION("tree", "DIR", cli_text, &request.root, "the top of the kernel tree"),
		CLI_OPTION("write", NULL, cli_flag, &delivery.write,
			   "change the tree instead of printing a diff"),
		CLI_OPTION("patches", "DIR", cli_text, &delivery.patches,
			   "write a series for git am instead of printing a diff"),
		CLI_OPTION("signoff", NULL, cli_flag, &delivery.sign_off,
			   "add your Signed-off-by to each patch", .letter = 's'),
		CLI_OPTION("tools-only", NULL, cli_flag, &request.tools_only,
			   "leave the kernel's cputype.h alone"),
		CLI_OPTION("all-events", NULL, cli_flag, &request.all_events,
			   "add missing events to a folder that the core already has"),
		{ .group = database_options },
		{ 0 },
	};
	struct cli_words names = cli_parse(command, argc, argv, options);
	const struct database *db = open_database();
	struct series *series;

	for (size_t i = 0; i < names.count; i++)
		vec_push(&request.cpus, require_cpu(db, names.items[i], NULL));
	check_options(&request, &delivery);
	series = sync_plan(db, &request);
	if (!series || !deliver(series, request.root, &delivery))
		return EXIT_TROUBLE;
	return print_leftovers(series) ? EXIT_FINDINGS : EXIT_SUCCESS;
}

const struct cli_command sync_command = {
	.name = "sync",
	.operands = "[CPU]...",
	.summary = "Teach a kernel tree the CPUs; with none, mend what check can mend",
	.example = "cpudb sync --tree ~/linux cortex-x4 --patches outgoing --signoff",
	.max_operands = SIZE_MAX,
	.run = run,
};
