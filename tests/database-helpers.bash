# For tests that write small databases and overlays.
# shellcheck shell=bash disable=SC2154
load helpers

SMALL_DB=$ROOT/tests/trees/database.yaml

# faults: validates standard input as an overlay on the small database, and expects errors.
faults() {
	cat >o.yaml
	run -1 cpudb validate --db "$SMALL_DB" --overlay o.yaml
}

# only_fault LINE:COLUMN RULE TEXT: the last run reported just this.
only_fault() {
	[[ ${#lines[@]} == 1 && $output == "o.yaml:$1: error: "*"$3"*" [$2]" ]]
}

# shown CPU FILTER: jq's view of the core, with o.yaml as an overlay on the small database.
shown() {
	cpudb show --db "$SMALL_DB" --overlay o.yaml --format json "$1" | jq -c "$2"
}
