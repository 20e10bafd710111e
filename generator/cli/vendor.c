// SPDX-License-Identifier: MIT
#include <err.h>
#include <string.h>

#include "common/suggest.h"
#include "generator/base/arena.h"
#include "generator/base/text.h"
#include "generator/cli/commands.h"
#include "generator/emit/emit.h"
#include "generator/vendor/vendor.h"

/* Adds each of a list's comma-separated names to a struct strings. */
static void add_names(const struct cli_option *option, const char *value)
{
	struct strings *names = option->target;
	char *rest = arena_printf("%s", value);

	while (rest) {
		const char *name = trimmed(strsep(&rest, ","));

		vec_push(names, name);
	}
}

static const char *kind_name(const struct database *db, const char *word)
{
	struct suggestion near = { .word = word };
	struct strings kinds = { 0 };

	(void)db;
	if (output_by_kind(word))
		return output_by_kind(word)->kind;
	for (const struct output *output = outputs; output->kind; output++) {
		suggestion_offer(&near, output->kind);
		vec_push(&kinds, output->kind);
	}
	errx(EXIT_TROUBLE, "'%s' is not one of the kinds (%s)%s", one_line(word),
	     strings_join(&kinds, ", "), suggestion_hint(&near));
}

static const char *vendor_name(const struct database *db, const char *word)
{
	struct suggestion near = { .word = word };

	if (implementer_by_name(db, word))
		return implementer_by_name(db, word)->key;
	vec_each(implementer, &db->implementers)
		suggestion_offer(&near, implementer->key);
	errx(EXIT_TROUBLE, "unknown vendor '%s'%s", one_line(word), suggestion_hint(&near));
}

static const char *cpu_name(const struct database *db, const char *word)
{
	return require_cpu(db, word, NULL)->name;
}

/* One spelling and one order, so that the manifest does not depend on how the user typed them. */
static struct strings settle(const struct database *db, const struct strings *words,
			     const char *(*name_of)(const struct database *db, const char *word))
{
	struct strings names = { 0 };

	vec_each(word, words)
		if (!strings_contain(&names, name_of(db, word)))
			vec_push(&names, name_of(db, word));
	strings_sort(&names);
	return names;
}

static struct strings overlay_names(void)
{
	struct strings paths = database_paths(), names = { 0 };

	for (size_t i = 1; i < paths.count; i++) {
		char *path = realpath(paths.items[i], NULL);

		vec_push(&names, one_line(basename(path ? path : paths.items[i])));
		free(path);
	}
	return names;
}

static _Noreturn void reject_kept(const struct manifest *manifest, const char *name)
{
	errx(EXIT_TROUBLE, "%s: '%s' is selected here, but unknown; choose anew, or use --reset",
	     position_text(manifest->selection_at), one_line(name));
}

static void check_kept_kinds(const struct manifest *manifest)
{
	vec_each(name, &manifest->selection.kinds)
		if (!output_by_kind(name))
			reject_kept(manifest, name);
}

static void check_kept_cores(const struct database *db, const struct manifest *manifest)
{
	uint32_t midr;

	vec_each(name, &manifest->selection.vendors)
		if (!implementer_by_name(db, name))
			reject_kept(manifest, name);
	vec_each(name, &manifest->selection.cpus)
		if (!find_cpu(db, name, &midr))
			reject_kept(manifest, name);
}

