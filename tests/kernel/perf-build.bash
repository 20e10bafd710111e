# Builds the perf of Debian's trees, with arm64's event tables, on any host. Each tree is built once,
# in the cache and as cheaply as it can be; a scenario then costs only the files that it changes.
# Load trees.bash first.
# shellcheck shell=bash

PERF_OPTIONS=(
	JEVENTS_ARCH=arm64 PYTHON=python3 DEBUG=1 WERROR=0 EXTRA_CFLAGS=-g0 BUILD_BPF_SKEL=
	NO_{AIO,BACKTRACE,CAPSTONE,DEMANGLE,DWARF,JVMTI,LIBAUDIT,LIBBABELTRACE,LIBBPF,LIBCAP}"=1"
	NO_{LIBCRYPTO,LIBDEBUGINFOD,LIBELF,LIBLLVM,LIBNUMA,LIBPERL,LIBPFM4,LIBPYTHON,LIBUNWIND}"=1"
	NO_{LIBTRACEEVENT,LIBZSTD,LZMA,PERF_READ_VDSO32,PERF_READ_VDSOX32,SDT,SHELLCHECK,SLANG,ZLIB}"=1"
)

# All that cpudb writes and perf's build reads.
PERF_INPUTS=(
	tools/arch/arm64/include/asm/cputype.h
	tools/perf/util/arm-spe.c
	tools/perf/pmu-events/arch/arm64
)

# remake_perf WORK FROM: takes PERF_INPUTS from the tree FROM, and brings WORK/out/perf up to date.
remake_perf() {
	local work=$1 input features=()

	for input in "${PERF_INPUTS[@]}"; do
		diff -rq "$2/$input" "$work/src/$input" >/dev/null 2>&1 && continue
		# perf's makefile watches the host's event files only.
		[[ $input != *pmu-events* ]] || rm -f "$work/out/pmu-events/pmu-events.c"
		rm -rf "${work:?}/src/$input" && cp -r "$2/$input" "$work/src/$input" || return
	done
	# Otherwise each run would probe again for every library that is missing.
	[[ ! -e $work/features ]] || features=("FEATURES_DUMP=$work/features")
	env -u MAKEFLAGS -u MAKELEVEL -u CC -u CFLAGS -u LDFLAGS \
		make -C "$work/src/tools/perf" -f Makefile.perf -j"$(nproc)" O="$work/out" \
		"${PERF_OPTIONS[@]}" "${features[@]}" "$work/out/perf" >"$work/log" 2>&1 || {
		tail -n 40 "$work/log" >&2
		return 1
	}
	[[ -e $work/features ]] || cp "$work/out/FEATURE-DUMP" "$work/features"
}

# build_perf SERIES OUTPUT [FROM]: writes the perf of 6.1 or 6.12 to OUTPUT, as Debian has it or with
# the PERF_INPUTS of the tree FROM, which may be a sparse copy. Prints the log's end on failure.
build_perf() {
	local tree work=$KERNEL_CACHE/perf-$1

	tree=$(kernel_tree "$1") || return
	(
		flock 9
		if [[ ! -e $work/stock ]]; then
			rm -rf "$work" && mkdir -p "$work/out" && cp -al "$tree" "$work/src" &&
				remake_perf "$work" "$tree" && cp "$work/out/perf" "$work/stock.new" &&
				mv "$work/stock.new" "$work/stock" || exit
		fi
		if (($# > 2)); then
			remake_perf "$work" "$3" && cp "$work/out/perf" "$2"
		else
			cp "$work/stock" "$2"
		fi
	) 9>"$work.lock"
}

# perf_on_core MIDR PERF ARGUMENT...: runs that perf as if on a machine with one such core.
perf_on_core() {
	local sysfs=$BATS_TEST_TMPDIR/sysfs
	local pmu=$sysfs/bus/event_source/devices/cpu

	mkdir -p "$pmu"/{format,events} "$sysfs/devices/system/cpu"
	echo 4 >"$pmu/type"
	echo config:0-15 >"$pmu/format/event"
	echo 0 | tee "$pmu/cpus" "$sysfs"/devices/system/cpu/{online,possible,present} >/dev/null
	SYSFS_PATH=$sysfs PERF_CPUID=$(printf '0x%016x' "$1") "${@:2}"
}
