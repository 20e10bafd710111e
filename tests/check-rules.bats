#!/usr/bin/env bats
# A bad tree for each rule of `cpudb check`, and good trees that look bad.
# shellcheck disable=SC2154
load tree-helpers

add_yak() {
	add_lines "$KERNEL" "$TOOLS" -- '#define ARM_CPU_IMP_ZED 0x7B' "$(core_macros ZED YAK 0x101)"
}

@test "a tree that agrees with the database has no finding, though it lacks cores" {
	finds_nothing
}

@test "every rule is in the manual and has a bad tree here" {
	for rule in $(check --format sarif | jq -r '.runs[0].tool.driver.rules[].id'); do
		grep -q "^| \`$rule\` |" "$ROOT/docs/check.md" || { echo "not in the manual: $rule" && false; }
		grep -qE "'(error|warning|note) $rule'" "$BATS_TEST_FILENAME" || { echo "no test: $rule" && false; }
	done
}

@test "missing files are named, and nothing follows from them" {
	rm "$TOOLS" "$MAPFILE_CSV"
	finds 'error missing-file' 'error missing-file'
	has "tools/arch/arm64/include/asm/cputype.h is missing"
	rm "$SPE"
	: >"$KERNEL"
	finds 'error missing-file'{,,,}
}

@test "an emptied mapfile is an error, not a note for each core" {
	: >"$MAPFILE_CSV"
	finds 'error missing-file'
}

@test "a no-break space is an error in code, and none in a comment or a string" {
	printf '/* \xc2\xa0 */ const char *space = "\xc2\xa0";\n' >>"$SPE"
	finds_nothing
	sed -i 's/static /static\xc2\xa0/' "$SPE"
	finds 'error syntax'
}

@test "a perf that is older than the tools copy does not need it" {
	rm "$TOOLS"
	echo 'int arm_spe_process_auxtrace_info(void);' >"$SPE"
	finds 'warning spe-no-decoder'{,}
}

@test "broken C, CSV and JSON are errors at their line" {
	sed -i '$d' "$KERNEL"
	echo '/* open' >>"$TOOLS"
	echo '0x7a0f1030;v1;acme/bee;core' >>"$MAPFILE_CSV"
	sed -i 's/"448" }/&,/' "$ANT"
	finds 'error syntax'{,,,}
	has "mapfile.csv:4: error: '0x7a0f1030;v1;acme/bee;core' is not a row"
	has "core.json:8:"
}

@test "JSON is judged as strictly inside strings and between words as anywhere" {
	for value in $'"a\tb"' $'"caf\xe9"' '"\x"' '"a' '1 2' $'tr\nue' '"a" "b"'; do
		echo "[{ \"ArchStdEvent\": \"CPU_CYCLES\", \"Errata\": $value }]" >"$BEE"
		finds 'error syntax'
	done
}

@test "nesting past the limit is an error" {
	printf '#if A\n%.0s' {1..40} >>"$TOOLS"
	printf '[%.0s' {1..40} >"$BEE"
	finds 'error limit' 'error limit'
}

@test "a definition that cannot be understood is reported, never passed over" {
	add_lines "$KERNEL" "$TOOLS" -- '#define ACME_CPU_PART_DRAGONFLY pick(4)'
	add_lines "$TOOLS" -- 'enum { ACME_CPU_PART_FLY = 0x105 };' '#defin ACME_CPU_PART_GNAT 0x106' \
		'#define MIDR_LOOP MIDR_LOOP' '#define ODD_CPU_PART_ONE 0x1'
	add_to_list '{ .model = 1 }'
	finds 'warning not-understood'{,,,,,,}
	has "cannot work out the value of ACME_CPU_PART_DRAGONFLY from 'pick(4)'"
}

@test "a part that cannot be understood has one finding, not one for each use" {
	sed -i '/PART_BEE\t/s/0x102/0x1G2/' "$TOOLS"
	finds 'warning not-understood'
}

