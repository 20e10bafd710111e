#!/usr/bin/env bats
# The proof: patches for Debian's kernels pass checkpatch.pl, apply, and give a perf that knows the core.
# shellcheck disable=SC2154
load ../helpers
load ../git
load trees
load perf-build

HEADER=arch/arm64/include/asm/cputype.h
X4=0x410fd820
INVENTED=0x7a0f1230

# start SERIES: a sparse copy of the tree as the repository ./linux, and its own perf as ./stock.
start() {
	series=$1
	need_tree "$series"
	copy_sparse_tree "$TREE" linux
	use_test_author
	commit_all linux
	build_perf "$series" stock
}

# A later stable release may bring the core by itself.
forget_x4() {
	sed -i /MIDR_CORTEX_X4/d linux/tools/perf/util/arm-spe.c
	git -C linux diff --quiet || { commit_all linux && build_perf "$series" stock linux; }
}

passes_checkpatch() {
	# It knows a tree by folders that the cache leaves out.
	[[ -d root ]] || { mkdir -p root/{Documentation,fs,init,ipc} && ln -s "$TREE"/* root; }
	run "$TREE/scripts/checkpatch.pl" --root root "$@"
	[[ $(grep -c '^total: 0 errors' <<<"$output") == "$#" ]]
}

# send ARGUMENT...: makes a signed-off series, has the tree's checkpatch.pl read it, and applies it.
send() {
	rm -rf out
	run cpudb sync --tree linux --patches out --signoff "$@"
	((status < 2))
	passes_checkpatch out/*.patch
	git -C linux am -q --whitespace=error "$PWD"/out/*.patch
}

rebuild() {
	build_perf "$series" patched linux
}

# sources PERF MIDR: the levels and snoops that it finds in a synthetic capture of that core.
sources() {
	write-capture -o capture.data --cores "$2" --records 2000
	"./$1" script -i capture.data --itrace=M -F data_src | sort | uniq -c
}

learns_sources() {
	sources stock "$1" >before
	sources patched "$1" >after
	grep -q 'L1 hit' before
	run -1 grep -E 'SNP Peer|RAM hit' before
	grep -q 'SNP Peer' after
	grep -q 'RAM hit' after
	# The same records, marked as those of a core that perf always knew.
	sources stock neoverse-n1 | diff - after
}

# table PERF MIDR: "name code" for each event that it offers on that core.
table() {
	perf_on_core "$2" "./$1" list --details 2>/dev/null |
		awk '/^  [a-z]/ { name = $1 } /^ *cpu\/event=(0x[0-9a-fA-F]+|0)[,\/]/ { split($1, term, /[=,\/]/); print name, term[3] }' |
		while read -r name code; do printf '%s %d\n' "$name" "$code"; done | sort -u
}

# learns_events MIDR OPTION...: the patched perf has just the database's events for it, and had none.
learns_events() {
	[[ -z $(table stock "$1") ]]
	cpudb events "$@" --format json | jq -r '.[] | "\(.name | ascii_downcase) \(.code)"' |
		while read -r name code; do printf '%s %d\n' "$name" "$code"; done | sort >wanted
	(($(wc -l <wanted) > 20))
	table patched "$1" | diff wanted -
}

nothing_left_to_mend() {
	cpudb check --tree linux --format json "$@" >findings.json || (($? == 1))
	jq -e '.findings | map(select(.mendable)) == []' findings.json
	[[ -z $(cpudb sync --tree linux "$@" 2>/dev/null) ]]
}

invent_core() {
	cat >acme.yaml <<-EOF
		implementers: [{key: acme, name: Acme, id: 0x7a}]
		cpus:
		  - name: Rocket-9
		    implementer: acme
		    part: 0x123
		    spe: {data_source: common}
		    pmu: {events: rocket-9, slots: 6}
		    sources: [Rocket-9 reference manual]
		event_sets:
		  - name: rocket-9
		    extends: [neoverse-n2]
		    events: [{name: BOOSTER_FIRED, code: 0x1c7, description: 'A "booster" fired; 100% \ made up.'}]
	EOF
}

# proof CPU MIDR OPTION...
proof() {
	send "$1" "${@:3}"
	[[ -z $(cpudb sync --tree linux "$1" "${@:3}") ]]
	rebuild
	learns_sources "$2"
	learns_events "${@:2}"

	send "${@:3}"
	nothing_left_to_mend "${@:3}"
	rebuild
	learns_sources "$2"
	learns_sources neoverse-v2
}

tools_only_proof() {
	invent_core
	send rocket-9 --overlay acme.yaml --tools-only
	cmp {"$TREE",linux}/$HEADER
	cpudb sync --tree linux --overlay acme.yaml --write || true
	run -1 grep ROCKET linux/$HEADER
	cpudb check --tree linux --overlay acme.yaml --format json >findings.json || true
	[[ $(jq -c '[.findings[] | select(.cpu == "Rocket-9") | .level] | unique' findings.json) == '["note"]' ]]

	overwrite_tools_copy
	rebuild
	learns_sources $INVENTED

	cpudb sync --tree linux --overlay acme.yaml rocket-9 --write
	grep -q MIDR_ACME_ROCKET_9 linux/$HEADER
	overwrite_tools_copy
	rebuild
	learns_sources $INVENTED
}

# As maintainers do it: the copy differs only in how it includes sysreg.h.
overwrite_tools_copy() {
	sed 's|<asm/sysreg.h>|"sysreg.h"|' linux/$HEADER >linux/tools/$HEADER
}

@test "6.1 learns Cortex-X4, then has its drift mended" {
	start 6.1 && forget_x4
	proof cortex-x4 $X4
}

@test "6.12 learns Cortex-X4, then has its drift mended" {
	start 6.12 && forget_x4
	proof cortex-x4 $X4
}

@test "6.1 learns an invented core from an overlay" {
	start 6.1 && invent_core
	proof rocket-9 $INVENTED --overlay acme.yaml
}

@test "6.12 learns an invented core from an overlay" {
	start 6.12 && invent_core
	proof rocket-9 $INVENTED --overlay acme.yaml
}

@test "6.1 with its list still called neoverse_spe" {
	start 6.1 && forget_x4
	sed -i s/common_ds_encoding_cpus/neoverse_spe/ linux/tools/perf/util/arm-spe.c
	commit_all linux
	proof cortex-x4 $X4
	run -1 grep -r common_ds_encoding_cpus linux/tools out
}

@test "6.12 with its list still called neoverse_spe" {
	start 6.12 && forget_x4
	sed -i s/common_ds_encoding_cpus/neoverse_spe/ linux/tools/perf/util/arm-spe.c
	commit_all linux
	proof cortex-x4 $X4
	run -1 grep -r common_ds_encoding_cpus linux/tools out
}

@test "6.1 builds after --tools-only and a copy of the kernel's header, with and without the core" {
	start 6.1
	tools_only_proof
}

@test "6.12 builds after --tools-only and a copy of the kernel's header, with and without the core" {
	start 6.12
	tools_only_proof
}

every_core_proof() {
	mapfile -t cores < <(cpudb list --format json | jq -r '.[].name')
	cpudb check --tree linux --write-baseline known.json >/dev/null
	send "${cores[@]}" --all-events
	cpudb check --tree linux --baseline known.json --format json >findings.json || true
	jq -e '.errors == 0' findings.json
	[[ -z $(cpudb sync --tree linux "${cores[@]}" --all-events 2>/dev/null) ]]
	rebuild
	learns_events $X4
}

@test "6.1 takes every core at once, and gains no error" {
	start 6.1
	every_core_proof
}

@test "6.12 takes every core at once, and gains no error" {
	start 6.12
	every_core_proof
}
