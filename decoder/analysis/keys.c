// SPDX-License-Identifier: MIT
/* For each key: how to take it from records, what makes two the same, and how a row shows it. */
#include "decoder/analysis/analysis.h"

#define LEVEL_BITS                                                                         \
	(UINT64_C(0x3fff) << PERF_MEM_LVL_SHIFT | UINT64_C(0xf) << PERF_MEM_LVLNUM_SHIFT | \
	 PERF_MEM_S(REMOTE, REMOTE))
#define SNOOP_BITS (UINT64_C(0x1f) << PERF_MEM_SNOOP_SHIFT | UINT64_C(3) << PERF_MEM_SNOOPX_SHIFT)

/* Defines gather_NAME(), which runs the statements for each record, to set its WORD()s. */
#define GATHER(name, ...)                                                                      \
	static void gather_##name(const struct armspe_analysis *analysis, struct chunk *chunk, \
				  uint64_t(*columns)[CHUNK_RECORDS])                           \
	{                                                                                      \
		(void)analysis;                                                                \
		for (size_t i = 0, count = chunk->count; i < count; i++) {                     \
			const struct armspe_record *record = chunk->records[i];                \
			__VA_ARGS__;                                                           \
		}                                                                              \
	}
#define WORD(number) columns[number][i]

#define IDENTIFY(name, ...)                                                                      \
	static void identify_##name(const struct armspe_analysis *analysis, const uint64_t *raw, \
				    struct identity_word *identity)                              \
	{                                                                                        \
		(void)analysis;                                                                  \
		__VA_ARGS__;                                                                     \
	}

#define DESCRIBE(name, ...)                                                                      \
	static void describe_##name(const struct armspe_analysis *analysis, const uint64_t *raw, \
				    struct armspe_row *row)                                      \
	{                                                                                        \
		(void)analysis;                                                                  \
		__VA_ARGS__;                                                                     \
	}

/* An id of -1 becomes 0, and sorts first. */
static uint64_t id_word(int32_t id)
{
	return (uint32_t)id + 1U;
}

static int32_t id_in(uint64_t word)
{
	return (int32_t)(word - 1);
}

static const char *core_name(uint64_t word)
{
	return ((const struct armspe_core *)pointer_in(word))->name;
}

GATHER(core, WORD(0) = word_of(record->core))
IDENTIFY(core, identity[0].text = core_name(raw[0]))
DESCRIBE(core, row->core = core_name(raw[0]))

GATHER(cpu, WORD(0) = id_word(record->cpu))
DESCRIBE(cpu, row->cpu = id_in(raw[0]), row->node = armspe_cpu_node(analysis->recording, row->cpu))

GATHER(pid, WORD(0) = id_word(record->pid))
DESCRIBE(pid, row->pid = id_in(raw[0]))

GATHER(tid, WORD(0) = id_word(record->tid))
DESCRIBE(tid, row->tid = id_in(raw[0]))

GATHER(comm, WORD(0) = word_of(record->comm))
IDENTIFY(comm, identity[0].text = pointer_in(raw[0]))
DESCRIBE(comm, row->comm = pointer_in(raw[0]))

GATHER(op, WORD(0) = record->op)
DESCRIBE(op, row->op = (enum armspe_op)raw[0])

GATHER(level, WORD(0) = record->data_src & LEVEL_BITS)
IDENTIFY(level, identity[0].text = armspe_level_name(raw[0]))
DESCRIBE(level, row->level = armspe_level_name(raw[0]))

GATHER(snoop, WORD(0) = record->data_src & SNOOP_BITS)
IDENTIFY(snoop, identity[0].text = armspe_snoop_name(raw[0]))
DESCRIBE(snoop, row->snoop = armspe_snoop_name(raw[0]))

/* A store's data source is always zero, which would name the first value of the encoding. */
static uint64_t source_word(const struct armspe_record *record)
{
	bool known = (record->op == ARMSPE_OP_LOAD) & !!(record->has & ARMSPE_HAS_SOURCE);

	return known * id_word(record->source);
}

static const char *source_name(const uint64_t *raw)
{
	return raw[1] ? armspe_source_name(pointer_in(raw[0]), (uint16_t)id_in(raw[1])) : NULL;
}

