# The set-up and test scripts, in a copy of scripts/ with stand-ins for apt, sudo and make.
load helpers

setup() {
	cd "$BATS_TEST_TMPDIR" || return
	mkdir -p project bin
	cp -R "$ROOT/scripts" project
	printf '%s\n' '# Comment' gcc pkg-config libyaml-dev '' '# Tests' bats jq \
		>project/scripts/packages.txt
	PATH=$PWD/bin:$PATH
	LOG=$PWD/log
	stand_in bin/apt-get
	stand_in bin/make
	stand_in project/check-headers.sh
	stand_in bin/sudo '"$@"'
	stand_in bin/id 'echo 0'
	stand_in bin/dpkg-query "printf '%s\n' 'installed gcc ' 'config-files libyaml-dev ' \
		'installed pkgconf pkg-config (= 1.8), other' 'installed jq '"
}

# stand_in PATH [CODE]: a program that logs its arguments.
stand_in() {
	printf '#!/bin/sh\necho "%s $*" >>"%s"\n%s\n' "${1##*/}" "$LOG" "${2:-}" >"$1"
	chmod +x "$1"
}

@test "a plain run installs only the missing build packages, then generates and checks" {
	run -0 project/scripts/bootstrap.sh
	run cat log
	has $'--no-install-recommends libyaml-dev\n'
	has " generate"
	has "check-headers.sh"
	lacks sudo
}

@test "a test run adds the missing test packages, and does not regenerate" {
	stand_in project/scripts/test-all.sh 'exit 1'
	run -1 project/scripts/bootstrap.sh test
	run cat log
	has $'--no-install-recommends libyaml-dev bats\n'
	lacks generate
}

@test "a user who is not root installs through sudo" {
	stand_in bin/id 'echo 1000'
	run -0 project/scripts/bootstrap.sh
	grep -q '^sudo .*apt-get install' log
}

@test "with nothing missing, neither apt nor sudo runs" {
	stand_in bin/id 'echo 1000'
	echo gcc >project/scripts/packages.txt
	run -0 project/scripts/bootstrap.sh
	run -1 grep -E 'apt-get|sudo' log
}

@test "a failed install names the packages and stops" {
	stand_in bin/apt-get 'exit 100'
	run -2 project/scripts/bootstrap.sh
	has "then run this again: libyaml-dev"
	run -1 grep ^make log
}

@test "an unknown argument gets the usage" {
	run -2 project/scripts/bootstrap.sh tset
	has "Usage:"
	[[ ! -e log ]]
}

@test "the totals count passes, skips, failures and crashes" {
	stand_in bin/make "
		job() { scripts/test-job.sh build/results/\$1.tap sh -c \"\$2\"; }
		job bats 'echo ok 1 a; echo ok 2 b \\# skip why; echo not ok 3 c; exit 1'
		job crash 'echo ok 1 a; exit 139'
		job linter true
		NO_SKIP=true job kernel 'echo ok 1 a \\# skip why'"
	run -1 project/scripts/test-all.sh
	[[ ${lines[-1]} == "3 passed, 3 failed, 1 skipped" ]]
}

@test "a failed build, or no test at all, fails the run" {
	run -1 project/scripts/test-all.sh
	stand_in bin/make 'scripts/test-job.sh build/results/a.tap true; exit 2'
	run -1 project/scripts/test-all.sh
	[[ ${lines[-1]} == "1 passed, 1 failed, 0 skipped" ]]
}
