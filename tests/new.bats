#!/usr/bin/env bats
# cpudb new
# shellcheck disable=SC2154
load database-helpers

@test "the entry goes in order into its vendor's file, and nothing else changes" {
	cp -r "$ROOT/cpudb" db
	run -0 cpudb new --db db 'Cortex Test' --midr 0x411fd301 --like cortex-x4 --source 'A manual: 2'
	has 'db/cpus/arm.yaml:'
	run -1 diff -r "$ROOT/cpudb" db
	lacks $'\n<'
	[[ $(grep -oP '^    part: \K.*' db/cpus/arm.yaml | tail -n +2) == \
		$(grep -oP '^    part: \K.*' db/cpus/arm.yaml | tail -n +2 | LC_ALL=C sort) ]]
	[[ $(cpudb show --db db 0x410fd300 --format json | jq -c '[.name, .spe.data_source, .pmu.events, .sources]') == \
		'["Cortex Test","common","cortex-x4",["A manual: 2"]]' ]]
}

@test "a new implementer gets a file of its own" {
	cp -r "$ROOT/cpudb" db
	cpudb new --db db One --midr 0x7c0f0010
	cpudb new --db db Two --midr 0x7c0f0020
	[[ $(grep -c 'implementer: 0x7c' db/cpus/vendor-7c.yaml) == 2 ]]
}

@test "with an overlay, the entry goes there, and the overlay need not exist" {
	cp "$SMALL_DB" db.yaml
	for overlay in o.yaml o.json folder; do
		cpudb new --db db.yaml --overlay $overlay Gnat --midr 0x7a0f1060
		cpudb new --db db.yaml --overlay $overlay Midge --midr 0x7a0f1050
		[[ $(cpudb list --db db.yaml --overlay $overlay 0x7a0f10[56]0 | grep -cE 'Gnat|Midge') == 2 ]]
	done
	cmp "$SMALL_DB" db.yaml
}

@test "it keeps to the layout of the file" {
	for text in 'cpus:\r\n- name: Bee\r\n\r\n# Mine\r\nversion: mine\r\n' 'cpus: []\n' 'cpus:' \
		'---\n# Empty\nversion: mine\n...\n' 'cpus:\n    -   name: Bee'; do
		printf '%b' "$text" >o.yaml
		cpudb new --db "$SMALL_DB" --overlay o.yaml Gnat --midr 0x7a0f1050
		[[ $(shown gnat .part) == 261 ]]
		[[ $text != *'\r'* ]] || run ! grep -v $'\r$' o.yaml
	done
}

@test "a taken MIDR, a taken name or a bad name changes nothing" {
	run -1 cpudb new --db "$SMALL_DB" --overlay o.yaml Gnat --midr 0x7a0f1021
	has 'already has Bee'
	run -1 cpudb new --db "$SMALL_DB" --overlay o.yaml BEE --midr 0x7a0f1050
	has 'already has Bee'
	run -1 cpudb new --db "$SMALL_DB" --overlay o.yaml $'Gnat\n    part: 7' --midr 0x7a0f1050
	has '[bad-name]'
	run -2 cpudb new --db "$SMALL_DB" --overlay o.yaml Gnat --midr 0x105
	has 'whole MIDR'
	[[ ! -e o.yaml ]]
}

@test "a new core does not get the corrections for another's early revisions" {
	run -0 cpudb new --overlay o.yaml Acme-Two --midr 0x410fe020 --like neoverse-n2
	has 'so the entry gets neoverse-n2-v2-common'
	cpudb generate --overlay o.yaml -o out
	cd out/pmu-events/arch/arm64
	ours=$(grep ^0x00000000410fe020 mapfile.csv | cut -d, -f3)
	grep -q strcmp_cpuid_str arm/neoverse-n2/metrics.json
	grep -q '"frontend_bound"' "$ours/metrics.json"
	run -1 grep strcmp_cpuid_str "$ours/metrics.json"
}
