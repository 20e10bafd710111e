#!/usr/bin/env bats
# The generated PMU data, against the sources that it was taken from.
load helpers

OURS=$ROOT/generated/pmu-events/arch/arm64
SOURCES=$SHARED/pmu-sources
LINUX=$SOURCES/linux-7.1.5/arm64
export LC_ALL=C

# query FILTER ARGUMENT...: runs a filter that may use pmu-data.jq.
query() {
	jq -nr -L "$BATS_TEST_DIRNAME" "include \"pmu-data\"; $1" "${@:2}"
}

# query_perf FILTER FOLDER: the same on a folder in perf's layout.
query_perf() (
	cd "$2" && query "$1" --rawfile mapfile mapfile.csv ./*.json ./*/*/*.json
)

# published KIND: the sources' events or metrics. Linux has Neoverse V3's under V3AE's number.
# Cortex-A32 and Cortex-R52 have no AArch64, and C1-SME2 is no core.
published() {
	{
		query_perf "perf_$1(\$mapfile)" "$LINUX" | sed 's/^41d83/41d84/'
		query "telemetry_$1" "$SOURCES"/arm-telemetry/*.json
		[[ $1 != events ]] || query arm_data_events "$SOURCES"/arm-data/pmu/*.json
	} | grep -Ev '^41d(01|13|8d) ' | sort -u
}

setup_file() {
	cd "$BATS_FILE_TMPDIR" || return
	for kind in events metrics; do
		query_perf "perf_$kind(\$mapfile)" "$OURS" | sort -u >"our-$kind"
		[[ ! -d $SHARED ]] || published "$kind" >"their-$kind"
	done
}

setup() {
	cd "$BATS_FILE_TMPDIR" || return
}

# How many lines each core has, as "CORE:COUNT ...".
count_by_core() {
	cut -d' ' -f1 | uniq -c | awk '{ print $2 ":" $1 }' | paste -sd' '
}

# Every run of six words in the lines given.
word_runs() {
	tr '[:upper:]' '[:lower:]' | tr -cs 'a-z0-9_\n' ' ' |
		awk '{ for (i = 6; i <= NF; i++) print $(i-5), $(i-4), $(i-3), $(i-2), $(i-1), $i }' |
		sort -u
}

@test "the cores with events are the 49 that the sources have" {
	need_shared
	diff <(cut -d' ' -f1 their-events | uniq) <(cut -d' ' -f1 our-events | uniq)
	[[ $(cut -d' ' -f1 our-events | uniq | wc -l) == 49 ]]
}

@test "every published event has its name and code, but for AmpereOneX's second name for 0x121" {
	need_shared
	run comm -23 <(grep -v ' -$' their-events) our-events
	[[ $output == "c0ac4 289 BPU_FLUSH_MEM_FAULT" ]]
}

@test "a core has the codes published for it, and others only where the docs say so" {
	need_shared
	cut -d' ' -f1,2 our-events | sort -u >our-codes
	cut -d' ' -f1,2 their-events | sort -u >their-codes
	[[ -z $(comm -13 our-codes their-codes) ]]
	# Brahma-B53 has Cortex-A53's set; TaiShan V110 has the events that its metrics use.
	run count_by_core < <(comm -23 our-codes their-codes)
	[[ $output == "42100:29 48d01:8" ]]
}

@test "a name that no source gives a core is one that a source gives the same code elsewhere" {
	need_shared
	comm -13 their-events our-events >added
	run count_by_core <added
	[[ $output == "41d02:23 41d04:24 42100:29 48d01:8 50000:2" ]]
	[[ -z $(comm -23 <(cut -d' ' -f2- added | sort -u) <(cut -d' ' -f2- their-events | sort -u)) ]]
}

@test "the architectural events include all of Linux's and Arm's" {
	need_shared
	# shellcheck disable=SC2016
	local perf='inputs | arrays[] | select(.EventName) | event("-"; .EventCode | number; .EventName)'
	{
		query "$perf" "$LINUX"/*.json
		query 'inputs.events[] | event("-"; .code; .name)' "$SOURCES"/arm-data/pmu/common_*.json
	} | sort -u >their-standard
	[[ $(wc -l <their-standard) == 545 ]]
	run comm -23 their-standard <(query "$perf" "$OURS"/*.json | sort)
	[[ -z $output ]]
}

@test "a core has the metrics published for it, and no others but Ampere's under the usual names" {
	need_shared
	run comm -3 our-metrics <(sed 's/ Miss_Ratio;/ /' their-metrics | sort)
	diff <(echo "$output") - <<-EOF
		c0ac3 bad_speculation
		c0ac3 retiring
		c0ac4 bad_speculation
		c0ac4 retiring
	EOF
}

@test "level 1 topdown is whole, and in percent, on each core that has any of it" {
	# shellcheck disable=SC2016
	query_perf 'perf_entries($mapfile)
		| select(.MetricName | IN("frontend_bound", "backend_bound", "bad_speculation", "retiring"))
		| select(.ScaleUnit | test("^(1|100)percent of slots$"))
		| select(.MetricGroup | split(";") | index("TopdownL1")) | .core' "$OURS" | sort >level-1
	run count_by_core <level-1
	[[ $output == "$(printf '%s:4\n' 41d40 41d49 41d4f 41d84 41d8a 41d8b 41d8c 41d8e 41d90 \
		48d01 4e010 c0ac3 c0ac4 | paste -sd' ')" ]]
}

@test "every event and metric has a description, and every metric a group and a unit" {
	# shellcheck disable=SC2016
	run -0 query_perf 'perf_entries($mapfile)
		| select((.BriefDescription // "" | test("^[A-Z].{8,}[.]$") | not)
			or (.MetricName and ((.MetricGroup and .ScaleUnit) | not)))' "$OURS"
	[[ -z $output ]]
}

@test "no description shares a run of six words with a source" {
	need_shared
	find "$OURS" -name '*.json' -exec jq -r \
		'arrays[] | (.BriefDescription, .PublicDescription | strings)' {} + | word_runs >our-runs
	find "$OURS" -name '*metricgroups.json' -exec jq -r '.[]' {} + | word_runs >>our-runs
	find "$SOURCES" -name '*.json' -exec jq -r '.. | strings | gsub("\n"; " ")' {} + | sort -u |
		word_runs >their-runs
	(($(wc -l <our-runs) > 1000 && $(wc -l <their-runs) > 1000))
	run comm -12 <(sort -u our-runs) their-runs
	[[ -z $output ]]
}

@test "every formula of Arm's specifications has Arm's value, on the revision that it describes" {
	need_shared
	for file in "$SOURCES"/arm-telemetry/*.json; do
		[[ $file != *c1-sme2* ]] || continue
		query 'input | telemetry_counts' "$file" >counts
		awk "BEGIN { OFMT = \"%.12g\"; $(query 'input | telemetry_values' "$file") }" >theirs
		cpudb topdown "$(query 'input | telemetry_midr' "$file")" --metrics all --from counts \
			--format json | jq -r '.cores[0].metrics[] | "\(.name) \(.value)"' >ours
		# shellcheck disable=SC2016
		run -0 awk 'FILENAME == "ours" { ours[$1] = $2; next }
			!($1 in ours) || (ours[$1] - $2) ^ 2 > ($2 * 1e-5) ^ 2 { print $0, ours[$1] }' ours theirs
		[[ -s theirs && -z $output ]] || {
			echo "$file"
			false
		}
	done
}

@test "Neoverse N2 gets the correction of its stall counts before r0p3, and V2 never" {
	printf '%s,,%s,1000,100.00,,\n' 1000 CPU_CYCLES 2000 STALL_SLOT_FRONTEND 0 BR_MIS_PRED >counts
	while read -r midr percent; do
		run -0 cpudb topdown "$midr" --metrics frontend_bound --from counts
		has " $percent%"
	done <<-EOF
		0x410fd490 20.0
		0x410fd492 20.0
		0x410fd493 40.0
		0x411fd490 40.0
		0x410fd4f0 25.0
	EOF
}

@test "slots and counters are as Arm publishes them" {
	need_shared
	query published_sizes "$SOURCES"/arm-{telemetry,data/pmu}/*.json | sort -u >their-sizes
	jq -r '.cpus[] | "\(.implementer) \(.part) " + (.pmu | "slots \(.slots)", "counters \(.counters)")' \
		"$ROOT/generated/cpus.json" | sort -u >our-sizes
	# Cortex-A32, Cortex-R52 and C1-SME2
	run -0 comm -23 their-sizes our-sizes
	[[ ${lines[*]} == "65 3329 counters 6 65 3347 counters 8 65 3469 slots 3" ]]
}
