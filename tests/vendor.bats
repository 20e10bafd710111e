#!/usr/bin/env bats
# shellcheck disable=SC2154
load helpers

MANIFEST=copy/cpudb-manifest.json

setup() {
	cd "$BATS_TEST_TMPDIR" || return
	mkdir db && cp "$ROOT/tests/trees/database.yaml" db
}

vendor() {
	cpudb vendor --db db copy "$@"
}

files() {
	find copy -type f ! -name 'cpudb[-.]*' ! -name LICENSE.cpudb -printf '%P\n' | sort | xargs
}

# Adds Earwig, drops Cricket, renumbers an event of Ant's and gives Zebu an encoding.
move_database_on() {
	sed -i 's/^version: .*/version: "1"/
		s/name: Cricket, implementer: acme, part: 0x103/name: Earwig, implementer: acme, part: 0x105/
		s/code: 0x1c0/code: 0x1c1/
		s/name: Zebu,/& spe: {data_source: zed},/' db/database.yaml
}

@test "with no selection the copy is what generate writes, with the licence and a manifest" {
	run -0 vendor
	cpudb generate --db db -o generated
	diff -r -x 'cpudb[-.]*' -x LICENSE.cpudb -x FILES generated copy
	cmp "$ROOT/LICENSE" copy/LICENSE.cpudb
	diff <(ls copy/*.h) <(grep -l 'SPDX-License-Identifier: MIT' copy/*.h)
	jq -e '.format == 1 and .data_version == "0" and .selection.kinds == []' $MANIFEST
	diff <(jq -r '.sha256 | to_entries[] | "\(.value)  \(.key)"' $MANIFEST | sort) \
		<(cd copy && find . -type f ! -name cpudb-manifest.json -printf '%P\n' | xargs sha256sum | sort)
}

@test "each kind of header compiles alone, with or without a prefix" {
	for kind in defs cputype spe names; do
		for prefix in '' --prefix=acme; do
			rm -rf copy
			vendor --kind $kind $prefix
			for header in copy/*.h; do
				echo 'int used;' | cc -std=c11 -Wall -Wextra -Werror -fsyntax-only -include "$header" -x c -
			done
		done
	done
}

@test "a choice of vendors and cores leaves no trace of the others" {
	vendor --vendor Zed --cpu MIDR_ACME_BEE
	[[ $(jq -c '.cores | keys' $MANIFEST) == '["Bee","Yak","Zebu","Zorilla"]' ]]
	run -1 grep -riE 'dragonfly|cricket|acme/ant|_ANT\b' copy
	grep -q MIDR_ZED_YAK copy/cputype-defs.h
	[[ -d copy/pmu-events/arch/arm64/acme/bee && ! -e copy/pmu-events/arch/arm64/acme/ant ]]
}

@test "two prefixed copies and an unprefixed one share no name" {
	cpudb vendor --db db plain
	cpudb vendor --db db one --prefix one
	sed -i 's/part: 0x103/part: 0x1ff/' db/database.yaml
	cpudb vendor --db db two --prefix TWO_
	printf '#include "%s"\n' {plain,one,two}/*.h >all.c
	cat >>all.c <<-'EOF'
		_Static_assert(ONE_MIDR_ACME_CRICKET == 0x7a0f1030 && TWO_MIDR_ACME_CRICKET == 0x7a0f1ff0, "");
		int main(void) { return one_cpudb_cpu_by_midr(0x7a0f1ff0) || !two_cpudb_cpu_by_midr(0x7a0f1ff0); }
	EOF
	cc -std=c11 -Wall -Werror all.c && ./a.out
	diff <(cat one/*.h | grep -c '^#\s*define') <(cat one/*.h | grep -ci '^#\s*define ONE_')
}

@test "a second run keeps the selection and touches nothing" {
	vendor --kind names --cpu ant --prefix acme
	find copy -type f -printf '%p %i %T@\n' >before
	run -0 vendor
	has "copy is current"
	run -0 vendor --check
	find copy -type f -printf '%p %i %T@\n' | diff before -
}

@test "an update says what changed, core by core" {
	vendor
	move_database_on
	run -0 vendor
	diff - <(grep -v ^copy/ <<<"$output") <<-EOF
		Data version 0 -> 1
		Ant: changed events
		Earwig: added
		Zebu: changed spe
		Cricket: removed
	EOF
	cpudb vendor --db db fresh
	diff -r fresh copy
}

@test "a narrower selection removes our files, and only ours" {
	vendor
	echo mine | tee copy/notes.txt >copy/pmu-events/arch/arm64/acme/ant/mine.json
	run -0 vendor --kind defs
	has "copy/cpus.json: removed"
	[[ $(files) == "cputype-defs.h notes.txt pmu-events/arch/arm64/acme/ant/mine.json" ]]
	[[ ! -e copy/pmu-events/arch/arm64/zed ]]
	vendor --reset
	[[ -e copy/cpus.json ]]
}

@test "a local edit is neither overwritten nor removed, and stops the whole update" {
	vendor
	echo '/* ours */' >>copy/cputype.h
	cp -r copy before
	move_database_on
	run -1 vendor
	has "copy/cputype.h: edited"
	run -1 vendor --kind json
	diff -r before copy
	rm copy/cputype.h
	run -0 vendor
	has "copy/cputype.h: restored"
}

@test "a file that is not ours is not overwritten" {
	mkdir copy && echo mine >copy/cputype.h
	run -1 vendor
	has "copy/cputype.h: foreign"
	[[ $(cat copy/*) == mine ]]
}

@test "--check tells stale from edited from missing, and writes nothing" {
	vendor
	move_database_on
	echo '/* ours */' >>copy/cputype.h
	rm copy/CPUS.md
	cp -r copy before
	run -1 vendor --check --format json
	jq -r '.files[] | "\(.path) \(.state)"' <<<"$output" >states
	grep -qx 'cputype-defs.h stale' states
	grep -qx 'cputype.h edited' states
	grep -qx 'CPUS.md missing' states
	diff -r before copy
	run -2 cpudb vendor --db db elsewhere --check
}

@test "sha256sum -c finds an edit without cpudb" {
	vendor
	cd copy
	sha256sum --strict -c cpudb.sha256
	echo >>pmu-events/arch/arm64/mapfile.csv
	run -1 sha256sum -c cpudb.sha256
}

@test "a checkout that turned the files to CRLF is told so" {
	vendor --kind defs
	sed -i 's/$/\r/' copy/*
	run -1 vendor --check
	has .gitattributes
}

@test "cores of an overlay are not dropped by a run that forgets it" {
	echo 'cpus: [{name: Earwig, implementer: acme, part: 0x105}]' >next.yaml
	vendor --overlay next.yaml
	run -2 vendor
	has "--overlay next.yaml"
	grep -q EARWIG copy/cputype-defs.h
	run -0 vendor --reset
	has "Earwig: removed"
}

@test "a manifest that an editor saved again still works; a damaged or newer one is refused" {
	vendor --kind defs
	cp $MANIFEST good.json
	{ printf '\xef\xbb\xbf' && jq -S --tab . good.json | sed 's/$/\r/'; } >$MANIFEST
	run -0 vendor --check
	for spoil in 's/"format": 1/"format": 2/' 's/"sha256"/"sums"/' '5,/}/d' '3i<<<<<<< HEAD' \
		's/"defs"/"defz"/'; do
		sed "$spoil" good.json >$MANIFEST
		run -2 vendor
		[[ $output =~ cpudb-manifest.json:[0-9]+ ]]
	done
}

@test "a mistyped kind, vendor or CPU gets the nearest name, and a bad prefix is refused" {
	run -2 vendor --kind nmes
	has "did you mean 'names'"
	run -2 vendor --vendor acm
	has "did you mean 'acme'"
	run -1 vendor --cpu dragonfy
	has Dragonfly
	run -2 vendor --prefix 'a*/b'
	[[ ! -e copy ]]
}
