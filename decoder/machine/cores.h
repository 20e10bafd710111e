/* SPDX-License-Identifier: MIT */
/* Which core each CPU is: from the user, else the metadata, else PATH.midrs, else the header. */
#ifndef DECODER_MACHINE_CORES_H
#define DECODER_MACHINE_CORES_H

#include "decoder/recording.h"

enum armspe_status spe_choose_cores(struct armspe_recording *recording,
				    const struct armspe_options *options);
/* It is no fault if the file is absent. */
enum armspe_status spe_read_midrs(struct capture *capture, const char *path);
/* Gives a core to each CPU that has trace. */
enum armspe_status spe_settle_cores(struct capture *capture);
/* Whether the header's one MIDR speaks for some of the CPUs only. */
bool spe_has_one_midr_of_many(const struct capture *capture);

#endif
