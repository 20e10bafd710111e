# What the tests of the analyses share.
# shellcheck shell=bash

# records_as_json CSV: write-capture's --expected file as an array of objects, with numbers
# where they are decimal, null where they are empty, and event bits as an array.
records_as_json() {
	jq -Rn '
		def bits: [ltrimstr("0x") | explode | reverse[] | if . > 57 then . - 87 else . - 48 end |
			(1, 2, 4, 8) as $bit | (. / $bit | floor) % 2 == 1];
		(input / ",") as $names |
		[inputs / "," | . as $row |
			reduce range(length) as $i ({}; .[$names[$i]] = ($row[$i] |
				if . == "" then null elif startswith("0x") then . else tonumber? // . end)) |
			.event_bits |= bits]' "$1"
}

# holds FILTER: the JSON on standard input makes jq's FILTER true.
holds() {
	local json
	json=$(cat)
	[[ $(jq "$@" <<<"$json") == true ]] || {
		echo "not true: ${*: -1}"$'\n'"of: ${json:0:2000}" >&2
		return 1
	}
}

# same_lines FILE FILE: both have the same lines, in any order, and some.
same_lines() {
	sort "$1" >first.sorted
	sort "$2" | diff first.sorted -
	[[ -s first.sorted ]]
}

build_work() {
	need_command aarch64-linux-gnu-gcc
	aarch64-linux-gnu-gcc -g -o work "$ROOT/tests/programs/work.c"
}

# hostile_capture: hostile.data and its kallsyms, with names that try to be markup or formulas.
hostile_capture() {
	write-capture -o plain.data --records 3000 --kallsyms plain.syms
	LC_ALL=C sed 's/worker-0/=1+"2",3/; s/worker-1/<script>/; s/worker-2/caf\xc3\xa9\\\x1b\xc3/
		s/worker-0/=1+"2",3/g; s/worker-1/<script>/g' plain.data >hostile.data
	awk '$3 !~ /^_/ { $3 = "</script><!--<img/src=x/onerror=alert(" NR ")>" } 1' plain.syms >kallsyms
}
