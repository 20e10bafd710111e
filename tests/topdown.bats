#!/usr/bin/env bats
# The counts here are synthetic. Those of rows() give Neoverse V2 these shares, by Arm's formulas:
#   frontend 21 - 1, backend 33 - 3, retiring 46 * 40/46, bad speculation 46 * 6/46 + 4
# shellcheck disable=SC2154
load helpers
load sysroot

V2_SHARES='30 10 20 40' # in the order of the names: backend, bad speculation, frontend, retiring

# rows FORMAT: prints each count through printf, with its code (%1) or name (%2) and count (%3).
rows() {
	local code name count line
	while read -r code name count; do
		line=${1//%1/$code}
		line=${line//%2/$name}
		printf '%b\n' "${line//%3/$count}"
	done <<-EOF
		11 CPU_CYCLES 1000000
		10 BR_MIS_PRED 10000
		3a OP_RETIRED 4000000
		3b OP_SPEC 4600000
		3d STALL_SLOT_BACKEND 2640000
		3e STALL_SLOT_FRONTEND 1680000
		3f STALL_SLOT 4320000
	EOF
}

# shares CPU [OPTION...]: the values for the output on standard input.
shares() {
	cpudb topdown "$@" --from - --format json |
		jq -r '[.cores[].metrics[].value | if . then (. * 1000 | round) / 1000 else "unknown" end] | join(" ")'
}

# gives SHARES CPU [OPTION...]
gives() {
	local got
	got=$(shares "${@:2}")
	[[ $got == "$1" ]] || {
		echo "got '$got', not '$1'" >&2
		return 1
	}
}

@test "topdown: the command has raw codes in one group" {
	run -0 --separate-stderr cpudb topdown neoverse-v2
	[[ $output == "perf stat -o perf-stat.txt -e '{r11,r10,r3a,r3b,r3d,r3e,r3f}' --" ]]
}

@test "topdown: groups fit the counters, and keep each metric's events together" {
	for counters in 2 4 6; do
		cpudb topdown neoverse-v3 -M all --counters "$counters" --format json >plan.json
		jq -e --argjson n "$counters" \
			'[.cores[0].groups[] | map(select(.event != "r11")) | length] | max == $n' plan.json
	done
	jq -e '[.cores[0].groups[] | map(.name) |
		select(["OP_RETIRED", "OP_SPEC", "STALL_SLOT", "CPU_CYCLES"] - . == [])] != []' plan.json
}

@test "topdown: every core's command gives all of its metrics a value" {
	local cpu tested=0
	for cpu in neoverse-n1 neoverse-n2 neoverse-v3 c1-pro c1-ultra ampereone ampereonex 0x480fd010; do
		cpudb topdown "$cpu" -M all 2>/dev/null | cut -d"'" -f2 | tr -d '{}' | tr , '\n' |
			awk '{ print 1000 + NR * NR "," ($1 == "duration_time" ? "ns" : "") "," $1 ",1,100.00" }' >stat
		run -0 --separate-stderr cpudb topdown "$cpu" -M all --from stat
		lacks unknown
		tested=$((tested + ${#lines[@]}))
	done
	((tested > 400))
}

@test "topdown: the breakdown has percentages and bars" {
	rows '%3 r%1' >stat
	run -0 cpudb topdown neoverse-v2 --from stat
	[[ ${lines[0]} == Neoverse?V2 ]]
	[[ ${lines[2]} =~ ^backend_bound\ +30.0%\ +of\ slots\ +#{12}$ ]]
	[[ ${lines[5]} =~ ^retiring\ +40.0%\ +of\ slots\ +#{16}$ ]]
}

@test "topdown: events are names in any case, raw codes or PMU terms" {
	for event in %2 r%1 r00%1 r0x%1 r%1:u armv8_pmuv3_0/%2/ armv8_pmuv3_0/event=0x%1/u cpu/r%1/ \
		pmu/config=0x%1/ 'r%1 [armv8_pmuv3_0]'; do
		rows "  %3      $event    #  1.00 GHz  (57.14%)" | gives "$V2_SHARES" neoverse-v2
		rows "%3,,$event,1000,100.00,," | tr '[:upper:]' '[:lower:]' | gives "$V2_SHARES" neoverse-v2
	done
	rows '%3 %2' | sed s/CPU_CYCLES/cycles/ | gives "$V2_SHARES" neoverse-v2
}

@test "topdown: -x takes any separator" {
	for s in ',' ';' '\t' ' ' '|' : / - . _ '::' ', ' '§'; do
		rows "%3$s${s}r%1:u${s}1000${s}100.00$s$s" | gives "$V2_SHARES" neoverse-v2
		rows "  1.000200000${s}CPU0$s%3$s${s}cpu/event=0x%1/${s}1000${s}100.00$s$s" |
			gives "$V2_SHARES" neoverse-v2
	done
}

@test "topdown: thousands are set apart in any locale's way" {
	for mark in ',' . "'" ' ' $'\xe2\x80\xaf' $'\xc2\xa0' $'\xe2\x80\x99'; do
		rows '     %3      r%1' | sed -E ":a; s/([0-9])([0-9]{3})([^0-9])/\1$mark\2\3/; ta" |
			gives "$V2_SHARES" neoverse-v2
	done
	rows '%3 r%1' | sed 's/^1000000/10,00,000/' | gives "$V2_SHARES" neoverse-v2
}

@test "topdown: -x output that a spreadsheet saved" {
	rows '"%3","","r%1","1000","100.00"' | gives "$V2_SHARES" neoverse-v2
	rows '"%3",,r%1,1000,100.00' | sed -E 's/000"/,000"/' | gives "$V2_SHARES" neoverse-v2
	rows '%3;;r%1' | sed 's/^1000000/&.000/' | gives "$V2_SHARES" neoverse-v2
	rows '%3,,r%1' | sed 's/^4600000/4.6E+06/' | gives '30 unknown 20 unknown' neoverse-v2
}

@test "topdown: JSON lines, as perf writes them or after jq" {
	rows '{"counter-value" : "%3.000000", "unit" : "", "event" : "cpu/r%1/", "pcnt-running" : 100.00}' >stat
	gives "$V2_SHARES" neoverse-v2 <stat
	jq -S . stat | gives "$V2_SHARES" neoverse-v2
	sed -E 's/([0-9])\.([0-9])/\1,\2/g' stat | gives "$V2_SHARES" neoverse-v2
}

@test "topdown: a real perf's output, in each of its forms" {
	need_command perf
	local events=page-faults/name=INST_RETIRED/,page-faults/name=CPU_CYCLES/ options
	perf stat -e "$events" true 2>/dev/null || skip 'perf may not count here'
	for options in '' '-x,' '-x;' -j '-r 2' '-r 2 -x,' '-I 10' '-I 10 -x|' '-I 10 -j' '-I 10 --summary'; do
		# shellcheck disable=SC2086
		perf stat -o stat $options -e "$events" sleep 0.03
		gives 1 neoverse-v2 -M ipc <stat
	done
}

@test "topdown: a byte-order mark, CRLF and the program's own output do no harm" {
	{
		printf '\xef\xbb\xbf'
		rows '%3,,r%1\r'
		printf '\r\ncompiled 12 files\r\n# 5 r11\r\n0.5 seconds time elapsed'
	} | gives "$V2_SHARES" neoverse-v2
}

# The second of two slices has four times the cycles, and no more of anything else.
two_slices() {
	rows "$1"
	rows "$2" | sed -E 's/\b1000000\b/4000000/'
}

@test "topdown: intervals and CPUs are added up before the formulas are applied" {
	local sum one two
	sum=$(rows '%3 r%1' | sed 's/^1000000/2500000/' | shares neoverse-v2)
	[[ $sum == '12 11.826 8 68.174' ]]
	while IFS='|' read -r one two; do
		two_slices "$one" "$two" | gives "$sum" neoverse-v2
	done <<-'EOF'
		     1.000100000   %3   r%1|     2.000200000   %3   r%1
		CPU0   %3   r%1|CPU1   %3   r%1
		1.000100000,S0-D0-C0,1,%3,,r%1,5,100.00|1.000100000,S0-D0-C1,2,%3,,r%1,5,100.00
		 Web Content-12   %3   r%1|  make-13   %3   r%1
		{"interval" : 1.0, "cpu" : "0", "counter-value" : "%3", "event" : "r%1"}|{"interval" : 1.0, "cpu" : "1", "counter-value" : "%3", "event" : "r%1"}
	EOF
	{
		two_slices '1.000100000,%3,,r%1' '2.000200000,%3,,r%1'
		rows 'summary,%3,,r%1'
	} | gives "$sum" neoverse-v2
}

@test "topdown: --by gives each interval or CPU" {
	two_slices 'CPU10 %3 r%1' 'CPU2 %3 r%1' >stat
	run -0 cpudb topdown neoverse-v2 --from stat --by cpu
	[[ ${lines[2]} =~ ^CPU2\ +7.5% && ${lines[3]} =~ ^CPU10\ +30.0% ]]
	two_slices '1.000100000 %3 r%1' '2.000200000 %3 r%1' >stat
	cpudb topdown neoverse-v2 --from stat --by interval --format json |
		jq -e '.cores[0].parts | map([.time, (.values.frontend_bound | round)]) ==
			[["1.000100000", 20], ["2.000200000", 5]]'
}

@test "topdown: a missing count gives unknown, never zero" {
	rows '%3 r%1' | sed 's/^4600000/<not counted>/' >stat
	gives '30 unknown 20 unknown' neoverse-v2 <stat
	run -0 cpudb topdown neoverse-v2 --from stat
	[[ ${lines[5]} =~ ^retiring\ +unknown.*no\ count\ of\ OP_SPEC$ ]]
	rows '%3,,r%1,0,100.00' | sed 's/^2640000/<not supported>/' | gives 'unknown 10 20 40' neoverse-v2
	rows '%3 r%1' | grep -v r3e | gives '30 10 unknown 40' neoverse-v2
	rows '0 r%1' | gives 'unknown unknown unknown unknown' neoverse-v2
}

@test "topdown: a CPU that lacks one count adds nothing to the metrics that need it" {
	{
		rows 'CPU0 %3 r%1'
		rows 'CPU1 %3 r%1' | sed 's/2640000/<not counted>/'
		rows 'CPU2 <not counted> r%1'
	} >stat
	gives "$V2_SHARES" neoverse-v2 <stat
	run -0 cpudb topdown neoverse-v2 --from stat
	[[ ${lines[2]} == *'(from 1 of 2 rows)' ]]
}

@test "topdown: an event in two groups is not added to itself" {
	run -0 --separate-stderr cpudb topdown neoverse-v2 -M frontend_bound,backend_bound --counters 2
	has '{r11,r10,r3e},{r11,r10,r3d}'
	printf '%s\n' '100 r11' '1 r10' '168 r3e' '200 r11' '2 r10' '528 r3d' |
		gives '20 30' neoverse-v2 -M frontend_bound,backend_bound --counters 2
	(rows '%3 r%1' && echo '1000000 cycles') | gives "$V2_SHARES" neoverse-v2
}

@test "topdown: other PMUs and other privilege levels are kept apart" {
	(rows '%3 r%1' && printf '%s\n' '7 arm_dsu_0/event=0x11/' '9 cycles:k') | gives "$V2_SHARES" neoverse-v2
	rows '%3 r%1:u' | sed 's/r3d:u/r3d:k/' | gives 'unknown 10 20 40' neoverse-v2
	(rows '1 armv9_cortex_a520/r%1/' && rows '%3 armv9_neoverse_v2/r%1/') | gives "$V2_SHARES" neoverse-v2
	(rows '1 armv8_pmuv3_0/r%1/' && rows '%3 armv8_pmuv3_1/r%1/') >stat
	run -2 cpudb topdown neoverse-v2 --from stat
	has 'several PMUs (armv8_pmuv3_0, armv8_pmuv3_1)'
	gives "$V2_SHARES" neoverse-v2 --pmu armv8_pmuv3_1 <stat
}

@test "topdown: Neoverse N2 is corrected before r0p3 only" {
	rows '%3 r%1' | sed 's/^1680000/2050000/' >stat
	gives 20 0x410fd492 -M frontend_bound <stat
	gives 20 neoverse-n2 --revision r0p0 -M frontend_bound <stat
	gives 40 0x410fd493 -M frontend_bound <stat
	gives 40 0x411fd490 -M frontend_bound <stat
	run -0 cpudb topdown neoverse-n2 --from stat
	has 'r0p3 or later'
}

@test "topdown: scales apply, and the wall-clock time is not multiplied by the CPUs" {
	cat >acme.yaml <<-'EOF'
		cpus: [{name: Acme-One, implementer: arm, part: 0xe01, pmu: {events: acme}}]
		event_sets:
		  - name: acme
		    architectural: [INST_RETIRED]
		    metrics: [{name: rate, formula: INST_RETIRED / duration_time, scale: 10}]
	EOF
	printf '%s\n' 'CPU0,30,,r8' 'CPU1,50,,r8' 'CPU0,2000000000,ns,duration_time' \
		'CPU1,<not counted>,ns,duration_time' | gives 400 acme-one --overlay acme.yaml -M rate
}

@test "topdown: a core without published formulas gets none" {
	run -1 cpudb topdown neoverse-n1
	has 'no published level 1 topdown formulas'
	has Cycle_Accounting
	run -1 cpudb topdown cortex-a53
	has 'no published metrics'
	run -1 cpudb topdown neoverse-v2 -M MKPI
	has "did you mean 'MPKI'?"
}

@test "topdown: with no CPU, each of the machine's PMUs gets its core's events" {
	add_cpus mixed 0 1 0x410fd492
	add_cpus mixed 2 3 0x410fd4f0
	add_cpus mixed 4 4 0x410fd034
	add_core_pmu mixed armv8_pmuv3_0 8 2-3
	add_core_pmu mixed armv8_pmuv3_1 9 0-1
	add_core_pmu mixed armv8_pmuv3_2 10 4
	run -0 cpudb topdown --sysroot mixed
	has "'{armv8_pmuv3_1/event=0x11/,"
	has ',{armv8_pmuv3_0/event=0x11/,'
	has 'Cortex-A53 has no published metrics'
	{
		rows '%3 armv8_pmuv3_0/event=0x%1/'
		rows '%3 armv8_pmuv3_1/event=0x%1/' | sed 's/^1680000/2550000/'
	} | gives '30 20' --sysroot mixed -M frontend_bound
	make_server
	run -0 cpudb topdown --sysroot server -M ipc
	has "'{r11,r8}'"
}

@test "topdown: machines that it cannot serve get a plain answer" {
	write_line x86/sys/devices/system/cpu/online 0-1
	run -2 cpudb topdown --sysroot x86
	has 'not an AArch64 machine'
	add_cpus guest 0 1 0x410fd4f0
	run -1 cpudb topdown --sysroot guest
	has 'no core PMU'
	add_cpus guest 2 3 0x410fd8e0
	add_core_pmu guest armv8_pmuv3 8 0-3
	run -1 cpudb topdown --sysroot guest
	has 'several kinds of core'
}

@test "topdown: input that is not perf stat's is refused" {
	echo hello >stat
	run -2 cpudb topdown neoverse-v2 --from stat
	has 'stat has none of the events'
	rows '%3 r%1' | iconv -t UTF-16 >stat
	run -2 cpudb topdown neoverse-v2 --from stat
	has 'stat:1: a NUL byte'
	run -2 cpudb topdown neoverse-v2 --from .
	has 'Is a directory'
	run -2 cpudb topdown neoverse-v2 --pmu "a'b"
	has 'not the name of a PMU'
}

@test "topdown: endless input past a limit is refused, and a long recording is streamed" {
	need_plain_build
	ulimit -v 262144
	run -2 cpudb topdown neoverse-v2 --from <(tr '\0' 1 </dev/zero)
	has 'a line of more than 1048576 bytes'
	run -2 cpudb topdown neoverse-v2 --from <(yes '1,,r11')
	has 'more than 500000 counts in one interval'
	run -2 cpudb topdown neoverse-v2 --from <(seq -f 'task-%.0f,1,,r11' inf)
	has 'more than 100000 different'
	run -2 cpudb topdown neoverse-v2 --by interval --from <(seq -f '%.0f.000000000,1,,r11' inf)
	has 'more than 250000 results'
	run -0 cpudb topdown neoverse-v2 --from <(seq -f '%.0f.000000000,1,,r11' 600000)
	has 'no count of'
}
