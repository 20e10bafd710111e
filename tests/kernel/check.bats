#!/usr/bin/env bats
# The checker on Debian's kernels. A later stable release may mend any fault, so each test first
# asks the tree, by other means, whether the fault is there.
# shellcheck disable=SC2154
load ../helpers
load trees

HEADER=arch/arm64/include/asm/cputype.h
PMU=tools/perf/pmu-events/arch/arm64

# subjects TREE RULE: what the rule's findings are about, sorted.
subjects() {
	cpudb check --tree "$1" --format json 2>/dev/null |
		jq -r --arg rule "$2" '.findings[] | select(.rule == $rule) | .subject' | sort
}

defined() {
	grep -oP "^#define\s+\K$1" "$2" | sort
}

# compiled_parts HEADER: "NAME VALUE" for each part, as the C preprocessor sees it.
compiled_parts() {
	grep -v '^#include' "$1" | gcc -E -dM -w -x c - | awk '$2 ~ /_CPU_PART_/ { print $2, $3 }'
}

@test "the parts that the tools copy lacks are those that the preprocessor finds" {
	for series in 6.1 6.12; do
		need_tree $series
		compiled_parts "$TREE/$HEADER" | cut -d ' ' -f 1 | sort >kernel
		compiled_parts "$TREE/tools/$HEADER" | cut -d ' ' -f 1 | sort >tools
		subjects "$TREE" tools-copy-renamed | grep -q POTENZA && sed -i /XGENE/d kernel
		diff <(comm -23 kernel tools) <(subjects "$TREE" tools-copy-lacks | grep _CPU_PART_)
	done
}

@test "macros that a backport defined twice" {
	for series in 6.1 6.12; do
		need_tree $series
		diff <(for header in "$TREE"/{,tools/}"$HEADER"; do
			defined '(\w+_CPU_PART_|MIDR_)\w+' "$header" | uniq -d
		done | sort) <(subjects "$TREE" duplicate-define)
	done
}

@test "Cortex-X4 and Neoverse V2 are reported unless an SPE list has them" {
	for series in 6.1 6.12; do
		need_tree $series
		subjects "$TREE" spe-unlisted >unlisted
		for core in Cortex-X4:CORTEX_X4 'Neoverse V2:NEOVERSE_V2' 'Neoverse N1:NEOVERSE_N1'; do
			listed=$(grep -c "(MIDR_${core#*:})" "$TREE/tools/perf/util/arm-spe.c" || true)
			reported=$(grep -cx "${core%:*}" unlisted || true)
			((listed + reported == 1))
		done
	done
}

@test "each misspelt PublicDescrition, and AmpereOneX's two names for 0x121" {
	need_tree 6.12
	[[ $(grep -r PublicDescrition "$TREE/$PMU" | wc -l) == $(subjects "$TREE" unknown-key | grep -c Descrition) ]]
	names=$(cat "$TREE/$PMU"/ampere/ampereonex/*.json | grep -ci '"EventCode": "0x0*121"')
	run cpudb check --tree "$TREE"
	[[ $(grep -c 'ampereonex.*code 0x121 \[shared-code\]' <<<"$output") == $((names - 1)) ]]
}

@test "trees that build have no finding that says they cannot, and nothing that is not understood" {
	for series in 6.1 6.12; do
		need_tree $series
		run --separate-stderr cpudb check --tree "$TREE"
		((status < 2))
		for rule in missing-file syntax limit not-understood bad-entry undefined-macro wrong-value \
			conflicting-define undefined-standard-event formula-syntax spe-terminator; do
			lacks "[$rule]"
		done
	done
}

@test "a sparse checkout gives the same findings, and a baseline lets only new drift fail" {
	need_tree 6.12
	copy_sparse_tree "$TREE" linux
	diff <(cpudb check --tree "$TREE" 2>&1) <(cpudb check --tree linux 2>&1)
	export CPUDB=$BUILD/cpudb
	run -0 "$ROOT/check-headers.sh" linux --write-baseline known.json
	sed -i '1i/* moves every line */' linux/{,tools/}$HEADER linux/tools/perf/util/arm-spe.c
	run -0 "$ROOT/check-headers.sh" linux --baseline known.json --strict
	sed -i '/ARM_CPU_PART_NEOVERSE_N1\s/s/0xD0C/0xD0B/' linux/tools/$HEADER
	run -1 "$ROOT/check-headers.sh" linux --baseline known.json
	has "ARM_CPU_PART_NEOVERSE_N1 is 0xD0B, which is Cortex-A76"
}

@test "--all fails on just the copies that the tree's own script lists" {
	for series in 6.1 6.12; do
		need_tree $series
		(cd "$TREE/tools/perf" && bash ./check-headers.sh 2>&1 || true) |
			awk '/^ *diff -u/ && !/cputype.h/ { print $3 }' >listed
		run --separate-stderr env CPUDB="$BUILD/cpudb" "$ROOT/check-headers.sh" "$TREE" --all
		((status < 2))
		diff listed <(grep -F '[tools-copy-text]' <<<"$output" | cut -d : -f 1)
	done
}
