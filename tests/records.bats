#!/usr/bin/env bats
# `armspe records`: fields, formats, filters, order, and where the output goes.
# shellcheck disable=SC2154
load decoder

@test "each layout decodes to what was written, in file order, alike on any number of threads" {
	local layout

	for layout in padded unpadded irregular; do
		write-capture -o perf.data --expected expected.csv --layout $layout --exotic \
			--records 12000 --cpus 2 --buffer-size 300000
		rows "$KNOWN_FIELDS" --threads 1 >one
		written_rows | cmp - one
		rows "$KNOWN_FIELDS" --threads 7 | cmp - one
	done
}

@test "what a record lacks is empty in CSV, null in JSON and a dash in text" {
	binary "$(record 0x8000000000001000 4a01 4242 980000 "$END")" >trace.spe
	local fields=cpu,time,pc,op,va,total_lat,issue_lat,data_src,events

	[[ $(rows $fields --raw trace.spe) == ",,0x1000,branch,,0,,,RETIRED NOT-TAKEN" ]]
	run -0 --separate-stderr armspe records --raw trace.spe --fields $fields --format jsonl
	[[ $output == '{"cpu":null,"time":null,"pc":"0x1000","op":"branch","va":null,"total_lat":0,"issue_lat":null,"data_src":null,"events":"RETIRED NOT-TAKEN"}' ]]
	armspe records --raw trace.spe --fields cpu,pc,op,total_lat >text
	diff - text <<<" cpu                 pc op     total_lat"$'\n'"   -             0x1000 branch         0"
}

@test "every field of a full record" {
	binary "$(record 0xa0ff800008001000 6407000000 6508000000 4916 52 1e30 990200 980900 9a0100 \
		9c0300 "b2$(le 8 0x2b00aaaa00000040)" "b3$(le 8 0xcb00000080000040)" \
		"b1$(le 8 0x8000000000002000)" "b4$(le 8 0x8000000000003000)" 4309 "71$(le 8 77)")" >trace.spe
	armspe records --raw trace.spe --core neoverse-n1 --fields all --format jsonl >all.json
	jq -r 'to_entries[] | select(.value) | "\(.key) \(.value)"' all.json >actual
	diff - actual <<-EOF
		core Neoverse N1
		tid 8
		time 77
		pc 0xffff800008001000
		el 1
		op load
		op_detail LD AT AR
		events RETIRED L1D-ACCESS L1D-REFILL TLB-ACCESS LATE-PREFETCH IMPDEF:13
		event_bits 0x301e
		va 0xaaaa00000040
		va_tag 0x2b
		pa 0x80000040
		target 0x2000
		previous_target 0x3000
		total_lat 9
		issue_lat 2
		xlat_lat 1
		alt_issue_lat 3
		context 8
		source 9
		source_name PEER_CORE
		level L2 hit
		snoop peer
		data_src 0x848a080442
	EOF
}

@test "kernel addresses get their top byte back, and a low address at EL2 gets none" {
	binary "$(record 0xc000000040001000 "$LOAD $RETIRED" "b2$(le 8 0x00ff403ef1d79e50)" "$END")" \
		"$(record 0x20ff800000001000 "$LOAD $RETIRED" "b2$(le 8 0x7bf0000000000008)" "$END")" >trace.spe
	[[ $(rows pc,el,va --raw trace.spe | xargs) == \
		"0x40001000,2,0xffff403ef1d79e50 0xffff800000001000,1,0xfff0000000000008" ]]
}

