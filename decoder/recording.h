/* SPDX-License-Identifier: MIT */
/*
 * The inside of a recording. A function here that fails has put its message in the recording's
 * error, except for ARMSPE_E_MEMORY, which needs none.
 */
#ifndef DECODER_RECORDING_H
#define DECODER_RECORDING_H

#include "decoder/machine/machine.h"
#include "decoder/perf/capture.h"

/* MIDRs that a user gave; 0 where none was. */
struct core_choice {
	uint32_t for_all;
	ARRAY_OF(uint32_t) by_cpu;
};

struct armspe_recording {
	ARRAY_OF(struct capture *) captures;
	struct machine machine;
	struct armspe_info info;
	struct armspe_error error;
	struct spe_arena arena;

	struct core_choice chosen_cores;
	const struct cpudb_spe_encoding *chosen_encoding;
	ARRAY_OF(const struct armspe_core *) cores;
	ARRAY_OF(struct armspe_cpu) cpus;
	ARRAY_OF(struct armspe_recorded_event) events;
	ARRAY_OF(int32_t) nodes; /* by CPU */

	struct spill switch_spill;
	size_t switches_since_spill;

	uint64_t unknown_indexes; /* as in struct layout */
	bool filtered_to_nothing;
	bool was_dumped; /* last, rather than scanned: levels were of no concern */
	char *note_text;
	ARRAY_OF(char *) notes; /* the lines of note_text */
};

/* Makes all that has been read ready for look-up, and brings info up to date. */
enum armspe_status spe_settle(struct armspe_recording *recording);

/* Ends a public call that reads the captures: writes the notes, and hands over any error. */
enum armspe_status spe_conclude(struct armspe_recording *recording, enum armspe_status status,
				struct armspe_error *error);

enum armspe_status spe_write_notes(struct armspe_recording *recording);
void spe_free_notes(struct armspe_recording *recording);

/* The kernel's own map, or NULL. */
const struct armspe_map *spe_kernel_map(const struct armspe_recording *recording);

#endif
