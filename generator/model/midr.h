/* SPDX-License-Identifier: MIT */
/* The fields of the Main ID Register. */
#ifndef GENERATOR_MODEL_MIDR_H
#define GENERATOR_MODEL_MIDR_H

#include <stdbool.h>
#include <stdint.h>

#define MAX_VARIANT 15

static inline uint32_t midr_implementer(uint32_t midr)
{
	return midr >> 24;
}

static inline uint32_t midr_part(uint32_t midr)
{
	return midr >> 4 & 0xfff;
}

static inline uint32_t midr_variant(uint32_t midr)
{
	return midr >> 20 & 0xf;
}

/* Variant and revision as one number that sorts: r1p2 is 0x12. */
static inline uint32_t midr_release(uint32_t midr)
{
	return midr_variant(midr) << 4 | (midr & 0xf);
}

static inline uint32_t midr_make(uint32_t implementer, uint32_t part, uint32_t release)
{
	return implementer << 24 | (release >> 4) << 20 | 0xfU << 16 | part << 4 | (release & 0xf);
}

/* Hex, with or without 0x, as sysfs and perf print it. A bare part number is no MIDR. */
bool midr_parse(const char *text, uint32_t *midr);

/* "r1p2" */
bool release_parse(const char *text, uint32_t *release);
const char *release_text(uint32_t release);

#endif
