# `make install` from the tarball of `make dist`, whose folder is then deleted.
load ../helpers
load ../kernel/trees
load installed

PREFIX=$BATS_FILE_TMPDIR/prefix
export PKG_CONFIG_PATH=$PREFIX/lib/pkgconfig

setup_file() {
	cd "$BATS_FILE_TMPDIR" || return
	unpack_release "$PWD/source"
	own_make -C source dist
	mv source/build/cpudb-*.tar.gz again.tar.gz

	# With the optimiser on, gcc has warnings that the type check cannot give.
	own_make -C source install PREFIX="$PREFIX" CFLAGS='-O2 -Werror -frecord-gcc-switches' \
		LDFLAGS=-Wl,--build-id=0xc0ffee00
	(umask 077 && own_make -C source install PREFIX=/usr DESTDIR="$PWD/a stage")
	own_make -C source install PREFIX=/usr DESTDIR="$PWD/removed"
	echo 'cpus: []' >removed/usr/share/cpudb/mine.yaml
	own_make -C source uninstall PREFIX=/usr DESTDIR="$PWD/removed"
	rm -r source
}

@test "the main job runs with the sources gone" {
	check_main_job "$PREFIX"
}

@test "an installation works when moved, and through a link" {
	cp -a "$PREFIX" "moved here"
	ln -s "$PWD/moved here/bin/cpudb" "$PWD/moved here/bin/cpudb-check-headers" .
	run -0 ./cpudb-check-headers
	rm "moved here/share/cpudb/generated/cpus.json"
	run -1 ./cpudb-check-headers
	has "cpus.json"
}

@test "an unpacked tarball makes the same tarball" {
	cmp "$BATS_FILE_TMPDIR"/source.dist/cpudb-*.tar.gz "$BATS_FILE_TMPDIR/again.tar.gz"
}

@test "CFLAGS and LDFLAGS reach the programs and the library" {
	for file in bin/cpudb bin/armspe lib/libarmspe.so; do
		run -0 readelf --notes --string-dump=.GCC.command.line "$PREFIX/$file"
		has "Build ID: c0ffee00"
		has " -O2"
	done
}

@test "DESTDIR gets the same files, readable by all, and none names it" {
	local stage="$BATS_FILE_TMPDIR/a stage"

	diff <(cd "$PREFIX" && find . | sort) <(cd "$stage/usr" && find . | sort)
	[[ -z $(find "$stage/usr" ! -perm -o=r) ]]
	run -1 grep -rl "$stage" "$stage"
	grep -qx prefix=/usr "$stage/usr/lib/pkgconfig/armspe.pc"
}

@test "uninstall removes what was installed, and only that" {
	cd "$BATS_FILE_TMPDIR/removed"
	[[ $(find . ! -type d) == ./usr/share/cpudb/mine.yaml ]]
}

@test "both libraries export exactly the functions of armspe.h" {
	cc -E -P "$PREFIX/include/armspe.h" | grep -oE '\barmspe_\w+\(' | tr -d '(' | sort -u >declared
	nm -g --defined-only "$PREFIX/lib/libarmspe.a" | awk 'NF == 3 { print $3 }' | sort >static
	nm -D --defined-only "$PREFIX/lib/libarmspe.so" | awk '$2 != "A" { print $3 }' | sort >shared
	diff declared static
	diff <(sed 's/$/@@ARMSPE_0/' declared | sort) shared
	readelf -d "$PREFIX/lib/libarmspe.so" | grep -q 'SONAME.*\[libarmspe.so.0\]'
}

@test "the example builds from pkg-config's flags alone, shared and static" {
	local example=("$ROOT"/examples/*.c) flags

	read -ra flags < <(pkg-config --cflags --libs armspe)
	cc -o shared "${example[0]}" "${flags[@]}" -Wl,-rpath,"$PREFIX/lib"
	read -ra flags < <(pkg-config --cflags --libs --static armspe)
	cc -static -o static "${example[0]}" "${flags[@]}"
	write-capture -o perf.data --records 1000
	./shared perf.data >expected
	[[ -s expected ]]
	./static perf.data | diff expected -
}

@test "the manuals are valid, and have every command and option" {
	local program command option

	for program in cpudb armspe cpudb-check-headers; do
		mandoc -T lint -W warning "$PREFIX/share/man/man1/$program.1"
		mandoc -T ascii -O width=200 "$PREFIX/share/man/man1/$program.1" | sed 's/.\x08//g' >text
		for command in "" $("$PREFIX/bin/$program" --help |
			sed -n '/^Commands:/,/^$/s/^  \([^ ]*\).*/\1/p'); do
			grep -qF "$program $command" text
			for option in $("$PREFIX/bin/$program" ${command:+"$command"} --help |
				grep -oE -- '--[a-z-]+'); do
				grep -qF -- "$option" text
			done
		done
	done
}
