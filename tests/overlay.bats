#!/usr/bin/env bats
# Overlays, and what event sets inherit.
# shellcheck disable=SC2154
load database-helpers

listed() {
	cpudb events --db "$SMALL_DB" --overlay o.yaml --format json "${@:2}" | jq -c "$1"
}

@test "name, implementer and part are enough, even for an unlisted implementer" {
	echo 'cpus: [{name: Gnat 2+, implementer: 0x7c, part: 5}]' >o.yaml
	[[ $(shown 0x7c0f0050 '[.macros[]]') == \
		'["ARM_CPU_IMP_VENDOR_7C","VENDOR_7C_CPU_PART_GNAT_2_PLUS","MIDR_VENDOR_7C_GNAT_2_PLUS"]' ]]
}

@test "values replace, lists grow, and the rest stays" {
	echo 'cpus: [{name: bee, aliases: Drone, pmu: {slots: 6}}]' >o.yaml
	echo '{"cpus": [{"name": "BEE", "aliases": ["Queen", "drone"]}]}' >second.json
	run -0 cpudb show --db "$SMALL_DB" --overlay o.yaml --overlay second.json --format json queen
	[[ $(jq -c '[.name, .aliases, .pmu.slots, .pmu.events, .spe.data_source]' <<<"$output") == \
		'["Bee",["Drone","Queen"],6,"bee","common"]' ]]
}

@test "null removes a value, and a key left empty does not" {
	echo 'cpus: [{name: Bee, spe: null, pmu: }]' >o.yaml
	[[ $(shown bee '[.spe.data_source, .pmu.events]') == '[null,"bee"]' ]]
	echo 'cpus:' >o.yaml
	[[ $(shown bee .part) == 258 ]]
}

@test "a known name takes another part only on request" {
	faults <<<'cpus: [{name: Bee, implementer: acme, part: 0x109}]'
	only_fault 1:45 duplicate-name "say 'renumber: true'"
	echo 'cpus: [{name: Bee, part: 0x109, renumber: true}]' >o.yaml
	[[ $(shown 0x7a0f1090 .name) == '"Bee"' ]]
	echo 'cpus: [{name: Bee, implementer: 0x7a, part: 258}]' >o.yaml
	[[ $(shown bee .part) == 258 ]]
}

@test "an encoding's value is amended by its number" {
	echo 'spe_encodings: [{name: common, values: [{value: 0x0, level: l2}, {value: 3, name: X}]}]' >o.yaml
	cpudb generate --db "$SMALL_DB" --overlay o.yaml -o out
	[[ $(jq -c '.spe_encodings[0].values | map([.name, .level])' out/cpus.json) == \
		'[["L1D","l2"],["X","unknown"]]' ]]
}

@test "a set takes what it extends, less what it leaves out, and its own events win" {
	cat >o.yaml <<-END
		cpus: [{name: Cricket, pmu: {events: cricket}}]
		event_sets:
		  - name: cricket
		    extends: ant
		    without: [STALL_SLOT, stalled]
		    events: [{name: REPLAY, code: 0x1c1}]
	END
	[[ $(listed 'map([.name, .code])' cricket) == \
		'[["INST_RETIRED",8],["CPU_CYCLES",17],["STALL_FRONTEND_TLB",226],["REPLAY",449]]' ]]
	[[ $(listed 'map(.name)' cricket --metrics) == '["ipc"]' ]]
}

@test "a metric that only gains a unit keeps the formulas that it inherits" {
	cat >o.yaml <<-END
		cpus: [{name: Cricket, pmu: {events: cricket, slots: 4}}]
		event_sets: [{name: cricket, extends: ant, metrics: [{name: stalled, unit: slots}]}]
	END
	[[ $(listed '.[] | [.unit, .formula]' 0x7a0f1032 stalled --metrics) == '["slots","100 * (STALL_SLOT - '* ]]
	[[ $(listed '.[].formula' 0x7a0f1033 stalled --metrics) == '"100 * STALL_SLOT /'* ]]
}
