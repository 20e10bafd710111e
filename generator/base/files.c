// SPDX-License-Identifier: MIT
#include "generator/base/files.h"

#include <dirent.h>
#include <err.h>
#include <errno.h>
#include <stdint.h>
#include <string.h>
#include <sys/param.h>
#include <sys/stat.h>

#include "generator/base/arena.h"
#include "generator/base/text.h"

#define MAX_FILE_SIZE ((size_t)MAX_FILE_MIB << 20)
#define MAX_FOLDER_DEPTH 16

/* Returns 0 or an errno. A pipe has no size beforehand, so the buffer may have to grow. */
static int read_stream(FILE *in, struct file *file)
{
	size_t capacity;
	struct stat status;

	if (fstat(fileno(in), &status))
		return errno;
	for (capacity = (size_t)status.st_size + 1; capacity <= MAX_FILE_SIZE + 1;) {
		char *bytes = memcpy(arena_alloc(capacity), file->bytes, file->size);

		file->bytes = bytes;
		file->size += fread(bytes + file->size, 1, capacity - file->size, in);
		if (file->size < capacity)
			return ferror(in) ? errno : 0;
		capacity =
			capacity > MAX_FILE_SIZE ? SIZE_MAX : MIN(8 * capacity, MAX_FILE_SIZE + 1);
	}
	return EFBIG;
}

struct file *file_read(const char *path)
{
	struct file *file = arena_new(struct file);
	FILE *in = fopen(path, "re");
	int error;

	if (!in)
		return NULL;
	*file = (struct file){ .path = path, .bytes = "" };
	error = read_stream(in, file);
	fclose(in);
	errno = error;
	return error ? NULL : file;
}

const char *file_error(const char *path)
{
	if (errno == EFBIG)
		return arena_printf("cannot read %s: it is over the limit of %d MiB", path,
				    MAX_FILE_MIB);
	return arena_printf("cannot read %s: %s", path, strerror(errno));
}

struct file file_without_bom(const struct file *file)
{
	size_t skipped = starts_with(file->bytes, BYTE_ORDER_MARK) ? 3 : 0;

	return (struct file){ file->path, file->bytes + skipped, file->size - skipped };
}

static int is_visible(const struct dirent *entry)
{
	return entry->d_name[0] != '.';
}

static bool list_at_depth(const char *path, struct strings *paths, int depth)
{
	struct dirent **entries;
	int count = scandir(path, &entries, is_visible, alphasort);
	bool listed = true;

	if (count < 0 && errno == ENOTDIR) {
		vec_push(paths, path);
		return true;
	}
	if (count < 0) {
		warnx("%s", file_error(path));
		return false;
	}
	if (depth > MAX_FOLDER_DEPTH) {
		warnx("%s: folders nest past the limit of %d", path, MAX_FOLDER_DEPTH);
		listed = false;
	}
	for (int i = 0; i < count; i++) {
		const char *child = path_join(path, entries[i]->d_name);

		if (entries[i]->d_type == DT_REG)
			vec_push(paths, child);
		else
			listed = listed && list_at_depth(child, paths, depth + 1);
		free(entries[i]);
	}
	free(entries);
	return listed;
}

bool files_list(const char *path, struct strings *paths)
{
	return list_at_depth(path, paths, 0);
}

const char *path_join(const char *folder, const char *name)
{
	const char *parts[] = { folder, name };

	return strings_join(&(struct strings){ .items = parts, .count = 2 },
			    !*folder || ends_with(folder, "/") ? "" : "/");
}

bool path_stays_inside(const char *path)
{
	for (;; path++) {
		size_t length = strcspn(path, "/");

		if (length <= 2 && strspn(path, ".") == length)
			return false;
		path += length;
		if (!*path)
			return true;
	}
}
