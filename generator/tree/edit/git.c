// SPDX-License-Identifier: MIT
/*
 * A series becomes commits in a scratch repository, and git prints them. The tree need not be a
 * repository, and none of the user's git settings shapes the output.
 */
#include <err.h>
#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <spawn.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "generator/base/arena.h"
#include "generator/base/text.h"
#include "generator/tree/edit/sync.h"

#define WORDS(...) ((const char *const[]){ __VA_ARGS__, NULL })
#define NOBODY "cpudb <> 0 +0000"

static bool wait_for(pid_t child)
{
	int status;

	return waitpid(child, &status, 0) == child && WIFEXITED(status) && !WEXITSTATUS(status);
}

/* Returns what git prints, or NULL if it fails. The input is a path. */
static const struct file *git(const char *const *words, const char *const *environment,
			      const char *input)
{
	posix_spawn_file_actions_t actions;
	const struct file *output = NULL;
	int ends[2], error;
	pid_t child;

	if (pipe2(ends, O_CLOEXEC)) {
		warn("cannot run git");
		return NULL;
	}
	posix_spawn_file_actions_init(&actions);
	posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, input, O_RDONLY, 0);
	posix_spawn_file_actions_adddup2(&actions, ends[1], STDOUT_FILENO);
	error = posix_spawnp(&child, "git", &actions, NULL, (char *const *)words,
			     (char *const *)environment);
	posix_spawn_file_actions_destroy(&actions);
	close(ends[1]);
	if (error)
		warnx("cannot run git, which diffs and patches need: %s", strerror(error));
	else if (!(output = file_read(arena_printf("/dev/fd/%d", ends[0]))))
		warnx("%s", file_error("git's output"));
	close(ends[0]);
	return !error && wait_for(child) ? output : NULL;
}

static const struct file *scratch_git(const char *scratch, const char *const *words,
				      const char *input)
{
	return git(words,
		   WORDS(arena_printf("GIT_DIR=%s", scratch), "GIT_CONFIG_NOSYSTEM=1",
			 "GIT_ATTR_NOSYSTEM=1"),
		   input);
}

static void put_data(const char *bytes, size_t size, FILE *out)
{
	fprintf(out, "data %zu\n", size);
	fwrite(bytes, 1, size, out);
	fputc('\n', out);
}

static void put_commit(const char *author, const char *message, const struct file_set *files,
		       FILE *out)
{
	fprintf(out, "commit refs/heads/series\ncommitter %s\n", author);
	put_data(message, strlen(message), out);
	vec_each(file, files) {
		fputs("M 100644 inline \"", out);
		for (const char *at = file->path; *at; at++)
			fprintf(out, "\\%03o", (unsigned char)*at);
		fputs("\"\n", out);
		put_data(file->bytes, file->size, out);
	}
}

/* The author is "Name <address> time zone". */
static bool import(const struct series *series, const char *scratch, const char *author,
		   const char *trailer)
{
	const char *path = path_join(scratch, "commits");
	FILE *out = fopen(path, "we");

	if (out) {
		put_commit(author, "", &series->before, out);
		vec_each(patch, &series->patches)
			put_commit(author,
				   arena_printf("%s\n\n%s%s", patch->subject, patch->body, trailer),
				   &patch->files, out);
	}
	if (!out || ferror(out) | fclose(out)) {
		warn("cannot write %s", path);
		return false;
	}
	return scratch_git(scratch,
			   WORDS("git", "init", "--quiet", "--bare",
				 "--template=", "--initial-branch=series"),
			   "/dev/null") &&
	       scratch_git(scratch,
			   WORDS("git", "-c", "fastimport.unpackLimit=0", "fast-import", "--quiet"),
			   path);
}

static const char *make_scratch(void)
{
	const char *parent = getenv("TMPDIR");
	char *scratch = arena_printf("%s/cpudb.XXXXXX", parent && *parent ? parent : P_tmpdir);

	if (mkdtemp(scratch))
		return scratch;
	warn("cannot create %s", scratch);
	return NULL;
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *walk)
{
	(void)status, (void)type, (void)walk;
	return remove(path);
}

static void remove_scratch(const char *scratch)
{
	nftw(scratch, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
}

static const char *base_commit(const struct series *series)
{
	return arena_printf("series~%zu", series->patches.count);
}

const char *series_diff(const struct series *series, bool colour)
{
	const char *scratch = make_scratch();
	const struct file *diff = NULL;

	if (!scratch)
		return NULL;
	if (import(series, scratch, NOBODY, ""))
		diff = scratch_git(scratch,
				   WORDS("git", "diff", "--binary",
					 colour ? "--color" : "--no-color", base_commit(series),
					 "series", "--"),
				   "/dev/null");
	remove_scratch(scratch);
	return diff ? diff->bytes : NULL;
}

static const char *find_author(const char *root)
{
	/* Without the setting, git would make up an address from the names of the user and host. */
	const struct file *author = git(WORDS("git", "-C", root, "-c", "user.useConfigOnly=true",
					      "var", "GIT_AUTHOR_IDENT"),
					(const char *const *)environ, "/dev/null");

	if (author && strchr(author->bytes, '>'))
		return arena_strndup(author->bytes, strcspn(author->bytes, "\n"));
	warnx("patches need an author: set user.name and user.email with git config");
	return NULL;
}

static bool read_mails(const char *folder, struct file_set *mails)
{
	struct strings paths = { 0 };

	if (!files_list(folder, &paths))
		return false;
	vec_each(path, &paths) {
		struct file *mail = file_read(path);

		if (!mail) {
			warnx("%s", file_error(path));
			return false;
		}
		mail->path = basename(path);
		vec_push(mails, mail);
	}
	return true;
}

bool series_mails(const struct series *series, const char *root, bool sign_off,
		  struct file_set *mails)
{
	const char *author = find_author(root), *scratch = author ? make_scratch() : NULL;
	const char *trailer, *folder;
	bool made;

	if (!scratch)
		return false;
	trailer = arena_printf("Signed-off-by: %.*s>\n", (int)strcspn(author, ">"), author);
	folder = path_join(scratch, "mails");
	made = import(series, scratch, author, sign_off ? trailer : "") &&
	       scratch_git(scratch,
			   WORDS("git", "format-patch", "--quiet", "--zero-commit",
				 "--no-signature", "--no-renames", "-o", folder,
				 arena_printf("%s..series", base_commit(series)), "--"),
			   "/dev/null") &&
	       read_mails(folder, mails);
	remove_scratch(scratch);
	return made;
}