@test "entries that would stop or mislead perf's build" {
	add_entry "$ANT" '{ "EventName": "A", "EventCode": 17 }, { "EventName": "B" }, 3'
	add_entry "$ANT" '{ "EventName": "C", "EventCode": "1c0" }, { "MetricName": "m" }'
	finds 'error bad-entry'{,,,,}
}

@test "a byte-order mark in JSON is named, and the file is still read" {
	sed -i '1s/^/\xef\xbb\xbf/; s/0xE2/0xE3/' "$ANT"
	finds 'error byte-order-mark' 'error wrong-code'
}

@test "a part defined twice: a warning with both lines, an error if the values differ" {
	add_lines "$KERNEL" -- '#define ACME_CPU_PART_BEE 258'
	finds 'warning duplicate-define'
	has "ACME_CPU_PART_BEE is defined twice, at line 10 and line 20"
	sed -i 's/258/0x1FF/' "$KERNEL"
	finds 'error conflicting-define' 'error wrong-value'
	has "is 0x1FF here at line 20, but 0x102 at line 10"
}

@test "arms of an #if, guards, #undef and #if 0 make no duplicates" {
	add_lines "$KERNEL" -- '#ifndef ACME_CPU_PART_BEE' '#define ACME_CPU_PART_BEE 0x102' '#endif' \
		'#undef ACME_CPU_PART_ANT' '#ifdef A' '#define ACME_CPU_PART_ANT 0x101' '#else' \
		'#define ACME_CPU_PART_ANT 0x101' '#endif' '#if 0' '#define ACME_CPU_PART_ANT 0x999' '#endif'
	finds_nothing
}

@test "a wrong part number names both cores, once" {
	sed -i '/PART_CRICKET\t/s/0x103/0x102/' "$TOOLS"
	finds 'error wrong-value'
	has "ACME_CPU_PART_CRICKET is 0x102, which is Bee, but Cricket is 0x103"
}

@test "a model built on another core's part, and a wrong implementer" {
	sed -i '/MIDR_ACME_CRICKET/s/PART_CRICKET/PART_BEE/' "$KERNEL"
	finds 'error wrong-value'
	has "MIDR_ACME_CRICKET is 0x7a0f1020, which is Bee"
	cp "$TOOLS" "$KERNEL"
	sed -i 's/0x7A/0x7C/' "$KERNEL"
	finds 'error wrong-value'
	has "ARM_CPU_IMP_ACME is 0x7C, but Acme is 0x7A"
}

@test "a new core with another's part number is an error, unless it is a declared alias" {
	add_lines "$KERNEL" "$TOOLS" -- "$(core_macros ACME PISMIRE 0x101)"
	finds_nothing
	add_lines "$KERNEL" "$TOOLS" -- "$(core_macros ACME FLY 0x103)"
	finds 'error part-clash'
	has "ACME_CPU_PART_FLY is 0x103, which belongs to Cricket (ACME_CPU_PART_CRICKET at line 11)"
}

@test "a core that only the tree knows is a warning; two on one number are an error" {
	add_lines "$KERNEL" "$TOOLS" -- "$(core_macros ACME FLY 0x1F0)" '#define ARM_CPU_IMP_NEW 0x7F'
	echo 0x000000007a0f1f10,v1,acme/bee,core >>"$MAPFILE_CSV"
	finds 'warning unknown-core'{,,}
	has "cpudb new NAME --midr 0x7a0f1f00"
	add_lines "$KERNEL" "$TOOLS" -- "$(core_macros ACME GNAT 0x1F0)"
	finds 'warning unknown-core'{,,} 'error part-clash'
}

@test "the tree's own name for a known core is a note" {
	sed -i 's/MIDR_ACME_CRICKET/MIDR_CHIRP/' "$KERNEL" "$TOOLS"
	finds 'note other-name'
}