GATHER(source, WORD(0) = word_of(record->core), WORD(1) = source_word(record))
IDENTIFY(source, identity[0].number = raw[1], identity[1].text = source_name(raw))
DESCRIBE(source, row->source = id_in(raw[1]), row->source_name = source_name(raw))

/* In the keys below, the first raw word is a file, so that all its maps make one group. */

static uint64_t file_word(const struct armspe_map *map)
{
	return map ? word_of(map->file) : 0;
}

static const char *file_path(const uint64_t *raw)
{
	const struct armspe_file *file = pointer_in(raw[0]);

	return file ? file->path : NULL;
}

static const char *file_name(const uint64_t *raw)
{
	const struct armspe_file *file = pointer_in(raw[0]);

	return file ? file->name : NULL;
}

GATHER(library, WORD(0) = file_word(chunk->code_maps[i]), (void)record)
IDENTIFY(library, identity[0].text = file_path(raw))
DESCRIBE(library, row->code.library = file_name(raw))

static void identify_symbol(const struct armspe_analysis *analysis, const uint64_t *raw,
			    struct identity_word *identity)
{
	const struct armspe_symbol *symbol = pointer_in(raw[1]);

	identify_library(analysis, raw, identity);
	if (symbol) {
		identity[1].text = symbol->name;
		identity[2].number = symbol->address;
	}
}

static void name_symbol(const uint64_t *raw, struct armspe_location *location)
{
	const struct armspe_symbol *symbol = pointer_in(raw[1]);

	location->library = file_name(raw);
	location->symbol = symbol ? symbol->name : NULL;
}

GATHER(symbol, WORD(0) = file_word(chunk->code_maps[i]),
       WORD(1) = word_of(cached_symbol(&chunk->symbols, analysis->symbols, chunk->code_maps[i],
				       record->pc)))
DESCRIBE(symbol, name_symbol(raw, &row->code))

GATHER(data_symbol, const struct armspe_map *map = chunk->data_maps[i];
       WORD(1) = word_of(cached_variable(&chunk->symbols, analysis->symbols, chunk->worker, record,
					 chunk->code_maps[i], &map));
       WORD(0) = file_word(map))
DESCRIBE(data_symbol, name_symbol(raw, &row->data))

#define GATHER_BLOCK(name, size)                               \
	GATHER(name, WORD(0) = file_word(chunk->data_maps[i]), \
	       WORD(1) = record->va & -analysis->results.size, \
	       WORD(2) = id_word(record->pid) * !is_kernel_address(record->va))

GATHER_BLOCK(page, page_size)
GATHER_BLOCK(virtual_line, line_size)
IDENTIFY(block, identity[0].number = raw[2], identity[1].number = raw[1],
	 identity[2].text = file_path(raw))
DESCRIBE(block, row->pid = id_in(raw[2]), row->data.address = raw[1],
	 row->data.library = file_name(raw))

/* In the keys below, the raw words are a map and an address. */

static const struct armspe_map *map_in(const uint64_t *raw)
{
	return pointer_in(raw[0]);
}

static struct armspe_source_line source_line(const struct armspe_analysis *analysis,
					     const uint64_t *raw)
{
	if (!analysis->symbols)
		return (struct armspe_source_line){ 0 };
	return armspe_source_line_at(analysis->symbols, map_in(raw), raw[1]);
}

static void identify_line(const struct armspe_analysis *analysis, const uint64_t *raw,
			  struct identity_word *identity)
{
	struct armspe_source_line line = source_line(analysis, raw);

	identity[0].text = raw[0] ? map_in(raw)->file->path : NULL;
	identity[1].text = line.file;
	identity[2].number = line.line;
}

DESCRIBE(line, row->code.library = armspe_map_name(map_in(raw)),
	 row->code.source = source_line(analysis, raw))

/* Code in a file is the same wherever it is mapped. Generated code belongs to its process. */
static void identify_instruction(const struct armspe_analysis *analysis, const uint64_t *raw,
				 struct identity_word *identity)
{
	const struct armspe_map *map = map_in(raw);

	(void)analysis;
	identity[1].number = raw[1];
	if (!map)
		return;
	identity[0].number = (map->file->index + UINT64_C(1)) << 32;
	if (spe_is_anonymous(map->file))
		identity[0].number |= id_word(map->pid);
	else
		identity[1].number += map->offset - map->start;
}

