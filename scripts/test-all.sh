#!/bin/sh
# SPDX-License-Identifier: MIT
# test-all.sh [SUITE]...: runs the suites of mk/suites.mk on every core, and ends with the totals.
set -u
cd "$(dirname "$0")/.." || exit
results=build/results

rm -rf $results
mkdir -p $results
"${MAKE:-make}" -s -k -j"${JOBS:-$(nproc)}" --output-sync=target suites ${1:+"SUITES=$*"} ||
	echo "not ok - the build failed" >$results/build.tap

find $results -name '*.tap' | sort | xargs -r grep -aHE '^(not )?ok ' | awk '
	/^[^:]*:not ok/ { failed++; print; next }
	/ # (skip|SKIP)/ { skipped++; next }
	{ passed++ }
	END {
		printf "%d passed, %d failed, %d skipped\n", passed, failed, skipped
		exit failed || !passed
	}'
