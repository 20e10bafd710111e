#!/bin/bash
# SPDX-License-Identifier: MIT
# run.sh [GROUP]...: prints the benchmarks as Markdown. Run it through `make bench`.
set -euo pipefail
shopt -s inherit_errexit

ROOT=$(cd "$(dirname "$0")/.." && pwd)
BUILD=${BUILD:-$ROOT/build}
PATH=$BUILD:$BUILD/tools:$PATH
ALL=(padded irregular small wide forms large database)
export LC_ALL=C

source "$ROOT/tests/kernel/trees.bash"
source "$ROOT/bench/table.bash"
source "$ROOT/bench/decoder.bash"
source "$ROOT/bench/database.bash"

(($#)) || set -- "${ALL[@]}"
for group in "$@"; do
	declare -F "bench_$group" >/dev/null && continue
	echo "unknown group '$group'; there are: ${ALL[*]}" >&2
	exit 2
done

scratch=$(mktemp -d "$BUILD/bench/scratch.XXXXXX")
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
# No build-id cache or configuration of the user's takes part.
export PERF_BUILDID_DIR=$scratch PERF_CONFIG=/dev/null

echo "$(nproc) CPUs, $(lscpu | sed -n 's/^Model name: *//p' | head -1); $("$PERF" --version);" \
	"$(armspe --version | head -1). All captures are synthetic."
for group in "$@"; do
	"bench_$group"
done
