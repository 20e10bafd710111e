/* SPDX-License-Identifier: MIT */
/* What the commands that read a recording share. Trouble is reported here, and exits. */
#ifndef DECODER_CLI_INPUT_H
#define DECODER_CLI_INPUT_H

#include "common/cli.h"
#include "decoder/armspe.h"

/* Start with { 0 }. */
struct input {
	struct armspe_options options;
	struct armspe_filter *filter;
	unsigned int threads; /* at least 1 once open */
	struct armspe_recording *recording;
	const char *name; /* of the first file, for messages */
	bool spe_optional; /* set before opening, to accept a file with no SPE data */
	bool streams_output; /* set by a command that prints while it scans */
	struct cli_option option_table[16];
	char *cores;
	size_t notes_shown;
};

/* --raw, --core, --data-source, --threads and the filters: use as { .group = ... }. */
const struct cli_option *input_options(struct input *input);
/* The same with no filter but --cpu. */
const struct cli_option *input_packet_options(struct input *input);

/* Opens the files, or perf.data if there are none, as input->recording. */
void input_open(struct input *input, struct cli_words files);

/* armspe_scan() with the user's threads and filter, a progress line, and the notes. */
void input_scan(struct input *input, struct armspe_scan scan);
/* armspe_dump() to standard output, likewise. */
void input_dump(struct input *input);

/* Writes to standard output, unbuffered. Any thread may call it. */
void input_write(const char *text, size_t size);

void input_close(struct input *input);

#endif
