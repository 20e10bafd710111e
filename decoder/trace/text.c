// SPDX-License-Identifier: MIT
/* Packets in the words of perf's dump. */
#include "common/digits.h"
#include "decoder/trace/packet.h"

#define put_flag(out, is_set, text) ((is_set) ? put_literal(out, text) : (out))

static char *put_vector_length(char *out, unsigned int payload)
{
	return put_decimal(put_literal(out, " EVLEN "), 32U << (payload >> 4 & 7));
}

static char *put_other(char *out, unsigned int payload)
{
	if (OTHER_IS_SVE(payload)) {
		out = put_vector_length(put_literal(out, "SVE-OTHER"), payload);
		out = put_flag(out, payload & 0x02, " FP");
		return put_flag(out, payload & 0x04, " PRED");
	}
	if (OTHER_IS_SME(payload)) {
		unsigned int tile_size = (payload >> 3 & 0xe) | (payload >> 2 & 1);

		out = put_decimal(put_literal(out, "SME-OTHER ETS "), 128U << tile_size);
		return put_flag(out, payload & 0x02, " FP");
	}
	out = put_literal(out, "OTHER");
	if (!OTHER_IS_GENERAL(payload))
		return out;
	out = put_flag(out, payload & OTHER_SIMD, " ASE");
	out = put_flag(out, payload & 0x02, " FP");
	return payload & 0x01 ? put_literal(out, " COND-SELECT") : put_literal(out, " INSN-OTHER");
}

static char *put_registers(char *out, unsigned int payload)
{
	switch (payload & ~(unsigned int)MEMORY_STORE) {
	case 0x00:
		return put_literal(out, " GP-REG");
	case 0x04:
		return put_literal(out, " SIMD-FP");
	case 0x10:
		return put_literal(out, " UNSPEC-REG");
	case 0x14:
		return put_literal(out, " MTE-TAG");
	case 0x20:
		return put_literal(out, " MEMCPY");
	case 0x24:
		return put_flag(out, payload & MEMORY_STORE, " MEMSET");
	case 0x30:
		return put_literal(out, " NV-SYSREG");
	case 0x40:
		return put_literal(out, " GCS");
	case 0x44:
		return put_literal(out, " GCS COMM");
	default:
		return out;
	}
}

static char *put_memory(char *out, unsigned int payload)
{
	out = put_bytes(out, payload & MEMORY_STORE ? "ST" : "LD", 2);
	if (MEMORY_IS_EXTENDED(payload)) {
		out = put_flag(out, payload & MEMORY_ATOMIC, " AT");
		out = put_flag(out, payload & MEMORY_EXCLUSIVE, " EXCL");
		return put_flag(out, payload & 0x10, " AR");
	}
	if ((payload & 0x0a) == 0x08) {
		out = put_vector_length(put_literal(out, " SVE-SME-REG"), payload);
		out = put_flag(out, payload & 0x04, " PRED");
		return put_flag(out, payload & 0x80, " SG");
	}
	return put_registers(out, payload);
}

static char *put_branch(char *out, unsigned int payload)
{
	unsigned int call_or_return = payload >> 3 & 3;

	out = put_literal(out, "B");
	out = put_flag(out, payload & 0x01, " COND");
	out = put_flag(out, payload & 0x02, " IND");
	out = put_flag(out, payload & 0x04, " GCS");
	out = put_flag(out, call_or_return == 1, " CR-BL");
	out = put_flag(out, call_or_return == 2, " CR-RET");
	return put_flag(out, call_or_return == 3, " CR-NON-BL-RET");
}

static char *put_undecoded(char *out, uint64_t payload, unsigned int index)
{
	out = put_hex(put_literal(out, " 0x"), payload);
	return put_literal(put_decimal(put_literal(out, " ("), index), ")");
}

static char *put_operation(char *out, unsigned int class, uint8_t payload)
{
	switch (class) {
	case CLASS_OTHER:
		return put_other(out, payload);
	case CLASS_MEMORY:
		return put_memory(out, payload);
	case CLASS_BRANCH:
		return put_branch(out, payload);
	default:
		return put_undecoded(put_literal(out, "OP-TYPE"), payload, class);
	}
}

static char *put_digit(char *out, uint64_t digit)
{
	*out = "0123456789abcdef"[digit];
	return out + 1;
}

