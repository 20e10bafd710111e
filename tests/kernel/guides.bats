#!/usr/bin/env bats
# The guides that work on a kernel tree.
# shellcheck disable=SC2154
load ../helpers
load ../git
load ../walkthrough
load trees

setup() {
	cd "$BATS_TEST_TMPDIR" || return
	need_tree 6.12
	copy_sparse_tree "$TREE" reader/linux
	use_test_author
	commit_all reader/linux
}

# job N FILTER: asks jq about the guide's Nth YAML block.
job() {
	local files=(blocks/*.yaml)

	python3 -c 'import json, sys, yaml; json.dump(yaml.safe_load(sys.stdin), sys.stdout)' \
		<"${files[$1]}" | jq -er "$2"
}

# run_job SCRIPT [FOLDER]...: runs it in a fresh checkout of the reader's tree, sparse if folders are
# named. apt-get installs nothing; it only checks that the packages are among ours.
run_job() {
	rm -rf checkout && git clone -q reader/linux checkout
	(($# == 1)) || git -C checkout sparse-checkout set --cone "${@:2}"
	env -C checkout CPUDB_URL="$ROOT" CPUDB_REF=HEAD CFLAGS=-O0 MAKEFLAGS="-j$(nproc)" \
		PACKAGES="$ROOT/scripts/packages.txt" bash -e <<-EOF
			unset BUILD
			sudo() { "\$@"; }
			apt-get() { for name in "\${@:3}"; do grep -qx "\$name" "\$PACKAGES"; done; }
			$1
		EOF
}

@test "docs/add-a-core.md" {
	follow_guide "$ROOT/docs/add-a-core.md"
}

@test "docs/add-a-core.md, on making the core public" {
	cp -r "$ROOT/cpudb" .
	run -0 cpudb new Acme-One --midr 0x410fe010 --like cortex-x4 --db cpudb
	has cpudb/cpus/arm.yaml
	cpudb generate --db cpudb -o generated
	grep -q MIDR_ACME_ONE generated/arm-spe-tables.h
}

@test "docs/drift-in-ci.md, and its jobs pass until the tree drifts" {
	[[ -e $ROOT/.git ]] || skip "the jobs clone cpudb, and this is no git checkout"
	follow_guide "$ROOT/docs/drift-in-ci.md"
	github=$(job 0 '.jobs[].steps[].run | values')
	mapfile -t folders < <(job 0 '.jobs[].steps[0].with."sparse-checkout"' | grep .)
	gitlab=$(job 1 '.[].script[]')

	run -0 run_job "$github" "${folders[@]}"
	has "0 errors"
	# One build is enough.
	export CPUDB=$BUILD/cpudb
	run -0 run_job "$gitlab"
	has "0 errors"

	sed -i /MIDR_NEOVERSE_N1/d reader/linux/tools/perf/util/arm-spe.c
	commit_all reader/linux
	run -1 run_job "$github" "${folders[@]}"
	has '[spe-unlisted]'
	run -1 run_job "$gitlab"
	has '[spe-unlisted]'
}