@test "an unknown index keeps its record, and gets one note" {
	local odd="9e0100 22b10100000000000000 $LOAD $RETIRED 980500 $END"

	binary "$(record 0x1000 "$odd")" "$(record 0x2000 "$odd")" >trace.spe
	run -0 --separate-stderr rows pc,total_lat --raw trace.spe --core neoverse-n1
	[[ ${lines[*]} == "0x1000,5 0x2000,5" && ${#stderr_lines[@]} == 2 ]]
	[[ $stderr == *"address index 17 is unknown"*"counter index 6 is unknown"* ]]
}

@test "a name stays text in every format" {
	{
		empty_capture
		perf_record 3 0 "$(le 4 7 7)$(text 16 $'=a,"b\e\xc2\x9b\n\xc3')$(le 8 0 1 0 0)"
		auxtrace 0 0 "$(record 0x1000 6407000000 "$LOAD $RETIRED $END")"
	} >perf.data
	[[ $(rows comm) == $'"\'=a,""b\e\xc2\x9b\n\xef\xbf\xbd"' ]]
	[[ $(armspe records --fields comm --format jsonl | jq -a .comm) == '"=a,\"b\u001b\u009b\n\ufffd"' ]]
	[[ $(armspe records --fields comm | tail -n +2) == $'=a,"b???\xef\xbf\xbd' ]]
}

# selects CONDITION OPTION...: the options keep the rows of all.csv that awk does, and there are some.
selects() {
	rows cpu,pid,tid,time,op,total_lat,events "${@:2}" >actual
	[[ -s actual ]]
	awk -F, "$1" all.csv | diff - actual
}

# shellcheck disable=SC2016
@test "filters select what their names say, and combine" {
	local pid

	write-capture -o perf.data --records 2000 --processes 2
	rows cpu,pid,tid,time,op,total_lat,events >all.csv
	pid=$(tail -n 1 all.csv | cut -d, -f2)
	selects '$1 != 2' --cpu 0-1,3
	selects "\$2 == $pid" --pid "$pid"
	selects "\$3 == $pid" --tid "$pid" --tid 99999
	selects '$5 == "store" || $5 == "branch"' --op 'Store, branch'
	selects '$6 >= 100' --min-latency 100
	selects '$5 == "branch" && /MISPRED/' --event branch-misses:pp
	selects '/TLB-REFILL|LLC-REFILL/' --event tlb-refill,llc-misses
	selects '$1 == 1 && $5 == "load" && /L1D-REFILL/' --cpu 1 --op load --event l1d_cache_refill
	run -0 rows pc --min-latency 70000
	[[ $output == "armspe: no record passed the filters" ]]
}

@test "a time filter loses nothing where timestamps go backwards" {
	local start stop

	write-capture -o perf.data --records 4000 --backwards
	rows cpu,pid,tid,time,op,total_lat,events >all.csv
	run -1 sort -C -t, -k1,1n -k4,4n <(grep ^0, all.csv)
	start=$(cut -d, -f4 all.csv | sort -n | sed -n 1000p)
	stop=$(cut -d, -f4 all.csv | sort -n | sed -n 2000p)
	selects "\$4 >= $start && \$4 <= $stop" --time "$start,$stop"
	selects "\$4 >= $start && \$4 <= $stop" --time "${start::-9}.${start: -9},${stop::-6}.${stop: -6}ms"
	selects "\$4 <= $stop" --time ",$stop"
}

@test "time order is a stable sort, in memory and through a temporary file" {
	local records

	for records in 3000 140000; do
		write-capture -o perf.data --records $records --backwards
		rows time,cpu,pc | LC_ALL=C sort -s -t, -k1,1 >sorted
		rows time,cpu,pc --order time --threads 3 | cmp - sorted
	done
	TMPDIR=/nonexistent run -2 rows time --order time
	has "cannot write a temporary file in /nonexistent"
}

@test "a mistyped word gets the nearest, and a bad value an example" {
	local option value message

	write-capture -o perf.data --records 10
	while read -r option value message; do
		run -2 armspe records "$option" "$value"
		has "$message"
		[[ ${#lines[@]} == 1 ]]
	done <<-EOF
		--fields pc,total_lt 'total_lat'
		--op laod 'load'
		--event brnch-misses 'branch-misses'
		--core cortex-x44 'Cortex-X4'
		--data-source comon 'common'
		--format cvs 'csv'
		--cpu 3-1 4-7
		--time 5 START,STOP
		--time 2.0,1.0 stops before it starts
		--threads 0 1 to 64
	EOF
}

@test "a closed pipe ends it quietly, and a full disk with an error" {
	local command

	write-capture -o perf.data --records 30000
	for command in records dump; do
		run -0 bash -c "armspe $command | head -n 1"
		[[ ${#lines[@]} == 1 ]]
		run -0 bash -c "trap '' PIPE; armspe $command | head -n 1"
		[[ ${#lines[@]} == 1 ]]
	done
	for command in records dump info; do
		run -2 bash -c "armspe $command >/dev/full"
		has "cannot write the output: No space left on device"
	done
}

@test "a long run shows progress on a terminal, and only there" {
	local slowly="{ head -c 6000000 perf.data; sleep 1; tail -c +6000001 perf.data; }"

	need_command script
	write-capture -o perf.data --form pipe --records 120000 --buffer-size 65536
	SHELL=$BASH run -0 script -qec "$slowly | armspe info - >/dev/null" /dev/null
	[[ $output == *$'\rDecoding: '*$' MiB\r\e[K' ]]
	run -0 bash -c "$slowly | armspe info - >/dev/null"
	[[ -z $output ]]
}

@test "the synthetic reference captures decode as perf 7.1.5 decodes them" {
	local expected captures=$SHARED/captures/synthetic
	local options=(--op 'load,store' --order time --format csv)

	need_shared
	for expected in "$captures"/*.memory.csv; do
		armspe records "${options[@]}" --fields "$(head -n 1 "$expected")" \
			"${expected%.memory.csv}.perf.data" | cmp - "$expected"
	done
	expected=$captures/phone-three-clusters.memory.csv
	armspe records "${options[@]}" --fields "$(head -n 1 "$expected")" \
		--core 0-3=cortex-a520,4-6=cortex-a720,7=cortex-x4 "$captures/phone-old-perf.perf.data" |
		cmp - "$expected"
}

@test "real records decode as Arm's own parser decodes them" {
	local expected

	need_shared
	for expected in "$SHARED"/captures/real-spe/*.expected.csv; do
		rows pc,el,events,issue_lat,total_lat,target,time --raw "${expected%.expected.csv}.spe" >actual
		tail -n +2 "$expected" | tr -d '\r' | cut -d, -f3,4,7-10,15 | sed 's/,0$/,/' | diff - actual
	done
}

@test "a field alone has the values that it has among all, though other packets are then skipped" {
	write-capture -o alone.data --exotic --records 500 --kallsyms alone.kallsyms
	local list=(armspe records alone.data --kallsyms alone.kallsyms --format jsonl --fields)
	"${list[@]}" all >all.jsonl
	mapfile -t fields < <(head -1 all.jsonl | jq -r 'keys[]')
	((${#fields[@]} > 20))
	for field in "${fields[@]}"; do
		"${list[@]}" "$field" >alone.jsonl
		grep -oP "\"$field\":(\"[^\"]*\"|[^,}]*)" all.jsonl | sed 's/.*/{&}/' | cmp - alone.jsonl
	done
}
