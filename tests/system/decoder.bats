#!/usr/bin/env bats
# The decoder as a whole: rebuilt from a changed database, as a library, and on large inputs.
# shellcheck disable=SC2154
load ../decoder

@test "a core that is added to the database has its data sources decoded after a rebuild" {
	local options=(--fields 'core,source_name,level,snoop,events' --format csv)

	cp -R "$ROOT"/{Makefile,common,cpudb,decoder,generated,scripts} .
	cat >cpudb/spe/invented.yaml <<-EOF
		spe_encodings:
		  - name: invented
		    values:
		      - {value: 0x123, name: FAR_AWAY, level: remote-ram, snoop: hitm, remote: true}
		cpus:
		  - name: Cortex-Z9
		    implementer: arm
		    part: 0xffe
		    spe:
		      data_source: invented
		      event_bits: [{bit: 48, name: WORMHOLE}]
	EOF
	{
		empty_capture --metadata 2 --cores 0x410fffe0
		auxtrace 0 0 "$(record 0x1000 "$LOAD 72$(le 8 $((1 << 48))) 532301 $END")"
	} >perf.data
	run -0 --separate-stderr armspe records "${options[@]}"
	[[ ${lines[1]} == '"Unknown (implementer 0x41, part 0xffe)",,N/A,N/A,IMPDEF:48' ]]

	cpudb generate --db cpudb -o generated
	own_make -j"$(nproc)" CFLAGS=-O0 WITH_ZSTD=0 WITH_ELFUTILS=0 build/armspe
	run -0 build/armspe records "${options[@]}"
	[[ ${#lines[@]} == 2 && ${lines[1]} == "Cortex-Z9,FAR_AWAY,remote RAM hit,HITM,WORMHOLE" ]]

	# That build has no zstd either: the trace is decoded all the same.
	write-capture -o perf.data --zstd 2 --records 500
	run -0 --separate-stderr build/armspe records --format csv --fields pc,tid,data_src
	[[ $stderr == *"this build has no zstd"* && ${#lines[@]} == 501 ]]
	[[ $output == "$(armspe records --format csv --fields pc,tid,data_src)" ]]
}

@test "the example counts the loads that records lists" {
	local libraries

	read -ra libraries < <(pkg-config --libs libzstd libdw libelf)
	cc -I"$ROOT/decoder" -o latency "$ROOT/examples/latency.c" "$BUILD"/lib{armspe,common}.a \
		"${libraries[@]}" -pthread
	write-capture -o perf.data
	rows level,total_lat --op load | awk -F, '{ n[$1]++; sum[$1] += $2 }
		END { for (l in n) printf "%-16s %10d loads %8.1f cycles\n", l, n[l], sum[l] / n[l] }' |
		sort >expected
	./latency perf.data | sort | diff expected -
}

@test "the library has no writable data and never prints or exits" {
	run -1 grep -E ' (err|errx|warn|warnx|exit|_exit|printf|puts|perror|stdout|stderr)$' \
		<(nm --undefined-only "$BUILD/libarmspe.a")
	run -1 grep -E ' O \.(data|bss)[[:space:]]' <(objdump -t "$BUILD/libarmspe.a")
}

@test "the command includes nothing of the library but its header" {
	run -1 grep -vE '"(common/|generated/|decoder/cli/|decoder/armspe\.h)' \
		<(grep -rh --include='*.[ch]' '#include "' "$ROOT/decoder/cli")
}

# stays_small ARGUMENT...: armspe succeeds with less than 100 MiB resident.
stays_small() {
	command time -f %M -o peak armspe "$@"
	(($(<peak) < 100 * 1024))
}

@test "memory stays under 100 MiB on 1.3 GB, from a file and from a pipe" {
	write-capture -o perf.data --form pipe --records 20500000 --threads-from switch
	stays_small info --format json perf.data >info.json
	[[ $(jq -c '[.records, .trace_bytes > 1.3e9]' info.json) == "[20500000,true]" ]]
	stays_small records --format csv --fields tid,comm,pc perf.data >/dev/null
	stays_small records --format csv --fields tid,comm,pc - < <(cat perf.data) >/dev/null
	stays_small dump --cpu 0 - < <(cat perf.data) >/dev/null
	rm perf.data
}

@test "counts pass 4 GiB" {
	stays_small info --format json --raw - >info.json \
		< <(binary "$(record 0x1000)" && head -c 4G /dev/zero && binary "$(record 0x2000)")
	[[ $(jq -c '[.records, .trace_bytes]' info.json) == "[2,$(((4 << 30) + 28))]" ]]
}
