// SPDX-License-Identifier: MIT
/* Cross-compiled for its symbols and lines; write-capture makes up its samples. */
#include <stdint.h>

_Alignas(64) volatile uint64_t false_shared[8];
_Alignas(64) _Atomic uint64_t true_shared;
static const uint16_t primes[] = { 2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37 };
static uint32_t weights[256] = { 1 };
static uint32_t histogram[0x8000]; /* reaches past the file's pages */

uint64_t mix(uint64_t value);

uint64_t mix(uint64_t value)
{
	value ^= value >> 31;
	value *= primes[value % 12];
	return value;
}

static void count(uint64_t value)
{
	histogram[value % 0x8000] += weights[value % 256];
	false_shared[value % 8]++;
	true_shared++;
}

int main(int argc, char **argv)
{
	(void)argv;
	for (uint64_t i = 0; i < 1000; i++)
		count(mix(i + (uint64_t)argc));
	return histogram[0] > 1000;
}
