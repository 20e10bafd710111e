#!/usr/bin/env bats
# `cpudb check` as CI uses it: exit status, formats, baselines, odd files and limits.
# shellcheck disable=SC2154
load tree-helpers

# One error and one warning.
spoil() {
	sed -i /CRICKET/d "$TOOLS"
	sed -i s/PublicDescription/PublicDescrition/ "$ANT"
}

@test "errors fail, warnings fail under --strict, notes never" {
	sed -i /acme.bee/d "$MAPFILE_CSV"
	run -0 check --strict
	has "note:"
	sed -i s/PublicDescription/PublicDescrition/ "$ANT"
	run -0 check
	run -1 check --strict
	sed -i /CRICKET/d "$TOOLS"
	run -1 check
}

@test "findings go to standard output with their fix, and the count to standard error" {
	spoil
	run -1 --separate-stderr check
	[[ ${lines[0]} == "arch/arm64/include/asm/cputype.h:11: error: ACME_CPU_PART_CRICKET "*" [tools-copy-lacks]" ]]
	[[ ${lines[1]} == "    fix: copy the definitions"* ]]
	[[ $stderr == "Linux 6.12.3: 1 error, 1 warning, 0 notes; 'cpudb sync' mends 2" ]]
}

@test "what is no kernel tree is trouble, never a clean pass" {
	mkdir empty
	run -2 cpudb check --db db --tree empty
	has "empty is not the top of a kernel tree"
	run -2 cpudb check --db db --tree absent
	has "No such file"
	run -2 cpudb check --db db
	has "--tree"
	rm "$KERNEL"
	run -2 check
	has "it has no arch/arm64/include/asm/cputype.h"
}

@test "JSON has each finding's place, rule, core and fix" {
	spoil
	run -1 --separate-stderr check --format json
	jq -e '.kernel == "6.12.3" and .errors == 1 and .warnings == 1 and (.findings[0] |
		.file == "arch/arm64/include/asm/cputype.h" and .line == 11 and .level == "error" and
		.rule == "tools-copy-lacks" and .cpu == "Cricket" and .mendable and .fix != "")' <<<"$output"
}

@test "SARIF has each result's rule, level and location" {
	spoil
	mv "$ANT" "${ANT%/*}/a b#.json"
	run -1 --separate-stderr check --format sarif
	jq -e '.version == "2.1.0" and (.runs[0] | [.results[].ruleId] - [.tool.driver.rules[].id] == [] and
		[.results[].level] == ["error", "warning"] and (.results[1].locations[0].physicalLocation |
		.region.startLine == 3 and (.artifactLocation.uri | endswith("ant/a%20b%23.json"))))' <<<"$output"
}

@test "bytes of the tree stay text in every format" {
	printf 'caf\xe9 "\033[2J\n' >>"$MAPFILE_CSV"
	run -1 check
	lacks $'\033'
	check --format json | jq -e '.findings[0].message | contains("caf? \"")'
	check --format sarif | jq -e '.runs[0].results | length == 1'
	check --write-baseline known.json
	check --baseline known.json
}

@test "a baseline follows a finding to another line, and only new drift fails" {
	spoil
	run -0 check --write-baseline known.json
	sed -i '1i/* moves every line */' "$KERNEL"
	sed -i '1G' "$ANT"
	run -0 --separate-stderr check --baseline known.json --strict
	[[ -z $output && $stderr == *"2 more in the baseline"* ]]
	sed -i '/MIDR_ACME_BEE/d' "$SPE"
	run -1 check --baseline known.json
	has "[spe-unlisted]"
	lacks CRICKET
}

@test "a baseline accepts one wrong value, and one repeat, not any" {
	sed -i '/PART_CRICKET\t/s/0x103/0x1F3/' "$TOOLS"
	add_lines "$KERNEL" -- '#define ACME_CPU_PART_BEE 0x102'
	check --write-baseline known.json
	sed -i s/0x1F3/0x1F4/ "$TOOLS"
	add_lines "$KERNEL" -- '#define ACME_CPU_PART_BEE 0x102'
	run -1 check --baseline known.json
	has "1 error, 1 warning"
	has "The baseline has 1 finding that the tree no longer has"
}

@test "a baseline that is absent, broken or from a later cpudb is trouble" {
	run -2 check --baseline known.json
	has "cannot read known.json"
	echo '{"format": 1, "findings": [{"rule": "syntax"}]}' >known.json
	run -2 check --baseline known.json
	has "known.json:1:28: error: an entry needs"
	echo '{"format": 2, "findings": []}' >known.json
	run -2 check --baseline known.json
	has "format 1, not 2"
	echo '[]' >known.json
	run -2 check --baseline known.json
	mkfifo pipe
	run -2 check --write-baseline pipe
	[[ -p pipe ]]
}

@test "CRLF, byte-order marks and a missing last newline change no finding" {
	spoil
	add_lines "$KERNEL" -- $'#define ACME_CPU_PART_BEE \\\n\t0x102'
	check --write-baseline known.json
	check >clean || true
	find linux known.json -type f -exec sed -i 's/$/\r/' {} +
	sed -i '1s/^/\xef\xbb\xbf/' "$KERNEL" "$TOOLS" "$SPE" "$MAPFILE_CSV" linux/Makefile known.json
	truncate -s -2 "$KERNEL" "$MAPFILE_CSV"
	run -1 --separate-stderr check
	[[ $output == "$(<clean)" ]]
	check --baseline known.json --strict
}

@test "a mapfile saved by a spreadsheet, with quotes and capitals" {
	sed -Ei 's/7a0f/7A0F/; s/[^,]+/"&"/g' "$MAPFILE_CSV"
	printf '\n,,,\n' >>"$MAPFILE_CSV"
	finds_nothing
}

@test "a header in UTF-16 is refused by name" {
	iconv -t UTF-16 "$KERNEL" >"$TOOLS"
	run -2 check
	has "UTF-16"
}

@test "files past the limits are refused, and the densest below them fit in 256 MiB" {
	need_plain_build
	ulimit -v 262144
	cp "$BEE" bee.json
	truncate -s 1G "$BEE"
	run -2 check
	has "32 MiB"
	yes '' | head -c 3000000 | cat bee.json - >"$BEE"
	run -2 check
	has "core.json is over the limit of 2 MiB"
	cp bee.json "$BEE"
	yes x | head -c 1000000 | tee -a "$SPE" >>"$MAPFILE_CSV"
	run -1 check
	has "more than 1000 lines cannot be read"
	yes x | head -c 100000 >>"$SPE"
	run -2 check
	has "over the limit of 1 MiB"
}

@test "too many definitions, lists or rows are refused" {
	seq -f '#define A%g' 5000 >>"$TOOLS"
	seq -f 'struct midr_range a%g[] = { {} };' 5000 >>"$SPE"
	seq -f '0x7a0f%04g,v1,acme/ant,core' 5000 >>"$MAPFILE_CSV"
	run -2 check
	for entries in definitions 'SPE lists' rows; do
		has "over the limit of 4096 $entries"
	done
}

@test "deep brackets and long chains of macros are reported, not followed" {
	add_lines "$TOOLS" -- "#define ACME_CPU_PART_DEEP $(printf '(%.0s' {1..50000})" \
		'#define ACME_CPU_PART_LONG A1' "$(seq 4000 | awk '{ print "#define A" $1, "A" $1 + 1 }')"
	finds 'warning not-understood'{,}
}
