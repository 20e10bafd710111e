// SPDX-License-Identifier: MIT
#include "generator/base/file-set.h"

#include <err.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "generator/base/arena.h"
#include "generator/base/index.h"
#include "generator/base/text.h"

#define MANY_FILES 64

struct change {
	const struct file *file;
	const char *target, *temporary;
	const struct file *old; /* NULL if there was none */
	mode_t old_mode; /* 0 if there was none */
};

struct transaction {
	const char *folder;
	const char *real_folder; /* with links resolved, and a final slash */
	struct changes VEC_OF(struct change) changes;
	size_t committed; /* how many of them */
	struct strings made_folders;
	struct index checked_folders;
};

void file_set_add(struct file_set *files, const char *path, const char *text)
{
	struct file *file = arena_new(struct file);

	*file = (struct file){ path, text, text ? strlen(text) : 0 };
	vec_push(files, file);
}

/* Where stored is NULL, errno says why. */
static enum file_state state_beside(const struct file *stored, const struct file *file)
{
	if (!stored && errno == ENOENT)
		return file->bytes ? FILE_MISSING : FILE_SAME;
	if (!stored || !file->bytes || stored->size != file->size)
		return FILE_DIFFERENT;
	return memcmp(stored->bytes, file->bytes, file->size) != 0 ? FILE_DIFFERENT : FILE_SAME;
}

enum file_state file_state(const char *folder, const struct file *file)
{
	return state_beside(file_read(path_join(folder, file->path)), file);
}

static bool cannot(const char *verb, const char *path)
{
	warn("cannot %s %s", verb, path);
	return false;
}

static const char *real_folder(const char *path)
{
	char real[PATH_MAX];

	return realpath(path, real) ? path_join(real, "") : NULL;
}

/* Makes each folder that ends at a slash of the path, from the given offset on. */
static bool make_folders(struct transaction *transaction, const char *path, size_t offset)
{
	for (const char *slash = path + offset; (slash = strchr(slash + 1, '/'));) {
		const char *folder = arena_strndup(path, (size_t)(slash - path)), *real;

		if (index_add(&transaction->checked_folders, folder, folder))
			continue;
		if (!mkdir(folder, 0777)) {
			vec_push(&transaction->made_folders, folder);
			continue;
		}
		if (errno != EEXIST || !(real = real_folder(folder)))
			return cannot("create", folder);
		if (transaction->real_folder && !starts_with(real, transaction->real_folder)) {
			warnx("%s is a link that leads out of %s", folder, transaction->folder);
			return false;
		}
	}
	return true;
}

/* Clears the temporary file that a killed run may have left. */
static bool write_temporary(const struct change *change)
{
	const struct file *file = change->file;
	bool written;
	FILE *out;

	if (!file->bytes) {
		unlink(change->temporary);
		return true;
	}
	out = fopen(change->temporary, "wxe");
	if (!out && errno == EEXIST && !unlink(change->temporary))
		out = fopen(change->temporary, "wxe");
	if (!out)
		return cannot("write", change->target);
	setvbuf(out, NULL, _IONBF, 0);
	written = fwrite(file->bytes, 1, file->size, out) == file->size &&
		  !(change->old_mode && fchmod(fileno(out), change->old_mode & 0777));
	return (!fclose(out) && written) || cannot("write", change->target);
}

static bool stage(struct transaction *transaction, const struct file *file)
{
	const char *target = path_join(transaction->folder, file->path), *name = basename(target);
	/* The same name on every run, so that a run clears what a killed one left. */
	struct change change = {
		.file = file,
		.target = target,
		.temporary = arena_printf("%.*s.%s.cpudb-new", (int)(name - target), target, name),
	};
	struct stat old;

	if (!path_stays_inside(file->path)) {
		warnx("the name '%s' leads out of %s", one_line(file->path), transaction->folder);
		return false;
	}
	if (!lstat(target, &old)) {
		change.old_mode = old.st_mode;
		change.old = file_read(target);
	}
	if (state_beside(change.old, file) == FILE_SAME)
		return true;
	if (change.old_mode && !S_ISREG(change.old_mode)) {
		warnx("%s is not a plain file; move it away", target);
		return false;
	}
	if (!make_folders(transaction, target, strlen(transaction->folder)))
		return false;
	vec_push(&transaction->changes, change);
	return true;
}

