#!/usr/bin/env bats
# Damaged recordings, wrong inputs, and inputs past a limit.
# shellcheck disable=SC2030,SC2031,SC2154
load decoder

# Offsets in the file header.
ATTR_SIZE=16 ATTRS=24 ATTRS_SIZE=32 DATA=40 DATA_SIZE=48

# survives TRACE PCS [LOSSES]
survives() {
	binary "$1" >trace.spe
	run -0 --separate-stderr rows pc --raw --core neoverse-n1 trace.spe
	[[ ${lines[*]} == "$2" && $stderr == "${3:+armspe: losses: $3}" ]]
}

@test "damage costs the record that it is in, and invents none" {
	local a b c

	a=$(record 0x1000) b=$(record 0x2000) c=$(record 0x3000)
	survives "$a $b $c" "0x1000 0x2000 0x3000"
	survives "$a ffff $b $c" "0x1000 0x2000 0x3000" "2 bad bytes"
	survives "$a $(record 0x2000 "$LOAD ff $RETIRED $END") $c" "0x1000 0x3000" "1 bad byte, 1 partial record"
	survives "$a $(record 0x2000 "$LOAD $RETIRED") $c" "0x1000 0x3000" "1 partial record"
	survives "$a $(record 0x2000 4b00 "$RETIRED $END") $c" "0x1000 0x3000" "1 partial record"
	survives "$RETIRED $END $b $c" "0x2000 0x3000" "1 partial record"
	survives "$a $b $(record 0x3000 "$LOAD")" "0x1000 0x2000" "1 partial record"
	survives "" ""
}

@test "a record that was cut inside a packet does not swallow the next" {
	local time a b c

	time=71$(le 8 0x1823cf40088)
	a=$(record 0x8000000000001000 "$LOAD $RETIRED $time") c=${a/0010/0030}
	b=${a/0010/2001}
	survives "${a::-8} $b $c" "0x120 0x3000" "1 partial record"
	survives "$a b0 001000000000 $b $c" "0x1000 0x120 0x3000" "1 partial record"
}

@test "a payload that has lost its header does not pass for the end of a record" {
	local time

	time=71$(le 8 0x1823cf40088)
	survives "$(record 0x1000 "$RETIRED 0001 $time") $(record 0x2000 "$RETIRED $STORE $time")" \
		0x2000 "1 partial record"
}

@test "halves of records on either side of lost trace are not joined" {
	{
		empty_capture
		auxtrace 0 0 "$(record 0x1000) $(record 0x2000 "$LOAD")"
		auxtrace 0 4096 "$RETIRED $END $(record 0x3000)"
	} >perf.data
	[[ $(rows pc | xargs) == "0x1000 0x3000" ]]
	info_is .losses.partial_records 2
}

@test "real damaged traces give their whole records" {
	local traces=$SHARED/captures/real-spe

	need_shared
	info_is '[.records, .losses.bad_bytes, .losses.partial_records]' '[27,2,2]' --raw "$traces/hiperf-1624.spe"
	info_is '[.records, .losses.bad_bytes, .losses.partial_records]' '[0,6,2]' --raw "$traces/hiperf-112.spe"
	info_is '[.records, .losses.partial_records]' '[0,2]' --raw "$traces/altra-issue123.spe"
}

@test "buffers that the kernel flagged are counted, on standard error and in info" {
	local flags

	{
		empty_capture
		for flags in 1 1 9 4; do
			perf_record 11 0 "$(le 8 0 0 $flags 0 1 0 0)"
		done
		perf_record 2 0 "$(le 8 0 12 0 1 0 0)"
		auxtrace 0 0 "$(record 0x1000)"
	} >perf.data
	run -0 rows pc
	has "losses: 3 truncated buffers, 1 partial buffer, 1 colliding buffer, 12 lost perf records"
	info_is '[.losses[]]' '[0,0,3,1,1,12]'
}

@test "reading resumes at the next buffer after a damaged perf record" {
	{ empty_capture && auxtrace 0 0 "$(record 0x1000)" && binary 0300000000000000ff && auxtrace 0 16 "$(record 0x2000)"; } >perf.data
	run -0 --separate-stderr rows pc
	[[ ${lines[*]} == "0x1000 0x2000" && $stderr == *"perf.data: offset 0x"*": damaged"* ]]
}

@test "a file that is cut anywhere gives only true records, and says that it was cut" {
	local form size

	for form in file pipe; do
		write-capture -o whole.data --form $form --records 300 --layout unpadded
		rows time,pc,va whole.data | sort >whole
		for size in 5001 7777 12345 $(($(stat -c %s whole.data) - 9)); do
			head -c $size whole.data >perf.data
			run -0 --separate-stderr rows time,pc,va
			[[ $stderr == *"perf.data: truncated"* && -n $output ]]
			[[ -z $(sort <<<"$output" | comm -23 - whole) ]]
		done
	done
}

