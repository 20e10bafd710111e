# Symbols, on programs that are cross-compiled for AArch64. Their samples are synthetic.
load helpers

WORK=$ROOT/tests/programs/work.c

setup() {
	need_command aarch64-linux-gnu-gcc
	cd "$BATS_TEST_TMPDIR" || return
	export HOME=$PWD/home
	unset PERF_BUILDID_DIR
}

cross() {
	aarch64-linux-gnu-"$1" "${@:2}"
}

capture() {
	write-capture -o perf.data --records 1500 --expected expected.csv --kallsyms kallsyms "$@"
}

# build_id FILE: as folders spell it, with a slash after the first byte.
build_id() {
	cross readelf -n "$1" | sed -n 's|.*Build ID: \(..\)|\1/|p'
}

put() {
	install -D "$1" "$2"
}

# all_named OPTION...: each record has the symbol that it was made from, and nothing is remarked.
all_named() {
	armspe records --format csv --fields pc,sym "$@" >found 2>notes
	cut -d, -f6,16 expected.csv | diff - found | head >differences
	cat differences notes
	[[ ! -s differences && ! -s notes ]]
}

# names OPTION...: the distinct symbols of user code, and any warnings, as $output.
names() {
	armspe records --format csv --fields el,sym --kallsyms kallsyms "$@" >found 2>notes
	output=$(sed -n 's/^0,//p' found | sort -u | grep . | cat - notes)
}

@test "programs and libraries of each kind, from each linker" {
	need_command ld.lld
	cross gcc -o pie "$WORK"
	cross gcc -no-pie -static -o fixed "$WORK"
	cross gcc -shared -fPIC -Wl,-z,separate-code,--build-id=md5 -o libseparate.so "$WORK"
	cross gcc -c -fPIC -O2 -o work.o "$WORK"
	ld.lld -shared --build-id -o liblld.so work.o
	capture --elf "$PWD/pie" --elf "$PWD/fixed" --elf "$PWD/libseparate.so" --elf "$PWD/liblld.so"
	all_named --kallsyms kallsyms
	[[ $(armspe records --format csv --fields dso | LC_ALL=C sort -u | xargs) == \
	'[kernel.kallsyms] dso fixed liblld.so libseparate.so pie' ]]
}

@test "files are found below --symfs, in it, and in the build-id cache" {
	cross gcc -o work "$WORK"
	capture --elf work=/system/bin/work
	names
	[[ $output == 'armspe: /system/bin/work: no symbols: not found here; see --symfs' ]]
	put work tree/system/bin/work
	all_named --kallsyms kallsyms --symfs tree
	all_named --kallsyms kallsyms --symfs tree/system/bin/
	put work "home/.debug/.build-id/$(build_id work)/elf"
	all_named --kallsyms kallsyms
	mv home/.debug cache
	all_named --kallsyms kallsyms --buildid-dir cache
}

@test "a stripped file gets its names from a debug file, found by link or by build id" {
	cross gcc -g -o whole "$WORK"
	cross objcopy --only-keep-debug whole work.dbg
	mkdir -p tree/bin
	cross objcopy --strip-all --add-gnu-debuglink=work.dbg whole tree/bin/work
	capture --elf whole=/bin/work
	names --symfs tree
	[[ $output == '' ]]
	for place in bin/work.dbg bin/.debug/work.dbg usr/lib/debug/bin/work.dbg \
		"usr/lib/debug/.build-id/$(build_id whole).debug"; do
		put work.dbg "tree/$place"
		all_named --kallsyms kallsyms --symfs tree
		rm "tree/$place"
	done

	cross gcc -O2 -g -o other "$WORK"
	cross objcopy --only-keep-debug other tree/bin/work.dbg
	names --symfs tree
	[[ $output == '' ]]
}

@test "a stripped library names what it exports, and lends no name to the rest" {
	cross gcc -shared -fPIC -o whole.so "$WORK"
	cross strip -o libwork.so whole.so
	capture --elf whole.so="$PWD/libwork.so"
	names
	[[ $output == $'main\nmix' ]]
	[[ $(grep -c ,mix$ found) == $(grep -c ,mix, expected.csv) ]]
}

@test "another build gives no symbols and one warning" {
	cross gcc -o work "$WORK"
	for place in header mmap; do
		cp work ran
		capture --elf "$PWD/ran" --build-id $place --processes 3
		all_named --kallsyms kallsyms
		cross gcc -O2 -o ran "$WORK"
		names
		[[ $output == "armspe: $PWD/ran: no symbols: its build id is "*' was recorded' ]]
		[[ $output != *$'\n'* ]]
	done
	put work "home/.debug/.build-id/$(build_id work)/elf"
	all_named --kallsyms kallsyms
}

@test "with no build id recorded, names come with a warning" {
	cross gcc -o work "$WORK"
	capture --elf "$PWD/work" --build-id none
	names
	has mix
	has 'no build id was recorded'
}

@test "after exec, the old program's names are gone" {
	cross gcc -o work "$WORK"
	capture --elf "$PWD/work" --exec --late
	armspe records --format csv --fields pc,sym --kallsyms kallsyms |
		cmp - <(cut -d, -f6,16 expected.csv)
}

