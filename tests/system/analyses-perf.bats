#!/usr/bin/env bats
# The analyses beside the installed perf, on a core whose data sources every perf decodes.
# shellcheck disable=SC2016,SC2154
load ../helpers
load ../analyses

setup() {
	cd "$BATS_TEST_TMPDIR" || return
	need_command perf
	build_work
	write-capture -o perf.data --records 50000 --nodes 2 --elf "$PWD/work" --kallsyms kallsyms
}

# perf_counts FIELDS [OPTION...]: lines of "SAMPLES|VALUE|...".
perf_counts() {
	perf report --stdio --quiet --kallsyms kallsyms -t '|' --show-nr-samples --sort "$1" "${@:2}" |
		cut -d '|' -f 2- | sed -E 's/ *\| */|/g; s/^ +| +$//g; s/\[[.k]\] //; /^$/d'
}

@test "report agrees with perf report by symbol, library, name and CPU" {
	local key
	for key in sym dso comm cpu; do
		perf_counts "$key" --itrace=i1i | sed -E 's/\|0+([0-9])/|\1/' >expected
		armspe report --kallsyms kallsyms --by "$key" --format json |
			jq -r --arg key "$key" '.rows[] | "\(.records)|\(.[$key])"' >actual
		same_lines expected actual
	done
}

@test "misses agree with perf's synthetic events" {
	perf script --itrace=fmt -F event | tr -d ' :' | sort | uniq -c | awk '{ print $2, $1 }' >expected
	armspe report --format json | jq -r '.totals |
		"l1d-access \(.l1_accesses)", "l1d-miss \(.l1_misses)", "llc-access \(.llc_accesses)",
		"llc-miss \(.llc_misses)", "tlb-access \(.tlb_accesses)", "tlb-miss \(.tlb_misses)"' >actual
	same_lines expected actual
}

@test "mem agrees with perf report --mem-mode by level and snoop" {
	# perf words a level differently from one version to the next.
	local levels='s/\|[^|]*(L1|L2|L3|RAM)[^|]*\|/|\1|/; s/\|[^|]*(N\/A|[Rr]emote)[^|]*\|/|none|/'
	summed() {
		sed -E "$levels" | awk -F'|' '{ n[tolower($2 " " $3)] += $1 } END { for (k in n) print k, n[k] }'
	}
	perf_counts mem,snoop --itrace=M --mem-mode | summed >expected
	armspe mem --format json | jq -r '.sources[] | "\(.records)|\(.level)|\(.snoop)"' | summed >actual
	same_lines expected actual
}

@test "mem agrees with perf report --mem-mode by symbol" {
	perf_counts sym --itrace=M --mem-mode >expected
	armspe mem --kallsyms kallsyms --format json | jq -r '.symbols[] | "\(.records)|\(.sym)"' >actual
	same_lines expected actual
}

@test "c2c agrees with perf c2c report, in total and line by line" {
	perf c2c report --stdio --display peer --no-source --show-all >c2c.txt
	armspe c2c --format json --limit 0 >c2c.json
	grep -E '^  ((Load|Store) Operations|Load HIT (Local|Remote) Peer|Total Shared Cache Lines) ' \
		c2c.txt | awk '{ print $NF }' >expected
	jq '(.totals | .loads, .local_peer, .remote_peer, .stores), .snooped_lines' c2c.json | diff expected -
	awk '/Shared Data Cache Line Table/, /Pareto/ { if ($2 ~ /^0x/ && $6) print $2, $6, $7, $8, $10, $11 }' \
		c2c.txt >expected
	jq -r '.lines[] | select(.snoops > 0) |
		"\(.address) \(.snoops) \(.local_peer) \(.remote_peer) \(.loads) \(.stores)"' c2c.json >actual
	same_lines expected actual
}
