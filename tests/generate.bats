#!/usr/bin/env bats
# What generate writes, and what it leaves alone.
# shellcheck disable=SC2154
load database-helpers

EVENTS=out/pmu-events/arch/arm64

generate() {
	cpudb generate --db "$SMALL_DB" -o out "$@"
}

@test "generated/ is current, and names no path of this machine" {
	cpudb generate --check
	run ! grep -rF "$ROOT" "$ROOT/generated"
}

@test "one entry reaches the headers, the SPE list, the name table and the mapfile" {
	cat >o.yaml <<-END
		cpus:
		  - name: Cortex-X99
		    implementer: arm
		    part: 0xe99
		    spe: {data_source: common, event_bits: [{bit: 48, name: LUCKY}]}
		    pmu: {events: cortex-x4}
	END
	cpudb generate --overlay o.yaml -o out
	cat >main.c <<-'END'
		#include <stdio.h>
		#include "out/arm-spe-tables.h"
		#include "out/cpu-names.h"
		int main(void)
		{
			uint32_t midr = MIDR_CORTEX_X99 | MIDR_CPU_VAR_REV(1, 2);
			printf("%x %x %s %d %d %s %s %d\n", midr, MIDR_PARTNUM(midr), cpudb_cpu_by_midr(midr)->name,
			       is_midr_in_range_list(midr, common_ds_encoding_cpus),
			       is_midr_in_range_list(midr, neoverse_spe),
			       cpudb_spe_source_by_value(cpudb_spe_encoding_by_midr(midr), 0xe)->name,
			       cpudb_spe_event_name(midr, 48),
			       cpudb_cpu_by_name("Arm cortex_x99") == cpudb_cpu_by_midr(midr));
		}
	END
	cc -o main main.c
	[[ $(./main) == '411fe992 e99 Cortex-X99 1 1 DRAM LUCKY 1' ]]
	grep -qx '0x00000000410fe990,v1,arm/cortex-x4,core' $EVENTS/mapfile.csv
	grep -q '^| Cortex-X99 | 0xe99 ' out/CPUS.md
	jq -e '.cpus[] | select(.name == "Cortex-X99")' out/cpus.json
}

@test "the C tables know every core as the database does" {
	cat >main.c <<-'END'
		#include <stdio.h>
		#include "arm-spe-tables.h"
		#include "cpu-names.h"
		int main(void)
		{
			char name[100];
			unsigned int midr;
			while (scanf("%x %99[^\n]", &midr, name) == 2) {
				const struct cpudb_spe_encoding *encoding = cpudb_spe_encoding_by_midr(midr);
				printf("0x%08x %s\n", cpudb_cpu_midr(cpudb_cpu_by_name(name)), encoding ? encoding->name : "null");
				if (cpudb_cpu_by_midr(midr) != cpudb_cpu_by_name(name))
					return 1;
			}
			return cpudb_cpu_by_name("") || cpudb_cpu_by_name("cortex") || cpudb_cpu_by_midr(0x410fdfe0);
		}
	END
	cc -I"$ROOT/generated" -o main main.c
	cpudb list --format json | jq 'map(.spelling = (.name, .aliases[], .macros.part))' >cpus.json
	jq -r '.[] | "\(.midr) \(.spelling)"' cpus.json | ./main >found
	jq -r '.[] | "\(.midr) \(.spe.data_source)"' cpus.json | diff - found
}

