#!/usr/bin/env bats
# perf 6.12, built on the generated pmu-events in place of its own.
# shellcheck disable=SC2154
load ../helpers
load trees
load perf-build

PMU=tools/perf/pmu-events/arch/arm64

# An invented core with the formulas that perf's build would refuse or misread as they are typed.
write_awkward_core() {
	cat <<-'EOF'
		cpus: [{name: Acme-One, implementer: arm, part: 0xe01, pmu: {events: acme, slots: 3}}]
		event_sets:
		  - name: acme
		    architectural: [INST_RETIRED, CPU_CYCLES]
		    metrics:
		      - name: Awkward
		        formula: "-r11*1e-3+(INST_RETIRED<CPU_CYCLES&cycles>007)*#SLOTS"
		        description: "A \"quote\", a \\, a */ and a\nsecond line."
		      - {name: outer, formula: 2 * awkward, groups: [Default]}
	EOF
}

setup_file() {
	cd "$BATS_FILE_TMPDIR" || return
	need_tree 6.12
	write_awkward_core >acme.yaml
	cpudb generate --overlay acme.yaml -o out
	copy_sparse_tree "$TREE" linux
	rm -r "linux/$PMU" && cp -r out/pmu-events/arch/arm64 "linux/$PMU"
	build_perf 6.12 "$PWD/stock"
	build_perf 6.12 "$PWD/ours" "$PWD/linux"
}

setup() {
	cd "$BATS_FILE_TMPDIR" || return
}

@test "perf lists each core's metrics, and no others" {
	local midr folder cores=0

	while IFS=, read -r midr _ folder _; do
		[[ -e linux/$PMU/$folder/metrics.json ]] || continue
		diff <(jq -r '.[].MetricName' "linux/$PMU/$folder/metrics.json" | sort) \
			<(perf_on_core "$midr" ./ours list --json metric | jq -r '.[].MetricName' | sort -u)
		cores=$((cores + 1))
	done < <(grep ^0x "linux/$PMU/mapfile.csv")
	((cores >= 15))
	run -0 perf_on_core 0x410fd840 ./ours list --raw-dump metricgroup
	has TopdownL1
}

@test "perf passes every test of its tables that it passes on its own files" {
	for perf in stock ours; do
		./$perf test --dont-fork 'PMU event table' 'PMU event map' metric 2>&1 |
			grep ': Ok$' | sort >$perf.passed
	done
	grep 'metrics with fake PMUs' stock.passed
	[[ -z $(comm -23 stock.passed ours.passed) ]]
}

# On its own files perf fails this one wherever sysfs does not give #slots.
@test "perf parses and evaluates every metric" {
	run ./ours test --dont-fork --verbose 'PMU event table metrics'
	lacks 'Broken metric'
	lacks FAILED
	has "Found metric 'outer'"
	(($(grep -c '^Found metric' <<<"$output") >= $(jq -s 'add | length' "linux/$PMU"/*/*/metrics.json)))
}

@test "an awkward formula keeps its meaning through perf's build" {
	perf_on_core 0x410fe010 ./ours list --json metric >listed.json
	jq '[.[] | {MetricName, MetricExpr}] | unique' listed.json >"linux/$PMU/arm/acme/metrics.json"
	run cpudb check --overlay acme.yaml --tree linux
	lacks acme/metrics.json
	sed -i 's/0\.001/0.002/' "linux/$PMU/arm/acme/metrics.json"
	run cpudb check --overlay acme.yaml --tree linux
	has 'Awkward gives other results'
}
