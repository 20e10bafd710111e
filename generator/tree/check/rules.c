// SPDX-License-Identifier: MIT
/* Each rule has a row in docs/check.md, and a bad tree in tests/check-rules.bats. */
#include "generator/tree/check/rules.h"

// clang-format off
const struct rule rules[RULE_COUNT] = {
	[RULE_MISSING_FILE] = {
		"missing-file", SEVERITY_ERROR, check_files,
		"A file that perf's build needs is absent.",
		"restore the file, or add it to the sparse checkout",
	},
	[RULE_SYNTAX] = {
		"syntax", SEVERITY_ERROR, NULL,
		"A file cannot be parsed.",
		"correct the text at this line",
	},
	[RULE_LIMIT] = {
		"limit", SEVERITY_ERROR, NULL,
		"A file is past a limit on nesting or size.",
		"simplify the file",
	},
	[RULE_NOT_UNDERSTOOD] = {
		"not-understood", SEVERITY_WARNING, check_understood,
		"A definition has a form that the checker cannot read, so it was not compared.",
		"write it as its neighbours are written",
	},
	[RULE_BAD_ENTRY] = {
		"bad-entry", SEVERITY_ERROR, NULL,
		"An event or metric lacks a value that perf needs, or has one of the wrong type.",
		"write it as its neighbours are written",
	},
	[RULE_BYTE_ORDER_MARK] = {
		"byte-order-mark", SEVERITY_ERROR, check_byte_order_marks,
		"A JSON file starts with a byte-order mark, which stops perf's build.",
		"save the file as UTF-8 without the mark",
	},
	[RULE_CONFLICTING_DEFINE] = {
		"conflicting-define", SEVERITY_ERROR, check_conflicting_defines,
		"A macro is defined twice, with different values.",
		"delete the wrong definition; 'cpudb show' has the core's numbers",
	},
	[RULE_DUPLICATE_DEFINE] = {
		"duplicate-define", SEVERITY_WARNING, check_duplicate_defines,
		"A macro is defined twice, with one value.",
		"delete one of the two",
	},
	[RULE_WRONG_VALUE] = {
		"wrong-value", SEVERITY_ERROR, check_values,
		"A macro has another value than in the database.",
		"correct the value, or the database if the tree is right",
	},
	[RULE_PART_CLASH] = {
		"part-clash", SEVERITY_ERROR, check_identities,
		"A new name has the MIDR of another core.",
		"correct the number; for a second name, give the core's entry 'macros.former', or add an entry with 'alias_of'",
	},
	[RULE_UNKNOWN_CORE] = {
		"unknown-core", SEVERITY_WARNING, NULL,
		"The tree has a core or implementer that the database lacks.",
		"add it with 'cpudb new' or 'cpudb import'",
	},
	[RULE_OTHER_NAME] = {
		"other-name", SEVERITY_NOTE, NULL,
		"The tree has its own macro name for a known core or implementer.",
		"add the name to the database's entry, under 'macros'",
	},
	[RULE_TOOLS_COPY_DIFFERS] = {
		"tools-copy-differs", SEVERITY_ERROR, check_copy_values,
		"Two copies of a macro have different values.",
		"correct the wrong one",
	},
	[RULE_TOOLS_COPY_LACKS] = {
		"tools-copy-lacks", SEVERITY_ERROR, check_copy_gaps,
		"The tools copy of cputype.h lacks a definition of the kernel's.",
		"copy the definitions, not the whole file",
	},
	[RULE_TOOLS_COPY_RENAMED] = {
		"tools-copy-renamed", SEVERITY_WARNING, NULL,
		"The tools copy has a part under a name that the kernel has dropped.",
		"rename it as in the kernel's header",
	},
	[RULE_TOOLS_COPY_AHEAD] = {
		"tools-copy-ahead", SEVERITY_NOTE, check_copy_extras,
		"The tools copy has a core that the kernel's header lacks.",
		"nothing to do: the kernel adds a core when it needs one",
	},
	[RULE_UNDEFINED_MACRO] = {
		"undefined-macro", SEVERITY_ERROR, check_macro_uses,
		"A macro is used and not defined.",
		"define the macro",
	},
	[RULE_SPE_TERMINATOR] = {
		"spe-terminator", SEVERITY_ERROR, check_spe_terminators,
		"An SPE list does not end with its one empty entry.",
		"end the list with '{},' and put each core before it",
	},
	[RULE_SPE_DUPLICATE] = {
		"spe-duplicate", SEVERITY_WARNING, check_spe_duplicates,
		"A core is twice in one SPE list.",
		"delete one of the two",
	},
	[RULE_SPE_WRONG_DECODER] = {
		"spe-wrong-decoder", SEVERITY_ERROR, check_spe_decoders,
		"perf's table of decoders omits an SPE list, or gives it another encoding's.",
		"pair the list with its own decoder in data_source_handles",
	},
	[RULE_SPE_WRONG_LIST] = {
		"spe-wrong-list", SEVERITY_ERROR, check_spe_entries,
		"A core is in the SPE list of another encoding.",
		"take it out of this list, or correct 'spe.data_source' in the database",
	},
	[RULE_SPE_UNKNOWN] = {
		"spe-unknown", SEVERITY_WARNING, NULL,
		"The tree has an SPE list, or a core's encoding, that the database lacks.",
		"add it to the database; 'cpudb import' writes what it can",
	},
	[RULE_SPE_UNLISTED] = {
		"spe-unlisted", SEVERITY_ERROR, check_spe_coverage,
		"A core with a known data-source encoding is in no SPE list.",
		"add the core to the list",
	},
	[RULE_SPE_REVISIONS] = {
		"spe-revisions", SEVERITY_WARNING, NULL,
		"An SPE list has only some revisions of a core.",
		"list it with MIDR_ALL_VERSIONS()",
	},
	[RULE_SPE_NO_DECODER] = {
		"spe-no-decoder", SEVERITY_WARNING, NULL,
		"perf has no decoder for the data-source encoding of a core in the header.",
		"backport the encoding's decoder; another encoding's list would give wrong levels",
	},
	[RULE_MAPFILE_DEAD_ROW] = {
		"mapfile-dead-row", SEVERITY_ERROR, check_dead_rows,
		"perf passes over a row of the mapfile.",
		"correct the row, or delete it",
	},
	[RULE_MAPFILE_SPELLING] = {
		"mapfile-spelling", SEVERITY_WARNING, check_row_spellings,
		"A row's MIDR is not spelt as perf before Linux 6.6 needs it.",
		"write 0x and 16 lower-case digits, with variant and revision 0",
	},
	[RULE_MAPFILE_DUPLICATE] = {
		"mapfile-duplicate", SEVERITY_ERROR, check_duplicate_rows,
		"An earlier row takes every CPU that a row would match.",
		"keep one row for each revision, the highest first",
	},
	[RULE_MAPFILE_WRONG_CORE] = {
		"mapfile-wrong-core", SEVERITY_ERROR, check_row_folders,
		"A row gives one core's events to another.",
		"correct the MIDR or the folder; if the cores share events, add the folder to 'pmu.folders' in the database",
	},
	[RULE_MAPFILE_UNKNOWN_FOLDER] = {
		"mapfile-unknown-folder", SEVERITY_WARNING, NULL,
		"The database does not know the folder that a row gives a core.",
		"add it to the core's 'pmu.folders', or add its events with 'cpudb import'",
	},
	[RULE_MAPFILE_NO_ROW] = {
		"mapfile-no-row", SEVERITY_NOTE, check_missing_rows,
		"perf has no events for a core of the tree, and the database has.",
		"add a row",
	},
	[RULE_UNKNOWN_KEY] = {
		"unknown-key", SEVERITY_WARNING, check_keys,
		"An entry has a key that perf ignores.",
		"correct the key, or delete it",
	},
	[RULE_DUPLICATE_KEY] = {
		"duplicate-key", SEVERITY_WARNING, NULL,
		"An entry has a key twice; perf takes the last.",
		"delete one of the two",
	},
	[RULE_UNDEFINED_STANDARD_EVENT] = {
		"undefined-standard-event", SEVERITY_ERROR, check_references,
		"ArchStdEvent names an event that the tree does not define.",
		"correct the name, or give EventName and EventCode instead",
	},
	[RULE_DUPLICATE_EVENT] = {
		"duplicate-event", SEVERITY_ERROR, check_duplicate_names,
		"A folder has two events, or two metrics, of one name.",
		"delete or rename one of the two",
	},
	[RULE_SHARED_CODE] = {
		"shared-code", SEVERITY_WARNING, check_shared_codes,
		"Two events have one code.",
		"correct the wrong code, or declare the names 'aliases' in the database",
	},
	[RULE_WRONG_CODE] = {
		"wrong-code", SEVERITY_ERROR, check_codes,
		"An event has another code than in the database.",
		"correct the code, or the database if the tree is right",
	},
	[RULE_NEW_EVENT] = {
		"new-event", SEVERITY_WARNING, NULL,
		"The tree gives a core an event that the database does not.",
		"add it with 'cpudb import', or delete it if the core lacks it",
	},
	[RULE_FEWER_EVENTS] = {
		"fewer-events", SEVERITY_NOTE, check_set_sizes,
		"The database has events for a core that its folder lacks.",
		"'cpudb sync CPU --all-events' adds them, if they are wanted",
	},
	[RULE_FORMULA_SYNTAX] = {
		"formula-syntax", SEVERITY_ERROR, check_formulas,
		"A metric's formula cannot be parsed.",
		"correct the formula",
	},
	[RULE_UNKNOWN_EVENT] = {
		"unknown-event", SEVERITY_ERROR, NULL,
		"A formula names an event that the core lacks.",
		"correct the name, or add the event to the folder",
	},
	[RULE_METRIC_CYCLE] = {
		"metric-cycle", SEVERITY_ERROR, NULL,
		"A metric depends on itself.",
		"write one of the metrics in terms of events",
	},
	[RULE_FORMULA_DIFFERS] = {
		"formula-differs", SEVERITY_ERROR, check_formula_values,
		"A metric gives other results than the database's.",
		"correct the formula, or the database if the tree is right",
	},
	[RULE_NEW_METRIC] = {
		"new-metric", SEVERITY_NOTE, check_new_metrics,
		"The tree gives a core metrics that the database does not.",
		"add them with 'cpudb import' to have them compared",
	},
};
// clang-format on