@test "C++ names are demangled unless that is refused" {
	need_command aarch64-linux-gnu-g++
	cross g++ -shared -fPIC -o libshapes.so -x c++ - <<-'EOF'
		namespace shapes {
		template <typename T> struct Box { T area(T a, T b) { return a * b; } };
		template struct Box<int>;
		}
	EOF
	capture --elf "$PWD/libshapes.so"
	names
	has '"shapes::Box<int>::area(int, int)"'
	names --no-demangle
	has _ZN6shapes3BoxIiE4areaEii
}

@test "the kernel is named from vmlinux, or from a list of any boot" {
	cross gcc -nostdlib -static -mno-outline-atomics -o vmlinux "$WORK" \
		-Wl,--defsym=_text=mix,-e,mix,--build-id,-Ttext-segment=0xffff800008000000
	cross gcc -o work "$WORK"
	capture --vmlinux vmlinux --elf "$PWD/work"
	armspe records --fields sym 2>&1 >/dev/null | grep -q 'no symbols for the kernel; see --kallsyms'
	all_named --vmlinux vmlinux
	armspe records --fields sym --vmlinux work 2>&1 >/dev/null | grep -q 'its build id is'

	capture --elf "$PWD/work"
	sed 's/^ffff/fffe/' kallsyms >other-boot
	all_named --kallsyms other-boot
	sed '1s/^/\xef\xbb\xbf/; s/$/\r\n/' kallsyms >edited
	all_named --kallsyms edited
}

@test "a list that cannot be right gives no names, and says why" {
	capture
	sed -E 's/^[0-9a-f]+/0000000000000000/' kallsyms >hidden
	run -0 armspe records --fields sym --kallsyms hidden
	has 'copy /proc/kallsyms as root'
	lacks kernel_function
	sed '5s/.*/damaged/' kallsyms >damaged
	run -0 armspe records --fields sym --kallsyms damaged
	has 'damaged:5: no symbols'
	lacks kernel_function
	tr '\n' '\r' <kallsyms >one-line
	run -0 armspe records --fields sym --kallsyms one-line
	has 'one-line:1: no symbols'
	run -2 armspe records --fields sym --vmlinux kallsyms
	has 'not an ELF file'
	run -2 armspe records --fields sym --symfs nowhere
	has 'nowhere: No such file'
}

@test "JIT code is named from its process's map, whose last word holds" {
	cross gcc -o work "$WORK"
	mkdir -p tree/tmp
	put work tree/work
	capture --elf work=/work --perf-map tree/tmp/perf-1000.map
	all_named --kallsyms kallsyms --symfs tree
	sed -n '1s/jit.*/compiled again/p' tree/tmp/perf-1000.map >later
	cat later >>tree/tmp/perf-1000.map
	names --symfs tree
	has 'compiled again'
	lacks 'jit function_0'
}

@test "a recorded path that is a pipe, or a file that is cut short, does no harm" {
	cross gcc -g -o work "$WORK"
	capture --elf work="$PWD/ran"
	mkfifo ran
	names
	has 'not found here'
	rm ran
	for size in 0 40 700 3000 $(($(stat -c %s work) - 100)); do
		head -c "$size" work >ran
		names
		lacks mix
	done
}

@test "source lines are addr2line's, from gcc and from clang" {
	need_command clang
	capture
	cross gcc -O2 -g -o by-gcc "$WORK"
	clang --target=aarch64-linux-gnu -O2 -gdwarf-4 -pie -fPIE -o by-clang "$WORK"
	for program in by-gcc by-clang; do
		cross objdump -d --disassemble=main $program | sed -n 's/^ *\([0-9a-f]*\):.*/\1/p' >pcs
		cross addr2line -s -e $program <pcs | sed 's/ .*//; s/^.*:?$/?:0/; s/^/main /' >expected
		[[ $(sort -u expected | wc -l) -gt 5 ]]
		symbolise perf.data $program 0 <pcs | diff expected -
	done
}

@test "PLT stubs have objdump's names, with and without landing pads" {
	capture
	echo 'int puts(const char *); void abort(void); int main(void) { puts(""); abort(); }' >calls.c
	cross gcc -o plain calls.c
	cross gcc -Wl,-z,pac-plt -o guarded calls.c
	for program in plain guarded; do
		cross objdump -d $program | sed -n 's/^\([0-9a-f]*\) <\(.*@plt\)>:/\1 \2/p' >stubs
		grep -q puts@plt stubs
		symbolise perf.data $program 0 <stubs >found
		diff <(cut -d' ' -f2 stubs) <(cut -d' ' -f1 found)
	done
}

@test "a module is named only from a list that has it where it was loaded" {
	capture
	printf '%s\t[%s]\n' 'ffff800001000000 t probe' snd_usb 'ffff800001000080 T play' snd_usb \
		'ffff800001008000 t other' snd >>kallsyms
	run -0 symbolise perf.data /lib/snd-usb.ko.xz ffff800001000000 kallsyms <<<ffff800001000084
	[[ $output == 'play ?:0' ]]
	run -0 symbolise perf.data /lib/snd-usb.ko.xz ffff800000ffc000 kallsyms <<<ffff800001000084
	lacks play
	has 'not listed where it was loaded'
}
