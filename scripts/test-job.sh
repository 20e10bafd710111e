#!/bin/sh
# SPDX-License-Identifier: MIT
# test-job.sh RESULT COMMAND...: runs one job of `make test` and keeps its output, as TAP, in
# RESULT. A command that prints no TAP counts as one test. With NO_SKIP=true a skip is a failure.
set -u
result=$1
shift
mkdir -p "${result%/*}"
start=$(date +%s)

# Tests that run make must not inherit this one's jobs and variables.
env -u MAKEFLAGS -u MAKELEVEL -u MFLAGS -u SANITIZE CMOCKA_MESSAGE_OUTPUT=TAP \
	"$@" >"$result" 2>&1 </dev/null
status=$?

[ "${NO_SKIP:-}" != true ] || sed -i '/^ok .* # skip/Is/^/not /' "$result"
if [ $status != 0 ] && ! grep -aq '^not ok' "$result"; then
	echo "not ok - exit status $status" >>"$result"
elif ! grep -aqE '^(not )?ok ' "$result"; then
	echo "ok 1" >>"$result"
fi

name=${result#*/results/}
if grep -aq '^not ok' "$result"; then
	echo "FAIL ${name%.tap}"
	grep -av '^ok ' "$result"
else
	echo "ok   ${name%.tap} ($(grep -ac '^ok ' "$result") in $(($(date +%s) - start)) s)"
	grep -ai '^ok .* # skip' "$result" | sed 's/^ok [0-9]*/    /'
fi
exit 0
