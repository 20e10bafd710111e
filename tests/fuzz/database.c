// SPDX-License-Identifier: MIT
/* A database, then after any NUL an overlay. What is valid must generate. */
#include <string.h>

#include "generator/base/arena.h"
#include "generator/emit/emit.h"
#include "generator/load/load.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	const char *text = arena_strndup((const char *)data, size), *end = text + size;
	struct findings findings = { 0 };
	struct file_set generated = { 0 };
	struct layers layers = { 0 };
	const struct database *db;

	for (; text < end; text += strlen(text) + 1) {
		struct file_set layer = { 0 };

		file_set_add(&layer, *text == '{' ? "fuzz.json" : "fuzz.yaml", text);
		vec_push(&layers, layer);
	}
	db = database_parse(&layers, &findings);
	if (!findings_count(&findings, SEVERITY_ERROR))
		for (const struct output *output = outputs; output->kind; output++)
			emit_output(db, output, &generated);
	arena_reset();
	return 0;
}
