/* SPDX-License-Identifier: MIT */
#ifndef GENERATOR_LOAD_VALIDATE_METRICS_H
#define GENERATOR_LOAD_VALIDATE_METRICS_H

#include "generator/model/model.h"

/* Call once the sets have what they inherit, and know their cores. */
void validate_metrics(const struct database *db, struct findings *findings);

#endif
