#!/usr/bin/env bats
# Each rule of the database has a bad input here.
# shellcheck disable=SC2154
load database-helpers

@test "our database is valid, without a warning" {
	run -0 --separate-stderr cpudb validate
	[[ -z $output ]]
}

@test "every fault is reported in one run, in order, also as JSON" {
	faults <<-END
		cpus:
		  - {name: Gnat, implementer: acne, part: 0x105}
		  - {name: Midge, implementer: acme, part: d82}
		  - {name: Wasp, implementer: acme, part: 0x107, spe: {data_source: comon}}
		  - {name: Moth, implementer: acme, part: 0x108, pmu: {evnts: bee}}
	END
	[[ ${#lines[@]} == 4 ]]
	[[ ${lines[0]} == "o.yaml:2:31: error: "*"did you mean 'acme'? [unknown-implementer]" ]]
	[[ ${lines[1]} == "o.yaml:3:44: error: "*"write 0xd82 [bad-number]" ]]
	[[ ${lines[2]} == "o.yaml:4:69: error: "*"did you mean 'common'? [unknown-encoding]" ]]
	[[ ${lines[3]} == "o.yaml:5:56: error: "*"did you mean 'events'? [unknown-key]" ]]
	run -1 cpudb validate --db "$SMALL_DB" --overlay o.yaml --format json
	[[ $(jq -c '[.[].line]' <<<"$output") == '[2,3,4,5]' ]]
}

@test "other commands refuse an invalid database, and write nothing" {
	echo 'cpus: [{name: Gnat}]' >o.yaml
	run -1 --separate-stderr cpudb generate --overlay o.yaml -o out
	[[ -z $output && $stderr == *"needs 'part' [missing-key]"* && ! -e out ]]
}

@test "hex in either case, decimal and quoted numbers are one value" {
	for part in 0xD82 '"0xd82"' 3458 "'3458'" 0X0D82 '" 0xd82 "'; do
		echo "cpus: [{name: Gnat, implementer: 0x7A, part: $part}]" >o.yaml
		[[ $(shown gnat '[.implementer, .part]') == '[122,3458]' ]]
	done
}

@test "a number that could be misread gets a message that says what to write" {
	faults <<<'cpus: [{name: Gnat, implementer: acme, part: 010}]'
	only_fault 1:46 bad-number 'write 0x010 for hex or 10 for decimal'
	faults <<<'cpus: [{name: Gnat, implementer: acme, part: 0x7a0f1050}]'
	only_fault 1:46 out-of-range 'its part is 0x105'
	faults <<<'cpus: [{name: Gnat, implementer: acme, part: 0x1000}]'
	only_fault 1:46 out-of-range 0xfff
	faults <<<'cpus: [{name: Gnat, implementer: acme, part: -1}]'
	only_fault 1:46 bad-number 'not a number'
	echo 'cpus: [{name: Gnat, implementer: 41, part: 0xe01}]' >o.yaml
	run -1 cpudb validate --overlay o.yaml
	only_fault 1:34 bad-number "write 0x41 or 'arm'"
}

@test "keys: misspelt, misplaced, repeated, missing, and of the wrong type" {
	faults <<<'cpus: [{name: Gnat, implementor: acme, part: 5}]'
	only_fault 1:21 unknown-key "did you mean 'implementer'?"
	faults <<<'cpus: [{name: Bee, data_source: common}]'
	only_fault 1:20 unknown-key "under 'spe:'"
	faults <<<'cpus: [{name: Gnat, implementer: acme, part: 5, part: 6}]'
	only_fault 1:49 duplicate-key "'part' twice"
	faults <<<'cpus: [{name: Gnat, part: 5}]'
	only_fault 1:8 missing-key "'implementer'"
	faults <<<'cpus: [{name: Bee, spe: common}]'
	only_fault 1:25 bad-type 'must be a map'
	faults <<<'- name: Gnat'
	only_fault 1:1 bad-type "'cpus'"
}

@test "two cores with one MIDR, or one name" {
	faults <<<'cpus: [{name: Gnat, implementer: acme, part: 0x102}]'
	only_fault 1:46 duplicate-midr 'Gnat (acme 0x102) has the MIDR of Bee'
	faults <<<'cpus: [{name: Gnat, implementer: acme, part: 5}, {name: GNAT, implementer: acme, part: 6}]'
	only_fault 1:57 duplicate-name 'GNAT (acme 0x006) and Gnat (acme 0x005)'
	faults <<<'cpus: [{name: Gnat, aliases: bee, implementer: acme, part: 5}]'
	only_fault 1:30 duplicate-name 'and Bee'
}

@test "one part number under two implementers, or in variants that do not overlap" {
	: >o.yaml
	[[ $(shown 0x7a0f1010 .name) == '"Ant"' && $(shown 0x7b0f1010 .name) == '"Yak"' ]]
	[[ $(shown 0x7b1f2003 .name) == '"Zebu"' && $(shown 0x7b2f2000 .name) == '"Zorilla"' ]]
	faults <<<'cpus: [{name: Zebu, variants: {max: 2}}]'
	has '[duplicate-midr]'
	faults <<<'cpus: [{name: Zebu, variants: {min: 1, max: 0}}]'
	only_fault 1:31 out-of-range 'above their max'
}

@test "an alias has its core's MIDR and no facts of its own" {
	faults <<<'cpus: [{name: Gnat, implementer: acme, part: 0x105, alias_of: Bee}]'
	only_fault 1:63 bad-alias 'another MIDR'
	faults <<<'cpus: [{name: Pismire, spe: {data_source: zed}}]'
	has 'give them to Ant [bad-alias]'
	faults <<<'cpus: [{name: Gnat, implementer: acme, part: 0x102, alias_of: Beee}]'
	only_fault 1:63 unknown-cpu "did you mean 'Bee'?"
}

@test "names that would break C, or lead out of a folder" {
	faults <<<'cpus: [{name: "Gnat */ x", implementer: acme, part: 5}]'
	only_fault 1:15 bad-name 'may hold only'
	faults <<<'cpus: [{name: Bee, macros: {model: MIDR_ACME_ANT}}]'
	only_fault 1:8 duplicate-macro MIDR_ACME_ANT
	faults <<<'cpus: [{name: Bee, macros: {model: MIDR_RANGE}}]'
	only_fault 1:8 duplicate-macro helpers
	faults <<<'event_sets: [{name: bee, folder: ../bee}]'
	only_fault 1:34 bad-name 'may hold only'
	faults <<<'event_sets: [{name: bee, folder: acme/ant}]'
	only_fault 1:34 duplicate-folder acme/ant
	faults <<<'event_sets: [{name: bee, events: [{name: X, code: 0x100, topic: ../x}]}]'
	only_fault 1:65 bad-name topic
	faults <<<'implementers: [{key: other, id: 0x7a}]'
	only_fault 1:33 duplicate-id "'acme'"
}

@test "event sets: unknown names, cycles and codes" {
	faults <<<'event_sets: [{name: bee, architectural: [L2D_TLB, CPU_CYCLE]}]'
	only_fault 1:51 unknown-event "did you mean 'CPU_CYCLES'?"
	faults <<<'event_sets: [{name: a, extends: b}, {name: b, extends: a}]'
	only_fault 1:56 extends-cycle 'leads back'
	faults <<<'event_sets: [{name: a, extends: bee, without: STALL_SLOT}]'
	only_fault 1:47 unknown-event STALL_SLOT
	faults <<<'event_sets: [{name: bee, events: [{name: L2D_TLB, code: 0x2d}]}]'
	only_fault 1:57 wrong-code '0x2f, not 0x2d'
	faults <<<'event_sets: [{name: bee, metrics: ipcc}]'
	only_fault 1:35 unknown-metric "did you mean 'ipc'?"
}

@test "two names for one event code are a warning" {
	echo 'event_sets: [{name: ant, events: [{name: AGAIN, code: 0x1c0}]}]' >o.yaml
	run -0 cpudb validate --db "$SMALL_DB" --overlay o.yaml
	[[ ${lines[0]} == "o.yaml:1:55: warning: AGAIN has the code 0x1c0 of REPLAY"*"[duplicate-code]" ]]
}

@test "a syntax error has its place, and brings no errors about what that file defines" {
	mkdir db
	printf 'implementers:\n\t- {key: acme, id: 1}\n' >db/a.yaml
	echo 'cpus: [{name: Gnat, implementer: acme, part: 5}]' >db/b.yaml
	printf '{"cpus": [\n  {"name": "Moth",}\n]}\n' >db/c.json
	run -1 cpudb validate --db db
	[[ ${#lines[@]} == 2 && ${lines[0]} == db/a.yaml:2:1:*spaces* && ${lines[1]} == db/c.json:2:* ]]
}

@test "a later format is refused by name" {
	faults <<<'{format: 2, cores: []}'
	only_fault 1:10 format 'needs a newer cpudb'
}

@test "a database that cannot be read is trouble" {
	mkdir empty
	run -2 cpudb validate --db empty
	run -2 cpudb validate --overlay absent.yaml
	has 'absent.yaml: No such file'
}

@test "CRLF, a byte-order mark, UTF-16, blank lines and letter case change nothing" {
	cpudb generate --db "$SMALL_DB" -o clean
	{ printf '\xef\xbb\xbf' && sed 's/$/\r\n\r/' "$SMALL_DB"; } >windows.yaml
	iconv -t UTF-16 "$SMALL_DB" >wide.yaml
	sed 's/implementer: acme/implementer: ACME/; s/level: l1/level: L1/; s/peer: true/peer: True/
		s/events: bee/events: Bee/; s/\[CPU_CYCLES\]/cpu_cycles/' "$SMALL_DB" >cased.YML
	for file in windows.yaml wide.yaml cased.YML; do
		cpudb generate --db $file -o "out-$file"
		diff -r clean "out-$file"
	done
}

@test "YAML anchors and merge keys" {
	cat >o.yaml <<-END
		cpus:
		  - &gnat {name: Gnat, implementer: acme, part: 5, spe: {data_source: zed}}
		  - {<<: *gnat, name: Midge, part: 6}
	END
	[[ $(shown midge '[.part, .spe.data_source]') == '[6,"zed"]' ]]
}

@test "input past a limit is refused at once, in little memory" {
	need_plain_build
	ulimit -v $((256 << 10))
	faults < <(printf '[%.0s' {1..100000})
	has 'limit of 32 levels [limit]'
	faults < <(echo 'a0: &a0 [x, x]' && for i in {1..40}; do
		echo "a$i: &a$i [*a$((i - 1)), *a$((i - 1))]"
	done)
	has 'limit of 1000000 values [limit]'
	faults < <(echo 'event_sets:' && echo '- {name: s0}' && for i in {1..5000}; do
		echo "- {name: s$i, extends: s$((i - 1))}"
	done)
	has 'extends nests past the limit of 32 levels [limit]'
	faults <<<"cpus: [{name: $(printf 'x%.0s' {1..81}), implementer: acme, part: 5}]"
	has '80 characters [limit]'
	truncate -s 33M big.yaml
	run -2 cpudb validate --overlay big.yaml
	has '32 MiB'
}