struct writer {
	const struct changes *changes;
	atomic_size_t next;
	atomic_bool failed;
};

static void *write_share(void *context)
{
	struct writer *writer = context;

	for (size_t i; !writer->failed && (i = writer->next++) < writer->changes->count;)
		if (!write_temporary(&writer->changes->items[i]))
			writer->failed = true;
	return NULL;
}

/* Creating hundreds of files is a fifth of `generate`, so a second thread shares the work. */
static bool write_temporaries(const struct changes *changes)
{
	struct writer writer = { .changes = changes };
	pthread_t helper;
	bool is_helped = changes->count >= MANY_FILES &&
			 !pthread_create(&helper, NULL, write_share, &writer);

	write_share(&writer);
	if (is_helped)
		pthread_join(helper, NULL);
	return !writer.failed;
}

static void remove_empty_parents(const char *folder, const char *path)
{
	char *parent = arena_printf("%s", path), *slash;

	while ((slash = strrchr(parent, '/'))) {
		*slash = '\0';
		if (rmdir(path_join(folder, parent)))
			return;
	}
}

static bool put_in_place(const struct change *change)
{
	return !(change->file->bytes ? rename(change->temporary, change->target) :
				       unlink(change->target)) ||
	       cannot("replace", change->target);
}

static bool commit(struct transaction *transaction)
{
	vec_each(change, &transaction->changes) {
		if (!put_in_place(&change))
			return false;
		transaction->committed++;
		if (!change.file->bytes)
			remove_empty_parents(transaction->folder, change.file->path);
	}
	return true;
}

static void undo(struct transaction *transaction, struct change change)
{
	static const struct file none;

	change.file = change.old ? change.old : &none;
	if (!make_folders(transaction, change.target, strlen(transaction->folder)) ||
	    !write_temporary(&change) || !put_in_place(&change))
		unlink(change.temporary);
}

static void roll_back(struct transaction *transaction)
{
	vec_each(change, &transaction->changes)
		unlink(change.temporary);
	transaction->checked_folders = (struct index){ .exact = true }; /* some may be gone */
	for (size_t i = transaction->committed; i--;)
		undo(transaction, transaction->changes.items[i]);
	for (size_t i = transaction->made_folders.count; i--;)
		rmdir(transaction->made_folders.items[i]);
}

/* A signal that can wait does so, until all files are changed or none. */
static bool write_all(struct transaction *transaction, const struct file_set *files)
{
	sigset_t all, before;
	bool written = true;

	sigfillset(&all);
	sigprocmask(SIG_BLOCK, &all, &before);
	vec_each(file, files)
		written = written && stage(transaction, file);
	written = written && write_temporaries(&transaction->changes) && commit(transaction);
	if (!written)
		roll_back(transaction);
	sigprocmask(SIG_SETMASK, &before, NULL);
	return written;
}

bool file_set_write(const struct file_set *files, const char *folder, size_t *changed)
{
	struct transaction transaction = { .folder = *folder ? folder : ".",
					   .checked_folders.exact = true };
	bool written;
	int lock;

	if (!make_folders(&transaction, path_join(transaction.folder, ""), 0)) {
		roll_back(&transaction);
		return false;
	}
	lock = open(transaction.folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
	if (lock < 0)
		return cannot("write to", transaction.folder);
	/* Runs side by side, as under make -j, would otherwise share their temporary files. */
	flock(lock, LOCK_EX);
	transaction.real_folder = real_folder(transaction.folder);
	written = write_all(&transaction, files);
	close(lock);
	if (changed)
		*changed = transaction.changes.count;
	return written;
}

bool file_write(const char *path, const char *text)
{
	char real[PATH_MAX];
	const char *target = realpath(path, real) ? real : path, *name = basename(target);
	struct file_set files = { 0 };

	file_set_add(&files, name, text);
	return file_set_write(&files, arena_strndup(target, (size_t)(name - target)), NULL);
}
