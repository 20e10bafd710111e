// SPDX-License-Identifier: MIT
/* A baseline lists the findings that a project has accepted, so that only new ones fail. */
#include <err.h>
#include <string.h>
#include <sys/stat.h>

#include "generator/base/arena.h"
#include "generator/base/json.h"
#include "generator/base/text.h"
#include "generator/tree/check/report.h"

/* One line of the file, so that it sorts and merges well. */
static const char *key_of(const char *file, const char *rule, const char *subject)
{
	return arena_printf("{\"file\": %s, \"rule\": %s, \"subject\": %s}", json_quote(file),
			    json_quote(rule), json_quote(subject));
}

const char *drift_key(const struct drift *drift)
{
	return key_of(drift->finding.at.file, drift->finding.rule, drift->subject);
}

static const struct node *entries_of(const struct node *root, struct findings *faults)
{
	const struct node *entries = node_get(root, "findings");
	const char *text = node_text(root, "format");
	uint64_t format;

	if (!text || !entries || entries->kind != NODE_LIST)
		findings_error(
			faults, "baseline", root->at,
			"a baseline has a 'format' and a list of 'findings'; --write-baseline writes one");
	else if (!parse_number(text, &format) || format != BASELINE_FORMAT)
		findings_error(faults, "baseline", node_position(root, "format"),
			       "this cpudb reads baselines of format %d, not %s", BASELINE_FORMAT,
			       text);
	else
		return entries;
	return NULL;
}

/* Counts each key: an entry accepts one finding, so a further one like it is new. */
static void count_entry(const struct node *entry, struct index *counts, struct findings *faults)
{
	const char *file = node_text(entry, "file"), *rule = node_text(entry, "rule");
	const char *subject = node_text(entry, "subject");

	if (!file || !rule || !subject) {
		findings_error(faults, "baseline", entry->at,
			       "an entry needs a 'file', a 'rule' and a 'subject'");
		return;
	}

	const char *key = key_of(file, rule, subject);

	index_add(counts, key, arena_new(size_t));
	++*(size_t *)index_get(counts, key);
}

static bool read_counts(const char *path, struct index *counts, size_t *total)
{
	const struct file *file = file_read(path);
	struct findings faults = { 0 };

	if (!file) {
		warnx("%s", file_error(path));
		return false;
	}

	const struct node *root = json_parse(file, &faults);
	const struct node *entries = root ? entries_of(root, &faults) : NULL;

	if (entries) {
		vec_each(entry, &entries->children)
			count_entry(entry, counts, &faults);
		*total = entries->children.count;
	}
	findings_print(&faults, stderr);
	return !faults.count;
}

bool baseline_apply(const char *path, struct outcome *outcome)
{
	struct index counts = { 0 };
	struct drifts fresh = { 0 };
	size_t total = 0;

	if (!read_counts(path, &counts, &total))
		return false;
	vec_each(drift, &outcome->drifts) {
		size_t *count = index_get(&counts, drift_key(drift));

		if (count && *count)
			--*count;
		else
			vec_push(&fresh, drift);
	}
	outcome->accepted = outcome->drifts.count - fresh.count;
	outcome->gone = total - outcome->accepted;
	outcome->drifts = fresh;
	return true;
}

bool baseline_write(const char *path, const struct drifts *drifts)
{
	const char *slash = strrchr(path, '/');
	struct file_set files = { 0 };
	struct strings keys = { 0 };
	struct stat status;

	if (!stat(path, &status) && !S_ISREG(status.st_mode)) {
		warnx("cannot write %s: not a regular file", path);
		return false;
	}
	vec_each(drift, drifts)
		if (drift->finding.severity != SEVERITY_NOTE)
			vec_push(&keys, arena_printf("\n    %s", drift_key(drift)));
	strings_sort(&keys);
	file_set_add(&files, slash ? slash + 1 : path,
		     arena_printf("{\n  \"format\": %d,\n  \"findings\": [%s\n  ]\n}\n",
				  BASELINE_FORMAT, strings_join(&keys, ",")));
	return file_set_write(&files, slash ? arena_strndup(path, (size_t)(slash - path) + 1) : ".",
			      NULL);
}
