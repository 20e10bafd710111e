# Gives each test a copy of the small invented tree, as ./linux, to spoil and then check.
# shellcheck shell=bash disable=SC2034,SC2154
load helpers

KERNEL=linux/arch/arm64/include/asm/cputype.h
TOOLS=linux/tools/arch/arm64/include/asm/cputype.h
SPE=linux/tools/perf/util/arm-spe.c
PMU=linux/tools/perf/pmu-events/arch/arm64
MAPFILE_CSV=$PMU/mapfile.csv
ANT=$PMU/acme/ant/core.json
ANT_METRICS=$PMU/acme/ant/metrics.json
BEE=$PMU/acme/bee/core.json

copy_small_tree() {
	cp -r "$ROOT/tests/trees/small" linux
	mkdir db && cp "$ROOT/tests/trees/database.yaml" db
}

setup() {
	cd "$BATS_TEST_TMPDIR" || return
	copy_small_tree
}

check() {
	cpudb check --db db --tree linux "$@"
}

# finds 'LEVEL RULE'...: the tree has exactly these findings, and the exit status that they call for.
finds() {
	local expected found wanted_status=0

	run --separate-stderr check
	expected=$(printf '%s\n' "$@" | sort)
	found=$(sed -En 's/^[^ ]+:[0-9]+: ([a-z]+): .* \[([a-z-]+)\]$/\1 \2/p' <<<"$output" | sort)
	[[ $expected == error* ]] && wanted_status=1
	[[ $found == "$expected" && $status == "$wanted_status" ]] || {
		printf 'expected:\n%s\nfound, with status %s:\n%s\n' "$expected" "$status" "$found" >&2
		return 1
	}
}

finds_nothing() {
	finds ''
}

# add_lines FILE... -- LINE...: puts the lines before the last line of each file.
add_lines() {
	local files=() file

	while [[ $1 != -- ]]; do
		files+=("$1")
		shift
	done
	shift
	for file in "${files[@]}"; do
		{ head -n -1 "$file" && printf '%s\n' "$@" && tail -n 1 "$file"; } >added
		mv added "$file"
	done
}

# add_entry FILE JSON: makes it the first entry of the file.
add_entry() {
	{ printf '[ %s,' "$2" && tail -c +2 "$1"; } >added
	mv added "$1"
}

# add_to_list ENTRY: puts it last in the SPE list.
add_to_list() {
	sed -i "s/^\t{},/\t$1,\n&/" "$SPE"
}

# core_macros VENDOR NAME PART: prints a core's two definitions.
core_macros() {
	echo "#define $1_CPU_PART_$2 $3"
	echo "#define MIDR_$1_$2 MIDR_CPU_MODEL(ARM_CPU_IMP_$1, $1_CPU_PART_$2)"
}
