# The cores and SPE encodings of the database, against what Linux and other projects publish.
# The filters are jq's, not the shell's:
# shellcheck disable=SC2016
load helpers

IDS=$SHARED/cpu-ids
export LC_ALL=C

# cores FILTER: runs the filter on each generated entry, with $id as "0x41 0xd82".
cores() {
	jq -r 'def hex($digits): "0x" + ([range($digits - 1; -1; -1) as $i | (. / pow(16; $i) | floor) % 16
			| "0123456789abcdef"[.:. + 1]] | add);
		.cpus[] | "\(.implementer | hex(2)) \(.part | hex(3))" as $id | '"$1" \
		"$ROOT/generated/cpus.json"
}

@test "every published part is there, but for three that are no cores" {
	need_shared
	tail -n +2 "$IDS/union.tsv" | cut -f1,2 | tr '\t' ' ' | sort >theirs
	(($(wc -l <theirs) == 260))
	run -0 comm -23 theirs <(cores '$id' | sort -u)
	[[ ${lines[*]} == "0x00 0x051 0x41 0xc0c 0x41 0xd8d" ]]
}

@test "each entry cites a source, and only sources that list its part" {
	[[ -z $(cores 'select(.sources | length == 0) | .name') ]]
	need_shared
	cores '"\($id) \(.sources[])"' | sed 's/linux-7.1.5/linux/; s/arm-telemetry/telemetry/' |
		grep -v linux-patches | sort -u >cited
	# The list of names lacks Linux's part macro for X-Gene.
	run -0 comm -23 cited <(cut -f1-3 "$IDS/names-by-source.tsv" | tr '\t' ' ' | sort -u)
	[[ $output == "0x50 0x000 linux" ]]
}

@test "every macro of Linux has its name and value" {
	local implementer part part_macro model_macro

	echo '#include "generated/cputype.h"' >check.c
	while read -r implementer part part_macro model_macro; do
		echo "SAME(ARM_CPU_IMP_${part_macro%%_*}, $implementer) SAME($part_macro, $part)"
		[[ -z $model_macro ]] || echo "SAME($model_macro, ${implementer}0f${part#0x}0)"
	done < <(grep ^0x "$BATS_TEST_DIRNAME/linux-macros.txt") >>check.c
	(($(grep -c _CPU_PART_ check.c) == 83 + 20))
	cc -fsyntax-only -I"$ROOT" '-DSAME(macro, value)=_Static_assert(macro == value, #macro);' check.c
}

@test "a part that Linux gives no model macro has none" {
	run -0 cores 'select(.macros.part | test("_(AEM_V8|FOUNDATION|XGENE)$")) | .macros.model'
	[[ ${lines[*]} == "null null null" ]]
}

@test "disputed parts, and those that are several cores, have the documented names" {
	while read -r midr name; do
		[[ $(cpudb show "$midr" --format json | jq -r .name) == "$name" ]]
	done <<-EOF
		0x410fc0d0 Cortex-A12
		0x410fd4c0 Cortex-X1C
		0x410fd830 Neoverse V3AE
		0x420f5160 Vulcan
		0x4e0f0030 Denver 2
		0x500f0001 X-Gene
		0x502f0000 X-Gene 2
		0x503f0002 eMAG
		0x510f8000 Kryo 2XX Gold
		0x512f06f1 Krait 400
		0x531f0011 Exynos M1
		0x534f0010 Exynos M2
		0x6d0fd490 Azure Cobalt 100
	EOF
}

@test "a dispute that the evidence leaves open has a note" {
	run -0 cores 'select(.note) | $id'
	for id in '0x48 0xd02' '0x51 0x002' '0x51 0x00f' '0x63 0xd24' '0x63 0xd25' '0x70 0x303'; do
		has "$id"
	done
}

@test "the cores with an SPE encoding are those of perf's lists, and Neoverse V3AE" {
	diff <(cores 'select(.spe.data_source) | "\(.spe.data_source) \(.macros.model)"' | sort) <(
		echo ampereone MIDR_AMPERE1A
		printf 'common MIDR_%s\n' CORTEX_{A715,A720,A720AE,A725,A78C,X1,X1C,X3,X4,X925} \
			NEOVERSE_{N1,N2,V1,V2,V3,V3AE} NVIDIA_OLYMPUS
		echo hisi-hip MIDR_HISI_HIP12
	)
}

@test "each data-source value has perf's name and meaning" {
	jq -r '.spe_encodings[] | .name as $encoding | .values[]
		| [$encoding, .value, .name, .level, .snoop, (select(.peer) | "peer"),
			(select(.remote) | "remote")] | join(" ")' "$ROOT/generated/cpus.json" >values
	diff values - <<-EOF
		ampereone 0 LOCAL_CHIP_CACHE_OR_DEVICE l2 unknown peer
		ampereone 3 SLC l3 hit
		ampereone 5 REMOTE_CHIP_CACHE unknown unknown peer remote
		ampereone 7 DDR ram none
		ampereone 8 L1D l1 none
		ampereone 9 L2D l2 none
		common 0 L1D l1 none
		common 8 L2 l2 none
		common 9 PEER_CORE l2 unknown peer
		common 10 LOCAL_CLUSTER l3 unknown peer
		common 11 SYS_CACHE l3 hit
		common 12 PEER_CLUSTER l3 unknown peer
		common 13 REMOTE unknown unknown peer remote
		common 14 DRAM ram none
		hisi-hip 0 PEER_CPU l2 unknown peer
		hisi-hip 1 PEER_CPU_HITM l2 hitm peer
		hisi-hip 2 L3 l3 hit
		hisi-hip 3 L3_HITM l3 hitm
		hisi-hip 4 PEER_CLUSTER peer-cluster unknown peer
		hisi-hip 5 PEER_CLUSTER_HITM peer-cluster hitm peer
		hisi-hip 6 REMOTE_SOCKET remote-cache unknown peer remote
		hisi-hip 7 REMOTE_SOCKET_HITM remote-cache hitm peer remote
		hisi-hip 8 LOCAL_MEM ram none
		hisi-hip 9 REMOTE_MEM remote-ram unknown remote
		hisi-hip 13 NC_DEV io none
		hisi-hip 16 L2 l2 none
		hisi-hip 17 L2_HITM l2 hitm
		hisi-hip 18 L1 l1 none
	EOF
}

@test "only Neoverse N1 has an event bit of its own" {
	run -0 cores '"\(.name): " + (.spe.event_bits[] | "\(.bit) \(.name)")'
	[[ $output == "Neoverse N1: 12 LATE-PREFETCH" ]]
}
