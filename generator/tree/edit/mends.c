// SPDX-License-Identifier: MIT
/* The findings that come with their replacement: a patch for each rule in each part of the tree. */
#include <string.h>

#include "generator/base/text.h"
#include "generator/tree/edit/editor.h"

static const struct wording {
	const char *rule, *subject, *reason;
	bool quotes_change; /* in place of the finding's message */
} wordings[] = {
	{ "duplicate-define", "Remove duplicate definitions",
	  .reason = "One definition is enough:" },
	{ "tools-copy-renamed", "Follow the kernel's new names for parts",
	  .reason = "Nothing in the tools copy or in arm-spe.c uses the old names:" },
	{ "spe-duplicate", "Remove duplicate list entries", .reason = "One entry is enough:" },
	{ "mapfile-duplicate", "Remove unreachable mapfile rows",
	  .reason = "An earlier row already gives these cores the same events:" },
	{ "byte-order-mark", "Remove byte-order marks", .reason = "They stop the build:" },
	{ "unknown-key", "Fix misspelt JSON keys",
	  .reason = "jevents.py skips keys that it does not know, so their values are lost:",
	  .quotes_change = true },
	{ "undefined-standard-event", "Spell out events that are not standard",
	  .reason = "Give these events their own name and code:" },
	{ "unknown-event", "Fix misspelt events in metrics",
	  .reason = "These formulas name events that the core lacks, so perf cannot count them. "
		    "Corrected, each gives the same results as the formula in cpudb:",
	  .quotes_change = true },
};

static struct wording wording_for(const char *rule)
{
	for (size_t i = 0; i < ARRAY_SIZE(wordings); i++)
		if (!strcmp(wordings[i].rule, rule))
			return wordings[i];
	return (struct wording){ rule, arena_printf("Fix %s findings", rule),
				 .reason = "Fix the following:" };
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

static const char *describe(const struct drift *drift, const struct wording *wording)
{
	const char *path = short_path(drift->place.file->path);

	if (wording->quotes_change)
		return arena_printf("%s: %s becomes %s", path, place_text(drift->place),
				    drift->replacement);
	return arena_printf("%s: %s", path, drift->finding.message);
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

		const char *item = describe(drift, &wording);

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
