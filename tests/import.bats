#!/usr/bin/env bats
# `cpudb import`, on the invented tree and database, and on invented files in Arm's formats.
# shellcheck disable=SC2154
load tree-helpers

import() {
	cpudb import --db db "$@"
}

# known COMMAND ARGUMENT...: runs the command with the overlay in ./out.
known() {
	cpudb "$@" --db db --overlay out
}

# data_file CPUID NAME EVENT...: prints a core's file in the form of ARM-software/data.
data_file() {
	local IFS=,
	printf '{"cpu": "%s", "cpuid": "%s", "counters": 6, "events": [\n%s]}\n' "$2" "$1" "${*:3}"
}

# specification PART NAME MINOR METRIC FORMULA: prints a telemetry specification.
specification() {
	cat <<-EOF
		{"product_configuration": {"product_name": "$2", "implementer": "0x7a", "part_num": "$1",
		  "major_revision": 0, "minor_revision": $3, "num_slots": 4},
		 "events": {"CPU_CYCLES": {"code": "0x0011"}, "INST_RETIRED": {"code": "0x0008"}},
		 "metrics": {"$4": {"formula": "$5", "units": "per cycle", "description": "Their words."}},
		 "groups": {"metrics": {"General": {"description": "Their group.", "metrics": ["$4"]}}}}
	EOF
}

add_elk_to_tree() {
	add_lines "$KERNEL" "$TOOLS" -- '#define ARM_CPU_IMP_NOVA 0x7C' "$(core_macros NOVA ELK 0x200)"
	add_to_list 'MIDR_ALL_VERSIONS(MIDR_NOVA_ELK)'
	echo 0x000000007c0f2000,v1,nova/elk,core >>"$MAPFILE_CSV"
	mkdir -p "$PMU/nova/elk"
	echo '[{"ArchStdEvent": "CPU_CYCLES"},
		{"EventName": "GRAZE", "EventCode": "0x1f0", "BriefDescription": "Their words"},
		{"MetricName": "grazing", "MetricExpr": "GRAZE / CPU_CYCLES", "ScaleUnit": "100%"}]' \
		>"$PMU/nova/elk/field.json"
}

@test "import: a tree that agrees gives an empty overlay" {
	run -0 --separate-stderr import linux
	[[ $(grep -v '^#' <<<"$output" | grep .) == 'format: 1' ]]
	[[ $stderr == *'new cores: 0, events: 0, metrics: 0, conflicts: 0' ]]
}

@test "import: a tree's new vendor, core, SPE entry, events and metrics" {
	add_elk_to_tree
	run check --strict
	has unknown-core
	run -0 --separate-stderr import linux -o out --source vendor
	[[ $output == out/vendor.yaml ]]
	diff - out/vendor.yaml <<-'EOF'
		# What the database lacks, or has otherwise, of Linux 6.12.3.

		format: 1

		sources:
		  - name: vendor
		    title: Linux 6.12.3

		implementers:
		  - key: nova
		    name: NOVA
		    id: 0x7c

		cpus:
		  - name: ELK
		    implementer: nova
		    part: 0x200
		    spe:
		      data_source: common
		    pmu:
		      events: elk
		    sources: [vendor]

		event_sets:
		  - name: elk
		    sources: [vendor]
		    architectural: [CPU_CYCLES]
		    events:
		      - name: GRAZE
		        code: 0x1f0
		        topic: field
		        description: Their words
		    metrics:
		      - name: grazing
		        unit: '%'
		        scale: 100
		        formula: GRAZE / CPU_CYCLES
	EOF
	run -0 known check --tree linux --strict
	lacks unknown-core
	run -0 known import linux
	has 'new cores: 0, events: 0, metrics: 0, conflicts: 0'
}

@test "import: a core that has only a row, with a folder at any depth" {
	local folder part=0
	for folder in solo acme/pair acme/deep/down; do
		mkdir -p "$PMU/$folder" && cp "$BEE" "$PMU/$folder"
		echo "0x000000007a0f30$((++part))0,v1,$folder,core" >>"$MAPFILE_CSV"
	done
	import linux -o out
	known check --tree linux --strict
	known events down | grep INST_RETIRED
}

@test "import: --facts-only drops every description, and nothing else" {
	specification 0x300 Fox 0 rate 'INST_RETIRED / CPU_CYCLES' >fox.json
	import fox.json >full.yaml
	[[ $(grep -c 'description: Their' full.yaml) == 2 ]]
	import fox.json --facts-only >facts.yaml
	diff <(sed '/^metric_groups:/,$d' full.yaml | grep -v description: | grep .) <(grep . facts.yaml)
}

