// SPDX-License-Identifier: MIT
/* The html command: every analysis at once, and a file that is whole or not there. */
#include <err.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "decoder/cli/commands.h"
#include "decoder/cli/page/page.h"

static void refuse_to_replace(const char *output, const char *input)
{
	struct stat a, b;

	if (!stat(output, &a) && S_ISREG(a.st_mode) &&
	    !(strcmp(input, "-") ? stat(input, &b) : fstat(STDIN_FILENO, &b)) &&
	    a.st_dev == b.st_dev && a.st_ino == b.st_ino)
		errx(EXIT_TROUBLE, "%s is the recording; name another file with -o", output);
}

/* Closes the stream. */
static bool write_page(FILE *out, const struct page *page)
{
	bool written;

	if (!out)
		return false;
	page_write(out, page);
	written = !ferror(out);
	return !fclose(out) && written;
}

static mode_t mode_of_new_files(void)
{
	mode_t mask = umask(0);

	umask(mask);
	return DEFFILEMODE & ~mask;
}

static void replace_file(const char *path, mode_t mode, const struct page *page)
{
	char *temporary;
	int fd;

	if (asprintf(&temporary, "%s.XXXXXX", path) < 0)
		err(EXIT_TROUBLE, "%s", path);
	fd = mkstemp(temporary);
	if (fd < 0)
		err(EXIT_TROUBLE, "%s", path);
	fchmod(fd, mode); /* some file systems have no modes */
	if (!write_page(fdopen(fd, "w"), page) || rename(temporary, path)) {
		warn("%s", path);
		unlink(temporary);
		exit(EXIT_TROUBLE);
	}
	free(temporary);
}

static void save(const char *path, const struct page *page)
{
	char target[PATH_MAX];
	struct stat status;

	if (!strcmp(path, "-"))
		page_write(stdout, page);
	else if (stat(path, &status))
		replace_file(path, mode_of_new_files(), page);
	else if (S_ISREG(status.st_mode) && realpath(path, target))
		replace_file(target, status.st_mode & ACCESSPERMS, page);
	else if (!write_page(fopen(path, "w"), page))
		err(EXIT_TROUBLE, "%s", path);
}

static int run_html(const struct cli_command *command, int argc, char **argv)
{
	struct job job = { 0 };
	struct page page = { .job = &job };
	const char *output = NULL;
	const struct cli_option options[] = {
		CLI_OPTION("output", "FILE", cli_text, &output, "where to write, or -",
			   .letter = 'o'),
		CLI_OPTION("title", "TEXT", cli_text, &page.title, "of the page (the file's name)"),
		LIMIT_OPTION(&job, "rows in a table; 0 for all (100, and 20 cache lines)"),
		PAGE_SIZE_OPTION(&job),
		LINE_SIZE_OPTION(&job),
		{ .group = job_options(&job) },
		{ 0 },
	};
	struct cli_words files = cli_parse(command, argc, argv, options);

	if (!output)
		errx(EXIT_TROUBLE, "name the page to write, as in: %s", command->example);
	for (size_t i = 0; i < files.count; i++)
		refuse_to_replace(output, files.items[i]);
	if (!files.count)
		refuse_to_replace(output, "perf.data");
	page_request(&page);
	page.results = job_run(&job, files);
	if (!page.title)
		page.title = job.input.name;
	save(output, &page);
	job_close(&job);
	return 0;
}

const struct cli_command html_command = {
	.name = "html",
	.operands = "[FILE...] -o PAGE",
	.summary = "Write the analyses as one self-contained page.",
	.example = "armspe html perf.data -o report.html",
	.max_operands = SIZE_MAX,
	.run = run_html,
};
