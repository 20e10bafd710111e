#!/usr/bin/env bats
# cpudb sync with CPUs named: what goes where.
# shellcheck disable=SC2154
load sync-helpers

@test "a core gets its macros in both headers, a list entry and a row, and nothing else moves" {
	run -0 cpudb_sync dragonfly --write
	changes "$KERNEL" "$TOOLS" "$SPE" "$MAPFILE_CSV"
	for header in "$KERNEL" "$TOOLS"; do
		edits "$header" <<-EOF
			+#define ACME_CPU_PART_DRAGONFLY	0x104
			+#define MIDR_ACME_DRAGONFLY MIDR_CPU_MODEL(ARM_CPU_IMP_ACME, ACME_CPU_PART_DRAGONFLY)
		EOF
		follows "$header" 'define ACME_CPU_PART_CRICKET' PART_DRAGONFLY
		follows "$header" 'define MIDR_ACME_CRICKET' MIDR_ACME_DRAGONFLY
	done
	edits "$SPE" <<<$'+\tMIDR_ALL_VERSIONS(MIDR_ACME_DRAGONFLY),'
	edits "$MAPFILE_CSV" <<<'+0x000000007a0f1040,v1,acme/bee,core'
	list_compiles
	run -0 check --strict
}

@test "a second run changes nothing" {
	cpudb_sync dragonfly yak zebu zorilla pismire --write
	commit_all linux
	run -0 --separate-stderr cpudb_sync dragonfly yak zebu zorilla pismire --write
	[[ $stderr == *"nothing to change"* && -z $output ]]
	changes
}

@test "cores synced together or one by one, in any order, give the same headers and list" {
	overlay 'cpus: [{name: Earwig, implementer: acme, part: 0x105, spe: {data_source: common}}]'
	cpudb_sync --overlay overlay.yaml earwig dragonfly yak zebu --write
	mv linux together && git clone -q together linux
	for core in zebu earwig yak dragonfly; do
		cpudb_sync --overlay overlay.yaml $core --write
	done
	diff -r -x .git together linux
}

@test "a list that is in the order of names stays so; another grows at its end" {
	overlay 'cpus: [{name: Aphid, implementer: acme, part: 0x105, spe: {data_source: common}}]'
	cpudb_sync --overlay overlay.yaml aphid --write
	follows "$SPE" ACME_ANT ACME_APHID
	git -C linux checkout -q .
	sed -i 's/ACME_ANT/ACME_X/; s/ACME_BEE/ACME_ANT/; s/ACME_X/ACME_BEE/' "$SPE"
	cpudb_sync --overlay overlay.yaml aphid --write
	follows "$SPE" ACME_APHID '\{\}'
}

@test "a new vendor gets its implementer, and a paragraph for its parts" {
	run -0 cpudb_sync zebu --write
	follows "$KERNEL" 'define ARM_CPU_IMP_ACME' $'^#define ARM_CPU_IMP_ZED\t\t0x7B$'
	follows "$KERNEL" 'define ACME_CPU_PART_CRICKET' '^$'
	follows "$KERNEL" 'define MIDR_ACME_CRICKET' 'define MIDR_ZED_ZEBU'
	cmp "$KERNEL" "$TOOLS"
}

@test "a file's own spacing and line endings are kept" {
	for header in "$KERNEL" "$TOOLS"; do
		expand -t 8 "$header" >spaces && mv spaces "$header"
	done
	sed -i 's/^\t/    /' "$SPE"
	sed -i 's/$/\r/' "$KERNEL" "$MAPFILE_CSV"
	truncate -s -2 "$MAPFILE_CSV"
	cpudb_sync dragonfly --write
	grep -qx $'#define ACME_CPU_PART_DRAGONFLY 0x104\r' "$KERNEL"
	grep -qx '#define ACME_CPU_PART_DRAGONFLY 0x104' "$TOOLS"
	grep -qx '    MIDR_ALL_VERSIONS(MIDR_ACME_DRAGONFLY),' "$SPE"
	[[ $(grep -c $',core\r$' "$MAPFILE_CSV") == 3 ]]
}

@test "the list is found under its older name" {
	sed -i s/common_ds_encoding_cpus/neoverse_spe/ "$SPE"
	commit_all linux
	cpudb_sync dragonfly --write
	edits "$SPE" <<<$'+\tMIDR_ALL_VERSIONS(MIDR_ACME_DRAGONFLY),'
}