static struct armspe_location locate(const struct armspe_analysis *analysis, const uint64_t *raw)
{
	struct armspe_location location = { raw[1], .library = armspe_map_name(map_in(raw)) };
	const struct armspe_symbol *symbol =
		analysis->symbols ? armspe_symbol_at(analysis->symbols, map_in(raw), raw[1],
						     &location.symbol_offset) :
				    NULL;

	location.symbol = symbol ? symbol->name : NULL;
	if (analysis->request.source_lines)
		location.source = source_line(analysis, raw);
	return location;
}

GATHER(pc, WORD(0) = word_of(cached_twin(&chunk->symbols, chunk->code_maps[i])),
       WORD(1) = record->pc)
DESCRIBE(pc, row->code = locate(analysis, raw))

GATHER(target,
       WORD(0) = word_of(cached_twin(&chunk->symbols,
				     armspe_map_at(chunk->worker, record, record->target))),
       WORD(1) = record->target)
DESCRIBE(target, row->target = locate(analysis, raw))

GATHER(offset, WORD(0) = record->va & (analysis->results.line_size - 1))
DESCRIBE(offset, row->line_offset = (uint32_t)raw[0])

DESCRIBE(contended_line, row->pa = spe_contention_pa(analysis->contention, raw[0]))

const struct key spe_keys[ARMSPE_KEYS] = {
	[ARMSPE_KEY_CORE] = { 0, 1, 1, 0x1, gather_core, identify_core, describe_core },
	[ARMSPE_KEY_CPU] = { 0, 1, 1, 0, gather_cpu, NULL, describe_cpu },
	[ARMSPE_KEY_PID] = { NEEDS_THREADS, 1, 1, 0, gather_pid, NULL, describe_pid },
	[ARMSPE_KEY_TID] = { NEEDS_THREADS, 1, 1, 0, gather_tid, NULL, describe_tid },
	[ARMSPE_KEY_COMM] = { NEEDS_THREADS, 1, 1, 0x1, gather_comm, identify_comm, describe_comm },
	[ARMSPE_KEY_LIBRARY] = { NEEDS_CODE_MAP, 1, 1, 0x1, gather_library, identify_library,
				 describe_library },
	[ARMSPE_KEY_SYMBOL] = { NEEDS_CODE_MAP, 2, 3, 0x3, gather_symbol, identify_symbol,
				describe_symbol },
	[ARMSPE_KEY_SOURCE_LINE] = { NEEDS_CODE_MAP, 2, 3, 0x3, gather_pc, identify_line,
				     describe_line },
	[ARMSPE_KEY_PC] = { NEEDS_CODE_MAP, 2, 2, 0, gather_pc, identify_instruction, describe_pc },
	[ARMSPE_KEY_TARGET] = { NEEDS_THREADS, 2, 2, 0, gather_target, identify_instruction,
				describe_target },
	[ARMSPE_KEY_OP] = { 0, 1, 1, 0, gather_op, NULL, describe_op },
	[ARMSPE_KEY_LEVEL] = { 0, 1, 1, 0x1, gather_level, identify_level, describe_level },
	[ARMSPE_KEY_DATA_SOURCE] = { 0, 2, 2, 0x2, gather_source, identify_source,
				     describe_source },
	[ARMSPE_KEY_SNOOP] = { 0, 1, 1, 0x1, gather_snoop, identify_snoop, describe_snoop },
	[ARMSPE_KEY_DATA_SYMBOL] = { NEEDS_CODE_MAP | NEEDS_DATA_MAP, 2, 3, 0x3, gather_data_symbol,
				     identify_symbol, describe_data_symbol },
	[ARMSPE_KEY_PAGE] = { NEEDS_DATA_MAP, 3, 3, 0x4, gather_page, identify_block,
			      describe_block },
	[ARMSPE_KEY_VIRTUAL_LINE] = { NEEDS_DATA_MAP, 3, 3, 0x4, gather_virtual_line,
				      identify_block, describe_block },
	[ARMSPE_KEY_LINE_OFFSET] = { NEEDS_ADDRESS, 1, 1, 0, gather_offset, NULL, describe_offset },
	/* spe_contention_select() gathers this one. */
	[ARMSPE_KEY_CONTENDED_LINE] = { 0, 1, 1, 0, NULL, NULL, describe_contended_line },
};
