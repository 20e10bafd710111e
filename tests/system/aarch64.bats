# The static builds of `make aarch64`, under qemu-user, against this machine's build.
load ../helpers

FULL=$BUILD/aarch64/armspe
BARE=$BUILD/aarch64-no-zstd-no-elfutils/armspe

setup_file() {
	need_command aarch64-linux-gnu-gcc
	need_command qemu-aarch64
	"$ROOT/scripts/aarch64-libraries.sh" || skip "Debian's arm64 libraries cannot be had"
	own_make -C "$ROOT" BUILD="${BUILD#"$ROOT"/}" aarch64
	own_make -C "$ROOT" BUILD="${BUILD#"$ROOT"/}" aarch64 WITH_ZSTD=0 WITH_ELFUTILS=0
}

# same_output PROGRAM ARGUMENT...
same_output() {
	armspe "${@:2}" >native 2>native-notes
	qemu-aarch64 "$@" >emulated 2>emulated-notes
	[[ -s native ]]
	cmp native emulated
	[[ $1 == "$BARE" ]] || diff native-notes emulated-notes
}

# same_from_each_command PROGRAM ARGUMENT...
same_from_each_command() {
	for command in info dump records report mem c2c branches; do
		same_output "$1" "$command" "${@:2}"
	done
	same_output "$1" records --format jsonl "${@:2}"
}

@test "each build is one static aarch64 program, made without the generator" {
	for program in "$FULL" "$BARE"; do
		run -0 file --brief "$program"
		has "ARM aarch64"
		has "statically linked"
		[[ ! -e ${program%/*}/obj/generator ]]
	done
}

@test "both builds print what this machine's does" {
	write-capture -o perf.data --records 20000 --metadata 2 --exotic --layout irregular \
		--cores cortex-a520:2,cortex-x4:1,ampereone:1,hip12:1 --threads-from switch
	same_from_each_command "$FULL" perf.data
	same_from_each_command "$BARE" perf.data
}

@test "the full build reads compressed recordings, symbols and lines" {
	cc -g -o work "$ROOT/tests/programs/work.c"
	write-capture -o perf.data --zstd 2 --elf "$PWD/work"
	same_from_each_command "$FULL" perf.data
	same_output "$FULL" report --by sym,line perf.data
	grep -q 'main.*work\.c:' emulated
	same_output "$FULL" --version
	armspe html -o native.html perf.data
	qemu-aarch64 "$FULL" html -o emulated.html perf.data
	cmp native.html emulated.html
}

@test "the bare build says what it cannot do" {
	run -0 qemu-aarch64 "$BARE" --version
	has "without zstd"
	has "without elfutils"

	write-capture -o compressed.data --zstd 1
	run qemu-aarch64 "$BARE" records compressed.data
	has "zstd"

	cc -g -o work "$ROOT/tests/programs/work.c"
	write-capture -o perf.data --elf "$PWD/work"
	run -0 qemu-aarch64 "$BARE" report --by sym perf.data
	has "no elfutils"
}

@test "the reference traces decode alike" {
	need_shared
	for trace in "$SHARED"/captures/real-spe/*.spe; do
		same_output "$FULL" dump --raw "$trace"
		same_output "$FULL" records --raw --format csv "$trace"
	done
	for capture in "$SHARED"/captures/synthetic/*.perf.data; do
		same_output "$FULL" records --format csv "$capture"
	done
}