@test "a vendor's macros may go by any name that the database has for the core" {
	sed -i 's/name: Cricket,/& aliases: [Grig, Chirper],/' db/database.yaml
	add_lines "$KERNEL" "$TOOLS" -- "$(core_macros ACME GRIG 0x103 | sed s/MIDR_ACME/MIDR_AC/)" \
		"$(core_macros ACME C3 0x103 | sed s/MIDR_ACME_C3/MIDR_CHIRPER/)"
	finds 'note other-name'{,,}
}

@test "a new model on another core's part" {
	add_lines "$KERNEL" "$TOOLS" -- '#define MIDR_FLY MIDR_CPU_MODEL(ARM_CPU_IMP_ACME, ACME_CPU_PART_BEE)'
	finds 'error part-clash'
}

@test "one part number under two implementers is two cores" {
	add_yak
	echo 'struct midr_range const zed_ds_encoding_cpus[2] = { MIDR_ALL_VERSIONS(MIDR_ZED_YAK), { 0 } };' >>"$SPE"
	finds_nothing
}

@test "copies that differ in value are an error, even for an unknown core in an unchecked copy" {
	echo 'check include/other.h' >linux/tools/perf/check-headers.sh
	add_lines "$KERNEL" -- "$(core_macros ACME FLY 0x1F0)"
	add_lines "$TOOLS" -- "$(core_macros ACME FLY 0x1F1)"
	finds 'error tools-copy-differs' 'warning unknown-core'{,}
	has "ACME_CPU_PART_FLY is 0x1F1 here, but 0x1F0 at arch/arm64/include/asm/cputype.h:20"
}

@test "a MIDR field that the copies put in different places" {
	sed -i 's/SHIFT 4/SHIFT 8/' "$TOOLS"
	finds 'error tools-copy-differs'
}

@test "a lagging tools copy: an error for each part, a warning once the tree stops checking it" {
	sed -i /CRICKET/d "$TOOLS"
	finds 'error tools-copy-lacks'
	has "ACME_CPU_PART_CRICKET is missing from tools/arch/arm64/include/asm/cputype.h, with MIDR_ACME_CRICKET"
	echo 'check arch/arm64/include/asm/cputype.h' >linux/tools/perf/check-headers.sh
	finds 'error tools-copy-lacks'
	sed -i 's/^/# /' linux/tools/perf/check-headers.sh
	finds 'warning tools-copy-lacks'
}

@test "a part under its former name in the tools copy" {
	sed -i 's/ACME_CPU_PART_ANT/ACME_CPU_PART_EMMET/' "$TOOLS"
	finds 'warning tools-copy-renamed'
}

@test "helpers, comments, order, spacing and spelling of numbers make no difference" {
	cat >"$TOOLS" <<-'EOF'
		// #define ACME_CPU_PART_GONE 0x999
		#  define MIDR_ACME_CRICKET \
		        MIDR_CPU_MODEL( ARM_CPU_IMP_ACME, /* a comment
		        over two lines */ ACME_CPU_PART_CRICKET )
		#define MIDR_ACME_BEE 0x7a0f1020U
		#define MIDR_ACME_ANT (MIDR_CPU_MODEL(0x7a, (u32)ACME_CPU_PART_ANT))
		#include "cputype-defs.h"
		static inline bool is_ant(u32 midr) { return MIDR_ACME_ANT == midr && *"/*"; }
	EOF
	cat >"${TOOLS%.h}-defs.h" <<-'EOF'
		#define ACME_CPU_PART_CRICKET (1 << 8 | 3)
		#define ACME_CPU_PART_BEE UL(258)
		#define ACME_CPU_PART_ANT 0401
		#define ARM_CPU_IMP_ACME 0x7a
	EOF
	finds_nothing
}

