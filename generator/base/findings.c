// SPDX-License-Identifier: MIT
#include "generator/base/findings.h"

#include <string.h>

#include "common/cli.h"
#include "generator/base/arena.h"
#include "generator/base/text.h"

static const struct {
	const char *name, *colour;
} severities[] = {
	[SEVERITY_NOTE] = { "note", "\033[1;36m" },
	[SEVERITY_WARNING] = { "warning", "\033[1;35m" },
	[SEVERITY_ERROR] = { "error", "\033[1;31m" },
};

const char *severity_name(enum severity severity)
{
	return severities[severity].name;
}

const char *position_text(struct position at)
{
	if (!at.line)
		return at.file;
	if (!at.column)
		return arena_printf("%s:%u", at.file, at.line);
	return arena_printf("%s:%u:%u", at.file, at.line, at.column);
}

struct finding *findings_add(struct findings *findings, enum severity severity, const char *rule,
			     struct position at, const char *format, ...)
{
	struct finding *finding = arena_new(struct finding);
	va_list arguments;

	va_start(arguments, format);
	*finding = (struct finding){ .severity = severity,
				     .rule = rule,
				     .at = at,
				     .message = one_line(arena_vprintf(format, arguments)) };
	va_end(arguments);
	vec_push(findings, finding);
	return finding;
}

size_t findings_count(const struct findings *findings, enum severity severity)
{
	size_t count = 0;

	vec_each(finding, findings)
		count += finding->severity == severity;
	return count;
}

static int compare_findings(const void *left, const void *right)
{
	const struct finding *a = *(struct finding *const *)left;
	const struct finding *b = *(struct finding *const *)right;
	int order = strcmp(a->at.file, b->at.file);

	if (!order)
		order = COMPARE(a->at.line, b->at.line);
	if (!order)
		order = COMPARE(a->at.column, b->at.column);
	return order ? order : strcmp(a->message, b->message);
}

void findings_sort(struct findings *findings)
{
	size_t kept = 0;

	vec_sort(findings, compare_findings);
	vec_each(finding, findings)
		if (!kept || compare_findings(&findings->items[kept - 1], &finding))
			findings->items[kept++] = finding;
	findings->count = kept;
}

void finding_print(const struct finding *finding, FILE *out)
{
	bool colour = cli_colour(out);

	fprintf(out, "%s: %s%s:%s %s [%s]\n", one_line(position_text(finding->at)),
		colour ? severities[finding->severity].colour : "",
		severity_name(finding->severity), colour ? "\033[0m" : "", finding->message,
		finding->rule);
}

void findings_print(struct findings *findings, FILE *out)
{
	findings_sort(findings);
	vec_each(finding, findings)
		finding_print(finding, out);
}
