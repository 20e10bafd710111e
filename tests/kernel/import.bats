#!/usr/bin/env bats
# Importing Debian's kernels.
# shellcheck disable=SC2154
load ../helpers
load trees

# unknowns OPTION...: the checker's findings of things that the database lacks.
unknowns() {
	cpudb check --tree "$TREE" --format json "$@" 2>/dev/null | jq -r '.findings[] |
		select(.rule | IN("unknown-core", "part-clash", "new-event", "mapfile-unknown-folder")) | .subject'
}

@test "a tree's overlay leaves no core or event unknown, and nothing to import" {
	for series in 6.1 6.12; do
		need_tree $series
		cpudb import "$TREE" -o $series
		[[ -z $(unknowns --overlay $series) ]]
		run -0 cpudb import "$TREE" --overlay $series
		has 'new cores: 0, events: 0, metrics: 0'
	done
}

@test "a tree fills a database that has no cores" {
	mkdir db && cp -r "$ROOT"/cpudb/{database.yaml,sources.yaml,spe} db
	for series in 6.1 6.12; do
		need_tree $series
		(($(unknowns --db db | wc -l) > 40))
		cpudb import "$TREE" --db db -o $series
		[[ -z $(unknowns --db db --overlay $series) ]]
		run -0 cpudb events 0x410fd0c0 --db db --overlay $series
		has L1D_CACHE_REFILL
	done
}
