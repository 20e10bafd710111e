#!/bin/sh
# SPDX-License-Identifier: MIT
# Prints the path of a folder with Debian's arm64 builds of the decoder's libraries, which it
# downloads once. apt keeps its state in that cache, so this needs no root and changes no setting.
set -eu

cache=${XDG_CACHE_HOME:-$HOME/.cache}/cpudb
sysroot=$cache/aarch64-libraries
work=$sysroot.partial

apt_arm64() {
	apt-get -qq -o APT::Architecture=arm64 -o APT::Architectures=arm64 \
		-o Dir::State="$work" -o Dir::State::status=/dev/null -o Dir::Cache="$work" \
		-o APT::Sandbox::User="$(id -un)" "$@" >&2
}

mkdir -p "$cache"
exec 9>"$sysroot.lock"
flock 9
if [ ! -d "$sysroot" ]; then
	rm -rf "$work"
	mkdir -p "$work/lists/partial"
	cd "$work"
	# One unreachable source fails the update, but need not stop the download.
	apt_arm64 update || true
	apt_arm64 download libzstd-dev libelf-dev libdw-dev zlib1g-dev liblzma-dev libbz2-dev
	for package in ./*.deb; do
		dpkg-deb --extract "$package" root
	done
	mv root "$sysroot"
	rm -rf "$work"
fi
echo "$sysroot"
