/* SPDX-License-Identifier: MIT */
/* Checks a tree in memory, some of whose files are the fuzzer's input. */
#ifndef TESTS_FUZZ_TREE_FILE_H
#define TESTS_FUZZ_TREE_FILE_H

#include <assert.h>

#include "generator/base/arena.h"
#include "generator/load/load.h"
#include "generator/tree/check/report.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static const char fuzz_database[] =
	"implementers: [{key: acme, name: Acme, id: 0x7a}]\n"
	"cpus:\n"
	"  - {name: Ant, implementer: acme, part: 0x101, spe: {data_source: common}, pmu: {events: ant}}\n"
	"  - {name: Bee, implementer: acme, part: 0x102, variants: {min: 1, max: 2}}\n"
	"spe_encodings: [{name: common, values: [{value: 0, name: L1D}]}]\n"
	"event_sets: [{name: ant, events: [{name: A, code: 0x100, description: A.}]}]\n";

static inline void check_tree_with(struct file_set *tree_files)
{
	struct file_set layer = { 0 };
	struct findings faults = { 0 };

	file_set_add(&layer, "database.yaml", fuzz_database);
	file_set_add(tree_files, "Makefile", "VERSION = 6\n");

	const struct database *db = database_parse(&(struct layers){ &layer, 1, 1 }, &faults);
	/* Nothing is stored under this root, so the tree is the files in memory. */
	const struct tree *tree = tree_read("/dev/null", tree_files);

	assert(!faults.count && tree);

	struct outcome outcome = { .drifts = tree_check(tree, db) };

	vec_each(drift, &outcome.drifts)
		assert(drift->mend != MEND_REPLACE ||
		       (drift->place.start <= drift->place.end &&
			drift->place.end <= drift->place.file->size));
	outcome_json(&outcome, tree);
	arena_reset();
}

#endif
