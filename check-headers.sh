#!/usr/bin/env bash
# SPDX-License-Identifier: MIT
# The front of `cpudb check`: it unpacks a tarball or a revision, and passes the rest on.
set -euo pipefail

program=${0##*/}
here=$(dirname "$(readlink -f "$0")")
header=arch/arm64/include/asm/cputype.h
# All that cpudb reads.
parts=(Makefile {,tools/}"${header%/*}" tools/perf/{check-headers.sh,util/arm-spe.c,pmu-events})

usage() {
	cat <<-EOF
		Usage: $program [OPTION]... [TREE]
		Find drift in a kernel folder or tarball; with no TREE, check the generated files

		Options:
		      --rev REV                 read this revision of the git repository TREE
		      --all                     also fail on what the tree's own check-headers.sh lists
		      --format text|json|sarif  how to print the findings
		      --strict                  fail on warnings too
		      --baseline FILE           leave out the findings that FILE lists
		      --write-baseline FILE     accept the present findings, and list them in FILE
		      --db DIR                  use this database
		      --overlay PATH            add to the database
		  -h, --help                    show this help

		Example:
		  $program ~/linux --rev v6.12 --format sarif
	EOF
}

fail() {
	echo "$program: $*" >&2
	exit 2
}

find_cpudb() {
	if [[ -d $here/generator ]]; then
		cpudb=${CPUDB:-$here/build/cpudb} generated=$here/generated
		# After a pull, an old program would judge the new data.
		[[ ${CPUDB-} ]] || make -s -C "$here" BUILD=build build/cpudb >&2 ||
			fail "cannot build cpudb; scripts/bootstrap.sh installs what it needs"
	else
		cpudb=${CPUDB:-$here/cpudb} generated=$here/../share/cpudb/generated
		[[ -x $cpudb ]] || fail "cannot find $cpudb"
	fi
}

unpack_revision() {
	local object paths=()

	object=$(git -C "$tree" rev-parse --quiet --verify --end-of-options "$rev^{tree}") ||
		fail "$tree has no revision '$rev'"
	if ! $all; then
		mapfile -t paths < <(git -C "$tree" ls-tree --name-only "$object" -- "${parts[@]}")
		((${#paths[@]})) || fail "$rev of $tree is not a kernel tree"
	fi
	git -C "$tree" archive "$object" -- "${paths[@]}" | tar -x -C "$scratch" ||
		fail "cannot unpack $rev of $tree"
}

unpack_tarball() {
	local errors members=(--no-anchored "${parts[@]}")

	$all && members=()
	# A part that is absent is for cpudb to judge.
	errors=$(LC_ALL=C tar -x --force-local --no-same-owner -f "$tree" -C "$scratch" \
		"${members[@]}" 2>&1) || ! grep -v 'Not found in archive$\|Exiting with failure' \
		<<<"$errors" >&2 || fail "cannot unpack $tree"
}

# Archives have one top folder, or none.
unpacked_top() {
	local top

	for top in "$scratch" "$scratch"/*; do
		[[ -f $top/Makefile && -f $top/$header ]] && echo "$top" && return
	done
	fail "$tree${rev:+ at $rev} is not a kernel tree: it has no Makefile with $header"
}

# The tree's script only warns, and offers a diff command for each copy that differs.
check_other_copies() {
	local output copy original status=0

	[[ -f $top/tools/perf/check-headers.sh && -d $top/include ]] ||
		fail "--all needs the tree's tools/perf/check-headers.sh and include/"
	output=$(cd "$top/tools/perf" && bash ./check-headers.sh 2>&1) ||
		[[ $output == *"diff -u "* ]] || fail "the tree's check-headers.sh failed: $output"
	while read -r _ _ copy original; do
		[[ $original == "$header" ]] && continue
		echo "$copy:1: error: differs from $original [tools-copy-text]"
		echo "    fix: see 'diff -u $copy $original'"
		status=1
	done < <(grep '^ *diff -u ' <<<"$output")
	return $status
}

tree='' rev='' all=false format=text needs_tree='' options=()
while (($#)); do
	# Gives each option one spelling: --name=value.
	case $1 in
	--tree | --rev | --format | --baseline | --write-baseline | --db | --overlay)
		(($# > 1)) || fail "$1 needs a value"
		set -- "$1=$2" "${@:3}"
		;;
	esac
	[[ $1 =~ ^--(rev|all|format|strict|(write-)?baseline)(=|$) ]] && needs_tree=${1%%=*}
	case $1 in
	-h | --help) usage && exit ;;
	--all) all=true ;;
	--rev=) fail "--rev needs a value" ;;
	--rev=*) rev=${1#*=} ;;
	--format=*) format=${1#*=} options+=("$1") ;;
	--tree=* | [!-]* | '')
		[[ -z $tree ]] || fail "unexpected argument '$1'"
		tree=${1#--tree=}
		[[ $tree ]] || fail "the tree's name is empty"
		;;
	*) options+=("$1") ;;
	esac
	shift
done

find_cpudb
if [[ -z $tree ]]; then
	[[ -z $needs_tree ]] || fail "$needs_tree needs a tree"
	exec "$cpudb" generate --check -o "$generated" "${options[@]}"
fi

top=$tree
if [[ $rev || -f $tree ]]; then
	scratch=$(mktemp -d) || exit 2
	trap 'rm -rf "$scratch"' EXIT
	if [[ $rev ]]; then unpack_revision; else unpack_tarball; fi
	top=$(unpacked_top)
fi

status=0
"$cpudb" check --tree "$top" "${options[@]}" || status=$?
if $all && ((status < 2)); then
	# JSON and SARIF keep standard output to themselves.
	[[ $format == text ]] || exec >&2
	check_other_copies || status=1
fi
exit $status
