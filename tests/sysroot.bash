# Makes copies of sysfs for made-up machines, each in ./NAME.
# shellcheck shell=bash

# write_line FILE TEXT
write_line() {
	mkdir -p "${1%/*}"
	echo "$2" >"$1"
}

# add_cpus ROOT FIRST LAST MIDR: online CPUs, added in order.
add_cpus() {
	local cpus=$1/sys/devices/system/cpu cpu folders=()
	for ((cpu = $2; cpu <= $3; cpu++)); do
		folders+=("$cpus/cpu$cpu/regs/identification")
	done
	mkdir -p "${folders[@]}"
	for cpu in "${folders[@]}"; do
		printf '0x%016x\n' "$4" >"$cpu/midr_el1"
	done
	echo "0-$3" | tee "$cpus/present" >"$cpus/online"
}

# add_core_pmu ROOT NAME TYPE CPUS
add_core_pmu() {
	write_line "$1/sys/bus/event_source/devices/$2/type" "$3"
	write_line "$1/sys/bus/event_source/devices/$2/cpus" "$4"
}

# add_spe_pmu ROOT NAME TYPE CPUS MIN_INTERVAL
add_spe_pmu() {
	local pmu=$1/sys/bus/event_source/devices/$2 term
	write_line "$pmu/type" "$3"
	write_line "$pmu/cpumask" "$4"
	write_line "$pmu/caps/min_interval" "$5"
	mkdir "$pmu/format"
	for term in ts_enable=config:0 pa_enable=config:1 pct_enable=config:2 jitter=config:16 \
		branch_filter=config:32 load_filter=config:33 store_filter=config:34 \
		event_filter=config1:0-63 min_latency=config2:0-11; do
		echo "${term#*=}" >"$pmu/format/${term%=*}"
	done
}

# Four Cortex-A520, three Cortex-A720 and a Cortex-X4, with an SPE PMU for each kind.
make_phone() {
	add_cpus phone 0 3 0x410fd801
	add_cpus phone 4 6 0x410fd811
	add_cpus phone 7 7 0x410fd821
	add_core_pmu phone armv9_cortex_a520 8 0-3
	add_core_pmu phone armv9_cortex_a720 9 4-6
	add_core_pmu phone armv9_cortex_x4 10 7
	add_spe_pmu phone arm_spe_0 11 0-3 256
	add_spe_pmu phone arm_spe_1 12 4-6 1024
	add_spe_pmu phone arm_spe_2 13 7 4096
}

# Four Cortex-A53 and two Cortex-A72, whose PMUs are numbered the other way round. No SPE.
make_board() {
	add_cpus board 0 3 0x410fd034
	add_cpus board 4 5 0x410fd082
	add_core_pmu board armv8_pmuv3_0 8 4-5
	add_core_pmu board armv8_pmuv3_1 9 0-3
}

# Two sockets of 80 Neoverse N1, and an uncore PMU, which has a cpumask.
make_server() {
	add_cpus server 0 159 0x413fd0c1
	add_core_pmu server armv8_pmuv3_0 8 0-159
	add_spe_pmu server arm_spe_0 9 0-159 1024
	write_line server/sys/bus/event_source/devices/arm_cmn_0/type 10
	write_line server/sys/bus/event_source/devices/arm_cmn_0/cpumask 0
	write_line server/sys/devices/system/node/node0/cpulist 0-79
	write_line server/sys/devices/system/node/node1/cpulist 80-159
}