@test "a core in the tools copy alone is a note, and its fallback outlives the copy" {
	add_lines "$TOOLS" -- "$(core_macros ACME DRAGONFLY 0x104)"
	sed -i '2i#ifndef MIDR_ACME_DRAGONFLY\n#define MIDR_ACME_DRAGONFLY MIDR_CPU_MODEL(0x7A, 0x104)\n#endif' "$SPE"
	add_to_list 'MIDR_ALL_VERSIONS(MIDR_ACME_DRAGONFLY)'
	finds 'note tools-copy-ahead' 'note mapfile-no-row'
	cp "$KERNEL" "$TOOLS"
	finds_nothing
	sed -i 's/0x104/0x1F4/' "$SPE"
	finds 'error wrong-value' 'warning spe-unknown'
}

@test "a macro that arm-spe.c or a model uses, and nothing defines" {
	add_to_list 'MIDR_ALL_VERSIONS(MIDR_ACME_DRAGONFLY)'
	sed -i '/MIDR_ACME_CRICKET/s/PART_CRICKET/PART_CRICKT/' "$KERNEL"
	finds 'error undefined-macro'{,}
	has "MIDR_ACME_DRAGONFLY is not defined in tools/arch/arm64/include/asm/cputype.h"
	has "did you mean 'ACME_CPU_PART_CRICKET'?"
}

@test "an SPE list with no end, or with a core after it" {
	sed -i '/{},/d' "$SPE"
	finds 'error spe-terminator'
	sed -i '/MIDR_ACME_BEE/i{ /* end */ },' "$SPE"
	finds 'error spe-terminator'
	has "MIDR_ACME_BEE comes after the end"
}

@test "a core twice in an SPE list" {
	add_to_list 'MIDR_ALL_VERSIONS(MIDR_ACME_ANT)'
	finds 'warning spe-duplicate'
}

@test "a core with no decoder is a warning, and in another encoding's list an error" {
	add_yak
	finds 'warning spe-no-decoder'
	add_to_list 'MIDR_ALL_VERSIONS(MIDR_ZED_YAK)'
	finds 'error spe-wrong-list'
	has "Yak (MIDR_ZED_YAK) is in common_ds_encoding_cpus, but has the encoding 'zed'"
}

@test "a list that has another encoding's decoder, or none" {
	add_yak
	cat >>"$SPE" <<-'EOF'
		static const struct midr_range zed_ds_encoding_cpus[] = { MIDR_ALL_VERSIONS(MIDR_ZED_YAK), {} };
		static const struct data_source_handle data_source_handles[] = {
			DS(common_ds_encoding_cpus, data_source_common),
			DS(zed_ds_encoding_cpus, data_source_zed),
		};
	EOF
	finds_nothing
	sed -i s/data_source_zed/data_source_common/ "$SPE"
	finds 'error spe-wrong-decoder'
	has "zed_ds_encoding_cpus is decoded by data_source_common, not by data_source_zed"
	sed -i '/DS(zed/d' "$SPE"
	finds 'error spe-wrong-decoder'
}

@test "a list, or a listed core's encoding, that the database lacks" {
	add_to_list 'MIDR_ALL_VERSIONS(MIDR_ACME_CRICKET)'
	echo 'static const struct midr_range novel[] = { {} };' >>"$SPE"
	finds 'warning spe-unknown'{,}
}

@test "a core of the header in no SPE list, under the list's new and old names" {
	sed -i 's|.*MIDR_ACME_BEE.*|/* & */|' "$SPE"
	finds 'error spe-unlisted'
	has "Bee (MIDR_ACME_BEE) is not in common_ds_encoding_cpus"
	sed -i s/common_ds_encoding_cpus/neoverse_spe/ "$SPE"
	finds 'error spe-unlisted'
	has "is not in neoverse_spe"
}

@test "ranges of revisions in an SPE list" {
	sed -i 's/MIDR_ALL_VERSIONS(MIDR_ACME_BEE)/MIDR_REV_RANGE(MIDR_ACME_BEE, 0, 0, 2)/' "$SPE"
	finds 'warning spe-revisions'
	has "Bee r0p3 is in no SPE list"
	add_to_list 'MIDR_RANGE(MIDR_ACME_BEE, 0, 3, 0xf, 0xf)'
	finds_nothing
}