@test "each header compiles alone and cleanly: gcc and clang, C and C++, x86-64 and aarch64" {
	need_plain_build
	for tool in g++ clang aarch64-linux-gnu-g++; do need_command $tool; done
	echo 'format: 1' >empty.yaml
	cpudb generate --db empty.yaml -o empty
	for header in "$ROOT"/generated/*.h empty/*.h; do
		printf '#include "%s"\n#include "%s"\nextern int x;\n' "$header" "$header" >"$(mktemp XXXXXX.c)"
	done
	for compiler in gcc aarch64-linux-gnu-gcc clang 'clang --target=aarch64-linux-gnu'; do
		for language in 'c -std=c11' 'c++ -std=c++11'; do
			# shellcheck disable=SC2086
			$compiler -x $language -Wall -Wextra -Wconversion -Wshadow -Wundef -pedantic -Werror \
				-fsyntax-only ./*.c
		done
	done
}

@test "the models can be used from assembly and in #if" {
	need_command aarch64-linux-gnu-gcc
	printf '#include "cputype.h"\n#if MIDR_AMPERE1 == 0xc00fac30\n.word MIDR_CORTEX_X4\n#endif\n' >a.S
	aarch64-linux-gnu-gcc -I"$ROOT/generated" -c a.S
	aarch64-linux-gnu-objdump -d a.o | grep -q 410fd820
}

@test "ArchStdEvent is used only where name and code are the architecture's" {
	generate
	jq -e 'any(.ArchStdEvent == "CPU_CYCLES")' $EVENTS/acme/ant/general.json
	[[ $(jq -c 'map([.EventName, .EventCode])' $EVENTS/acme/ant/core-imp-def.json) == \
		'[["STALL_FRONTEND_TLB","0xE2"],["REPLAY","0x1C0"],["RETRY","0x1C0"]]' ]]
}

@test "a part's mapfile rows run from the highest variant down" {
	echo 'cpus: [{name: Zebu, pmu: {events: bee}}]' >o.yaml
	generate --overlay o.yaml
	[[ $(grep -o '7b.f2000' $EVENTS/mapfile.csv | xargs) == '7b2f2000 7b0f2000' ]]
}

@test "a second run touches nothing" {
	generate
	find out -type f -printf '%p %i %T@\n' >before
	generate
	find out -type f -printf '%p %i %T@\n' | diff before -
}

@test "--check lists stale, missing and stray files, and writes nothing" {
	generate
	echo '/* edit */' >>out/cputype.h
	rm out/CPUS.md
	echo '[]' >$EVENTS/acme/ant/mine.json
	cp -r out before
	run -1 generate --check
	has 'out/cputype.h: error: is stale'
	has 'out/CPUS.md: error: is missing'
	has 'mine.json: error: the database gives no such file'
	diff -r before out
}

@test "it removes its own old files, and no others" {
	generate
	echo mine | tee out/notes.txt $EVENTS/acme/ant/mine.json outside
	printf 'notes.txt\npmu-events/arch/arm64/../../../../outside\n' >>out/FILES
	echo 'cpus: [{name: Ant, pmu: null}, {name: Zorilla, pmu: null}]' >o.yaml
	generate --overlay o.yaml
	[[ $(ls $EVENTS/acme/ant) == mine.json && ! -e $EVENTS/zed && -e out/notes.txt && -e outside ]]
}

@test "it overwrites no file that it did not write" {
	mkdir out
	echo mine >out/cputype.h
	run -2 generate
	has 'out/cputype.h is not a file that cpudb wrote'
	[[ $(ls -A out) == cputype.h && $(<out/cputype.h) == mine ]]
}

@test "an overlay's cores do not go into the checkout unasked" {
	echo 'cpus: [{name: Secret, implementer: arm, part: 0xe99}]' >o.yaml
	cpudb generate --overlay o.yaml
	grep -q Secret generated/cpu-names.h
	run ! grep -q Secret "$ROOT/generated/cpu-names.h"
}

@test "free text stays text in C, JSON and Markdown" {
	text=$'"; */ \\ ??/ <script>|\né'
	jq -n --arg text "$text" '{implementers: [{key: "acme", name: $text}], cpus: [{name: "Ant", note: $text}]}' >o.json
	generate --overlay o.json
	printf '#include <stdio.h>\n#include "out/cpu-names.h"\n#include "out/arm-spe-tables.h"\n%s\n' \
		'int main(void) { fputs(cpudb_cpus[0].vendor, stdout); }' >main.c
	cc -std=c11 -Wall -Werror -o main main.c
	[[ $(./main) == "$text" && $(jq -r '.cpus[0].note' out/cpus.json) == "$text" ]]
	run ! grep -e '<script' -e '^é' out/CPUS.md
}
