# The benchmarks of armspe and libarmspe. Each group writes perf.data and measures jobs on it.
# shellcheck shell=bash disable=SC2016

PERF=${PERF:-perf}
RECORDS=${RECORDS:-2000000}
FIELDS=cpu,pid,tid,comm,time,pc,va,total_lat
PERF_FIELDS=cpu,pid,tid,comm,time,ip,addr,weight
SYMBOLS=(--kallsyms kallsyms)

# capture RECORDS OPTION...: code is in the real AArch64 C and C++ libraries, and in a kernel.
capture() {
	local library files=()
	for library in libc.so.6 libstdc++.so.6; do
		files+=(--elf "$(realpath -e "$(aarch64-linux-gnu-g++ -print-file-name=$library)")")
	done
	write-capture -o perf.data --seed 7 --records "$1" --cpus 8 --nodes 2 "${files[@]}" \
		"${SYMBOLS[@]}" "${@:2}"
	sync perf.data
	SIZE="$(numfmt --to=si "$1") records, $(stat -c %s perf.data | numfmt --to=si --suffix=B)"
}

# perf_does JOB TARGETS 'ARMSPE WORDS' 'PERF WORDS': leaves perf's figures in THEIRS.
perf_does() {
	local ours words
	read -ra ours <<<"$3"
	read -ra words <<<"$4"
	THEIRS=$(measured "$PERF" "${words[@]}")
	beside "$THEIRS" "$1" "$2" armspe "${ours[@]}"
}

# beside_perf TITLE TARGET...: the targets of records, dump, report, mem and c2c.
beside_perf() {
	local symbols=${SYMBOLS[*]}
	table "$1: $SIZE" perf
	perf_does '`records`, 8 fields as CSV' "${2-}" "records --format csv --fields $FIELDS" \
		"script --itrace=i1i -F $PERF_FIELDS"
	perf_does '`records` with symbols' '' "records --format csv --fields $FIELDS,sym,dso $symbols" \
		"script --itrace=i1i -F $PERF_FIELDS,sym,dso $symbols"
	perf_does '`dump`' "${3-}" dump 'report -D'
	perf_does '`report --by sym`' "${4-}" "report --by sym $symbols" \
		"report --stdio --itrace=i1i --sort sym $symbols"
	perf_does '`mem --table sources`' "${5-}" 'mem --table sources' \
		'report --stdio --itrace=M --mem-mode --sort mem'
	beside "$THEIRS" "\`mem\`, beside perf's one table" "${5-}" armspe mem "${SYMBOLS[@]}"
	perf_does '`mem`, beside perf with symbols' "${5-}" "mem $symbols" \
		"report --stdio --itrace=M --mem-mode --sort mem,sym,symbol_daddr $symbols"
	perf_does '`c2c`' "${6-}" "c2c $symbols" 'c2c report --stdio'
	perf_does '`branches`' '' "branches $symbols" "report --stdio --itrace=b --sort sym $symbols"
}

# beside_sum TITLE: starts a table of jobs beside just reading perf.data, which is SUM.
beside_sum() {
	table "$1: $SIZE" 'Summing the file'
	SUM=$(measured "$BUILD/bench/sum" perf.data)
}

# other_jobs INFO-TARGET: what perf has no match for.
other_jobs() {
	beside "$SUM" '`info`' "$1" armspe info
	beside "$SUM" '`html`' '' armspe html -o page.html "${SYMBOLS[@]}"
	beside "$SUM" 'Library: packet fields' '' "$BUILD/bench/scan" packets perf.data
	beside "$SUM" 'Library: whole records' '' "$BUILD/bench/scan" records perf.data
	beside "$SUM" 'Library: with symbols' '' "$BUILD/bench/scan" symbols perf.data
}

# main_jobs TARGET: what beside_perf measures, where perf would take too long.
main_jobs() {
	local analysis
	beside "$SUM" '`records`, 8 fields as CSV' "$1" armspe records --format csv --fields $FIELDS
	beside "$SUM" '`records` with symbols' "$1" \
		armspe records --format csv --fields $FIELDS,sym,dso "${SYMBOLS[@]}"
	beside "$SUM" '`dump`' "$1" armspe dump
	for analysis in report mem c2c branches; do
		beside "$SUM" "\`$analysis\`" '' armspe $analysis "${SYMBOLS[@]}"
	done
}

bench_padded() {
	capture "$RECORDS"
	beside_perf 'Regular layouts' faster=25 faster=30 faster=20 faster=20 'faster=50 smaller=20'
	beside_sum 'Regular layouts'
	other_jobs within=3
	beside "$SUM" '`records` as text' '' armspe records
	beside "$SUM" '`records` as JSON Lines' '' armspe records --format jsonl
	beside "$SUM" '`records --order time`' '' \
		armspe records --order time --format csv --fields $FIELDS
	beside "$SUM" '`report --by thread,pc`' '' armspe report --by thread,pc "${SYMBOLS[@]}"
}

bench_irregular() {
	capture "$RECORDS" --layout irregular
	beside_perf 'Irregular layouts' faster=12.5 faster=15
	beside_sum 'Irregular layouts'
	other_jobs within=6
}

bench_small() {
	capture 2000
	beside_perf 'A small capture'
}

bench_wide() {
	capture "$RECORDS" --cpus 128 --threads 10000 --processes 100 --sites 200000 \
		--threads-from switch --layout unpadded
	beside_sum '128 CPUs, 10,000 threads by switch records, 200,000 instructions, no padding'
	main_jobs ''
	other_jobs ''
}

bench_forms() {
	local job=(armspe records --format csv --fields "$FIELDS")
	capture "$RECORDS" --zstd 2 --metadata 2 --cores cortex-a520:4,cortex-a720:3,cortex-x4:1 --exotic
	beside_sum 'Three clusters, zstd and every kind of packet'
	beside "$SUM" '`info`' '' armspe info
	beside "$SUM" '`records`, 8 fields as CSV' '' "${job[@]}"
	capture $((RECORDS / 100)) --buffer-size 4096 --buffer-padding 400000
	beside_sum 'Buffers that are 99% padding'
	beside "$SUM" '`info`' '' armspe info
}

bench_large() {
	capture $((10 * RECORDS))
	beside_sum 'Ten times the size'
	main_jobs mib=100
	other_jobs 'within=3 mib=100'
	beside "$SUM" '`records --order time`' mib=100 \
		armspe records --order time --format csv --fields $FIELDS
	capture $((10 * RECORDS)) --form pipe
	beside "$SUM" '`info` on a pipe' mib=100 sh -c 'cat perf.data | armspe info -'
	beside "$SUM" '`records` on a pipe' mib=100 \
		sh -c "cat perf.data | armspe records --format csv --fields $FIELDS -"
	beside "$SUM" '`c2c` on a pipe' '' sh -c 'cat perf.data | armspe c2c -'
}
