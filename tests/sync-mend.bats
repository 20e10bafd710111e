#!/usr/bin/env bats
# cpudb sync with no CPU named.
# shellcheck disable=SC2154
load sync-helpers

# mends_back: a sync restores the last commit, byte for byte.
mends_back() {
	[[ $(changed_files) ]]
	run -0 cpudb_sync --write
	changes
}

@test "a tree without drift is left alone, and gains no core" {
	run -0 cpudb_sync --write
	changes
}

@test "lines that the tools copy lacks return to their places, comments and all" {
	for lost in ANT BEE CRICKET 'ANT\|BEE' 'BEE\|CRICKET'; do
		sed -i "/^#define \(ACME_CPU_PART\|MIDR_ACME\)_\($lost\)/d" "$TOOLS"
		mends_back
	done
}

@test "the tools copy keeps its own helpers" {
	add_lines "$TOOLS" -- 'static inline int only_here(void) { return 1; }'
	add_lines "$KERNEL" -- 'int only_there(void);'
	commit_all linux
	sed -i /CRICKET/d "$TOOLS"
	mends_back
}

@test "a core that is in no list joins its own" {
	sed -i /ACME_ANT/d "$SPE"
	mends_back
}

@test "duplicate definitions, list entries and rows go" {
	sed -i '/define ACME_CPU_PART_BEE/p' "$KERNEL" "$TOOLS"
	sed -i '/ACME_BEE/p' "$SPE"
	sed -i '/bee/p' "$MAPFILE_CSV"
	mends_back
}

@test "a part follows the kernel's new name where nothing uses the old" {
	sed -i /MIDR_ACME_CRICKET/d "$KERNEL" "$TOOLS"
	sed -i 's/name: Cricket,/& macros: {former: ACME_CPU_PART_GRIG},/' db/database.yaml
	commit_all linux
	sed -i s/PART_CRICKET/PART_GRIG/ "$TOOLS"
	mends_back
}

@test "a byte-order mark, a misspelt key and a misspelt event in a formula" {
	sed -i '1s/^/\xef\xbb\xbf/; s/PublicDescription/PublicDescrition/' "$ANT"
	sed -i 's|/ CPU_CYCLES"|/ CPU_CYCLE"|' "$ANT_METRICS"
	mends_back
}

@test "an ArchStdEvent that the tree lacks is spelt out" {
	sed -i '/"STALL_SLOT"/d' "$PMU/common-and-microarch.json"
	run -0 cpudb_sync --write
	jq -e '.[] | select(.EventName == "STALL_SLOT") | .EventCode == "0x3F"' "$ANT"
	run -0 check --strict
}

@test "a macro that only the list uses is defined for perf, not for the kernel" {
	add_to_list 'MIDR_ALL_VERSIONS(MIDR_ACME_DRAGONFLY)'
	commit_all linux
	run -0 cpudb_sync --write
	git -C linux diff --quiet -- arch
	list_compiles
	cp "$KERNEL" "$TOOLS"
	list_compiles
}

@test "values in conflict are listed for a person, and the rest is mended" {
	sed -i '/define ACME_CPU_PART_BEE/s/0x102/0x1FF/' "$TOOLS"
	sed -i 's/"0xE2"/"0xE3"/' "$ANT"
	sed -i s,acme/bee,acme/ant, "$MAPFILE_CSV"
	commit_all linux
	sed -i /CRICKET/d "$TOOLS"
	run -1 --separate-stderr cpudb_sync --write
	changes
	output=$stderr
	has "Left for a person"
	has "ACME_CPU_PART_BEE is 0x1FF"
	has '[wrong-code]'
	has '[mapfile-wrong-core]'
}

@test "a wrong value in the kernel's header is not copied" {
	sed -i '/define ACME_CPU_PART_CRICKET/s/0x103/0x1FF/' "$KERNEL"
	sed -i /CRICKET/d "$TOOLS"
	commit_all linux
	run -1 cpudb_sync --write
	changes
}

@test "--tools-only mends all but the kernel's header" {
	sed -i '/define ACME_CPU_PART_BEE/p' "$KERNEL" "$TOOLS"
	run -0 cpudb_sync --tools-only --write
	has '[duplicate-define]'
	changes "$KERNEL"
}
