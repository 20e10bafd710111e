# The package of `make deb`, installed by dpkg in a folder of the test's own.
load ../helpers
load ../kernel/trees
load installed

setup_file() {
	need_command dh
	need_command lintian
	own_make -C "$ROOT" BUILD="$BATS_FILE_TMPDIR" deb
	rm -r "$BATS_FILE_TMPDIR/deb"
}

# The libraries that the package depends on are this machine's, which that dpkg does not know.
private_dpkg() {
	PATH=$PATH:/usr/sbin:/sbin dpkg --root="$PWD/root" --log=/dev/null --force-not-root \
		--force-depends "$@"
}

@test "lintian finds no error" {
	lintian --fail-on error "$BATS_FILE_TMPDIR"/cpudb_*.deb
}

@test "the package depends on the libraries that it uses" {
	run -0 dpkg-deb --field "$BATS_FILE_TMPDIR"/cpudb_*.deb Depends
	for library in libyaml libjansson libzstd libdw libelf; do
		has "$library"
	done
}

@test "the package installs, runs the main job with the sources gone, and purges" {
	mkdir root
	private_dpkg --install "$BATS_FILE_TMPDIR"/cpudb_*.deb
	check_main_job "$PWD/root/usr"
	private_dpkg --purge cpudb
	[[ ! -e root/usr ]]
}