@test "rows that perf passes over" {
	sed -i '1d; s|acme/bee|acme/be|' "$MAPFILE_CSV"
	finds 'error mapfile-dead-row'{,} 'note mapfile-no-row'{,}
	has "perf takes the first line for a heading"
	has "there is no folder 'acme/be'; did you mean 'acme/bee'?"
}

@test "before Linux 6.6 a row's MIDR has one spelling" {
	sed -i s/0x000000007a0f1020/0x7A0F1020/ "$MAPFILE_CSV"
	finds_nothing
	sed -i '/^PATCHLEVEL/s/12/1/' linux/Makefile
	finds 'warning mapfile-spelling'
	has "looks for the text 0x000000007a0f1020"
}

@test "two rows for one MIDR are an error, unless the higher revision comes first" {
	sed -i '2i0x000000007a1f1020,v1,acme/bee,core' "$MAPFILE_CSV"
	finds_nothing
	echo 0x000000007a0f1013,v1,acme/ant,core >>"$MAPFILE_CSV"
	echo 0x000000007a0f1020,v1,acme/bee,core >>"$MAPFILE_CSV"
	finds 'error mapfile-duplicate'{,}
}

@test "a row that gives one core's events to another names both" {
	sed -i s/7a0f1010/7a0f1030/ "$MAPFILE_CSV"
	finds 'error mapfile-wrong-core' 'note mapfile-no-row'
	has "0x7a0f1030 is Cricket, but acme/ant holds the events of Ant (0x7a0f1010), which has no row"
	sed -i s/0xE2/0xE3/ "$ANT"
	finds 'error mapfile-wrong-core' 'note mapfile-no-row' 'error wrong-code'
}

@test "shared and renamed folders are right where the database says so" {
	echo 0x000000007a0f1040,v1,acme/bee,core >>"$MAPFILE_CSV"
	cp -r "$PMU"/acme/{bee,ant-bee}
	sed -i '/1020/s|/bee|/ant-bee|' "$MAPFILE_CSV"
	finds_nothing
	mv "$PMU"/acme/{ant-bee,hive}
	sed -i 's|ant-bee|hive|' "$MAPFILE_CSV"
	finds 'warning mapfile-unknown-folder'
}

@test "a row at r0p0 may be meant for a later variant of its part number" {
	mkdir -p "$PMU/zed/zorilla"
	echo '[{ "ArchStdEvent": "cpu_cycles" }]' >"$PMU/zed/zorilla/core.json"
	echo 0x000000007b0f2000,v1,zed/zorilla,core >>"$MAPFILE_CSV"
	finds_nothing
}

@test "a misspelt key gets the nearest, unless the tree's jevents.py reads it" {
	sed -i s/PublicDescription/PublicDescrition/ "$ANT"
	finds 'warning unknown-key'
	has "did you mean 'PublicDescription'?"
	echo "x = jd.get('PublicDescrition')" >linux/tools/perf/pmu-events/jevents.py
	finds_nothing
}

@test "a key given twice" {
	sed -i 's/"EventCode": "0xE2"/"EventCode": "0xE1", &/' "$ANT"
	finds 'warning duplicate-key'
}

@test "ArchStdEvent that the tree does not define" {
	sed -i /STALL_SLOT/d "$PMU/common-and-microarch.json"
	finds 'error undefined-standard-event' 'note fewer-events'
	has "the EventCode 0x3F"
}

@test "an event twice in a folder is an error where it matters" {
	add_entry "$BEE" '{ "ArchStdEvent": "cpu_cycles" }'
	finds 'warning duplicate-event'
	echo 'assert unique, "Duplicate event"' >linux/tools/perf/pmu-events/jevents.py
	finds 'error duplicate-event'
}

