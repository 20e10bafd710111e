#!/usr/bin/env bats
# show, list, events, and the command line itself.
# shellcheck disable=SC2154
load helpers

@test "show names a MIDR's core and revision" {
	run -0 cpudb show 0x410fd821
	[[ ${lines[0]} == 'Cortex-X4 r0p1' ]]
	has MIDR_CORTEX_X4
	has PEER_CORE
	has 'arm/cortex-x4'
	[[ $(cpudb show --format json 0x00000000411fd822 | jq -c '[.name, .implementer, .part, .revision]') == \
		'["Cortex-X4",65,3458,"r1p2"]' ]]
}

@test "a core goes by any usual spelling" {
	for name in cortex-x4 'Cortex X4' CORTEX_X4 'Arm Cortex-X4' MIDR_CORTEX_X4 \
		ARM_CPU_PART_CORTEX_X4 410FD820; do
		[[ $(cpudb show "$name" | head -n 1) == Cortex-X4* ]]
	done
}

@test "an unknown part gets no invented name" {
	run -1 --separate-stderr cpudb show 0x410fdfe0
	[[ ${lines[0]} == 'Unknown r0p0' && $stderr == *'cpudb new NAME --midr 0x410fdfe0'* ]]
	has 0x41
	has 0xdfe
}

@test "a mistyped core, command or option gets the nearest name" {
	run -1 cpudb show cortx-x4
	has "did you mean 'Cortex-X4'?"
	run -1 cpudb events x925
	has "did you mean 'Cortex-X925'?"
	run -2 cpudb shwo
	has "did you mean 'show'?"
	run -2 cpudb list --fromat json
	has "--format'?"
}

@test "list filters by name, vendor or part" {
	run -0 cpudb list neoverse
	has 'Neoverse V2'
	lacks Cortex
	[[ $(cpudb list 0xd49 --format json | jq -c 'map(.implementer)') == '[65,109]' ]]
	[[ $(cpudb list --format json | jq length) == $(jq '.cpus | length' "$ROOT/generated/cpus.json") ]]
	run -1 cpudb list pentium
}

@test "events filters by part of a name, glob, topic or code" {
	names() { cpudb events --format json "$@" | jq -r 'map(.name) | join(" ")'; }
	[[ $(names neoverse-n1 0x11) == CPU_CYCLES ]]
	[[ $(names neoverse-n1 'l1?_tlb_refill') == 'L1I_TLB_REFILL L1D_TLB_REFILL' ]]
	[[ $(names neoverse-n1 sample_) == SAMPLE_POP* ]]
	[[ $(names neoverse-n1 exception) == *EXC_IRQ* ]]
	run -1 cpudb events neoverse-n1 no-such-event
	run -1 cpudb events arm926
	has 'no events for ARM926'
}

@test "every command has help with an example" {
	for program in cpudb armspe; do
		mapfile -t commands < <($program --help | awk '/^Commands/ { on = 1; next } !NF { on = 0 } on { print $1 }')
		((${#commands[@]} >= 8))
		for command in "${commands[@]}"; do
			run -0 $program "$command" --help
			[[ $output == *Example*"$program $command"* ]]
		done
	done
}

@test "--version gives the code's and the data's" {
	data=$(jq -r .data_version "$ROOT/generated/cpus.json")
	[[ $(cpudb --version) == "cpudb "[0-9]*"data $data"* ]]
}

@test "output that cannot be written is trouble" {
	run -2 bash -c 'cpudb list >/dev/full'
	has 'No space'
}
