# Measurements, and the Markdown rows that they make.
# shellcheck shell=bash

# measured COMMAND...: prints its seconds and KiB. Its messages are shown only if it fails.
measured() {
	"$BUILD/bench/measure" "$@" 2>messages || {
		tail messages >&2
		return 1
	}
}

# table TITLE WHAT-IS-BESIDE
table() {
	printf '\n### %s\n\n' "$1"
	echo "| Job | Time | Memory | $2 | Its memory | Ratio | Target |"
	echo '|---|--:|--:|--:|--:|--:|---|'
}

# row JOB OURS THEIRS [TARGET]...: OURS and THEIRS are from measured(). The targets are faster=N
# (times as fast), within=N (times as long), smaller=N (times less memory) and mib=N (at most).
row() {
	local job=$1 targets=() target
	for target in "${@:4}"; do
		targets+=(-v "$target")
	done
	echo "$2 $3" | awk -v job="$job" "${targets[@]}" -f "$ROOT/bench/row.awk"
}

# beside THEIRS JOB TARGETS COMMAND...: measures the command, and prints its row.
beside() {
	local ours targets
	read -ra targets <<<"$3"
	ours=$(measured "${@:4}")
	row "$2" "$ours" "$1" "${targets[@]}"
}
