// SPDX-License-Identifier: MIT
/* cpudb new */
#include <err.h>
#include <errno.h>
#include <string.h>
#include <sys/stat.h>

#include "generator/base/arena.h"
#include "generator/base/json.h"
#include "generator/base/text.h"
#include "generator/cli/commands.h"
#include "generator/load/insert.h"
#include "generator/load/load.h"

struct request {
	const char *name, *source;
	uint32_t midr;
	const struct cpu *like;
	const struct event_set *event_set;
	const struct implementer *implementer; /* NULL for a new one */
};

static bool differs_by_revision(const struct event_set *set)
{
	vec_each(metric, &set->metrics)
		if (metric->earlier.count)
			return true;
	return false;
}

/* A new core starts at r0p0, where the corrections for another's early revisions would apply. */
static const struct event_set *set_to_share(const struct database *db, const struct cpu *like)
{
	const struct event_set *set = like->event_set;

	while (set && differs_by_revision(set))
		set = set->extends.count ?
			      index_get(&db->event_sets_by_name, set->extends.items[0]) :
			      NULL;
	if (set != like->event_set)
		warnx("the event set %s corrects for early revisions of %s, so the entry gets %s",
		      like->event_set->name, like->name, set ? set->name : "none");
	return set;
}

static void copy_facts(json_t *entry, const struct request *request)
{
	const struct cpu *like = request->like;
	json_t *pmu = json_object();

	if (like->encoding)
		json_object_set_new(entry, "spe",
				    json_pack("{s:s}", "data_source", like->encoding->name));
	json_set_text(pmu, "events", request->event_set ? request->event_set->name : NULL);
	if (like->slots)
		json_object_set_new(pmu, "slots", json_integer(like->slots));
	if (like->counters)
		json_object_set_new(pmu, "counters", json_integer(like->counters));
	if (json_object_size(pmu))
		json_object_set(entry, "pmu", pmu);
	json_decref(pmu);
}

static json_t *make_entry(const struct request *request)
{
	const struct implementer *implementer = request->implementer;
	/* An implementer that is only a number has no entry whose key could be named. */
	bool is_listed = implementer && node_get(implementer->origin, "key");
	json_t *entry =
		json_pack("{s:s,s:s,s:s}", "name", request->name, "implementer",
			  is_listed ? implementer->key :
				      arena_printf("0x%02x", midr_implementer(request->midr)),
			  "part", arena_printf("0x%03x", midr_part(request->midr)));

	if (!entry)
		errx(EXIT_TROUBLE, "the name is not UTF-8 text");
	if (request->like)
		copy_facts(entry, request);
	json_set_text(entry, "sources", request->source);
	return entry;
}

static bool is_folder(const char *path)
{
	struct stat status;

	if (!stat(path, &status))
		return S_ISDIR(status.st_mode);
	return !strchr(basename(path), '.');
}

/* In the last overlay, if there is one, so that a private core stays out of our files. */
static const char *choose_file(const struct request *request, const struct strings *paths)
{
	const char *place = paths->items[paths->count - 1];
	const struct implementer *implementer = request->implementer;
	const char *name =
		implementer ? arena_printf("%s.yaml", implementer->key) :
			      arena_printf("vendor-%02x.yaml", midr_implementer(request->midr));

	if (!is_folder(place))
		return place;
	if (paths->count > 1)
		return path_join(place, name);
	return implementer ? implementer->origin->at.file :
			     path_join(path_join(place, "cpus"), name);
}

static const struct node *next_entry(const struct database *db, const struct request *request,
				     const char *path)
{
	vec_each(cpu, &db->cpus)
		if (cpu->implementer == request->implementer &&
		    cpu->part > midr_part(request->midr) && !strcmp(cpu->origin->at.file, path))
			return cpu->origin;
	return NULL;
}

static struct file *file_in(struct file_set *layer, const char *path)
{
	vec_each(file, layer)
		if (!strcmp(file->path, path))
			return file;
	file_set_add(layer, path, "");
	return layer->items[layer->count - 1];
}