@test "damaged compression loses names but no trace" {
	{ empty_capture && perf_record 81 0 "$(le 8 1 2)" && auxtrace 0 0 "$(record 0x1000)"; } >perf.data
	run -0 --separate-stderr rows pc
	[[ $output == 0x1000 && $stderr == *"the compressed records are damaged"* ]]
}

@test "metadata with no CPUs, too few blocks or no CPUID leaves the cores unknown" {
	local words

	for words in '2 4 8 0' '2 4 8 3 0 0' '2 99 8 1' '8 0' ''; do
		{
			binary "$(text 8 PERFILE2)$(le 8 16)"
			# shellcheck disable=SC2086
			perf_record 70 0 "$(le 8 4 $words)"
			auxtrace 0 0 "$(record 0x1000)"
		} >perf.data
		run -0 info_is '[.records, .cpus[0].core]' '[1,"Unknown"]'
		has "--core NAME"
	done
}

@test "what is not a recording is named for what it is" {
	run -2 armspe info
	has "perf.data: No such file or directory"
	: >perf.data
	run -2 armspe info
	has "perf.data: empty"
	binary "$(record 0x1000)" >perf.data
	run -2 armspe info
	has "needs --raw"
	echo 2ELIFREP >perf.data
	run -2 armspe info
	has "big-endian"
	write-capture -o perf.data --records 10
	run -2 armspe info --raw
	has "leave out --raw"
	truncate -s 50 perf.data
	run -2 armspe info
	has "ends inside its header"
}

@test "a run of like bytes takes no longer than other damage" {
	local byte

	for byte in 103 144 230 236 260; do
		head -c 300000 /dev/zero | tr '\0' "\\$byte"
	done >trace.spe
	(ulimit -t 5 && info_is .records 0 --raw trace.spe)
}

# refused MESSAGE: at once and in little memory, from a file and from a pipe.
refused() {
	local input

	for input in 'armspe info --threads 1 perf.data' 'cat perf.data | armspe info --threads 1 -'; do
		run -2 bash -c "ulimit -v 262144 -t 1; $input"
		has "$1"
		has ": offset 0"
	done
}

# with_field OFFSET NUMBER: good.data, with that in its header, as perf.data.
with_field() {
	cp good.data perf.data
	poke perf.data "$1" "$(le 8 "$2")"
}

@test "counts in a file's header that are past a limit are refused" {
	need_plain_build
	write-capture -o good.data --records 10
	with_field $ATTR_SIZE $((1 << 40))
	refused "bytes for an event; the limit is 4096"
	with_field $ATTR_SIZE 0
	refused "too few"
	with_field $ATTRS_SIZE $((1 << 50))
	refused "events; the limit is 65536"
	with_field $ATTRS -1
	refused "outside the file"
	with_field $DATA -1
	refused "outside the file"
	with_field $(($(peek good.data $ATTRS) + $(peek good.data $ATTR_SIZE) - 8)) $((1 << 60))
	refused "sample ids; the limit is 4194304"
	with_field $(($(peek good.data $DATA) + $(peek good.data $DATA_SIZE) + 8)) $((65 << 20))
	truncate -s 70M perf.data
	refused "bytes; the limit is 67108864"
}

@test "counts in records that are past a limit are refused" {
	need_plain_build
	{ empty_capture && perf_record 70 0 "$(le 8 4 2 4 8 $((1 << 40)))"; } >perf.data
	refused "CPUs; the limit is 8192"
	{ empty_capture && perf_record 70 0 "$(le 8 4 2 4 8 1 0 $((1 << 30)) 0)"; } >perf.data
	refused "CPU 1073741824; the limit is 8192"
	{ empty_capture && auxtrace $((1 << 30)) 0 01; } >perf.data
	refused "CPU 1073741824; the limit is 8192"
	{ empty_capture && perf_record 80 0 "$(le 8 14)$(le 4 1 0)$(le 8 0 0)$(le 4 16)$(text 16 0-2000000000)"; } >perf.data
	refused "the limit is 8192"
}

@test "a buffer's size is not trusted with memory" {
	need_plain_build
	{ empty_capture && auxtrace_header 0 0 $((1 << 62)) && binary "$(record 0x1000)"; } >perf.data
	run -0 bash -c "ulimit -v 262144 -t 1; cat perf.data | armspe records --fields pc -"
	has 0x1000
	has truncated
}
