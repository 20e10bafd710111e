# What the Makefile says and does before it compiles anything.
load helpers

plain_make() {
	own_make -C "$ROOT" BUILD="$PWD/build" "$@"
}

@test "a missing library is named by its package, and nothing is compiled" {
	mkdir empty
	PKG_CONFIG_PATH='' PKG_CONFIG_LIBDIR=$PWD/empty run -2 plain_make -k
	has "libyaml-dev libjansson-dev"
	has "libzstd-dev libdw-dev libelf-dev"
	[[ -z $(find build -path '*/generator/*' -o -path '*/decoder/*') ]]
}

@test "a change of optional libraries compiles again" {
	local object=$PWD/build/obj/common/suggest.o

	plain_make "$object"
	run -0 plain_make --no-silent "$object"
	lacks suggest.c
	for choice in 0 1; do
		run -0 plain_make --no-silent "$object" WITH_ZSTD=$choice
		has suggest.c
	done
}

@test "a PREFIX that is not absolute is refused" {
	for target in install uninstall; do
		# shellcheck disable=SC2088
		run -2 plain_make $target PREFIX='~/.local' DESTDIR="$PWD/"
		has "PREFIX must be an absolute path"
	done
	[[ -z $(ls) ]]
}