@test "a core whose encoding the tree cannot decode goes in no list" {
	run -0 cpudb_sync yak --write
	has "cannot decode the zed encoding"
	changes "$KERNEL" "$TOOLS"
}

@test "a core in the list of another encoding is not put in a second" {
	cpudb_sync dragonfly --write
	printf 'static const struct midr_range zed_ds_encoding_cpus[] = {\n\t{},\n};\n' >>"$SPE"
	commit_all linux
	overlay 'cpus: [{name: Dragonfly, spe: {data_source: zed}}]'
	run -1 cpudb_sync --overlay overlay.yaml dragonfly --write
	has '[spe-wrong-list]'
	changes
}

@test "a core whose number the tree disputes is left out, with both values, and the rest are added" {
	add_lines "$KERNEL" -- '#define ACME_CPU_PART_DRAGONFLY 0x1FF'
	commit_all linux
	run -1 cpudb_sync dragonfly zebu --write
	has "ACME_CPU_PART_DRAGONFLY is 0x1FF here, and 0x104 in the database"
	git -C linux diff >changes.diff
	grep -q ZEBU changes.diff
	run -1 grep '^[-+].*\(DRAGONFLY\|7a0f1040\)' changes.diff
}

@test "a core whose part number has another name in the tree is left for a person" {
	add_lines "$KERNEL" "$TOOLS" -- "$(core_macros ACME DAMSELFLY 0x104)"
	commit_all linux
	run -1 cpudb_sync dragonfly --write
	has ACME_CPU_PART_DAMSELFLY
	changes
}

@test "a file with a syntax error gains nothing, and the error is given" {
	sed -i 's/,/;/g' "$MAPFILE_CSV"
	commit_all linux
	run -1 cpudb_sync zorilla --write
	has "mapfile.csv:2: error:"
	changes "$KERNEL" "$TOOLS"
	sed -i 's|no SPE \*/|no SPE|' "$TOOLS"
	commit_all linux
	run -1 cpudb_sync dragonfly --write
	has "never closed"
	run -1 cpudb_sync --write
	changes
}

@test "an empty mapfile gets the heading that perf skips" {
	: >"$MAPFILE_CSV"
	cpudb_sync ant bee --write
	run -0 check --strict
	lacks mapfile-no-row
}

@test "definitions that continue on the next line, or stand in a file of their own" {
	for header in "$KERNEL" "$TOOLS"; do
		sed -i 's/^\(#define MIDR_ACME_CRICKET\) /\1 \\\n\t/' "$header"
		sed -n '/define ARM_CPU_IMP/,/PART_CRICKET)/p' "$header" >"${header%.h}-defs.h"
		sed -i '/define ARM_CPU_IMP/,/PART_CRICKET)/c#include "cputype-defs.h"' "$header"
	done
	commit_all linux
	run -0 cpudb_sync dragonfly --write
	changes "${KERNEL%.h}-defs.h" "${TOOLS%.h}-defs.h" "$SPE" "$MAPFILE_CSV"
	list_compiles
}

@test "a list on one line" {
	tr -d '\t' <"$SPE" | sed -z 's/\([{,]\)\n/\1 /g' >joined && mv joined "$SPE"
	cpudb_sync dragonfly --write
	grep -qF 'BEE), MIDR_ALL_VERSIONS(MIDR_ACME_DRAGONFLY), {}, };' "$SPE"
}

@test "a part under its former name is not defined again" {
	sed -i s/ACME_CPU_PART_ANT/ACME_CPU_PART_EMMET/ "$KERNEL" "$TOOLS"
	commit_all linux
	run -0 cpudb_sync ant --write
	changes
}