@test "two names for one code, unless they are declared aliases" {
	add_entry "$ANT" '{ "EventName": "AGAIN", "EventCode": "0xe2" }'
	finds 'warning shared-code'
	has "STALL_FRONTEND_TLB and AGAIN (core.json:1) both have the code 0xE2"
}

@test "an event under a name that the database lacks" {
	sed -i s/STALL_FRONTEND_TLB/FETCH_WAIT/ "$ANT"
	finds 'warning new-event' 'note fewer-events'
	has "it calls that code STALL_FRONTEND_TLB"
}

@test "an architectural event with the wrong code gives both codes, once" {
	sed -i s/0x11/0x12/ "$PMU/common-and-microarch.json"
	add_entry "$BEE" '{ "EventName": "L2D_TLB", "EventCode": "0x2d" }'
	finds 'error wrong-code'{,}
	has "L2D_TLB has the code 0x2D, but in the architecture it is 0x2F"
}

@test "a core's own event with an architectural name must not be an ArchStdEvent" {
	sed -i 's/"EventName": "STALL_FRONTEND_TLB".*"/"ArchStdEvent": "STALL_FRONTEND_TLB"/' "$ANT"
	finds 'error wrong-code'
	has "has the code 0x815C, but on Ant it is 0xE2"
}

@test "uncore entries are not compared with a core's events" {
	add_entry "$BEE" '{ "EventName": "ROW_OPEN", "EventCode": "0x11", "Unit": "ddrc" }'
	add_entry "$BEE" '{ "MetricName": "bytes", "MetricExpr": "reads * 64", "Unit": "ddrc" }'
	finds_nothing
	add_entry "$BEE" '{ "MetricName": "a", "MetricExpr": "ROW_OPEN / CPU_CYCLES" }'
	add_entry "$BEE" '{ "MetricName": "b", "MetricExpr": "ddrc0@reads@ / CPU_CYCLES" }'
	finds 'note new-metric'
}

@test "bad syntax and cycles in formulas" {
	add_entry "$ANT_METRICS" '{ "MetricName": "a", "MetricExpr": "b + 1" },
		{ "MetricName": "b", "MetricExpr": "a" }, { "MetricName": "c", "MetricExpr": "(1 +" }'
	finds 'error formula-syntax' 'error metric-cycle' 'note new-metric'
}

@test "a metric that names an event the core lacks gets the nearest name" {
	sed -i 's|/ CPU_CYCLES"|/ CPU_CYCLE"|' "$ANT_METRICS"
	finds 'error unknown-event'
	has "did you mean 'CPU_CYCLES'?"
	has "('cpudb sync' does this)"
}

@test "events that the driver exports count as present" {
	sed -i /INST_RETIRED/d "$ANT"
	finds 'note fewer-events'
}

@test "formulas are compared by meaning, at each revision" {
	sed -i 's|"INST_RETIRED / CPU_CYCLES"|"(1 / armv8_pmuv3_0@event\\\\=0x11@) * inst_retired"|' "$ANT_METRICS"
	finds_nothing
	sed -i s/0x7a0f1013/0x7a0f1014/ "$ANT_METRICS"
	finds 'error formula-differs'
	has "stalled gives other results on Ant r0p3"
	sed -i 's/0x7a0f1014/0x7a0f1013/; s/\* 100/* 101/' "$ANT_METRICS"
	finds 'error formula-differs'
}

@test "a percentage may have its 100 in the formula or in the scale, but not in both" {
	sed -i 's/^    formula: "100 \*/    unit: percent\n&/' db/database.yaml
	sed -i 's/"MetricName": "stalled"/"ScaleUnit": "100%", &/' "$ANT_METRICS"
	finds 'error formula-differs'
	sed -i 's/\* 100//' "$ANT_METRICS"
	finds_nothing
}

@test "a metric whose name starts with a group is compared" {
	sed -i 's|"ipc"|"General;ipc"|; s|"INST_RETIRED /|"2 * INST_RETIRED /|' "$ANT_METRICS"
	finds 'error formula-differs'
}
