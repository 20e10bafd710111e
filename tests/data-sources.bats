#!/usr/bin/env bats
# Which core each CPU is, and what its data sources mean.
# shellcheck disable=SC2154
load decoder

PHONE=cortex-a520:2,cortex-a720:2,cortex-x4:1
PHONE_CORES='["Cortex-A520","Cortex-A520","Cortex-A720","Cortex-A720","Cortex-X4"]'

# gives CORE, with lines of "OPERATION SOURCE EVENTS DATA_SRC". A dash is no packet, or no value.
gives() {
	local operation source events

	cat >table
	while read -r operation source events _; do
		binary "$(record 0x1000 "$operation" "62$(le 4 "$events")" "${source/#-/}" "$END")"
	done <table >trace.spe
	rows data_src --raw trace.spe --core "$1" | sed 's/^$/-/' | diff <(cut -d' ' -f4 table) -
}

@test "the common encoding" {
	gives neoverse-v2 <<-EOF
		4900 4300 0x0 0x200100142
		4900 4308 0x0 0x400100442
		4900 4309 0x0 0x8400080442
		4900 430a 0x0 0x8600080842
		4900 430b 0x0 0x600200842
		4900 430c 0x0 0x8600080842
		4900 430d 0x71e 0xbe88080022
		4900 430e 0x33e 0x1a90101042
		4900 4309 0xa0001e 0x8488800442
		4900 4301 0x1e 0x288080182
	EOF
}

@test "one value means something else on each vendor's cores" {
	gives neoverse-n1 <<<"4900 4308 0 0x400100442"
	gives 0xc00fac40 <<-EOF
		4900 4308 0 0x200100142
		4900 4300 0 0x8400080442
		4900 4305 0 0xbe00080022
		4901 4301 0x16 0x288080144
	EOF
	gives hip12 <<-EOF
		4900 4308 0 0x1a00101042
		4900 4305 0 0x8600808042
		4900 4307 0 0xb600810002
		4900 4309 0 0x3a00082042
		4900 430d 0 0x1400120042
	EOF
}

@test "a store is never an L1 hit by its data source, nor is a record that has none" {
	gives neoverse-n1 <<-EOF
		4901 4300 0x16 0x1e88080024
		4900 - 0x11e 0x688080842
		4808 - 0x2 0x1e00080021
		4800 - 0x2 -
		4a12 - 0x2 -
	EOF
}

@test "atomic and exclusive accesses are locked, and acquire alone is not" {
	gives neoverse-n1 <<-EOF
		4906 4300 0 0x202100142
		490b 4300 0 0x1e02080024
		4912 4300 0 0x200100142
	EOF
}

@test "with no encoding, levels come from event bits" {
	gives 0x410fffe0 <<-EOF
		4900 4308 0x116 0x288080142
		4901 4300 0x116 0x688080844
		4900 - 0x71e 0x2688080882
		4900 - 0x40001e 0x1888080242
		4900 - 0x8001e 0x488080442
		4900 - 0x2 0x1e00080022
	EOF
}

@test "an unknown core keeps its raw values, and one line says what to add" {
	write-capture -o perf.data --records 200 --cores 0x410fffe0 --expected expected.csv
	run -0 decodes_as_written
	[[ ${#lines[@]} == 1 ]]
	has "Unknown (implementer 0x41, part 0xffe) has no known data-source encoding"
	has "cpudb new NAME --midr 0x410fffe0"
	run -0 rows source,source_name --op load --data-source common
	has "0,L1D"
	lacks armspe:
}

@test "version 2 metadata names each CPU, on every PMU, in both block sizes" {
	local words

	for words in 6 7; do
		write-capture -o perf.data --records 500 --metadata 2 --block-words $words --cores $PHONE \
			--expected expected.csv
		decodes_as_written
		info_is '[.cpus[].core]' "$PHONE_CORES"
	done
}

@test "a CPU's event filter says whether no snoop means none, where its block has that word" {
	local block='0x1010101010101010 0' trace words

	trace=$(record 0x1000 "$LOAD 4216 $END")
	for words in '4 0x410fffe0 8 0 0x800000|none' '3 0x410fffe0 8 0 0x800000|N/A'; do
		# shellcheck disable=SC2086
		{
			binary "$(text 8 PERFILE2)$(le 8 16)"
			perf_record 70 0 "$(le 8 4 2 4 8 1 $block ${words%|*})"
			auxtrace 0 0 "$trace"
		} >perf.data
		[[ $(rows snoop) == "${words#*|}" ]]
	done
}

@test "version 1 metadata serves all CPUs of one PMU, but one cluster only of several" {
	write-capture -o perf.data --records 500 --cores neoverse-v1:2
	info_is '[.cpus[].core]' '["Neoverse V1","Neoverse V1"]'
	write-capture -o perf.data --records 500 --cores $PHONE
	run -0 info_is '[.cpus[].core]' '["Cortex-A520","Cortex-A520","Unknown","Unknown","Unknown"]'
	has "--core 2-3=NAME,4=NAME"
	info_is '[.cpus[].core]' "$PHONE_CORES" --core 2,3=cortex-a720 --core '4=Cortex X4'
	info_is '[.cpus[].core] | unique' '["Cortex-X4"]' --core MIDR_CORTEX_X4
}

@test "trace that followed a thread has a core only if all CPUs are alike" {
	write-capture -o perf.data --records 500 --metadata 2 --threads-from buffer --cores cortex-x4
	info_is '[.cpus[] | .cpu, .core]' '[null,"Cortex-X4"]'
	write-capture -o perf.data --records 500 --metadata 2 --threads-from buffer --cores $PHONE
	info_is '[.cpus[] | .cpu, .core]' '[null,"Unknown"]'
}

@test "FILE.midrs names the cores, however it was saved, and --core overrides it" {
	write-capture -o perf.data --records 500 --cores $PHONE
	printf '\xef\xbb\xbf# by hand\r\n2 0x410fd811\r\n\r\n  3\t0X00000000410FD811 \r\n4 0x410fd821 # big' >perf.data.midrs
	info_is '[.cpus[].core]' "$PHONE_CORES"
	info_is '.cpus[4].core' '"Cortex-X3"' --core 4=cortex-x3
	printf '2 0x410fd811\n3 fast\n' >perf.data.midrs
	run -2 armspe info
	has "perf.data.midrs:2: expected a CPU and its MIDR"
}

@test "the decoder's source holds no MIDR" {
	run -1 grep -rniE '0x[0-9a-f]{3}f[0-9a-f]{4}\b|MIDR_(CORTEX|NEOVERSE|AMPERE|HISI)' \
		<(find "$ROOT/decoder" -name '*.[ch]' -exec sed -E 's/"[^"]*"//g; s/0x[0-3f]{5,}//g' {} +)
}