@test "import: events with no name or no code follow the rules, and are counted" {
	data_file 0x7a300 Fox '{"code": 17}' '{"code": 198}' '{"name": "BUS_ONLY"}' \
		'{"name": "LEAP", "code": 448}' >fox.json
	run -0 import fox.json -o out
	has 'events with no name, named by their code: 2'
	has 'events with no code, left out: 1'
	run -0 known events fox
	has CPU_CYCLES
	has EVENT_0X00C6
	has LEAP
	lacks BUS_ONLY
}

@test "import: another code is a conflict, listed with its line and in the overlay" {
	data_file 0x7a101 Ant '{"name": "REPLAY", "code": 449}' >ant.json
	run -0 import ant.json -o out
	[[ ${lines[0]} == 'ant.json:2:1: warning: REPLAY of Ant is 0x1c1 here, and 0x1c0 in the database; '*'[conflict]' ]]
	grep '^# - REPLAY of Ant' out/*.yaml
	known events ant REPLAY | grep -i '0x0*1c1'
	run -0 import ant.json -o out --keep-ours --force
	has 'conflicts: 1'
	known events ant REPLAY | grep -i '0x0*1c0'
}

@test "import: another name for an event becomes an alias, and the old ones stay" {
	data_file 0x7a101 Ant '{"name": "AGAIN", "code": 448}' '{"name": "ONCE_MORE", "code": 448}' >ant.json
	run -0 import ant.json -o out
	has 'event 0x1c0 of Ant is AGAIN here, and REPLAY in the database'
	known generate -o generated
	for name in REPLAY RETRY AGAIN ONCE_MORE; do
		grep -r "\"$name\"" generated/pmu-events/arch/arm64/acme/ant
	done
}

@test "import: a second event at one code is a conflict" {
	add_entry "$ANT" '{"EventName": "SLIP", "EventCode": "0x1c0"}'
	run -0 import linux -o out
	has 'event 0x1c0 of Ant is both REPLAY and SLIP here'
	known events ant | grep SLIP
}

@test "import: what the database cannot hold is left out, and the rest is kept" {
	add_entry "$ANT" '{"EventName": "A B", "EventCode": "0x1c1"}, {"EventName": "WIDE", "EventCode": "0x10000"}'
	add_entry "$ANT_METRICS" '{"MetricName": "two words", "MetricExpr": "ipc"},
		{"MetricName": "small", "MetricExpr": "ipc", "ScaleUnit": "1e-3things"},
		{"MetricName": "kept", "MetricExpr": "ipc", "ScaleUnit": "1a*b", "MetricGroup": "A;<b>"}'
	echo '[{"EventName": "ODD", "EventCode": "0x1c2"}]' >"$PMU/acme/ant/odd.name metrics.json"
	run -0 import linux -o out
	[[ $(grep -c left-out <<<"$output") == 6 ]]
	has 'events: 1, metrics: 1,'
	data_file 0x7a300 'Fox; */' '{"name": "LEAP", "code": 448}' >fox.json
	run -0 import fox.json
	has 'the core is named Unknown-7a-300'
}

