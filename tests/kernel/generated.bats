#!/usr/bin/env bats
# The generated files beside Debian's kernels.
# shellcheck disable=SC2154
load ../helpers
load trees

# compile LINE...: for arm64, with the headers of the tree's tools.
compile() {
	printf '%s\n' "$@" >test.c
	aarch64-linux-gnu-gcc -Wall -Werror -fsyntax-only -I"$ROOT/generated" -Istubs -I"$TREE/tools/include" \
		-I"$TREE/tools/include/uapi" test.c
}

# Our concern is the MIDRs; the system registers need a kernel build to exist.
copy_header() {
	mkdir -p stubs/asm
	printf '#include <linux/const.h>\n#include <linux/compiler.h>\n#include <linux/types.h>\n%s\n' \
		'#define read_sysreg_s(reg) 0' >stubs/asm/sysreg.h
	cp "$TREE/$1/arch/arm64/include/asm/cputype.h" tree.h
}

@test "cputype-defs.h compiles before and after each tree's headers" {
	use='_Static_assert(MIDR_CORTEX_X4 == 0x410fd820 && MIDR_C1_NANO == 0x410fd8a0, "");'
	for series in 6.1 6.12; do
		need_tree $series
		for copy in . tools; do
			copy_header $copy
			compile '#include "cputype-defs.h"' '#include "tree.h"' "$use"
			compile '#include "tree.h"' '#include "cputype-defs.h"' "$use"
			compile '#include "tree.h"' '#include "arm-spe-tables.h"' "$use"
		done
	done
}

@test "a kernel that adds one of our cores in its own spelling breaks nothing" {
	need_tree 6.12
	copy_header .
	printf '#define ARM_CPU_PART_C1_NANO (0xd8a)\n#define MIDR_C1_NANO 0x410fd8a0\n' >later.h
	sed -i /C1_NANO/d tree.h
	compile '#include "tree.h"' '#include "later.h"' '#include "arm-spe-tables.h"'
}

@test "each tree's jevents.py takes our pmu-events, and odd text stays text in its C" {
	jq -n '{event_sets: [{name: "cortex-x4", events: [{name: "ODD", code: 65000,
		description: "a \"b\" \\\" */ ??/\né \\ z"}, {name: "ODD_NEXT", code: 65001}]}]}' >odd.json
	cpudb generate --overlay odd.json -o out
	for series in 6.1 6.12; do
		need_tree $series
		tools=$TREE/tools/perf
		rm -rf out/pmu-events/arch/test && cp -r "$tools/pmu-events/arch/test" out/pmu-events/arch
		[[ $series == 6.1 ]] && model=() || model=(all)
		python3 -B "$tools/pmu-events/jevents.py" arm64 "${model[@]}" out/pmu-events/arch events.c
		grep -q 'cpuid = "0x00000000410fd820"' events.c
		# jevents.py counts the bytes of its one big string, so an escape that is off shifts the rest.
		offset=$(grep -m 1 -oP '^\{ \K\d+(?= \}, /\* odd_next\\000)' events.c)
		{
			echo '#include <stdio.h>'
			sed -n '/^static const char \*const big_c_string/,/^;/p' events.c
			echo "int main(void) { fwrite(big_c_string, 1, $offset + 8, stdout); }"
		} >odd.c
		cc -std=c11 -Werror -o odd odd.c
		./odd | tr '\0' '\n' >texts
		grep -qxF 'a "b" \" * / ? ?/ é \ z' texts
		[[ $(tail -n 1 texts) == odd_next ]]
	done
}
