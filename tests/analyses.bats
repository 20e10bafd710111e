#!/usr/bin/env bats
# report, mem and branches against the records that write-capture says it wrote.
# shellcheck disable=SC2016,SC2154
load helpers
load analyses

PHONE=(--metadata 2 --cores "cortex-a520:4,cortex-a720:3,cortex-x4:1")

setup_file() {
	cd "$BATS_FILE_TMPDIR" || return
	write-capture -o n1.data --records 2000 --sites 64 --nodes 2 --expected n1.csv
	records_as_json n1.csv >n1.json
}

setup() {
	cd "$BATS_TEST_TMPDIR" || return
	N1=$BATS_FILE_TMPDIR/n1.data
	RECORDS=$BATS_FILE_TMPDIR/n1.json
}

@test "report gives each group's records, latency, percentiles and misses" {
	local key
	for key in cpu tid pc; do
		jq -c --arg key "$key" '
			def count($bit): map(select(.event_bits[$bit])) | length;
			group_by(.[$key])[] | (map(.total_lat) | sort) as $sorted |
			[.[0][$key], length, ($sorted | add), $sorted[(50, 99) * length / 100 | ceil - 1],
				count(2, 3, 4, 5, 7, 8, 9)]' "$RECORDS" >expected
		armspe report "$N1" --by "$key" --format json | jq -c --arg key "$key" '.rows[] |
			[.[$key], .records, .total_lat, .median_lat, .p99_lat, .l1_accesses, .l1_misses,
				.tlb_accesses, .tlb_misses, .mispredicted, .llc_accesses, .llc_misses]' >actual
		same_lines expected actual
	done
}

@test "report ranks its rows, and a limit keeps the first and the totals" {
	armspe report "$N1" --by pc --format json >all.json
	holds '.rows | map(.total_lat) | . == (sort | reverse)' <all.json
	holds '[.rows[].lat_share] | add | round == 100' <all.json
	armspe report "$N1" --by pc --format json -n 3 |
		holds --slurpfile all all.json '. == ($all[0] | .rows |= .[:3])'
	armspe report "$N1" --by pc --rank l1 --format json |
		holds '.rows | map(.l1_misses) | . == (sort | reverse)'
	run -0 armspe report "$N1" --by pc -n 3
	has "($(jq '.row_count - 3' all.json) more; --limit 0 shows all)"
}

@test "report names symbols, libraries and source lines" {
	build_work
	write-capture -o work.data --records 2000 --elf "$PWD/work" --expected work.csv
	awk -F, '$15 ~ /work$/ { n[$16]++ } END { for (s in n) print s, n[s] }' work.csv >expected
	armspe report work.data --format json |
		jq -r '.rows[] | select(.dso == "work") | "\(.sym) \(.records)"' >actual
	same_lines expected actual
	armspe report work.data --by line --format json | holds '
		[.rows[].srcline | values | select(test("/work.c:[0-9]+$"))] |
		length > 5 and length == (unique | length)'
	run -0 armspe report work.data --by pc --source-lines -n 0
	[[ $output =~ work\.c:[0-9]+\ +mix\+0x ]]
	armspe mem work.data --format json | holds 'any(.variables[]; .data_sym == "histogram")'
}

@test "an instruction has one row, wherever processes map it" {
	write-capture -o many.data --records 3000 --sites 32 --processes 3
	armspe report many.data --by pc --format json | holds '.row_count <= 32'
}

@test "report tells core types apart, and combines keys" {
	write-capture -o phone.data --records 2000 "${PHONE[@]}"
	armspe report phone.data --by "Core, cpu" --format json | holds '
		[.rows | sort_by(.cpu)[].core | ltrimstr("Cortex-")] ==
		["A520", "A520", "A520", "A520", "A720", "A720", "A720", "X4"]'
}

@test "mem counts loads by source, and no store as an L1 hit" {
	jq -c 'map(select(.va)) | group_by([.op, .source_code])[] |
		[.[0].op, (.[0] | if .op == "load" then .source_code else null end), length,
			(map(.total_lat), map(.issue_lat), map(.xlat_lat) | add)]' "$RECORDS" >expected
	armspe mem "$N1" --format json >mem.json
	jq -c '.sources[] | [.op, .source_code, .records, .total_lat, .issue_lat, .xlat_lat]' \
		mem.json >actual
	same_lines expected actual
	holds '[.sources[] | select(.op == "store") | .level, .snoop, .source] == ["N/A", "N/A", null]' \
		<mem.json
	holds '.totals.locked == $locked' --argjson locked \
		"$(jq 'map(select(.va == "0xaaaac0de0100")) | length' "$RECORDS")" <mem.json
}

@test "mem counts each page" {
	jq -r 'map(.va[:-4] // empty) | group_by(.)[] | "\(.[0])0000,\(length)"' "$RECORDS" >expected
	armspe mem "$N1" --table pages --page-size 65536 --format csv | tail -n +2 |
		cut -d, -f2,5 >actual
	same_lines expected actual
}

@test "branches counts mispredictions, taken branches and their targets" {
	jq -c 'map(select(.op == "branch")) | group_by(.pc)[] |
		map(select(.event_bits[6] | not)) as $taken |
		[.[0].pc, length, (map(select(.event_bits[7])) | length), ($taken | length),
			($taken | group_by(.target) | map([.[0].target, length]))]' "$RECORDS" >expected
	armspe branches "$N1" --format json >branches.json
	jq -c '.rows[] | [.pc, .records, .mispredicted, .taken,
		(.targets | map([.target, .records]) | sort)]' branches.json >actual
	same_lines expected actual
	holds '.rows | map(.mispredicted) | . == (sort | reverse)' <branches.json
}

