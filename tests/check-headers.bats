#!/usr/bin/env bats
# check-headers.sh: folders, tarballs, revisions and --all.
# shellcheck disable=SC2154
load tree-helpers

check_headers() {
	CPUDB=$BUILD/cpudb TMPDIR=$PWD "$ROOT/check-headers.sh" "$@"
}

commit() {
	git -C linux add -A
	git -C linux -c user.name=Test -c user.email=test@example.com commit -qm "$1"
}

# own_script FILE...: the tree's script lists these copies, and succeeds, as perf's does.
own_script() {
	mkdir -p linux/include
	for file; do
		echo "echo '  diff -u tools/$file $file'"
	done >linux/tools/perf/check-headers.sh
}

@test "with no tree it checks the generated files" {
	run -0 check_headers
	echo 'cpus: [{name: Acme-One, implementer: arm, part: 0xe01}]' >more.yaml
	run -1 check_headers --overlay more.yaml
	has cputype-defs.h
}

@test "a folder: options and exit status are those of cpudb check" {
	run -0 check_headers --db db linux
	sed -i /CRICKET/d "$TOOLS"
	run -1 --separate-stderr check_headers --format json linux --db=db
	jq -e '.errors == 1' <<<"$output"
	run -0 check_headers linux --db db --write-baseline known.json
	run -0 check_headers linux --db db --baseline known.json
}

@test "a tarball, with or without a top folder, gives the folder's findings and leaves nothing behind" {
	sed -i /CRICKET/d "$TOOLS"
	tar -czf 'linux 6:12.tar.gz' --force-local linux
	tar -cf flat.tar -C linux .
	run -1 check_headers --db db linux
	expected=$output
	for tarball in 'linux 6:12.tar.gz' flat.tar; do
		run -1 check_headers --db db "$tarball"
		[[ $output == "$expected" ]]
	done
	run ! compgen -G 'tmp.*'
}

@test "a revision is read without the work tree" {
	git init -q linux
	commit good
	sed -i /CRICKET/d "$TOOLS"
	commit bad
	git clone -q --bare linux bare.git
	run -0 check_headers --db db linux --rev HEAD~
	run -1 check_headers --db db --rev=HEAD bare.git
	has ACME_CPU_PART_CRICKET
	run -2 check_headers --db db linux --rev v9
	has "no revision 'v9'"
}

@test "what is no kernel tree is exit 2" {
	mkdir empty
	tar -cf other.tar db
	tar -czf whole.tar.gz linux
	head -c -40 whole.tar.gz >cut.tar.gz
	for tree in empty absent other.tar cut.tar.gz db/database.yaml ''; do
		run -2 check_headers --db db "$tree"
	done
	run -2 check_headers --rev HEAD
	run -2 check_headers --strict
	has "--strict needs a tree"
	run -2 check_headers linux linux
	run -2 check_headers linux --stirct
	has "did you mean"
}

@test "only --all runs the tree's own script, and fails on copies other than cputype.h" {
	own_script arch/arm64/include/asm/cputype.h
	run -0 check_headers --db db linux --all
	own_script arch/arm64/include/asm/cputype.h include/list.h
	echo "touch '$PWD/ran'" >>linux/tools/perf/check-headers.sh
	run -0 check_headers --db db linux
	[[ ! -e ran ]]
	run -1 check_headers --db db linux --all
	has "tools/include/list.h:1: error: differs from include/list.h"
	run -1 --separate-stderr check_headers --db db linux --all --format json
	jq -e '.errors == 0' <<<"$output"
}

@test "--all on a sparse tree is trouble, not a pass" {
	run -2 check_headers --db db linux --all
	has "--all needs"
}
