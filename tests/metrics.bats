#!/usr/bin/env bats
# Formulas in `validate`, and metrics in the generated pmu-events, on the invented cores.
# shellcheck disable=SC2154
load tree-helpers

# metrics ENTRY...: writes an overlay that adds these metrics to Ant's set, from line 4 on.
metrics() {
	printf 'event_sets:\n  - name: ant\n    metrics:\n' >more.yaml
	printf '      - %s\n' "$@" >>more.yaml
}

validate() {
	cpudb validate --db db --overlay more.yaml
}

# generated METRIC KEY: prints the key of that metric in Ant's generated folder.
generated() {
	cpudb generate --db db --overlay more.yaml -o out >/dev/null &&
		jq -r --arg name "$1" --arg key "$2" '.[] | select(.MetricName == $name)[$key]' \
			out/pmu-events/arch/arm64/acme/ant/metrics.json
}

@test "validate: each fault of a formula is reported at its line, in one run" {
	metrics '{name: typo, formula: CPU_CYCLE / 2}' \
		'{name: open, formula: (CPU_CYCLES}' \
		'{name: loop, formula: loop + 1}' \
		'{name: wide, formula: "CPU_CYCLES * #slot"}' \
		'{name: old, formula: ipc, earlier: [{before: r1p0, formula: L2D_TLB}]}'
	run -1 validate
	grep -E "^more.yaml:4:.*'CPU_CYCLE'.*did you mean 'CPU_CYCLES'\? \[unknown-event\]" <<<"$output"
	grep -E "^more.yaml:5:.*expected '\)'.*\[formula-syntax\]" <<<"$output"
	grep -E '^more.yaml:6:.*loop -> loop \[metric-cycle\]' <<<"$output"
	grep -E "^more.yaml:7:.*did you mean '#slots'\?" <<<"$output"
	grep -E "^more.yaml:8:.*'L2D_TLB', which ant lacks" <<<"$output"
}

@test "validate: a formula that no core uses needs only good syntax" {
	echo 'metrics: [{name: spare, formula: NOT_YET / 2}]
event_sets: [{name: shelf, metrics: [{name: other, formula: NOT_YET}]}]' >more.yaml
	validate
	sed -i 's/NOT_YET/NOT_YET +/' more.yaml
	run -1 validate
	[[ $(grep -c formula-syntax <<<"$output") == 2 ]]
}

@test "validate: #slots needs the core's slots" {
	echo 'event_sets: [{name: bee, architectural: STALL_SLOT, metrics: [stalled]}]' >more.yaml
	run -1 validate
	has "Dragonfly needs pmu.slots, since its metric 'stalled' uses #slots [missing-slots]"
	lacks 'Bee needs'
}

@test "generate: a formula has the core's slots, and a branch for each revision" {
	metrics '{name: aged, formula: ipc, earlier: [{before: r0p2, formula: ipc + 1}, {before: r1p0, formula: ipc + 2}]}'
	[[ $(generated stalled MetricExpr) == '(100 * STALL_SLOT / (CPU_CYCLES * 4)) if strcmp_cpuid_str(0x7a0f1013) else (100 * (STALL_SLOT - CPU_CYCLES) / (CPU_CYCLES * 4))' ]]
	[[ $(generated aged MetricExpr) == '(ipc) if strcmp_cpuid_str(0x7a1f1010) else ((ipc + 2) if strcmp_cpuid_str(0x7a0f1012) else (ipc + 1))' ]]
}

@test "generate: cores that share a set keep their own slots and revisions" {
	echo 'cpus: [{name: Cricket, pmu: {events: ant, slots: 6}}]' >more.yaml
	run -0 generated stalled MetricExpr
	has '(CPU_CYCLES * #slots)) if strcmp_cpuid_str(0x7a0f1013) | strcmp_cpuid_str(0x7a0f1033) else'
}

@test "generate: names, groups and units are spelt as perf needs them" {
	metrics '{name: a, formula: -IPC*retry, groups: [Default, TopdownL1], unit: "%", scale: 100}' \
		'{name: b, formula: ipc, unit: 64B lines}'
	[[ $(generated a MetricExpr) == '(0 - ipc) * REPLAY' ]]
	[[ $(generated a MetricGroup) == 'TopdownL1;Default' ]]
	[[ $(generated a DefaultMetricgroupName) == TopdownL1 ]]
	[[ $(generated a ScaleUnit) == 100% ]]
	[[ $(generated b ScaleUnit) == '1 64B lines' ]]
}

@test "generate: check finds the database's own meaning in every generated formula" {
	cpudb generate -o out
	rm -r "$PMU" && cp -r out/pmu-events/arch/arm64 "$PMU"
	run cpudb check --tree linux
	lacks metrics.json
	sed -i 's/BR_MIS_PRED \* 3/BR_MIS_PRED * 2/' "$PMU"/arm/neoverse-v2/metrics.json
	run cpudb check --tree linux
	has 'backend_bound gives other results on Neoverse V2'
}
