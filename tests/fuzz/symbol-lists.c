// SPDX-License-Identifier: MIT
/* kallsyms, perf-PID.map and sysfs's lists of CPUs. */
#include <stdlib.h>
#include <string.h>

#include "common/sysfs.h"
#include "decoder/symbols/lists.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* Whatever is found must hold the address. */
static void probe(struct symbol_table *table)
{
	spe_table_seal(table);
	for (size_t i = 0; i < table->entries.count; i++) {
		const struct armspe_symbol *symbol = &table->entries.items[i].symbol;
		uint64_t address = symbol->address + symbol->size / 2;
		const struct symbol_entry *found = spe_table_find(table, address);

		if (found && address - found->symbol.address >= found->symbol.size)
			abort();
	}
	spe_table_free(table);
}

static void round_trip_cpus(const uint8_t *data, size_t size)
{
	char *text = strndup((const char *)data, size);
	struct cpu_set set, again;

	if (text && cpu_set_parse(&set, text) &&
	    (!cpu_set_parse(&again, cpu_set_text(&set).text) ||
	     memcmp(&set, &again, sizeof(set)) != 0))
		abort();
	free(text);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	FILE *file = size ? fmemopen((void *)data, size, "r") : NULL;
	struct symbol_table table = { 0 };

	if (!file)
		return 0;
	spe_read_kallsyms(&table, file, NULL);
	probe(&table);
	rewind(file);
	spe_read_kallsyms(&table, file, "a-b");
	probe(&table);
	rewind(file);
	spe_read_perf_map(&table, file);
	probe(&table);
	fclose(file);
	round_trip_cpus(data, size);
	return 0;
}
