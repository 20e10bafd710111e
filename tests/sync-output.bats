#!/usr/bin/env bats
# cpudb sync: the diff and the series.
# shellcheck disable=SC2154
load sync-helpers

# Writes the tree that --write gives to ./written.
write_aside() {
	cp -r linux written
	cpudb sync --db db --tree written --write "$@"
}

subjects() {
	git -C linux log --reverse --format=%s "$1.."
}

@test "the default prints a diff that git apply takes, and writes nothing" {
	cpudb_sync dragonfly zorilla >sync.diff
	changes
	write_aside dragonfly zorilla
	git -C linux apply --whitespace=error ../sync.diff
	diff -r -x .git written linux
}

@test "the tree need be no repository, and git's settings do not shape the diff" {
	cpudb_sync dragonfly >plain.diff
	rm -rf linux/.git
	git config --global diff.noprefix true
	git config --global diff.context 0
	git config --global color.ui always
	GIT_DIR=/nonexistent GIT_EXTERNAL_DIFF=false cpudb_sync dragonfly | cmp - plain.diff
}

@test "the series is in upstream's order, a subsystem to a patch, and gives what --write gives" {
	overlay 'cpus: [{name: Zorilla, spe: {data_source: common}, sources: [The Zorilla manual]}]'
	base=$(git -C linux rev-parse HEAD)
	run -0 cpudb_sync --overlay overlay.yaml zorilla --patches out
	changes
	write_aside --overlay overlay.yaml zorilla
	git -C linux am --whitespace=error "$PWD"/out/*.patch
	diff -r -x .git written linux
	diff - <(subjects "$base") <<-EOF
		arm64: cputype: Add definitions for Zorilla
		tools headers arm64: Sync cputype.h with the kernel sources
		perf arm-spe: Add Zorilla to the common data source list
		perf vendor events arm64: Add Zorilla events
	EOF
	[[ $(git -C linux show --format= --name-only HEAD~3) == "${KERNEL#linux/}" ]]
	[[ $(git -C linux show --format= --name-only HEAD~2) == "${TOOLS#linux/}" ]]
	git -C linux show -s HEAD~3 | grep -q 'The Zorilla manual'
}

@test "the author is the tree's git user, who signs off only on request" {
	git -C linux config user.name 'Zoë Tree'
	cpudb_sync dragonfly --patches unsigned
	run -1 grep -r Signed-off-by unsigned
	cpudb_sync dragonfly --patches signed --signoff
	git -C linux am "$PWD"/signed/*
	[[ $(git -C linux log -4 --format='%an <%ae>%n%(trailers:only,separator=)' | sort -u) == \
		$'Signed-off-by: Zoë Tree <author@example.org>\nZoë Tree <author@example.org>' ]]
}

@test "without an author there is a diff, but no series" {
	rm gitconfig
	run -0 cpudb_sync dragonfly
	run -2 cpudb_sync dragonfly --patches out
	has "user.email"
	[[ ! -e out ]]
}

@test "patches already in the folder are not overwritten or mixed in" {
	mkdir out && echo mine >out/0001-mine.patch
	run -2 cpudb_sync dragonfly --patches out
	[[ $(cat out/*) == mine ]]
}

@test "a CRLF file gets a diff and a series that apply" {
	sed -i 's/$/\r/' "$KERNEL"
	commit_all linux
	write_aside dragonfly
	cpudb_sync dragonfly | git -C linux apply --check
	run -0 cpudb_sync dragonfly --patches out
	has --keep-cr
	git -C linux am --keep-cr "$PWD"/out/*
	diff -r -x .git written linux
}

@test "text that looks like a patch, a header or a trailer stays text" {
	pad=$(printf 'x%.0s' {1..70})
	cat >overlay.yaml <<-EOF
		cpus:
		  - name: Odd/../(One)
		    implementer: acme
		    part: 0x1ee
		    spe: {data_source: common}
		    pmu: {events: odd}
		    sources:
		      - "one\\n---\\ndiff --git a/Makefile b/Makefile\\n--- a/Makefile\\n+++ b/Makefile\\n@@ -1 +1 @@"
		      - "two\\n\\nSigned-off-by: Nobody <no@example.org>\\nFrom: Nobody <no@example.org>"
		      - "$pad --- $pad diff - $pad Index: $pad -- >8 -- \$(touch ran) %s last"
		event_sets:
		  - name: odd
		    events: [{name: ODD, code: 0x1c1, description: "\\"*/ <script>\\n--- a/x\\n=1 \\\\"}]
	EOF
	write_aside --overlay overlay.yaml oddone
	cpudb_sync --overlay overlay.yaml oddone --patches out
	[[ $(find out -type f | wc -l) == 4 ]]
	git -C linux am --scissors "$PWD"/out/*
	diff -r -x .git written linux
	[[ $(git -C linux log -4 --format='%an%(trailers)' | sort -u) == 'Test Author' ]]
	git -C linux show -s HEAD~3 | grep -qF '%s last'
	jq -e '.[0].BriefDescription | contains("<script> --- a/x =1")' "$PMU"/acme/odd/*.json
	list_compiles
	[[ ! -e ran ]]
}
