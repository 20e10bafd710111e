#!/usr/bin/env bats
# Another project, built on vendored files alone.
# shellcheck disable=SC2154
load helpers
load walkthrough

# builds_and_updates PROGRAM COMMAND...: the command builds the program, and again after an update.
builds_and_updates() {
	cp -r "$ROOT"/tests/downstream/. .
	cpudb vendor third_party/cpudb --kind names,spe --vendor arm
	env -i PATH=/usr/bin:/bin "${@:2}"
	[[ $("$1" 410fd821 0x9) == 'Cortex-X4: PEER_CORE' ]]
	[[ $("$1" 410fe010 0xe) == 'unknown core: unknown source' ]]

	cpudb new Acme-One --midr 0x410fe010 --like cortex-x4 --overlay next.yaml
	cpudb vendor third_party/cpudb --overlay next.yaml
	env -i PATH=/usr/bin:/bin "${@:2}"
	[[ $("$1" 410fe010 0xe) == 'Acme-One: DRAM' ]]
}

@test "by Make" {
	builds_and_updates ./which-core make which-core check
}

@test "by CMake" {
	need_command cmake
	builds_and_updates out/which-core sh -c 'cmake -S . -B out && cmake --build out'
}

@test "docs/vendoring.md" {
	follow_guide "$ROOT/docs/vendoring.md"
}
