# Loaded by every bats file. Each test starts in an empty folder of its own.
# shellcheck shell=bash disable=SC2034,SC2154
bats_require_minimum_version 1.5.0

ROOT=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
BUILD=${BUILD:-$ROOT/build}
SHARED=${CPUDB_SHARED:-$ROOT/../shared}
PATH=$BUILD:$BUILD/tools:$PATH

setup() {
	cd "$BATS_TEST_TMPDIR" || return
}

need_shared() {
	[[ -d $SHARED ]] || skip "no reference material in $SHARED"
}

need_command() {
	command -v "$1" >/dev/null || skip "$1 is not installed"
}

# Sanitizers and qemu reserve much address space, so they cannot run under ulimit -v.
need_plain_build() {
	! grep -qE '__(a|t)san_init|qemu-aarch64' "$BUILD/cpudb" "$BUILD/armspe" 2>/dev/null ||
		skip "sanitizer or emulated build"
}

# A make that takes nothing from the one that runs the tests.
own_make() {
	env -u BUILD -u MAKEFLAGS -u SANITIZE make -s "$@"
}

# has TEXT: the output of the last `run` contains TEXT.
has() {
	[[ $output == *"$1"* ]] || {
		echo "missing from the output: $1" >&2
		return 1
	}
}

# lacks TEXT: the output of the last `run` does not contain TEXT.
lacks() {
	[[ $output != *"$1"* ]] || {
		echo "unexpected in the output: $1" >&2
		return 1
	}
}
