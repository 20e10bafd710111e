// SPDX-License-Identifier: MIT
#include "generator/tree/check/report.h"

#include <ctype.h>
#include <string.h>

#include "generator/base/arena.h"
#include "generator/base/json.h"
#include "generator/tree/check/rules.h"

#define INDENT 2

size_t drifts_count(const struct drifts *drifts, enum severity severity)
{
	size_t count = 0;

	vec_each(drift, drifts)
		count += drift->finding.severity == severity;
	return count;
}

static json_t *drift_json(const struct drift *drift)
{
	const struct finding *finding = &drift->finding;

	return json_pack("{s:s, s:I, s:s, s:s, s:s, s:s, s:s?, s:s, s:b}", "file", finding->at.file,
			 "line", (json_int_t)finding->at.line, "level",
			 severity_name(finding->severity), "rule", finding->rule, "message",
			 finding->message, "subject", drift->subject, "cpu",
			 drift->cpu ? drift->cpu->name : NULL, "fix", drift->advice, "mendable",
			 drift->mend != MEND_BY_HAND);
}

const char *outcome_json(const struct outcome *outcome, const struct tree *tree)
{
	const struct drifts *drifts = &outcome->drifts;
	json_t *findings = json_array();

	vec_each(drift, drifts)
		json_array_append_new(findings, drift_json(drift));
	return json_text(json_pack("{s:s, s:I, s:I, s:I, s:I, s:o}", "kernel", tree->version,
				   "errors", (json_int_t)drifts_count(drifts, SEVERITY_ERROR),
				   "warnings", (json_int_t)drifts_count(drifts, SEVERITY_WARNING),
				   "notes", (json_int_t)drifts_count(drifts, SEVERITY_NOTE),
				   "in_baseline", (json_int_t)outcome->accepted, "findings",
				   findings),
			 INDENT);
}

static const char *uri_of(const char *path)
{
	char *uri = arena_alloc(3 * strlen(path) + 1), *end = uri;

	for (const unsigned char *c = (const unsigned char *)path; *c; c++)
		end += sprintf(end, isalnum(*c) || strchr("/-._~", *c) ? "%c" : "%%%02X", *c);
	return uri;
}

static json_t *sarif_result(const struct drift *drift)
{
	const struct finding *finding = &drift->finding;
	json_t *location = json_pack("{s:{s:{s:s}, s:{s:I}}}", "physicalLocation",
				     "artifactLocation", "uri", uri_of(finding->at.file), "region",
				     "startLine", (json_int_t)finding->at.line);

	return json_pack("{s:s, s:s, s:{s:s}, s:[o], s:{s:s}}", "ruleId", finding->rule, "level",
			 severity_name(finding->severity), "message", "text",
			 arena_printf("%s\nFix: %s", finding->message, drift->advice), "locations",
			 location, "partialFingerprints", "cpudb/v1", drift_key(drift));
}

static json_t *sarif_rule(const struct rule *rule)
{
	return json_pack("{s:s, s:{s:s}, s:{s:s}, s:{s:s}}", "id", rule->name, "shortDescription",
			 "text", rule->summary, "help", "text", rule->advice,
			 "defaultConfiguration", "level", severity_name(rule->severity));
}

const char *outcome_sarif(const struct outcome *outcome)
{
	json_t *described = json_array(), *results = json_array();

	for (size_t i = 0; i < RULE_COUNT; i++)
		json_array_append_new(described, sarif_rule(&rules[i]));
	vec_each(drift, &outcome->drifts)
		json_array_append_new(results, sarif_result(drift));
	return json_text(json_pack("{s:s, s:s, s:[{s:{s:{s:s, s:s, s:o}}, s:o}]}", "$schema",
				   "https://json.schemastore.org/sarif-2.1.0.json", "version",
				   "2.1.0", "runs", "tool", "driver", "name", "cpudb", "version",
				   VERSION, "rules", described, "results", results),
			 INDENT);
}
