// SPDX-License-Identifier: MIT
/* cpudb generate. A list in the folder says which files are ours to replace and to remove. */
#include <err.h>
#include <errno.h>
#include <string.h>
#include <unistd.h>

#include "generator/base/arena.h"
#include "generator/base/text.h"
#include "generator/cli/commands.h"
#include "generator/emit/emit.h"

#define LIST_NAME "FILES"
#define LIST_HEADING "# The files that 'cpudb generate' wrote here. It touches no others."

struct plan {
	const char *folder;
	bool is_new; /* so no file need be looked for */
	struct index owned, wanted; /* by path */
	struct file_set changes;
};

static bool is_output_path(const char *path)
{
	for (const struct output *output = outputs; output->kind; output++)
		if (output->add_files ? starts_with(path, path_join(output->path, "")) :
					!strcmp(path, output->path))
			return path_stays_inside(path);
	return false;
}

static struct strings read_list(const char *folder)
{
	const struct file *file = file_read(path_join(folder, LIST_NAME));
	struct strings paths = { 0 };
	char *rest;

	if (!file || !starts_with(file_without_bom(file).bytes, LIST_HEADING))
		return paths;
	vec_push(&paths, LIST_NAME);
	rest = arena_strndup(file->bytes, file->size);
	for (const char *line; (line = strsep(&rest, "\r\n"));)
		if (is_output_path(line))
			vec_push(&paths, line);
	return paths;
}

static bool exists(const struct plan *plan, const char *path)
{
	return !access(path_join(plan->folder, path), F_OK);
}

static void plan_file(struct plan *plan, const char *path, const char *text)
{
	struct file file = { path, text, text ? strlen(text) : 0 };

	if (plan->is_new || file_state(plan->folder, &file) != FILE_SAME)
		file_set_add(&plan->changes, path, text);
}

/* Removals, the list, then the files: wherever a kill falls, the list has all that we wrote. */
static struct plan make_plan(const struct database *db, const char *folder)
{
	struct plan plan = { .folder = folder, .owned.exact = true, .wanted.exact = true };
	struct strings old = read_list(folder), new = { 0 };
	struct file_set files = { 0 };

	plan.is_new = !exists(&plan, ".") && errno == ENOENT;
	for (const struct output *output = outputs; output->kind; output++)
		emit_output(db, output, &files);
	index_add(&plan.wanted, LIST_NAME, LIST_NAME);
	vec_each(file, &files) {
		index_add(&plan.wanted, file->path, file);
		vec_push(&new, file->path);
	}
	vec_each(path, &old)
		if (!index_add(&plan.owned, path, path) && !index_get(&plan.wanted, path))
			plan_file(&plan, path, NULL);
	strings_sort(&new);
	plan_file(&plan, LIST_NAME, arena_printf(LIST_HEADING "\n%s\n", strings_join(&new, "\n")));
	vec_each(file, &files)
		plan_file(&plan, file->path, file->bytes);
	return plan;
}

static void report(const struct plan *plan, struct findings *findings, const char *path,
		   const char *message)
{
	findings_error(findings, "stale-output",
		       (struct position){ .file = path_join(plan->folder, path) }, "%s", message);
}

/* perf builds every file that it finds among the events. */
static void find_strays(const struct plan *plan, struct findings *findings)
{
	size_t prefix_length = strlen(path_join(plan->folder, ""));
	struct strings paths = { 0 };

	for (const struct output *output = outputs; output->kind; output++)
		if (output->add_files && exists(plan, output->path) &&
		    !files_list(path_join(plan->folder, output->path), &paths))
			exit(EXIT_TROUBLE);
	vec_each(path, &paths)
		if (!index_get(&plan->wanted, path + prefix_length) &&
		    !index_get(&plan->owned, path + prefix_length))
			report(plan, findings, path + prefix_length,
			       "the database gives no such file; move it away");
}

static int check_plan(const struct plan *plan)
{
	struct findings findings = { 0 };

	vec_each(file, &plan->changes)
		report(plan, &findings, file->path,
		       !file->bytes ? "is no longer generated; 'cpudb generate' removes it" :
		       exists(plan, file->path) ? "is stale; 'cpudb generate' rewrites it" :
						  "is missing; 'cpudb generate' writes it");
	find_strays(plan, &findings);
	findings_print(&findings, stdout);
	if (findings.count)
		return EXIT_FINDINGS;
	fprintf(stderr, "%s is current.\n", plan->folder);
	return EXIT_SUCCESS;
}

static int apply_plan(const struct plan *plan)
{
	vec_each(file, &plan->changes)
		if (!plan->is_new && !index_get(&plan->owned, file->path) &&
		    exists(plan, file->path))
			errx(EXIT_TROUBLE,
			     "%s is not a file that cpudb wrote, so nothing was written; move it away, or choose another folder",
			     path_join(plan->folder, file->path));
	if (!file_set_write(&plan->changes, plan->folder, NULL))
		return EXIT_TROUBLE;
	fprintf(stderr, "%s: %zu files, %zu changed.\n", plan->folder, plan->wanted.count,
		plan->changes.count);
	return EXIT_SUCCESS;
}

static int run_generate(const struct cli_command *command, int argc, char **argv)
{
	const char *folder = NULL;
	bool check = false;
	const struct cli_option options[] = {
		CLI_OPTION("output", "DIR", cli_text, &folder,
			   "by default the checkout's generated/, or ./generated for other data",
			   .letter = 'o'),
		CLI_OPTION("check", NULL, cli_flag, &check, "write nothing; report stale files"),
		{ .group = database_options },
		{ 0 },
	};

	cli_parse(command, argc, argv, options);
	/* An overlay's cores may be secret, so they do not go into the checkout unasked. */
	if (!folder && database_paths().count == 1)
		folder = database_home().generated;

	struct plan plan = make_plan(open_database(), folder ? folder : "generated");

	return check ? check_plan(&plan) : apply_plan(&plan);
}

const struct cli_command generate_command = {
	.name = "generate",
	.operands = "",
	.summary = "Write the C headers, the name tables and perf's pmu-events",
	.example = "cpudb generate --overlay our-cores.yaml -o out",
	.run = run_generate,
};
