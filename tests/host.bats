load helpers
load sysroot

# row WORD...: the output has a line of just these words, however they are spaced.
row() {
	tr -s ' ' <<<"$output" | grep -qxF -- "$*" || {
		echo "no such row: $*" >&2
		return 1
	}
}

@test "a phone has three clusters, each with its PMUs" {
	make_phone
	run -0 armspe host --sysroot phone
	row 0-3 Cortex-A520 r0p1 0x410fd801
	row 4-6 Cortex-A720 r0p1 0x410fd811
	row 7 Cortex-X4 r0p1 0x410fd821
	row armv9_cortex_x4 10 7 Cortex-X4 cortex-x4
	row arm_spe_0 11 0-3 Cortex-A520 256 unknown
	row arm_spe_2 13 7 Cortex-X4 4096 common
	lacks 'No SPE'
}

@test "a PMU's core comes from its CPUs, not from its number" {
	make_board
	run -0 armspe host --sysroot board
	row armv8_pmuv3_1 9 0-3 Cortex-A53 cortex-a53
	has 'armv8_pmuv3_0'
	run -0 armspe host --sysroot board --format json
	[[ $(jq -r '.core_pmus[] | .name + " " + .clusters[].core' <<<"$output") == \
	$'armv8_pmuv3_1 Cortex-A53\narmv8_pmuv3_0 Cortex-A72' ]]
}

@test "two sockets are one cluster, and an uncore PMU is no core PMU" {
	make_server
	run -0 armspe host --sysroot server
	row 0-159 Neoverse N1 r3p1 0x413fd0c1
	row armv8_pmuv3_0 8 0-159 Neoverse N1 neoverse-n1
	row arm_spe_0 9 0-159 Neoverse N1 1024 common
	lacks arm_cmn
}

@test "a PMU that serves two kinds of core has a row for each" {
	add_cpus mixed 0 3 0x410fd034
	add_cpus mixed 4 5 0x410fd0b0
	add_core_pmu mixed anything 8 0-5
	run -0 armspe host --sysroot mixed
	row anything 8 0-3 Cortex-A53 cortex-a53
	row anything 8 4-5 Cortex-A76 cortex-a76
}

@test "the causes of missing SPE follow the evidence" {
	make_board
	run -0 armspe host --sysroot board
	has 'No SPE on CPUs 0-5'
	has 'may have no SPE'

	make_server
	rm -r server/sys/bus/event_source/devices/arm_spe_0
	run -0 armspe host --sysroot server
	lacks 'may have no SPE'
	has 'modprobe arm_spe_pmu'
	has 'may be on'
	has firmware
	has 'virtual machine'

	mkdir -p server/sys/bus/platform/drivers/arm_spe_pmu \
		server/sys/bus/platform/devices/arm,spe-v1
	write_line server/sys/devices/system/cpu/vulnerabilities/meltdown 'Mitigation: PTI'
	run -0 armspe host --sysroot server
	has 'isolation is on'
	lacks modprobe
	lacks MADT
}

@test "a cluster without SPE is named" {
	make_phone
	rm -r phone/sys/bus/event_source/devices/arm_spe_0
	run -0 armspe host --sysroot phone
	has 'No SPE on CPUs 0-3'
	lacks modprobe
}

@test "offline CPUs are listed, and not guessed at" {
	make_phone
	echo 0-4,6 >phone/sys/devices/system/cpu/online
	rm -r phone/sys/devices/system/cpu/cpu[57]/regs
	run -0 armspe host --sysroot phone
	has 'Offline, so their cores cannot be told: CPUs 5,7'
	row 4,6 Cortex-A720 r0p1 0x410fd811
	row arm_spe_2 13 7 offline 4096 unknown
	lacks Cortex-X4
}

@test "an unknown core gets the command that adds it" {
	add_cpus new 0 1 0x412fffe3
	run -0 armspe host --sysroot new
	has 'Unknown (implementer 0x41, part 0xffe)'
	has r2p3
	has 'cpudb new NAME --midr 0x412fffe3'
	has 'No core PMU'
}

@test "a machine that is not AArch64 gets a plain answer" {
	mkdir -p pc/sys/devices/system/cpu/cpu{0,1,freq}
	add_core_pmu pc cpu_core 4 0-1
	run -0 armspe host --sysroot pc
	has 'CPUs 0-1'
	has 'not an AArch64 machine'
	run -0 armspe host --sysroot pc --format json
	jq -e '.clusters == [] and .spe_pmus == []' <<<"$output"
}

@test "a copy of sysfs with CRLF and BOMs reads the same" {
	make_phone
	armspe host --sysroot phone >clean
	find phone -type f -exec sed -i 's/^/\xef\xbb\xbf/; s/$/\r/' {} +
	armspe host --sysroot phone | cmp - clean
}

@test "a wrong sysroot or a damaged file is named" {
	run -2 armspe host --sysroot nowhere
	has 'nowhere/sys/devices/system/cpu: No such file'
	make_phone
	echo cortex >phone/sys/devices/system/cpu/cpu2/regs/identification/midr_el1
	run -2 armspe host --sysroot phone
	has 'cpu2/regs/identification/midr_el1:1: expected'
}
