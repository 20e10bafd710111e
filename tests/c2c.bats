#!/usr/bin/env bats
# armspe c2c on whole captures. tests/unit/analysis.c has the rules case by case.
# shellcheck disable=SC2016,SC2154
load helpers
load analyses

FALSE_LINE=0xaaaac0de0040
TRUE_LINE=0xaaaac0de0100
PLANTED="[.lines[:2][] | .address, .sharing] == [\"$FALSE_LINE\", \"false\", \"$TRUE_LINE\", \"true\"]"

@test "the planted lines come first, on every kind of core and recording" {
	local options
	while read -ra options; do
		write-capture -o c2c.data --records 8000 "${options[@]}"
		armspe c2c c2c.data --format json 2>/dev/null | holds "$PLANTED"
	done <<-EOF
		--cores neoverse-n1 --no-pa
		--cores ampereone
		--cores hip12 --nodes 2
		--cores 0x410fdff0
		--cores cortex-a520:4,cortex-a720:3,cortex-x4:1 --metadata 2
		--cpus 32 --records 30000 --threads-from switch
		--threads-from buffer
	EOF
}

@test "each offset has its CPUs, threads, code, loads and stores" {
	write-capture -o c2c.data --records 3000 --expected c2c.csv
	awk -F, '$9 ~ /^0xaaaac0de00[4-7]/ { n[$1 " " $3 " " $6 " " $8]++ }
		END { for (key in n) print key, n[key] }' c2c.csv >expected
	armspe c2c c2c.data --format json | jq -r '.lines[0].offsets[] | .offset as $offset |
		.code[] | select(.cpus | map(8 * .cpu) == [$offset]) | . as $code | .threads[] |
		"\($code.cpus[0].cpu) \(.tid) \($code.pc) " +
		if .stores > 0 then "store \(.stores)" else "load \(.loads)" end' >actual
	same_lines expected actual
	run -0 --separate-stderr armspe c2c c2c.data --format csv -n 1
	[[ ${#lines[@]} == 9 && ${lines[1]} == "1,$FALSE_LINE,1000,0x"*",false,0,"* ]]
	run -0 armspe c2c c2c.data
	has "#1  $FALSE_LINE in process 1000: false sharing"
}

@test "NUMA nodes are shown where they are known" {
	write-capture -o numa.data --nodes 2 --cores hip12
	armspe c2c numa.data --format json |
		holds '.lines[0] | .remote_hitm > 0 and .local_hitm > 0 and [.cpus[].node] == [0, 0, 1, 1]'
	run -0 armspe c2c numa.data
	has "Remote HITM"
	has "Nodes"
	write-capture -o flat.data
	run -0 armspe c2c flat.data
	lacks "Nodes"
}

@test "equal addresses in two processes are two lines, and a shared mapping is one" {
	local option
	for option in --no-pa --no-data-maps; do
		write-capture -o two.data --processes 2 --cpus 8 --records 20000 "$option"
		armspe c2c two.data --format json >two.json
		holds "[.lines[] | select(.address == \"$FALSE_LINE\") | .mappings | length] == [1, 1]" <two.json
		holds '[.lines[] | select(.mappings | length > 1)] | length == 1 and
			.[0].sharing == "true" and (.[0].mappings | map(.address) | unique | length) == 2' <two.json
	done
}

@test "a wider line takes in its neighbours" {
	write-capture -o c2c.data
	armspe c2c c2c.data --line-size 512 --format json |
		holds '.lines[0] | .address == "0xaaaac0de0000" and [.offsets[].offset] == [64, 72, 80, 88, 256]'
}

@test "variables are named" {
	build_work
	write-capture -o work.data --elf "$PWD/work"
	armspe c2c work.data --format json |
		holds '[.lines[:2][] | .data_sym, .sharing] == ["false_shared", "false", "true_shared", "true"]'
}

@test "a pipe gives what a file gives" {
	write-capture -o file.data
	armspe c2c file.data >expected
	write-capture -o - --form pipe | armspe c2c - | diff expected -
}

@test "the reference captures show false sharing first, and every analysis reads them" {
	need_shared
	local file command
	for file in "$SHARED"/captures/synthetic/*.perf.data; do
		local cores=()
		[[ $file != *old-perf* ]] || cores=(--core "0-3=cortex-a520,4-6=cortex-a720,7=cortex-x4")
		armspe c2c "$file" "${cores[@]}" --format json |
			holds ".lines[0] | .address == \"$FALSE_LINE\" and .sharing == \"false\""
		local listed=${file/old-perf/three-clusters}
		armspe mem "$file" "${cores[@]}" --format json | holds "[.totals | .records, .total_lat] == $(
			awk -F, 'NR > 1 { sum += $7 } END { print "[" NR - 1 "," sum "]" }' \
				"${listed%.perf.data}.memory.csv")"
		for command in report branches; do
			armspe "$command" "$file" "${cores[@]}" --format json | holds '.totals.records > 100'
		done
	done
}
