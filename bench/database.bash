# The benchmarks of cpudb, beside perf's own generator of event tables on Debian's 6.12 tree.
# shellcheck shell=bash disable=SC2016

# multiply_database FOLDER: the database with nine more copies of each core and event set.
multiply_database() {
	local copy
	cp -r "$ROOT/cpudb" "$1"
	for copy in {1..9}; do
		jq --arg copy "copy$copy" --argjson id $((0xe0 + copy)) '{
			implementers: [{key: $copy, name: $copy, id: $id}],
			cpus: [.cpus | to_entries[] | .key as $part | .value | {
				name: "\($copy)-\($part)", implementer: $copy, part: $part,
				spe: {data_source: .spe.data_source},
				pmu: (.pmu | {events: (if .events then "\($copy)-\(.events)" else null end), slots, counters})
			}]} | del(.. | nulls) | del(.. | select(. == {}))' \
			"$ROOT/generated/cpus.json" >"$1/cpus/copy$copy.json"
		grep -rl '^event_sets:' "$ROOT/cpudb" --include='*.yaml' | xargs -d '\n' sed -s -n \
			"/^event_sets:/,\${/^event_sets:/d; s/^  - name: /&copy$copy-/; s/^    folder: /&copy$copy-/; p}" |
			cat <(echo event_sets:) - >"$1/pmu/copy$copy.yaml"
	done
}

# count_file: what `perf stat -x,` would write for the events that topdown asks for.
count_file() {
	cpudb events neoverse-v2 --format json | jq -r '.. | .name? // empty | "1000000,,\(.),1000,100.00,,"'
}

bench_database() {
	local tree events jevents generate check
	tree=$(kernel_tree 6.12)
	events=$tree/tools/perf/pmu-events
	# check has findings on this tree, which are no failure here.
	cpudb check --tree "$tree" --write-baseline baseline >/dev/null 2>&1 || [[ -s baseline ]]
	count_file >counts.csv
	mkdir vendored

	table 'The database' '`jevents.py arm64`'
	jevents=$(measured python3 -B "$events/jevents.py" arm64 all "$events/arch" pmu-events.c)
	generate=$(measured sh -c 'cpudb generate -o "generated.$$"')
	row '`generate`, into an empty folder' "$generate" "$jevents" faster=5
	beside "$jevents" '`generate`, with nothing to change' faster=5 cpudb generate -o generated
	check=$(measured cpudb check --tree "$tree" --baseline baseline)
	row '`check`' "$check" "$jevents" faster=5
	beside "$jevents" '`show`' faster=10 cpudb show cortex-x4
	beside "$jevents" '`validate`' '' cpudb validate
	beside "$jevents" '`list`' '' cpudb list
	beside "$jevents" '`events`' '' cpudb events neoverse-v2
	beside "$jevents" '`topdown`' '' cpudb topdown neoverse-v2
	beside "$jevents" '`topdown --from`' '' cpudb topdown neoverse-v2 --from counts.csv
	beside "$jevents" '`sync cortex-x4`' '' cpudb sync --tree "$tree" cortex-x4
	beside "$jevents" '`sync`, mending the tree' '' cpudb sync --tree "$tree"
	beside "$jevents" '`import` of the tree' '' cpudb import "$tree"
	beside "$jevents" '`vendor`' '' cpudb vendor vendored
	beside "$jevents" '`armspe host`' '' armspe host

	multiply_database tenfold
	cpudb check --db tenfold --tree "$tree" --write-baseline baseline >/dev/null 2>&1 || true
	table 'Ten times the cores and event sets' 'The usual database'
	beside "$generate" '`generate`, into an empty folder' within=12 \
		sh -c 'cpudb generate --db tenfold -o "generated.$$"'
	beside "$check" '`check`' within=12 cpudb check --db tenfold --tree "$tree" --baseline baseline
	beside "$(measured cpudb show cortex-x4)" '`show`' within=12 cpudb show --db tenfold cortex-x4
}
