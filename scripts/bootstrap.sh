#!/bin/sh
# SPDX-License-Identifier: MIT
set -eu
cd "$(dirname "$0")/.."

usage() {
	cat <<-END
		Usage: scripts/bootstrap.sh [test]
		Install the Debian packages that are missing, build, generate, and check the result.
		With 'test', also install what the tests need, and run them all.
	END
}

# wanted_packages MODE
wanted_packages() {
	awk -v mode="$1" '/^# Tests/ && mode != "test" { exit } /^[a-z]/ { print $1 }' \
		scripts/packages.txt
}

# With the names that they provide: on arm64, gcc is gcc-aarch64-linux-gnu too.
installed_packages() {
	dpkg-query -W -f '${db:Status-Status} ${Package} ${Provides}\n' |
		sed -n 's/^installed //p' | tr -s ' ,' '\n'
}

as_root() {
	if [ "$(id -u)" = 0 ]; then
		"$@"
	else
		sudo "$@"
	fi
}

install_packages() {
	[ $# -gt 0 ] || return 0
	echo "Installing: $*" >&2
	# One unreachable source fails the update, but need not stop the install.
	as_root apt-get update -qq || true
	as_root env DEBIAN_FRONTEND=noninteractive \
		apt-get install -y -qq --no-install-recommends "$@" && return
	echo "bootstrap.sh: could not install these; do so as root, then run this again: $*" >&2
	exit 2
}

case $* in
'' | test) mode=${1:-build} ;;
-h | --help) usage && exit ;;
*) usage >&2 && exit 2 ;;
esac

if command -v apt-get >/dev/null; then
	# shellcheck disable=SC2046
	install_packages $(wanted_packages "$mode" | grep -vxF "$(installed_packages)")
else
	echo "No apt-get here, so nothing is installed. scripts/packages.txt lists what is needed." >&2
fi

# The tests judge generated/ as it was committed, so they must not follow a regeneration.
[ "$mode" = build ] || exec scripts/test-all.sh
make -s -j"$(nproc)" generate
make -s -j"$(nproc)"
./check-headers.sh
echo "Built build/cpudb and build/armspe. Try: build/cpudb show cortex-x4"
