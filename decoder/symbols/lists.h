/* SPDX-License-Identifier: MIT */
/* Symbols in text files. Each reader returns the first line that makes no sense, or 0. */
#ifndef DECODER_SYMBOLS_LISTS_H
#define DECODER_SYMBOLS_LISTS_H

#include <stdio.h>

#include "decoder/symbols/table.h"

/* "ADDRESS TYPE NAME [MODULE]": one module's code, or with NULL all of the kernel proper. */
size_t spe_read_kallsyms(struct symbol_table *table, FILE *file, const char *module);

/* "ADDRESS SIZE NAME", as JIT compilers write them for perf. */
size_t spe_read_perf_map(struct symbol_table *table, FILE *file);

#endif
