#!/usr/bin/env bats
# generate, sync --write and vendor when they are killed, when the disk fills, and when a name points away.
# shellcheck disable=SC2154
load sync-helpers

SYNC=(cpudb sync --db db --tree target dragonfly zorilla --write)
VENDOR=(cpudb vendor --db db target --kind 'cputype,pmu-events' --cpu 'bee,zorilla')
GENERATE=(cpudb generate --db db -o target)
RENAMES='?rename,?renameat,?renameat2'

# These leave the folders "before" and "after".
plan_sync() {
	rm -rf linux/.git
	cp -r linux before && cp -r before target
	"${SYNC[@]}" && mv target after
}

# The update adds, changes and removes files, beside one of the user's.
plan_vendor() {
	cpudb vendor --db db before --kind defs,pmu-events --cpu ant
	echo mine >before/notes.txt
	cp -r before target
	"${VENDOR[@]}" && mv target after
}

plan_generate() {
	cpudb generate --db db -o before
	echo mine >before/notes.txt
	cp -r before target
	sed -i 's/^version: .*/version: "1"/; s/pmu: {events: zorilla}/pmu: {events: bee}/' db/database.yaml
	"${GENERATE[@]}" && mv target after
}

# at_each CALLS FAULT JUDGE COMMAND...: runs the command on a fresh target with the fault at the first
# of those system calls, then at the second, and so on until it gets through. Each time JUDGE looks
# at the target, and a plain run must then finish the job.
at_each() {
	need_command strace
	for ((nth = 1; ; nth++)); do
		rm -rf target && cp -r before target
		ASAN_OPTIONS=detect_leaks=0 run strace -o trace -e "trace=$1" -e "inject=$1:$2:when=$nth" "${@:4}"
		grep -qE 'INJECTED|SIG' trace || break
		$3
		"${@:4}" >/dev/null 2>&1
		diff -r after target
	done
	((nth > 3))
}

each_file_is_old_or_new() {
	local file

	while read -r file; do
		cmp -s {before,target}/"$file" || cmp -s {after,target}/"$file"
	done < <(find target -type f ! -name '*.cpudb-new' ! -name '*.pending.json' -printf '%P\n')
	while read -r file; do
		[[ -e target/$file || ! -e after/$file ]]
	done < <(find before -type f -printf '%P\n')
}

all_or_none() {
	diff -r before target >/dev/null || diff -r -x '*.pending.json' after target
}

# Only a note that could not be printed may go unreported.
fails_with_all_or_none() {
	((status == 2)) || grep -q '^write(2, .*INJECTED' trace
	all_or_none
}

@test "sync --write, killed at each write and each rename" {
	plan_sync
	at_each write signal=KILL each_file_is_old_or_new "${SYNC[@]}"
	at_each "$RENAMES" signal=KILL each_file_is_old_or_new "${SYNC[@]}"
}

@test "sync --write changes all files or none when the disk fills, or on Ctrl-C" {
	plan_sync
	at_each write error=ENOSPC fails_with_all_or_none "${SYNC[@]}"
	at_each "$RENAMES" error=ENOSPC fails_with_all_or_none "${SYNC[@]}"
	at_each "$RENAMES" signal=INT all_or_none "${SYNC[@]}"
}

@test "vendor, killed at each write and each rename" {
	plan_vendor
	at_each write signal=KILL each_file_is_old_or_new "${VENDOR[@]}"
	at_each "$RENAMES" signal=KILL each_file_is_old_or_new "${VENDOR[@]}"
}

@test "vendor changes all files or none when the disk fills" {
	plan_vendor
	at_each write error=ENOSPC fails_with_all_or_none "${VENDOR[@]}"
	at_each "$RENAMES" error=ENOSPC fails_with_all_or_none "${VENDOR[@]}"
}

@test "generate, killed or out of space at each write and each rename" {
	plan_generate
	for calls in write "$RENAMES"; do
		at_each "$calls" signal=KILL each_file_is_old_or_new "${GENERATE[@]}"
		at_each "$calls" error=ENOSPC fails_with_all_or_none "${GENERATE[@]}"
	done
}

@test "a killed vendor's files are still its own after the database has moved on" {
	need_command strace
	plan_vendor
	cp -r before target
	run strace -o trace -e "inject=$RENAMES:signal=KILL:when=4" "${VENDOR[@]}"
	((status == 137))
	sed -i 's/^version: .*/version: "1"/' db/database.yaml
	cpudb vendor --db db target
	cpudb vendor --db db after
	diff -r after target
}

@test "a folder or topic in the database cannot lead out of the target" {
	for entry in 'folder: ../../../../../../out' "folder: $PWD/out" \
		'events: [{name: X, code: 0x1c1, topic: ../../../../../../../../out}]'; do
		overlay "event_sets: [{name: zorilla, $entry}]"
		run ! cpudb_sync --overlay overlay.yaml zorilla --write
		run ! cpudb vendor --db db --overlay overlay.yaml copy
		changes
		[[ -z $(find . -name 'out*' -o -name copy) ]]
	done
}

@test "a folder in a tree's mapfile cannot lead out of its events" {
	mkdir out
	sed -i 's,acme/bee,../../../../../../out,' "$MAPFILE_CSV"
	commit_all linux
	run -1 cpudb_sync bee --all-events --write
	has '[mapfile-dead-row]'
	changes
	rmdir out
}

@test "a link in the target is not written through" {
	mkdir out copy
	ln -s "$PWD/out" "$PMU/zed"
	commit_all linux
	run -2 cpudb_sync zorilla --write
	changes
	ln -s ../out copy/pmu-events
	run -2 cpudb vendor --db db copy
	rm copy/pmu-events
	ln -s ../out/cputype.h copy/cputype.h
	run -2 cpudb vendor --db db copy
	rmdir out
}

@test "a manifest cannot have a file outside the folder removed" {
	cpudb vendor --db db copy --kind defs
	mkdir out && echo mine >out/file
	ln -s ../out copy/link
	cp copy/cpudb-manifest.json manifest.json
	for name in ../out/file "$PWD/out/file" link/file; do
		jq --arg name "$name" --arg sum "$(sha256sum <out/file | cut -c -64)" \
			'.sha256[$name] = $sum' manifest.json >copy/cpudb-manifest.json
		run -2 cpudb vendor --db db copy
		has "leads out of"
		[[ $(<out/file) == mine ]]
	done
}

@test "a failure among hundreds of files, on either thread, leaves nothing" {
	run -2 bash -c "trap '' XFSZ; ulimit -f 8; exec cpudb generate -o many"
	has 'File too large'
	[[ ! -e many ]]
}
