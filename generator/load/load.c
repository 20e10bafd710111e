// SPDX-License-Identifier: MIT
#include "generator/load/load.h"

#include <err.h>
#include <string.h>

#include "generator/base/arena.h"
#include "generator/base/text.h"
#include "generator/load/loader.h"
#include "generator/load/validate-metrics.h"

void report_unknown(struct loader *loader, const char *rule, struct position at, const char *noun,
		    const char *name, const struct index *known)
{
	if (!loader->incomplete)
		load_error(loader, rule, at, "there is no %s '%.100s'%s", noun, name,
			   loader->findings->count < MAX_HINTS ? index_hint(known, name) : "");
}

bool is_json_path(const char *path)
{
	return ends_with(lower_case(path), ".json");
}

struct node *database_file_parse(const struct file *file, struct findings *findings)
{
	return is_json_path(file->path) ? json_parse(file, findings) : yaml_parse(file, findings);
}

/* The rest of a later format would only give errors that mislead. */
static bool has_known_format(struct loader *loader, const struct node *root)
{
	const char *text = node_text(root, "format");
	uint64_t format;

	if (!text || !parse_number(text, &format) || format <= DATABASE_FORMAT)
		return true;
	load_error(loader, "format", node_position(root, "format"),
		   "format %s needs a newer cpudb; this one reads format %d", text,
		   DATABASE_FORMAT);
	return false;
}

static struct node *parse_layer(struct loader *loader, const struct file_set *files)
{
	struct nodes roots = { 0 };

	vec_each(file, files) {
		struct node *root = database_file_parse(file, loader->findings);

		if (root && has_known_format(loader, root))
			vec_push(&roots, root);
		else
			loader->incomplete = true;
	}
	return join_files(loader, &roots);
}

struct database *database_parse(const struct layers *layers, struct findings *findings)
{
	struct loader loader = { .db = arena_new(struct database),
				 .findings = findings,
				 .c_names.exact = true };
	struct node *root = parse_layer(&loader, &(struct file_set){ 0 });

	vec_each(files, layers)
		root = amend_map(&loader, &database_shape, root, parse_layer(&loader, &files));
	loader.db->origin = root;
	loader.db->format = DATABASE_FORMAT;
	loader.db->version = "unversioned";
	read_map(&loader, &database_shape, root, loader.db);
	link_implementers(&loader);
	link_encodings(&loader);
	link_event_sets(&loader);
	link_cpus(&loader);
	check_amendments(&loader);
	assign_folders(&loader);
	if (!loader.incomplete)
		validate_metrics(loader.db, findings);
	return loader.db;
}

static bool is_database_file(const char *path)
{
	const char *name = lower_case(basename(path));

	return ends_with(name, ".yaml") || ends_with(name, ".yml") ||
	       (is_json_path(name) && strcmp(name, "schema.json") != 0);
}

static bool read_layer(const char *path, struct file_set *files)
{
	struct strings found = { 0 };

	if (!files_list(path, &found))
		return false;
	vec_each(name, &found) {
		struct file *file;

		/* A file that is named outright may be called anything. */
		if (name != path && !is_database_file(name))
			continue;
		file = file_read(name);
		if (!file) {
			warnx("%s", file_error(name));
			return false;
		}
		vec_push(files, file);
	}
	return true;
}

bool layers_read(const struct strings *paths, struct layers *layers)
{
	vec_each(path, paths) {
		struct file_set files = { 0 };

		if (!read_layer(path, &files))
			return false;
		/* An overlay may well start empty. */
		if (!files.count)
			warnx("%s holds no .yaml or .json file", path);
		if (!files.count && !layers->count)
			return false;
		vec_push(layers, files);
	}
	return true;
}

struct database *database_load_with(const struct strings *paths, const struct file_set *overlay,
				    struct findings *findings)
{
	struct layers layers = { 0 };

	if (!layers_read(paths, &layers))
		return NULL;
	vec_push(&layers, *overlay);
	return database_parse(&layers, findings);
}

struct database *database_load(const struct strings *paths, struct findings *findings)
{
	return database_load_with(paths, &(struct file_set){ 0 }, findings);
}
