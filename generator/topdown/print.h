/* SPDX-License-Identifier: MIT */
/* What cpudb topdown prints. */
#ifndef GENERATOR_TOPDOWN_PRINT_H
#define GENERATOR_TOPDOWN_PRINT_H

#include "generator/topdown/tally.h"

const char *plans_json(const struct plans *plans, const char *command);
const char *tallies_json(const struct tallies *tallies);
void tallies_print(const struct tallies *tallies, FILE *out);

#endif
