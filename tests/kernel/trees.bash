# Debian's kernel trees, downloaded once into a cache outside the checkout. For bats files
# (`load trees`) and for plain scripts (`source`). The trees are shared: copy one before editing it.
# shellcheck shell=bash

KERNEL_CACHE=${XDG_CACHE_HOME:-$HOME/.cache}/cpudb

# What cpudb reads, and what a build of perf and a run of checkpatch.pl need.
KERNEL_PARTS=(
	COPYING CREDITS Kbuild MAINTAINERS Makefile README LICENSES include kernel/bpf lib scripts tools
	'arch/*/include' 'arch/*/tools' 'arch/*/lib' 'arch/*/entry/syscalls' 'arch/*/kernel/syscalls'
	drivers/perf
)

# kernel_package SERIES: prints the path of the newest cached package, downloading one if need be.
kernel_package() {
	local pattern="linux-source-$1_*.deb" download

	if ! compgen -G "$KERNEL_CACHE/$pattern" >/dev/null; then
		download=$(mktemp -d "$KERNEL_CACHE/download.XXXXXX") || return
		(cd "$download" && apt-get download "linux-source-$1" >&2 && mv ./*.deb ..)
		rm -rf "$download"
	fi
	compgen -G "$KERNEL_CACHE/$pattern" | sort -V | tail -n 1 | grep .
}

# The tree gets its name only when it is whole.
unpack_kernel() (
	set -o pipefail
	name=linux-source-$1
	partial=$KERNEL_CACHE/$name.partial

	[[ -d $KERNEL_CACHE/$name ]] && exit
	package=$(kernel_package "$1") || exit
	rm -rf "$partial" && mkdir "$partial" &&
		dpkg-deb --fsys-tarfile "$package" | tar -xO "./usr/src/$name.tar.xz" | xz -dT0 |
		tar -x -C "$partial" --no-same-owner --strip-components=1 --exclude=tools/testing \
			--wildcards --no-wildcards-match-slash "${KERNEL_PARTS[@]/#/$name/}" &&
		mv "$partial" "$KERNEL_CACHE/$name"
)

# kernel_tree SERIES: prints the path of the tree of 6.1 or 6.12, or fails.
kernel_tree() {
	mkdir -p "$KERNEL_CACHE" &&
		(flock 9 && unpack_kernel "$1") 9>"$KERNEL_CACHE/linux-source-$1.lock" &&
		echo "$KERNEL_CACHE/linux-source-$1"
}

# need_tree SERIES, in a bats test: sets TREE. Without the package it skips, or in CI fails.
need_tree() {
	local why="Debian's linux-source-$1 cannot be had; do apt's sources have bookworm-security?"

	# shellcheck disable=SC2034
	TREE=$(kernel_tree "$1") && return
	[[ ${CI:-} == true ]] || skip "$why"
	echo "$why" >&2
	return 1
}

# copy_sparse_tree FROM TO: a copy of only what cpudb reads, small enough to make for each test.
copy_sparse_tree() {
	mkdir -p "$2" &&
		tar -c -C "$1" --exclude='pmu-events/arch/x86' Makefile \
			{,tools/}arch/arm64/include/asm/cputype.h \
			tools/perf/{check-headers.sh,util/arm-spe.c,pmu-events} | tar -x -C "$2"
}