static char *put_instruction_address(char *out, uint64_t payload)
{
	out = put_hex(out, payload & ADDRESS_BITS);
	out = put_digit(put_literal(out, " el"), payload >> 61 & 3);
	return put_digit(put_literal(out, " ns="), payload >> 63);
}

static char *put_address(char *out, unsigned int index, uint64_t payload)
{
	switch (ADDRESS_SLOT(index)) {
	case SLOT_PC:
		return put_instruction_address(put_literal(out, "PC 0x"), payload);
	case SLOT_TARGET:
		return put_instruction_address(put_literal(out, "TGT 0x"), payload);
	case SLOT_PREVIOUS_TARGET:
		return put_instruction_address(put_literal(out, "PBT 0x"), payload);
	case SLOT_VA:
		return put_hex(put_literal(out, "VA 0x"), payload);
	case SLOT_PA:
		out = put_hex(put_literal(out, "PA 0x"), payload & ADDRESS_BITS);
		out = put_digit(put_literal(out, " ns="), payload >> 63);
		out = put_digit(put_literal(out, " ch="), payload >> 62 & 1);
		return put_digit(put_literal(out, " pat="), payload >> 56 & 0xf);
	default:
		return put_undecoded(put_literal(out, "ADDR"), payload, index);
	}
}

static char *put_counter(char *out, unsigned int index, uint64_t payload)
{
	out = put_decimal(put_literal(out, "LAT "), payload);
	switch (COUNTER_SLOT(index)) {
	case SLOT_TOTAL_LAT:
		return put_literal(out, " TOT");
	case SLOT_ISSUE_LAT:
		return put_literal(out, " ISSUE");
	case SLOT_XLAT_LAT:
		return put_literal(out, " XLAT");
	default:
		return put_literal(out, " ");
	}
}

static char *put_signed(char *out, uint64_t value)
{
	return value >> 63 ? put_decimal(put_literal(out, "-"), -value) : put_decimal(out, value);
}

char *armspe_packet_text(char *out, const struct armspe_packet *packet, uint32_t midr)
{
	uint64_t payload = packet->payload;

	switch (packet->type) {
	case ARMSPE_PACKET_PAD:
		return put_literal(out, "PAD");
	case ARMSPE_PACKET_END:
		return put_literal(out, "END");
	case ARMSPE_PACKET_TIMESTAMP:
		return put_signed(put_literal(out, "TS "), payload);
	case ARMSPE_PACKET_EVENTS:
		return armspe_events_text(put_literal(out, "EV ") - !payload, payload, midr);
	case ARMSPE_PACKET_SOURCE:
		return put_signed(put_literal(out, "DATA-SOURCE "), payload);
	case ARMSPE_PACKET_CONTEXT:
		out = put_hex(put_literal(out, "CONTEXT 0x"), payload);
		return put_digit(put_literal(out, " el"), (packet->index & 3U) + 1);
	case ARMSPE_PACKET_OPERATION:
		return put_operation(out, packet->index, (uint8_t)payload);
	case ARMSPE_PACKET_ADDRESS:
		return put_address(out, packet->index, payload);
	case ARMSPE_PACKET_COUNTER:
		return put_counter(out, packet->index, payload);
	default:
		return put_literal(out, "Bad packet!");
	}
}

char *armspe_operation_text(char *out, const struct armspe_record *record)
{
	static const uint8_t classes[ARMSPE_OP_COUNT] = {
		[ARMSPE_OP_OTHER] = CLASS_OTHER,
		[ARMSPE_OP_LOAD] = CLASS_MEMORY,
		[ARMSPE_OP_STORE] = CLASS_MEMORY,
		[ARMSPE_OP_BRANCH] = CLASS_BRANCH,
	};

	if (!(record->has & ARMSPE_HAS_OP))
		return out;
	return put_operation(out, classes[record->op], record->subclass);
}

const char *armspe_op_name(enum armspe_op op)
{
	static const char *const names[ARMSPE_OP_COUNT] = {
		[ARMSPE_OP_OTHER] = "other",
		[ARMSPE_OP_LOAD] = "load",
		[ARMSPE_OP_STORE] = "store",
		[ARMSPE_OP_BRANCH] = "branch",
	};

	return names[op];
}