@test "a new folder names by ArchStdEvent only what the tree defines, with the same code" {
	rm -r "$PMU/acme/ant"
	sed -i /ant/d "$MAPFILE_CSV"
	sed -i '/"STALL_SLOT"/d' "$PMU/common-and-microarch.json"
	run -0 cpudb_sync ant --write
	follows "$MAPFILE_CSV" acme/ant acme/bee
	jq -s add "$PMU"/acme/ant/*.json >entries.json
	[[ $(jq -c '[.[].ArchStdEvent | values] | sort' entries.json) == '["CPU_CYCLES","INST_RETIRED"]' ]]
	jq -e '.[] | select(.EventName == "STALL_SLOT") | .EventCode | test("0x0*3F"; "i")' entries.json
	jq -e '.[] | select(.EventName == "STALL_FRONTEND_TLB") | .EventCode | test("E2"; "i")' entries.json
	run -0 check
}

@test "formulas use only what the tree's scripts know" {
	rm -r "$PMU/acme/ant"
	sed -i /ant/d "$MAPFILE_CSV"
	run -0 --separate-stderr cpudb_sync ant
	[[ $stderr == *"left out: stalled"* ]]
	has '"MetricName": "ipc"'
	lacks strcmp_cpuid_str
	lacks '#slots'
	lacks metricgroups.json
	echo 'def strcmp_cpuid_str(cpuid):' >linux/tools/perf/pmu-events/metric.py
	run -0 --separate-stderr cpudb_sync ant
	has strcmp_cpuid_str
}

@test "a folder in use is filled up only by --all-events, and keeps what it has byte for byte" {
	printf '[\n\t{"ArchStdEvent":"CPU_CYCLES", "PublicDescription":"Ours"}\n]' >"$PMU/acme/bee/general.json"
	echo '[{"EventName": "far", "EventCode": "0x1", "Unit": "l3c"}]' >"$PMU/acme/bee/uncore.json"
	rm "$BEE"
	commit_all linux
	run -0 cpudb_sync bee --write
	has "lacks 1 event and 1 metric"
	changes
	run -0 cpudb_sync bee --all-events --write
	changes "$PMU"/acme/bee/{general,metrics}.json
	follows "$PMU/acme/bee/general.json" $'^\t\\{"ArchStdEvent":"CPU_CYCLES", "PublicDescription":"Ours"\\},$' $'^\t\\{'
	finds_nothing
}

@test "a core shares a folder that the tree has under an older name" {
	mv "$PMU/acme/bee" "$PMU/acme/ant-bee"
	sed -i /bee/d "$MAPFILE_CSV"
	cpudb_sync bee --write
	grep -qx 0x000000007a0f1020,v1,acme/ant-bee,core "$MAPFILE_CSV"
	[[ ! -e $PMU/acme/bee ]]
}

@test "a later variant's row comes before an earlier one's" {
	overlay 'cpus: [{name: Zebu, pmu: {events: bee}}]'
	cpudb_sync --overlay overlay.yaml zebu --write
	cpudb_sync --overlay overlay.yaml zorilla --write
	follows "$MAPFILE_CSV" 7b2f2000,v1,zed/zorilla 7b0f2000
	run -0 check --overlay overlay.yaml
}

@test "a later variant gets no row where perf cannot tell variants apart" {
	sed -i 's/^PATCHLEVEL.*/PATCHLEVEL = 1/' linux/Makefile
	commit_all linux
	run -0 cpudb_sync zorilla --write
	has "Zorilla gets no events"
	changes "$KERNEL" "$TOOLS"
}

@test "--tools-only survives a copy of the kernel's header, before and after that gains the core" {
	run -0 cpudb_sync dragonfly --tools-only --write
	changes "$TOOLS" "$SPE" "$MAPFILE_CSV"
	list_compiles
	run -0 check --strict
	has '[tools-copy-ahead]'
	commit_all linux
	cpudb_sync --write
	cpudb_sync dragonfly --tools-only --write
	changes

	cp "$KERNEL" "$TOOLS"
	list_compiles
	run -0 check --strict
	cpudb_sync --write
	changes "$TOOLS"

	add_lines "$KERNEL" -- "$(core_macros ACME DRAGONFLY 0x104)"
	cp "$KERNEL" "$TOOLS"
	list_compiles
	run -0 check --strict
}

@test "--tools-only needs no fallback for a core that the kernel has" {
	add_lines "$KERNEL" -- "$(core_macros ACME DRAGONFLY 0x104)"
	commit_all linux
	cpudb_sync dragonfly --tools-only --write
	edits "$SPE" <<<$'+\tMIDR_ALL_VERSIONS(MIDR_ACME_DRAGONFLY),'
}

@test "a mistyped CPU, a folder that is no tree and options that clash are refused" {
	run -1 cpudb_sync dragonfy
	has Dragonfly
	run -2 cpudb sync --db db --tree db ant
	has "not the top of a kernel tree"
	run -2 cpudb sync --db db ant
	run -2 cpudb_sync dragonfly --write --patches out
	run -2 cpudb_sync dragonfly --signoff
	changes
}
