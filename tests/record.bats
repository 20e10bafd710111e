load helpers
load sysroot

# fake_perf VERSION: puts a perf on PATH that logs its words, writes a file and runs its command.
fake_perf() {
	mkdir -p bin
	echo "$1" >bin/version
	cat >bin/perf <<-'EOF'
		#!/bin/bash
		[[ $1 != --version ]] || exec echo "perf version $(<bin/version)"
		echo "$*" >>perf.log
		[[ ! ${FAIL_ON-} || $* != *"$FAIL_ON"* ]] || exit 255
		echo capture >"$3"
		while (($#)) && [[ $1 != -- ]]; do shift; done
		exec "${@:2}"
	EOF
	chmod +x bin/perf
	PATH=$PWD/bin:$PATH
}

# terms OPTION...: what the server's PMU is given.
terms() {
	armspe record --sysroot server --dry-run "$@" -- true 2>/dev/null |
		sed 's|.*arm_spe_0/ts_enable=1,period=1024\(.*\)/.*|\1|'
}

@test "one perf records all PMUs, with timestamps and a period that each allows" {
	make_phone
	fake_perf 6.12.3
	run -0 --separate-stderr armspe record --sysroot phone --dry-run -- ./app
	each='ts_enable=1,period=4096/'
	[[ $output == "perf record -o perf.data --data -e arm_spe_0/$each -e arm_spe_1/$each -e arm_spe_2/$each -- ./app" ]]
	[[ ! -e perf.data.midrs && ! -e perf.log ]]
}

@test "each event has its filter" {
	make_server
	[[ $(terms -e branch-misses) == ,branch_filter=1,event_filter=0x80 ]]
	[[ $(terms -e branch-misses:pp) == ,branch_filter=1,event_filter=0x80 ]]
	[[ $(terms -e BR_MIS_PRED) == ,branch_filter=1,event_filter=0x80 ]]
	[[ $(terms -e cache-misses:p) == ,event_filter=0x8 ]]
	[[ $(terms -e tlb-misses) == ,event_filter=0x20 ]]
	[[ $(terms -e loads) == ,load_filter=1 ]]
	[[ $(terms -e stores) == ,store_filter=1 ]]
	[[ $(terms -e branches) == ,branch_filter=1 ]]
	[[ $(terms -e c2c) == ,load_filter=1,store_filter=1 ]]
	[[ $(terms --jitter --phys-data --min-latency 30) == ,pa_enable=1,jitter=1,min_latency=30 ]]
}

@test "a filter bit is set only if the PMU has it" {
	make_server
	[[ $(terms -e llc-misses) == '' ]]
	write_line server/sys/bus/event_source/devices/arm_spe_0/caps/event_filter 0xffff0000ff00f2aa
	[[ $(terms -e llc-misses) == ,event_filter=0x200 ]]
}

@test "several events set only what they share, and the analysis takes their union" {
	make_server
	[[ $(terms -e branch-misses -e cache-misses) == '' ]]
	[[ $(terms -e cache-misses,tlb-misses) == '' ]]
	[[ $(terms -e branch-misses,branches) == ,branch_filter=1 ]]
	[[ $(terms -e loads -e branch-misses) == ,load_filter=1,branch_filter=1 ]]
	[[ $(terms -e cache-misses -e L1-dcache-load-misses) == ,event_filter=0x8 ]]
	run -0 armspe record --sysroot server --dry-run -e branch-misses -e cache-misses -- true
	has 'armspe report --event branch-misses,cache-misses perf.data'
}

@test "the period is raised where it has to be, and says so" {
	make_phone
	run -0 armspe record --sysroot phone -n -c 1000 true
	has 'raised to 4096, the minimum of arm_spe_2'
	run -0 armspe record --sysroot phone -n -c 5000 true
	has period=5120/
	run -0 armspe record --sysroot phone -n -C 0-1 true
	has period=256/
	lacks arm_spe_1
}

@test "the printed command gives a shell the same words" {
	make_server
	fake_perf 6.1.0
	# shellcheck disable=SC2016
	words=('a b' "it's" '$(touch hit)' '' '*' $'two\nlines' '~' -e '#')
	armspe record --sysroot server --dry-run -o 'my file' printf '[%s]' "${words[@]}" >line
	[[ $(sh line) == "$(printf '[%s]' "${words[@]}")" ]]
	[[ -e 'my file' && ! -e hit ]]
}

@test "the MIDRs are kept beside the capture, where the decoder finds them" {
	make_phone
	fake_perf 6.12.3
	run -7 armspe record --sysroot phone -- sh -c 'exit 7'
	[[ $(wc -l <perf.data.midrs) == 8 && $(tail -1 perf.data.midrs) == '7 0x410fd821' ]]
	write-capture -o perf.data --cores cortex-a520:4,cortex-a720:3,cortex-x4:1 --records 500
	[[ $(armspe records --cpu 7 --format csv -F core | sort -u) == $'Cortex-X4\ncore' ]]
}

@test "an old perf is run once for each PMU, and the program once" {
	make_phone
	fake_perf 6.1.187
	# shellcheck disable=SC2016
	run -7 armspe record --sysroot phone -- sh -c 'echo $$ $(wc -l <perf.log) >>ran; cat; exit 7' <<<typed
	has typed
	has 'armspe report perf.data.arm_spe_0 perf.data.arm_spe_1 perf.data.arm_spe_2'
	read -r pid started <ran
	[[ $(wc -l <ran) == 1 && $started == 3 ]]
	for pmu in arm_spe_{0,1,2}; do
		grep -qx "record -o perf.data.$pmu --data -e $pmu/[^ ]* -p $pid -- cat" perf.log
		[[ -s perf.data.$pmu.midrs ]]
	done
}

@test "chosen CPUs are shared out among the PMUs" {
	make_phone
	fake_perf 7.1.5
	run -0 armspe record --sysroot phone -C 2-5 -- true
	grep -q -- '-C 2-3 -e arm_spe_0/[^ ]* -- cat' perf.log
	grep -q -- '-C 4-5 -e arm_spe_1/[^ ]* -- cat' perf.log
	[[ $(wc -l <perf.log) == 2 ]]
}

@test "a cluster that is offline is left out, and one with no SPE is named" {
	make_phone
	echo 0-6 >phone/sys/devices/system/cpu/online
	rm -r phone/sys/bus/event_source/devices/arm_spe_0
	run -0 armspe record --sysroot phone -n true
	has 'CPUs 0-3 have no SPE PMU'
	has 'arm_spe_1/ts_enable=1,period=1024/ -- true'
	lacks arm_spe_2
}

@test "if a perf fails the program does not run, and an earlier capture keeps its MIDRs" {
	make_phone
	fake_perf 6.1.187
	echo earlier | tee perf.data.arm_spe_1 >perf.data.arm_spe_1.midrs
	FAIL_ON=arm_spe_1 run -2 armspe record --sysroot phone -- touch ran
	has 'perf.data.arm_spe_1 did not start'
	[[ ! -e ran && $(<perf.data.arm_spe_1.midrs) == earlier && ! -e perf.data.arm_spe_2.midrs ]]
	run -2 armspe record --sysroot phone --perf no-such-perf -- touch ran
	has 'cannot run no-such-perf'
	run -127 armspe record --sysroot phone -- no-such-program
}

@test "a signal ends the recording in good order" {
	make_phone
	fake_perf 6.1.187
	armspe record --sysroot phone -a 2>messages &
	until [[ -e perf.data.arm_spe_2 ]]; do sleep 0.05; done
	kill -TERM $!
	wait $!
	grep -q 'armspe report' messages
}

@test "mistakes are refused before anything runs" {
	make_board
	make_server
	run -2 armspe record --sysroot board -- true
	has 'no SPE PMU'
	has 'modprobe'
	run -2 armspe record --sysroot server -e brnch-misses -- true
	has "did you mean 'branch-misses'"
	run -2 armspe record --sysroot server
	has 'say what to record'
	run -2 armspe record --sysroot server --min-latency 4096 true
	run -2 armspe record --sysroot server -C 160 true
	has 'CPU 160 is not online'
	run -2 armspe record --sysroot server -o no/folder true
	has 'cannot write no/folder.midrs'
}
