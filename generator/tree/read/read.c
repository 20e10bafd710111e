// SPDX-License-Identifier: MIT
/* Finds a tree's files and hands each to its reader. */
#include "generator/tree/read/read.h"

#include <err.h>
#include <errno.h>
#include <string.h>
#include <unistd.h>

#include "generator/base/arena.h"
#include "generator/base/text.h"

void tree_fault(struct tree *tree, enum severity severity, const char *rule, struct position at,
		const char *format, ...)
{
	va_list arguments;

	if (tree->faults.count > MAX_FAULTS)
		return;
	if (tree->faults.count == MAX_FAULTS) {
		findings_error(&tree->faults, "limit", at,
			       "more than %d lines cannot be read; the rest are not listed",
			       MAX_FAULTS);
		return;
	}
	va_start(arguments, format);
	findings_add(&tree->faults, severity, rule, at, "%s", arena_vprintf(format, arguments));
	va_end(arguments);
}

bool table_is_readable(struct tree *tree, const struct file *file, size_t limit_mib)
{
	const char *path = path_join(tree->root, file->path);

	if (file->size > limit_mib << 20)
		warnx("%s is over the limit of %zu MiB", path, limit_mib);
	else if (memchr(file->bytes, '\0', file->size))
		warnx("%s holds NUL bytes, as UTF-16 does; the kernel's files are UTF-8", path);
	else
		return true;
	tree->unreadable = true;
	return false;
}

bool table_fits(struct tree *tree, const struct file *file, size_t count, const char *entries)
{
	if (count <= MAX_TABLE_ENTRIES)
		return true;
	warnx("%s is over the limit of %d %s", path_join(tree->root, file->path), MAX_TABLE_ENTRIES,
	      entries);
	tree->unreadable = true;
	return false;
}

static const struct file *pending_edit(const struct tree *tree, const char *path)
{
	for (size_t i = tree->edits ? tree->edits->count : 0; i--;)
		if (!strcmp(tree->edits->items[i]->path, path))
			return tree->edits->items[i];
	return NULL;
}

static const struct file *stored_file(struct tree *tree, const char *path)
{
	const char *full_path = path_join(tree->root, path);
	struct file *file = file_read(full_path);

	if (file) {
		file->path = path;
	} else if (errno != ENOENT && errno != ENOTDIR) {
		warnx("%s", file_error(full_path));
		tree->unreadable = true;
	}
	return file;
}

const struct file *tree_file(struct tree *tree, const char *path)
{
	const struct file *file = index_get(&tree->files, path);

	if (!file)
		file = pending_edit(tree, path);
	if (!file)
		file = stored_file(tree, path);
	if (!file || !file->bytes)
		return NULL;
	index_add(&tree->files, file->path, file);
	return file;
}

/* The first line that starts with the word, from after the word; or NULL. */
static const char *line_after(const struct file *file, const char *word)
{
	for (const char *line = file_without_bom(file).bytes; *line;
	     line += strcspn(line, "\r\n")) {
		line += strspn(line, " \t\r\n");
		if (starts_with(line, word))
			return line + strlen(word);
	}
	return NULL;
}

static uint32_t makefile_number(const struct file *makefile, const char *name)
{
	const char *value = line_after(makefile, name);

	return value ? (uint32_t)strtoul(value + strspn(value, " \t:="), NULL, 10) : 0;
}

static void read_version(struct tree *tree, const struct file *makefile)
{
	tree->major = makefile_number(makefile, "VERSION");
	tree->minor = makefile_number(makefile, "PATCHLEVEL");
	tree->version = arena_printf("%u.%u.%u", tree->major, tree->minor,
				     makefile_number(makefile, "SUBLEVEL"));
}

static bool names_header_outside_comments(const struct file *script)
{
	for (const char *line = script->bytes; *line; line += strcspn(line, "\n")) {
		line += strspn(line, "\n");
		if (memmem(line, strcspn(line, "#\n"), KERNEL_HEADER_PATH,
			   strlen(KERNEL_HEADER_PATH)))
			return true;
	}
	return false;
}

static void add_json_path(struct strings *paths, struct index *seen, const char *path)
{
	if (starts_with(path, PMU_EVENTS_PATH "/") && ends_with(path, ".json") &&
	    !index_add(seen, path, path))
		vec_push(paths, path);
}

static struct strings json_paths(struct tree *tree)
{
	const char *folder = path_join(tree->root, PMU_EVENTS_PATH);
	struct strings stored = { 0 }, paths = { 0 };
	struct index seen = { .exact = true };

	if (!access(folder, F_OK) && !files_list(folder, &stored))
		tree->unreadable = true;
	vec_each(path, &stored)
		add_json_path(&paths, &seen, path + strlen(folder) - strlen(PMU_EVENTS_PATH));
	if (tree->edits)
		vec_each(edit, tree->edits)
			add_json_path(&paths, &seen, edit->path);
	strings_sort(&paths);
	return paths;
}

static const struct file *landmark(struct tree *tree, const char *path)
{
	const struct file *file = tree_file(tree, path);

	if (!file && !tree->unreadable)
		warnx("%s is not the top of a kernel tree: it has no %s", tree->root, path);
	return file;
}

static void read_c_files(struct tree *tree)
{
	const struct file *script = tree_file(tree, CHECK_HEADERS_PATH);

	tree->tools_copy_is_checked = !script || names_header_outside_comments(script);
	tree->tools.file = tree_file(tree, TOOLS_HEADER_PATH);
	tree->spe.file = tree_file(tree, SPE_SOURCE_PATH);
	read_header(tree, &tree->kernel, NULL);
	read_header(tree, &tree->tools, NULL);

	struct tokens code = read_header(tree, &tree->spe, &tree->tools);

	read_spe_lists(tree, &code);
}

static void read_pmu_events(struct tree *tree)
{
	struct strings paths = json_paths(tree);

	tree->jevents = tree_file(tree, JEVENTS_PATH);
	tree->mapfile = tree_file(tree, MAPFILE_PATH);
	read_event_folders(tree, &paths);
	read_mapfile(tree);
}

struct tree *tree_read(const char *root, const struct file_set *edits)
{
	struct tree *tree = arena_new(struct tree);

	*tree = (struct tree){ .root = root, .edits = edits, .files.exact = true };
	if (access(root, F_OK)) {
		warnx("%s", file_error(root));
		return NULL;
	}

	const struct file *makefile = landmark(tree, "Makefile");

	tree->kernel.file = makefile ? landmark(tree, KERNEL_HEADER_PATH) : NULL;
	if (!tree->kernel.file)
		return NULL;
	read_version(tree, makefile);
	read_c_files(tree);
	read_pmu_events(tree);
	return tree->unreadable ? NULL : tree;
}
