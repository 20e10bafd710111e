# `armspe record` driving the installed perf. With no SPE at hand, a wrapper turns each PMU's event
# into a clock, so this tries the options, the attaching and the stopping, and not the terms.
load helpers
load sysroot

BUSY=(awk 'BEGIN { for (i = 0; i < 3000000; i++) sum += i; exit 3 }')

setup() {
	cd "$BATS_TEST_TMPDIR" || return
	export HOME=$PWD
	need_command perf
	# Some containers forbid perf events, and no package can change that.
	perf record -q -e cpu-clock:u -o probe -- true || skip "perf cannot record here"
	make_phone
	cat >clock-perf <<-'EOF'
		#!/bin/bash
		[[ $1 != --version ]] || exec echo "perf version $VERSION"
		exec perf "${@/#arm_spe_*/cpu-clock:u}"
	EOF
	chmod +x clock-perf
	RECORD=(armspe record --sysroot phone --perf ./clock-perf)
}

# has_only_awk FILE...: each is whole, and has samples of the program but none of a perf.
has_only_awk() {
	for file in "$@"; do
		perf script -i "$file" -F comm | tr -d ' ' | sort -u >names
		grep -qx awk names
		run -1 grep -E 'perf|cat' names
	done
}

@test "one perf runs the program" {
	VERSION=6.12 run -3 "${RECORD[@]}" -- "${BUSY[@]}"
	has_only_awk perf.data
}

@test "several perfs record one run of the program, and not each other" {
	VERSION=6.1 run -3 "${RECORD[@]}" -- "${BUSY[@]}"
	lacks failed
	has_only_awk perf.data.arm_spe_{0,1,2}
}

@test "several perfs follow a running process until it ends" {
	"${BUSY[0]}" 'BEGIN { while (system("test -e stop")) for (i = 0; i < 300000; i++) sum += i }' &
	(
		until [[ -s perf.data.arm_spe_2 ]]; do sleep 0.1; done
		sleep 2
		touch stop
	) &
	VERSION=6.1 run -0 "${RECORD[@]}" --pid "$(jobs -p | head -1)"
	has_only_awk perf.data.arm_spe_{0,1,2}
}
