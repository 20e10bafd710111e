# `make install` from a clone of the last commit, which is then deleted.
load ../helpers
load ../kernel/trees
load installed

@test "a clone installs with clang, and the main job runs with the clone gone" {
	[[ -e $ROOT/.git ]] || skip "this is no git checkout"
	git clone -q "file://$ROOT" clone
	own_make -C clone install PREFIX="$PWD/prefix" CC=clang CFLAGS=
	readelf --string-dump=.comment prefix/bin/cpudb | grep -q clang
	[[ -z $(git -C clone status --porcelain) ]]

	touch clone/cpudb/cpus/unannounced.yaml
	own_make -C clone dist
	run -0 tar -t -f clone/build/cpudb-*.tar.gz
	has cpudb/cpus/arm.yaml
	lacks unannounced

	rm -rf clone
	check_main_job "$PWD/prefix"
}
