// SPDX-License-Identifier: MIT
/* The findings that come with their replacement: a patch for each rule in each part of the tree. */
#include <string.h>

#include "generator/base/text.h"
#include "generator/tree/edit/editor.h"

static const struct wording {
	const char *rule, *subject, *reason;
} wordings[] = {
	{ "duplicate-define", "Remove duplicate definitions",
	  "These macros are defined twice, with the same value. Keep one of each:" },
	{ "tools-copy-renamed", "Follow the kernel's new names for parts",
	  "Nothing in perf uses the old names:" },
	{ "spe-duplicate", "Remove duplicate list entries", "One entry for each core is enough:" },
	{ "mapfile-duplicate", "Remove unreachable mapfile rows",
	  "An earlier row already gives these cores the same events:" },
	{ "byte-order-mark", "Remove byte-order marks", "They stop the build:" },
	{ "unknown-key", "Fix misspelt JSON keys",
	  "jevents.py skips keys that it does not know, so these values never reach the user. "
	  "Use the nearest key:" },
	{ "undefined-standard-event", "Spell out events that are not standard",
	  "Give these events their own name and code:" },
	{ "unknown-event", "Fix misspelt events in metrics",
	  "perf cannot count these metrics. With the nearest name, each gives the results of the "
	  "formula in cpudb:" },
};

static struct wording wording_for(const char *rule)
{
	for (size_t i = 0; i < ARRAY_SIZE(wordings); i++)
		if (!strcmp(wordings[i].rule, rule))
			return wordings[i];
	return (struct wording){ rule, arena_printf("Fix %s findings", rule),
				 "Fix the following:" };
}

bool may_mend(const struct editor *editor, const struct drift *drift, enum mend mend)
{
	struct findings ignored = { 0 };

	return drift->mend == mend && !(drift->cpu && core_conflicts(editor, drift->cpu, &ignored));
}

static bool replaces_in(const struct editor *editor, const struct drift *drift, const char *area)
{
	return may_mend(editor, drift, MEND_REPLACE) && starts_with(drift->place.file->path, area);
}

static const char *short_path(const char *path)
{
	return starts_with(path, PMU_EVENTS_PATH) ? path + strlen(PMU_EVENTS_PATH "/") :
						    basename(path);
}

static void mend_rule(struct editor *editor, const char *area, const char *subsystem,
		      const char *rule)
{
	struct wording wording = wording_for(rule);
	struct strings items = { 0 };
	struct message message;

	vec_each(drift, &editor->drifts) {
		if (!replaces_in(editor, drift, area) || strcmp(drift->finding.rule, rule) != 0)
			continue;

		const char *item = arena_printf("%s: %s", short_path(drift->place.file->path),
						drift->finding.message);

		edit_replace(editor, drift->place, drift->replacement);
		if (!strings_contain(&items, item))
			vec_push(&items, item);
	}
	message_open(&message);
	message_paragraph(&message, "%s", wording.reason);
	message_list(&message, &items);
	patch_finish(editor, &message, "%s%s", subsystem, wording.subject);
}

/* The area is the start of a path. */
static void mend_area(struct editor *editor, const char *area, const char *subsystem)
{
	struct strings rules = { 0 };

	vec_each(drift, &editor->drifts)
		if (replaces_in(editor, drift, area) &&
		    !strings_contain(&rules, drift->finding.rule))
			vec_push(&rules, drift->finding.rule);
	vec_each(rule, &rules)
		mend_rule(editor, area, subsystem, rule);
}

void mend_kernel_header(struct editor *editor)
{
	if (!editor->request->tools_only)
		mend_area(editor, "arch/", KERNEL_SUBJECT);
}

void mend_tools_header(struct editor *editor)
{
	mend_area(editor, "tools/arch/", TOOLS_SUBJECT);
}

void mend_spe_lists(struct editor *editor)
{
	mend_area(editor, SPE_SOURCE_PATH, SPE_SUBJECT);
}

void mend_events(struct editor *editor)
{
	mend_area(editor, PMU_EVENTS_PATH, EVENTS_SUBJECT);
}