/* Each part that the options leave open is as the manifest has it. */
static struct selection complete(const struct database *db, struct selection given,
				 const struct manifest *manifest)
{
	struct selection kept = manifest ? manifest->selection : (struct selection){ 0 };
	const struct selection *cores = given.vendors.count || given.cpus.count ? &given : &kept;
	struct selection selection = { .overlays = overlay_names() };

	if (selection.overlays.count < kept.overlays.count)
		errx(EXIT_TROUBLE,
		     "these files were made with --overlay %s; give it again, or --reset to do without",
		     one_line(strings_join(&kept.overlays, " --overlay ")));
	if (manifest && !given.kinds.count)
		check_kept_kinds(manifest);
	if (manifest && cores == &kept)
		check_kept_cores(db, manifest);
	selection.kinds = settle(db, given.kinds.count ? &given.kinds : &kept.kinds, kind_name);
	selection.vendors = settle(db, &cores->vendors, vendor_name);
	selection.cpus = settle(db, &cores->cpus, cpu_name);
	selection.prefix = given.prefix ? prefix_spelling(given.prefix) : kept.prefix;
	if (given.prefix && !selection.prefix)
		errx(EXIT_TROUBLE, "--prefix takes a C name of up to %d characters, not '%s'",
		     MAX_PREFIX_LENGTH, one_line(given.prefix));
	return selection;
}

static int vendor(const struct downstream *downstream, const struct bundle *bundle, bool check,
		  unsigned int format)
{
	const struct manifest *old = downstream->manifest;
	struct vendor_report report = {
		.folder = downstream->folder,
		.old_version = old ? old->data_version : NULL,
		.new_version = bundle->manifest.data_version,
		.copies = downstream_compare(downstream, bundle),
		.cores = core_changes(old ? old->cores : NULL, bundle->manifest.cores),
	};

	if (!check && !vendor_may_update(&report))
		return EXIT_FINDINGS;
	if (!check && !downstream_update(downstream, bundle, &report.copies))
		return EXIT_TROUBLE;
	report.updated = !check && report.copies.count;
	(format == FORMAT_JSON ? vendor_print_json : vendor_print_text)(&report);
	return check && report.copies.count ? EXIT_FINDINGS : EXIT_SUCCESS;
}

static int run(const struct cli_command *command, int argc, char **argv)
{
	struct selection given = { 0 };
	unsigned int format = FORMAT_TEXT;
	bool check = false, reset = false;
	const struct cli_option options[] = {
		CLI_OPTION("kind", "KIND,...", add_names, &given.kinds,
			   "only these: defs, cputype, spe, names, json, markdown, pmu-events"),
		CLI_OPTION("vendor", "NAME,...", add_names, &given.vendors, "these vendors' cores"),
		CLI_OPTION("cpu", "CPU,...", add_names, &given.cpus, "these cores"),
		CLI_OPTION("prefix", "WORD", cli_text, &given.prefix,
			   "start each name that the C headers define with WORD_"),
		CLI_OPTION("reset", NULL, cli_flag, &reset, "forget the manifest's selection"),
		CLI_OPTION("check", NULL, cli_flag, &check,
			   "write nothing; fail if a file is stale, edited or missing"),
		FORMAT_OPTION(&format),
		{ .group = database_options },
		{ 0 },
	};
	struct downstream downstream = { .folder =
						 cli_parse(command, argc, argv, options).items[0] };
	const struct database *db = open_database();
	const struct manifest *latest;
	struct selection selection;
	struct bundle bundle;
	int status;

	if (!*downstream.folder)
		errx(EXIT_TROUBLE, "the folder's name is empty");
	downstream.manifest = manifest_read(downstream.folder, MANIFEST_NAME);
	downstream.pending = manifest_read(downstream.folder, PENDING_MANIFEST_NAME);
	if (check && !downstream.manifest)
		errx(EXIT_TROUBLE, "%s has no " MANIFEST_NAME "; run 'cpudb vendor %s' first",
		     downstream.folder, downstream.folder);
	latest = downstream.pending ? downstream.pending : downstream.manifest;
	selection = complete(db, given, reset ? NULL : latest);
	bundle = bundle_build(db, &selection);
	status = vendor(&downstream, &bundle, check, format);
	manifest_release(&bundle.manifest);
	manifest_release(downstream.manifest);
	manifest_release(downstream.pending);
	return status;
}

const struct cli_command vendor_command = {
	.name = "vendor",
	.operands = "DIR",
	.summary = "Copy generated files into another project, or update the copy",
	.example = "cpudb vendor third_party/cpudb --kind names,spe --vendor arm --prefix acme",
	.min_operands = 1,
	.max_operands = 1,
	.run = run,
};