@test "import: a known name at another part number is listed, and not taken" {
	data_file 0x7a999 Bee '{"name": "STING", "code": 448}' >bee.json
	run -0 import bee.json -o out
	has 'Bee is part 0x999 of 0x7a here, and 0x102 of 0x7a in the database; the overlay leaves it'
	run -1 grep STING out/*.yaml
}

@test "import: a change reaches only the core that the source speaks of" {
	data_file 0x7a102 Bee '{"name": "STING", "code": 448}' >bee.json
	import bee.json -o out
	known events bee | grep STING
	known events bee | grep CPU_CYCLES
	run -0 known events dragonfly
	lacks STING
}

@test "import: formulas are compared by meaning, and another holds from its revision" {
	specification 0x102 Bee 0 ipc '(1 / CPU_CYCLES) * INST_RETIRED' >bee.json
	run -0 import bee.json
	has 'metrics: 0, conflicts: 0'
	specification 0x102 Bee 2 ipc '2 * INST_RETIRED / CPU_CYCLES' >bee.json
	run -0 import bee.json -o out
	has "ipc of Bee is '2 * INST_RETIRED / CPU_CYCLES' here"
	printf '%s\n' '30 r8' '10 r11' >stat
	known topdown bee -M ipc --revision r0p1 --from stat | grep ' 3.000'
	known topdown bee -M ipc --revision r0p2 --from stat | grep ' 6.000'
}

@test "import: a faulty formula is left out, with those that need it" {
	add_entry "$ANT_METRICS" '{"MetricName": "typo", "MetricExpr": "CPU_CYCLE"},
		{"MetricName": "user", "MetricExpr": "typo"}, {"MetricName": "loop", "MetricExpr": "loop"},
		{"MetricName": "open", "MetricExpr": "(1"}, {"MetricName": "good", "MetricExpr": "2 * ipc"}'
	run -0 import linux -o out
	has "typo: it names the unknown event CPU_CYCLE; did you mean 'CPU_CYCLES'?"
	[[ $(grep -c left-out <<<"$output") == 4 ]]
	has 'metrics: 1,'
}

@test "import: a source's text stays text" {
	data_file 0x7a300 Fox '{"name": "LEAP", "code": 448, "description": "a: \"b\" #c\n- {d} *e \u2028 \u00e9"}' \
		'{"name": "null", "code": 449, "description": "null"}' >fox.json
	import fox.json -o out
	known events fox --format json >events.json
	grep -F 'a: \"b\" #c - {d} *e' events.json
	[[ $(grep -c '"null"' events.json) == 2 ]]
}

@test "import: no name leads a write out of the folder" {
	mkdir deep && cd deep && cp -r ../db .
	data_file 0x7a300 Fox '{"name": "LEAP", "code": 448}' >fox.json
	run -0 --separate-stderr import fox.json -o out --source ../../escape
	[[ $output == out/escape.yaml ]]
	echo precious >../precious
	ln -s ../../precious out/link.yaml
	run import fox.json -o out --source link --force
	[[ $(<../precious) == precious ]]
}

@test "import: a file that differs is kept, unless forced" {
	data_file 0x7a300 Fox '{"name": "LEAP", "code": 448}' >fox.json
	import fox.json -o out --source fox
	import fox.json -o out --source fox
	echo '# my own note' >>out/fox.yaml
	run -2 import fox.json -o out --source fox
	has '--force replaces it'
	grep 'my own note' out/fox.yaml
}

@test "import: a failed write leaves the old file whole, and the next run completes" {
	mapfile -t events < <(seq -f '{"code": %.0f}' 256 400)
	data_file 0x7a300 Fox "${events[@]}" >fox.json
	mkdir out && echo 'format: 1' >out/fox.yaml
	run bash -c 'ulimit -f 1 && exec cpudb import --db db fox.json -o out --source fox --force'
	((status != 0))
	[[ $(<out/fox.yaml) == 'format: 1' ]]
	import fox.json -o out --source fox --force
	[[ $(ls -A out) == fox.yaml ]]
	known events fox | grep EVENT_0X0190
}

@test "import: bad input is refused with its place, and nothing is written" {
	data_file 0x7a300 Fox '{"name": "LEAP", "code": "far"}' >fox.json
	run -2 import fox.json -o out
	has "fox.json:2:26: error: 'code' must be"
	echo '{"events": [' >fox.json
	run -2 import fox.json -o out
	has '[syntax]'
	echo '[]' >fox.json
	run -2 import fox.json -o out
	has "none of Arm's files"
	run -2 import absent.json -o out
	has 'cannot read absent.json'
	run -2 import db -o out
	mv "$PMU"/acme/{bee,b.e} && sed -i s,/bee,/b.e, "$MAPFILE_CSV"
	run -1 import linux -o out
	has "'acme/b.e' may hold only"
	has 'nothing was written'
	[[ ! -e out ]]
}

@test "import: every published file imports, and leaves nothing to import" {
	need_shared
	local file count=0
	for file in "$SHARED"/pmu-sources/{arm-data,arm-data/pmu,arm-telemetry}/*.json; do
		[[ $file != *schema.json ]] || continue
		cpudb import "$file" >overlay.yaml
		run -0 cpudb import "$file" --overlay overlay.yaml
		has 'new cores: 0, events: 0, metrics: 0'
		count=$((count + 1))
	done
	((count >= 57))
}

@test "import: every published file gives an empty database all of its events" {
	need_shared
	local file
	mkdir empty && echo '{format: 1, version: "0"}' >empty/database.yaml
	for file in "$SHARED"/pmu-sources/{arm-data/pmu,arm-telemetry}/*.json; do
		[[ $file != *schema.json && $file != *common_armv* ]] || continue
		cpudb import --db empty "$file" >overlay.yaml
		diff <(jq '[.events[].code | values | tostring | ascii_downcase] | unique | length' "$file") \
			<(cpudb events --db empty --overlay overlay.yaml --format json \
				"$(jq -r '.cpu // .product_configuration.product_name' "$file")" | jq length)
	done
}
