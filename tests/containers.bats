#!/usr/bin/env bats
# The forms of perf.data, and the threads, names and maps in it.
# shellcheck disable=SC2154
load decoder

# Reads lines of write-capture's options: each such capture decodes from a file and from a pipe.
each_decodes() {
	local options form

	while read -ra options; do
		for form in file pipe; do
			echo "$form ${options[*]}"
			write-capture -o perf.data --expected expected.csv --records 1500 --form $form \
				"${options[@]}"
			decodes_as_written perf.data
			decodes_as_written - < <(cat perf.data)
		done
	done
}

@test "any attr size, and ordinary samples in between" {
	each_decodes <<-EOF
		--attr-size 96
		--attr-size 144 --metadata 2
		--attr-size 256 --samples
	EOF
}

@test "zstd, in both record types" {
	each_decodes <<-EOF
		--zstd 1 --threads-from switch
		--zstd 2 --threads-from switch --processes 4
	EOF
}

@test "threads come from context packets, else switch records, else the buffer" {
	each_decodes <<-EOF
		--threads-from both
		--threads-from switch
		--threads-from task-switch
		--threads-from buffer
	EOF
}

@test "records closed by END have all but a time" {
	each_decodes <<-EOF
		--no-timestamps --layout unpadded
		--no-timestamps --threads-from buffer
	EOF
	info_is .first_time null
}

@test "names and maps are those of the record's time, even when they come later in the file" {
	each_decodes <<-EOF
		--exec --processes 2
		--exec --late
		--exec --late --threads-from switch --zstd 2
	EOF
	[[ $(grep -c . <(cut -d, -f2,4 expected.csv | sort -u)) -gt 9 ]]
}

@test "a long pipe holds trace back for its names, and decodes while it is read" {
	write-capture -o perf.data --form pipe --expected expected.csv --records 80000 --exec --late \
		--threads-from switch --buffer-size 40000
	decodes_as_written - --threads 3 < <(cat perf.data)
}

@test "a record may span buffers, and buffers may be nearly all padding" {
	each_decodes <<-EOF
		--split --layout unpadded
		--split --layout irregular --buffer-size 512
		--buffer-padding 300000 --cpus 1
	EOF
	info_is '[.losses[]] | add' 0
}

@test "snapshots that overlap, and start inside a record, give each record once" {
	each_decodes <<-EOF
		--snapshot --layout unpadded
		--snapshot --buffer-size 4008
	EOF
	info_is '.repeated_bytes > 0' true
}

@test "unflagged snapshots overlap if their offsets go back, and like buffers otherwise do not" {
	local a b c

	a=$(record 0x1000 "$LOAD $RETIRED 71$(le 8 0x1823cf40088)" 0000)
	b=${a/0010/0020} c=${a/0010/0030}
	{ empty_capture && auxtrace 0 48 "$a $b" && auxtrace 0 72 "$b $c" && auxtrace 0 72 "$b $c"; } >perf.data
	[[ $(rows pc | xargs) == "0x1000 0x2000 0x3000" ]]
	{ empty_capture && auxtrace 0 0 "$a" && auxtrace 0 24 "$a" && auxtrace 0 4096 "$a"; } >perf.data
	[[ $(rows pc | xargs) == "0x1000 0x1000 0x1000" ]]
}

