#!/usr/bin/env bats
# The checker, with the real database, on the pmu-events of Linux 7.1.5.
# shellcheck disable=SC2154
load tree-helpers

@test "Linux 7.1.5 gives Neoverse V3's events to V3AE, and has no other error" {
	need_shared
	rm -r "$PMU"
	cp -r --no-preserve=mode "$SHARED/pmu-sources/linux-7.1.5/arm64" "$PMU"
	run -1 cpudb check --tree linux
	has "0x410fd830 is Neoverse V3AE, but arm/neoverse-v3 holds the events of Neoverse V3 (0x410fd840), which has no row and so no events"
	[[ $(grep -c ': error: ' <<<"$output") == 1 ]]
	lacks CHAIN
	sed -i '/MetricExpr/s/CPU_CYCLES/CPU_CYCLE/' "$PMU/arm/neoverse-n3/metrics.json"
	run -1 cpudb check --tree linux
	has "names the event 'CPU_CYCLE', which arm/neoverse-n3 lacks; did you mean 'CPU_CYCLES'?"
}

@test "our own generated pmu-events have no finding" {
	rm -r "$PMU"
	cp -r "$ROOT/generated/pmu-events/arch/arm64" "$PMU"
	cp "$ROOT/generated/cputype.h" "$KERNEL"
	cp "$ROOT/generated/cputype-defs.h" "${KERNEL%/*}"
	cp "${KERNEL%/*}"/* "${TOOLS%/*}"
	cp "$ROOT/generated/arm-spe-tables.h" "$SPE"
	run -0 --separate-stderr cpudb check --tree linux
	[[ -z $output ]]
}