@test "every analysis takes the filters" {
	local filters=(--cpu "1,2" --min-latency 20 --format json) passed
	passed=$(jq -c 'map(select((.cpu == 1 or .cpu == 2) and .total_lat >= 20) | .op)' "$RECORDS")
	count() { jq "map(select(test(\"$1\"))) | length" <<<"$passed"; }
	armspe report "$N1" "${filters[@]}" | holds ".totals.records == $(count .)"
	armspe mem "$N1" "${filters[@]}" | holds ".totals.records == $(count 'load|store')"
	armspe branches "$N1" "${filters[@]}" | holds ".totals.records == $(count branch)"
	armspe c2c "$N1" "${filters[@]}" |
		holds ".totals.loads == $(count load) and ([.lines[].cpus[].cpu] | unique) == [1, 2]"
}

@test "with no record left, the output is empty but well formed" {
	local command
	for command in report mem c2c branches; do
		run -0 --separate-stderr armspe "$command" "$N1" --pid 7
		[[ $output == "0 "* ]]
		armspe "$command" "$N1" --pid 7 --format json | holds '.totals | (.records // .loads) == 0'
		[[ $(armspe "$command" "$N1" --pid 7 --format csv | wc -l) == 1 ]]
	done
}

@test "results do not depend on the number of threads" {
	local command
	write-capture -o big.data --records 60000 --processes 3 --exec --no-pa --nodes 2 "${PHONE[@]}"
	for command in "report --by pc,thread -n 500" "mem --format json" "c2c --format json -n 30" \
		"branches --format csv" "html -o -"; do
		# shellcheck disable=SC2086
		armspe $command big.data --threads 1 >one 2>/dev/null
		# shellcheck disable=SC2086
		armspe $command big.data --threads 5 2>/dev/null | cmp - one
	done
}

@test "means and rates are rounded quotients of the counts" {
	armspe mem "$N1" --format json | holds '[.sources[], .pages[]] | length > 100 and
		all((.mean_total_lat - .total_lat / .records | fabs) < 0.000501)'
	armspe report "$N1" --by pc --format json | holds 'all(.rows[]; if .l1_accesses > 0 then
		(.l1_miss_rate - 100 * .l1_misses / .l1_accesses | fabs) < 0.000501 else .l1_miss_rate == null end)'
}

@test "a phone that old perf recorded gives the same answers, once its cores are named" {
	need_shared
	local phone=$SHARED/captures/synthetic/phone command
	for command in "report --by core,pc" mem c2c branches; do
		# shellcheck disable=SC2086
		armspe $command "$phone-three-clusters.perf.data" --format json >new.json
		# shellcheck disable=SC2086
		armspe $command "$phone-old-perf.perf.data" --format json \
			--core 0-3=cortex-a520,4-6=cortex-a720,7=cortex-x4 | cmp - new.json
		holds '.totals | (.records // .loads) > 100' <new.json
	done
}

@test "several files are one recording" {
	armspe report "$N1" --by pc --format json | jq -c '.rows[] | [.pc, 2 * .records, .p99_lat]' >expected
	cp "$N1" copy.data
	armspe report "$N1" copy.data --by pc --format json | jq -c '.rows[] | [.pc, .records, .p99_lat]' >actual
	same_lines expected actual
}

@test "names stay text in CSV, JSON and on a terminal" {
	hostile_capture
	run -0 armspe report hostile.data --by comm --format csv
	has $'\n"\'=1+""2"",3",'
	armspe report hostile.data --by comm --format json >names.json
	iconv -f UTF-8 -t UTF-8 names.json >/dev/null
	holds '["=1+\"2\",3", "<script>", "caf\u00e9\\\u001b\ufffd"] - [.rows[].comm] == []' <names.json
	run -0 armspe report hostile.data --by comm
	lacks $'\e'
}

@test "mistakes get a message that names the fix" {
	run -2 armspe report "$N1" --by sym,thraed
	has "did you mean 'thread'?"
	run -2 armspe report "$N1" --by ,
	has "one or more of sym,"
	run -2 armspe mem "$N1" --page-size 1000
	has "power of two"
	run -2 armspe c2c "$N1" --line-size 4096
	has "up to 2048"
}

@test "html writes a small page that names nothing outside itself" {
	write-capture -o wide.data --records 100000 --cpus 128 --threads 2000 --sites 50000
	armspe html wide.data -o page.html
	(($(wc -c <page.html) < 300000))
	run -1 grep -E '(src|href)="[^#]|url\(|@import|fetch\(' page.html
	sed -n '/^<script id="data"/,/^<\/script>/{/^</!p}' page.html | holds '
		([.timeline.lanes[].bins[][0]] | add) == 100000 and
		([.histograms[].bins[][2]] | add) == .totals.loads + .totals.stores'
}

@test "html never harms a file" {
	cp "$N1" perf.data
	run -2 armspe html -o ./perf.data
	has "is the recording"
	cmp "$N1" perf.data
	echo old >page.html
	run -2 armspe html missing.data -o page.html
	run -2 bash -c 'trap "" XFSZ; ulimit -f 8; armspe html -o page.html'
	has "page.html: File too large"
	[[ $(cat page.html*) == old ]]
	run -2 armspe html -o /dev/full
	has "No space left"
	ln -s page.html link.html
	armspe html -o link.html
	[[ -L link.html && $(head -n 1 page.html) == "<!DOCTYPE html>" ]]
}