/* The overlay that is to hold the entry need not exist yet. */
static struct layers read_layers(struct strings paths)
{
	struct layers layers = { 0 };
	struct stat status;
	bool is_new =
		paths.count > 1 && stat(paths.items[paths.count - 1], &status) && errno == ENOENT;

	paths.count -= is_new;
	if (!layers_read(&paths, &layers))
		exit(EXIT_TROUBLE);
	if (is_new)
		vec_push(&layers, (struct file_set){ 0 });
	return layers;
}

static void refuse_known(const struct database *db, const struct request *request)
{
	const struct cpu *cpu = cpu_by_midr(db, request->midr);

	if (!cpu)
		cpu = cpu_by_name(db, request->name);
	if (cpu)
		errx(EXIT_FINDINGS, "the database already has %s, as 0x%08x, at %s:%u", cpu->name,
		     cpu_midr(cpu), cpu->origin->at.file, cpu->origin->at.line);
}

/* The file is written only if the database is valid with it. */
static void add_entry(const struct request *request, const struct layers *layers, struct file *file,
		      const struct node *next)
{
	const char *path = file->path;
	struct findings findings = { 0 };
	json_t *entry = make_entry(request);
	const struct database *db;
	const struct cpu *cpu;

	file->bytes = with_cpu_entry(file, entry, next);
	file->size = strlen(file->bytes);
	json_decref(entry);
	db = database_parse(layers, &findings);
	cpu = cpu_by_name(db, request->name);
	if (!cpu || findings_count(&findings, SEVERITY_ERROR)) {
		findings_print(&findings, stderr);
		errx(EXIT_FINDINGS, "the entry would make %s invalid, so nothing was written",
		     path);
	}
	if (!file_write(path, file->bytes))
		exit(EXIT_TROUBLE);
	printf("%s:%u: added %s\n", path, cpu->origin->at.line, cpu->name);
}

static int run_new(const struct cli_command *command, int argc, char **argv)
{
	struct request request = { 0 };
	const char *midr = NULL, *like = NULL;
	const struct cli_option options[] = {
		CLI_OPTION("midr", "MIDR", cli_text, &midr, "the core's MIDR, at any revision"),
		CLI_OPTION("like", "CPU", cli_text, &like, "take this core's SPE encoding and PMU"),
		CLI_OPTION("source", "TEXT", cli_text, &request.source,
			   "where the facts come from"),
		{ .group = database_options },
		{ 0 },
	};
	struct findings findings = { 0 };

	request.name = trimmed(cli_parse(command, argc, argv, options).items[0]);
	if (!midr || !midr_parse(midr, &request.midr) || !midr_implementer(request.midr))
		errx(EXIT_TROUBLE, "new needs a whole MIDR in hex, as in: %s", command->example);

	struct strings paths = database_paths();

	if (paths.count == 1 && database_home().is_installed)
		errx(EXIT_TROUBLE,
		     "an upgrade would replace the installed database; add --overlay FILE to keep the entry in a file of your own");

	struct layers layers = read_layers(paths);
	const struct database *db =
		require_valid_database(database_parse(&layers, &findings), &findings);

	refuse_known(db, &request);
	request.like = like ? cpu_primary(require_cpu(db, like, NULL)) : NULL;
	request.event_set = like ? set_to_share(db, request.like) : NULL;
	request.implementer = implementer_by_id(db, midr_implementer(request.midr));

	const char *path = choose_file(&request, &paths);

	add_entry(&request, &layers, file_in(&layers.items[layers.count - 1], path),
		  next_entry(db, &request, path));
	return EXIT_SUCCESS;
}

const struct cli_command new_command = {
	.name = "new",
	.operands = "NAME --midr MIDR",
	.summary = "Start an entry for a core, in its vendor's file or in the last overlay",
	.example = "cpudb new Acme-One --midr 0x410fe010 --like cortex-x4",
	.min_operands = 1,
	.max_operands = 1,
	.run = run_new,
};
