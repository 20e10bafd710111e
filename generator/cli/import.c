// SPDX-License-Identifier: MIT
#include <err.h>
#include <string.h>
#include <sys/stat.h>

#include "generator/base/arena.h"
#include "generator/base/text.h"
#include "generator/cli/commands.h"
#include "generator/import/import.h"
#include "generator/load/load.h"

struct request {
	const char *folder, *source;
	struct import_options options;
	bool force;
};

static struct offer *read_offer(const char *path, const struct database *db,
				struct findings *findings)
{
	struct stat status;

	if (!stat(path, &status) && S_ISDIR(status.st_mode))
		return offer_read_tree(path, db, findings);
	return offer_read_arm_file(path, db, findings);
}

/* Loads the overlay on top of the database, so that nothing is written that --overlay refuses. */
static void require_valid(const struct file_set *overlay)
{
	struct strings paths = database_paths();
	struct findings findings = { 0 };

	if (database_load_with(&paths, overlay, &findings) &&
	    !findings_count(&findings, SEVERITY_ERROR))
		return;
	vec_each(finding, &findings)
		if (finding->severity == SEVERITY_ERROR)
			warnx("%s", one_line(finding->message));
	errx(EXIT_FINDINGS, "the source breaks the database's rules, so nothing was written");
}

static void write_overlay(const struct request *request, const struct file_set *overlay)
{
	const struct file *file = overlay->items[0];
	const char *path;

	if (!request->folder) {
		fputs(file->bytes, stdout);
		fflush(stdout);
		return;
	}
	path = path_join(request->folder, file->path);
	if (!request->force && file_state(request->folder, file) == FILE_DIFFERENT)
		errx(EXIT_TROUBLE, "%s exists and differs; --force replaces it", path);
	if (!file_set_write(overlay, request->folder, NULL))
		exit(EXIT_TROUBLE);
	puts(path);
	fflush(stdout);
}

static void print_counts(const struct offer *offer, const struct import_counts *counts)
{
	fprintf(stderr, "%s: new cores: %zu, events: %zu, metrics: %zu, conflicts: %zu\n",
		one_line(offer->title), counts->cores, counts->events, counts->metrics,
		counts->conflicts);
	if (offer->nameless_events)
		fprintf(stderr, "events with no name, named by their code: %zu\n",
			offer->nameless_events);
	if (offer->codeless_events)
		fprintf(stderr, "events with no code, left out: %zu\n", offer->codeless_events);
}

static int run(const struct cli_command *command, int argc, char **argv)
{
	struct request request = { 0 };
	const struct cli_option options[] = {
		CLI_OPTION("output", "DIR", cli_text, &request.folder,
			   "write DIR/SOURCE.yaml, not standard output", .letter = 'o'),
		CLI_OPTION("facts-only", NULL, cli_flag, &request.options.facts_only,
			   "leave out the source's descriptions"),
		CLI_OPTION("keep-ours", NULL, cli_flag, &request.options.keep_ours,
			   "list the conflicts, but write only what the database lacks"),
		CLI_OPTION("source", "NAME", cli_text, &request.source,
			   "the name by which entries cite the source"),
		CLI_OPTION("force", NULL, cli_flag, &request.force, "replace a file that differs"),
		{ .group = database_options },
		{ 0 },
	};
	struct cli_words operands = cli_parse(command, argc, argv, options);
	const struct database *db = open_database();
	struct import_counts counts = { 0 };
	struct findings findings = { 0 };
	struct file_set overlay = { 0 };
	struct offer *offer = read_offer(operands.items[0], db, &findings);

	if (offer && request.source)
		offer->name = slug(request.source, "._");
	if (offer)
		file_set_add(&overlay, arena_printf("%s.yaml", offer->name),
			     import_overlay(db, offer, request.options, &counts, &findings));
	findings_print(&findings, stderr);
	if (!offer)
		return EXIT_TROUBLE;
	require_valid(&overlay);
	write_overlay(&request, &overlay);
	print_counts(offer, &counts);
	return 0;
}

const struct cli_command import_command = {
	.name = "import",
	.operands = "PATH",
	.summary = "Write an overlay from a kernel tree or one of Arm's JSON files",
	.example = "cpudb import ~/linux -o my-overlay",
	.min_operands = 1,
	.max_operands = 1,
	.run = run,
};
