#!/usr/bin/env bats
# `armspe dump`: every kind of packet, in perf's words.
# shellcheck disable=SC2154
load decoder

# Reads lines of "BYTES|TEXT": one dump of all the bytes has those texts. Takes dump's options.
dumps_as() {
	cat >table
	binary "$(cut -d'|' -f1 table)" >trace.spe
	armspe dump --raw "$@" trace.spe >packets
	cut -c63- packets | diff <(cut -d'|' -f2 table) -
}

@test "a line has the offset, the bytes and the text" {
	binary b0 9c87c10a80ff00a0 "$(le 8 0 0)" 00 01 >trace.spe
	armspe dump --raw trace.spe >packets
	diff - packets <<-EOF
		.  00000000:  b0 9c 87 c1 0a 80 ff 00 a0                      PC 0xff800ac1879c el1 ns=1
		.  00000009:  00 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00 PAD
		.  00000019:  00                                              PAD
		.  0000001a:  01                                              END
	EOF
}

@test "addresses, counters, contexts, sources and timestamps" {
	dumps_as <<-EOF
		b1 1000400000000040|TGT 0x400010 el2 ns=0
		b2 080000000000ff2a|VA 0x2aff000000000008
		b3 00100080000000cb|PA 0x80001000 ns=1 ch=1 pat=b
		b4 2000400000000080|PBT 0x400020 el0 ns=1
		b6 0100000000000080|ADDR 0x8000000000000001 (6)
		98 ffff|LAT 65535 TOT
		99 1027|LAT 10000 ISSUE
		9a 0000|LAT 0 XLAT
		9c 0700|LAT 7 $(:)
		64 e8030000|CONTEXT 0x3e8 el1
		65 ffffffff|CONTEXT 0xffffffff el2
		43 0e|DATA-SOURCE 14
		53 0001|DATA-SOURCE 256
		63 00000100|DATA-SOURCE 65536
		73 0000000001000000|DATA-SOURCE 4294967296
		71 ffffffffffffff7f|TS 9223372036854775807
		71 feffffffffffffff|TS -2
	EOF
}

@test "an extended header counts both of its bytes, and alignment goes by the place in the trace" {
	dumps_as <<-EOF
		20 b0 0010000000000080|PC 0x1000 el0 ns=1
		22 b1 3412000000000000|ADDR 0x1234 (17)
		20 98 0500|LAT 5 TOT
		23 9f 0600|LAT 6 $(:)
		01|END
		22 00 ff|PAD
		01|END
		21|Bad packet!
		01|END
	EOF
}

@test "operations: general, SVE, SME, atomic, MTE, GCS and branches" {
	dumps_as <<-EOF
		48 00|OTHER INSN-OTHER
		48 07|OTHER ASE FP COND-SELECT
		48 3e|SVE-OTHER EVLEN 256 FP PRED
		48 9e|SME-OTHER ETS 1024 FP
		48 09|OTHER
		49 00|LD GP-REG
		49 05|ST SIMD-FP
		49 10|LD UNSPEC-REG
		49 15|ST MTE-TAG
		49 20|LD MEMCPY
		49 25|ST MEMSET
		49 24|LD
		49 31|ST NV-SYSREG
		49 1e|LD AT EXCL AR
		49 ad|ST SVE-SME-REG EVLEN 128 PRED SG
		49 41|ST GCS
		49 44|LD GCS COMM
		4a 01|B COND
		4a 0e|B IND GCS CR-BL
		4a 12|B IND CR-RET
		4a 18|B CR-NON-BL-RET
		4b 05|OP-TYPE 0x5 (3)
	EOF
}

@test "every event bit is shown, under the core's own name where it has one" {
	dumps_as <<-EOF
		42 00|EV
		42 ff|EV EXCEPTION-GEN RETIRED L1D-ACCESS L1D-REFILL TLB-ACCESS TLB-REFILL NOT-TAKEN MISPRED
		52 001f|EV LLC-ACCESS LLC-REFILL REMOTE-ACCESS ALIGNMENT IMPDEF:12
		62 0000ff03|EV TXN SVE-PARTIAL-PRED SVE-EMPTY-PRED L2D-ACCESS L2D-MISS HITM LFB SNOOPED STREAMING-SVE SMCU
		72 0000000400000180|EV IMPDEF:26,48,63
	EOF
	dumps_as --core neoverse-n1 <<<'62 02300100|EV RETIRED TXN LATE-PREFETCH IMPDEF:13'
}

@test "an invalid byte is one line, as is each byte of a packet that is cut short" {
	run -0 dumps_as <<-EOF
		ff|Bad packet!
		01|END
		b0|Bad packet!
		90|Bad packet!
	EOF
	[[ $output == "armspe: losses: 3 bad bytes" ]]
}

@test "a large buffer is dumped without a seam, on any number of threads and from a pipe" {
	write-capture -o trace.spe --form raw --cpus 1 --records 6000 --layout irregular --exotic \
		--buffer-padding 1001
	armspe dump --raw --threads 1 trace.spe >one
	armspe dump --raw --threads 5 trace.spe | cmp - one
	armspe dump --raw - < <(cat trace.spe) | cmp - one
	binary "$(cut -c14-61 one | tr -d ' \n')" | cmp - trace.spe
	[[ $(grep -c ' PC ' one) == 6000 ]]
	run -1 grep 'Bad packet' one
}

@test "each buffer of a perf.data file has a heading and its own offsets, and --cpu selects" {
	{
		empty_capture
		auxtrace 0 0 "$(record 0x1000)"
		auxtrace 3 64 "$(record 0x2000)"
	} >perf.data
	run -0 armspe dump --cpu 3
	[[ ${lines[0]} == "PERF_RECORD_AUXTRACE size: 0x10  offset: 0x40 "*"cpu: 3" ]]
	[[ ${lines[3]} == ".  00000000: "*"PC 0x2000 el0 ns=0" ]]
	lacks 0x1000
}

@test "real traces are dumped as perf 7.1.5 dumps them, but for the bit that it drops" {
	local trace

	need_shared
	for trace in "$SHARED"/captures/real-spe/*.spe; do
		armspe dump --raw "$trace" >packets
		if [[ $trace == */n1-impdef-event12.spe ]]; then
			sed '/ EV /s/$/ IMPDEF:12/' "${trace%.spe}.dump" | diff - packets
		else
			diff "${trace%.spe}.dump" packets
		fi
	done
}