@test "a killed recording gives all that is whole, with one warning" {
	write-capture -o perf.data --expected expected.csv --records 1500 --killed
	run -0 decodes_as_written
	[[ ${#lines[@]} == 1 ]]
	has "perf did not finish this recording"
}

@test "a directory is read like a file" {
	mkdir -p perf.data/kcore_dir empty
	write-capture -o perf.data/data --expected expected.csv --records 500
	decodes_as_written perf.data/
	run -2 armspe info empty
	has "empty is a directory, and not a recording"
}

@test "unknown records and features are skipped and counted" {
	{
		empty_capture
		perf_record 99 0 "$(le 8 1 2)"
		perf_record 5000 0
		perf_record 80 0 "$(le 8 200 1)"
		auxtrace 0 0 "$(record 0x1000)"
	} >perf.data
	run -0 rows pc
	[[ $output == 0x1000 ]]
	info_is '.perf_records | [.["type 99"], .["type 127 or above"]]' '[1,1]'
}

@test "time is on perf's clock, with a short counter and a product past 64 bits" {
	local trace

	trace=$(record 0x1000 "$LOAD $RETIRED 71$(le 8 0x10)")
	{
		empty_capture
		perf_record 79 0 "$(le 8 30 $((3 << 30)) 5 0xfffffffffffff0 0xffffffffffffff 0x101)"
		auxtrace 0 0 "$trace"
	} >perf.data
	[[ $(rows time) == $((0x100000000000010 * 3 + 5)) ]]
}

@test "several files are one recording, and each names the other's threads" {
	{ empty_capture --cores cortex-x4 && auxtrace 1 0 "$(record 0x1000 6407000000 "$LOAD $RETIRED 71$(le 8 9000)")"; } >a.data
	{
		empty_capture --cores neoverse-n1
		perf_record 3 0 "$(le 4 7 7)$(text 8 seven)$(le 8 0 1 0 0)"
		auxtrace 0 0 "$(record 0x2000 6407000000 "$LOAD $RETIRED 71$(le 8 8000)")"
	} >b.data
	[[ $(rows pc,core,comm a.data b.data | xargs) == "0x1000,Cortex-X4,seven 0x2000,Neoverse N1,seven" ]]
	[[ $(rows pc --order time a.data - < <(cat b.data) | xargs) == "0x2000 0x1000" ]]
	info_is '[.records, .buffers, .cpus[].cpu]' '[2,2,0,1]' a.data b.data
}

@test "trace past 4 GiB in the file is found" {
	{ empty_capture && auxtrace_header 1 0 $((5 << 30)); } >perf.data
	truncate -s +5G perf.data
	auxtrace 0 $((55 << 30)) "$(record 0x1000)" >>perf.data
	[[ $(rows pc --cpu 0) == 0x1000 ]]
	info_is .trace_bytes $(((5 << 30) + 16)) --cpu 0
}

@test "info says what was recorded, and counts what is there" {
	write-capture -o perf.data --expected expected.csv --records 1000 --cpus 2 --nodes 2
	run -0 armspe info
	has "arm_spe_0//: period 1024, timestamps, physical addresses"
	[[ $output =~ Records\ +1000 && $output =~ 1\ +1\ +Neoverse\ N1\ +0x413fd0c1\ +common ]]
	info_is '[.ops.load, .ops.branch, .cpus[1].records]' \
		"[$(grep -c ,load, expected.csv),$(grep -c ,branch, expected.csv),$(grep -c ^1, expected.csv)]"
	info_is .last_time "$(cut -d, -f5 expected.csv | sort -n | tail -n 1)"
}

@test "without SPE data info works, and the other commands say how to record" {
	local command

	{ binary "$(text 8 PERFILE2)$(le 8 16)" && perf_record 9 0 "$(le 8 0)" && perf_record 70 0 "$(le 8 1)"; } >perf.data
	info_is '[.spe, .other_trace, .perf_records.SAMPLE]' '[false,"Intel PT",1]'
	for command in records dump; do
		run -2 armspe $command
		has "perf.data has no SPE data; it holds Intel PT trace and 1 ordinary sample"
		has "perf record -e arm_spe//"
	done
}

@test "real containers have the records that a plain walk finds" {
	local name counts file
	local filter='[.spe, (.perf_records | .COMM, .MMAP // 0, .MMAP2 // 0)]'

	need_shared
	while read -r name counts; do
		file=$SHARED/captures/real-containers/$name
		run -0 info_is "$filter" "[false,$counts]" "$file"
		[[ -z $output ]]
		info_is "$filter" "[false,$counts]" - < <(cat "$file")
	done <<-EOF
		sleep.data 2,0,4
		sleep.compressed.data 2,45,4
		sleep.compressed.pipe.data 2,45,4
		sleep.compressed2.data 2,0,4
		fibo.compressed2.pipe.data 23,165,814
		perf.data.piped.header_features_aligned-6.12 2,0,4
		perf.data.piped.intel_pt-4.14 3,56,10
		perf.data.ctx_switch_namespaces-4.14 3,21,10
		perf.data.armv7.perf_3.14-3.8 217,1639,0
	EOF
}
