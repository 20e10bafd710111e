# What every way of installing must give. For bats files, after `load ../helpers`.
# shellcheck shell=bash disable=SC2154

# unpack_release FOLDER: the tarball of `make dist`, unpacked.
unpack_release() {
	own_make -C "$ROOT" BUILD="$1.dist" dist
	mkdir "$1"
	tar -x -f "$1".dist/cpudb-*.tar.gz -C "$1" --strip-components=1
}

# check_main_job PREFIX: one new entry reaches the tables, drift is found, and a capture decodes.
check_main_job() {
	local bin=$1/bin

	run -0 "$bin/cpudb" show 0x410fd821
	has "Cortex-X4"
	run -0 "$bin/cpudb-check-headers"

	"$bin/cpudb" generate -o same
	diff -r same "$1/share/cpudb/generated"
	echo 'cpus: [{name: Acme-One, implementer: arm, part: 0xe01, spe: {data_source: common}}]' \
		>acme.yaml
	"$bin/cpudb" generate --overlay acme.yaml -o more
	grep -q MIDR_ACME_ONE more/cputype-defs.h
	grep -q MIDR_ACME_ONE more/arm-spe-tables.h

	need_tree 6.12
	run -1 "$bin/cpudb-check-headers" "$TREE"
	has "PublicDescrition"

	write-capture -o perf.data --records 100 --cores cortex-x4
	run -0 "$bin/armspe" info perf.data
	has "Cortex-X4"
}
