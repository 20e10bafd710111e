#!/usr/bin/env bats
# What a new user meets first.
# shellcheck disable=SC2154
load helpers
load walkthrough

@test "the README's first commands work" {
	mkdir -p reader/build
	ln -s "$BUILD/cpudb" "$BUILD/armspe" reader/build
	ln -s "$ROOT/examples" reader
	follow_guide "$ROOT/README.md"
	grep -q '^Cortex-X4 r0p1' blocks/*.out
	grep -q '^#1 .*false sharing' blocks/*.out
	grep -q Cortex-X4 reader/build/report.html
}

@test "the example capture is what write-capture makes" {
	write-capture -o synthetic.data --records 3000 --metadata 2 --sites 64 --layout unpadded \
		--cores cortex-a720:3,cortex-x4:1
	cmp synthetic.data "$ROOT/examples/synthetic.data"
}

@test "the README counts the cores and the MIDRs with events rightly" {
	grep -qF "[$(jq '.cpus | length' "$ROOT/generated/cpus.json") cores]" "$ROOT/README.md"
	grep -qF "for $(grep -c ^0x "$ROOT/generated/pmu-events/arch/arm64/mapfile.csv") MIDRs" \
		"$ROOT/README.md"
}

@test "every link in the manual leads to a file, and to a heading in it" {
	local page link target

	for page in "$ROOT"/*.md "$ROOT"/docs/*.md; do
		while read -r link; do
			echo "$page: $link"
			target=${page%/*}/${link%#*}
			[[ $link != '#'* ]] || target=$page
			[[ -f $target ]]
			[[ $link != *'#'* ]] || sed -n 's/^#\+ //p' "$target" | tr -cd '[:alnum:] \n-' |
				tr ' ' - | grep -ixe "${link#*#}"
		done < <(grep -oP '\]\(\K(?!https?:)[^)]+' "$page")
	done
}
