/* SPDX-License-Identifier: MIT */
/* Findings for programs: JSON, SARIF and baselines. */
#ifndef GENERATOR_TREE_CHECK_REPORT_H
#define GENERATOR_TREE_CHECK_REPORT_H

#include "generator/tree/check/check.h"

#define BASELINE_FORMAT 1

struct outcome {
	struct drifts drifts; /* without those of the baseline */
	size_t accepted; /* findings that the baseline took out */
	size_t gone; /* entries of the baseline that the tree no longer has */
};

size_t drifts_count(const struct drifts *drifts, enum severity severity);

/* The rule, the file and the subject: what a baseline knows a finding by. */
const char *drift_key(const struct drift *drift);

const char *outcome_json(const struct outcome *outcome, const struct tree *tree);
const char *outcome_sarif(const struct outcome *outcome);

/* Each says why on failure. */
bool baseline_apply(const char *path, struct outcome *outcome);
bool baseline_write(const char *path, const struct drifts *drifts);

#endif
