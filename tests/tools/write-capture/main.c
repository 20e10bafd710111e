// SPDX-License-Identifier: MIT
#include <stdlib.h>

#include "tests/tools/write-capture/capture.h"

/* A day of uptime: the counter times its multiplier passes 64 bits. */
#define FIRST_TICK (19200000ULL * 86400)

static void number_cpus(struct capture *capture)
{
	const struct options *options = &capture->options;
	uint32_t number = 0;

	for (uint32_t i = 0; i < options->nr_clusters; i++)
		for (uint32_t j = 0; j < options->clusters[i].cpus; j++, number++)
			capture->cpus[number] = (struct cpu){ .number = number, .cluster = i };
}

static void run_one_sample(struct capture *capture)
{
	const struct options *options = &capture->options;
	struct cpu *cpu = &capture->cpus[below(capture, options->cpus)];
	/* Small captures switch often, to show every thread. */
	uint32_t slice = options->records / options->threads / 16 + 16;
	struct sample sample;

	if (!below(capture, slice < 1000 ? slice : 1000))
		switch_thread(capture, cpu);
	make_sample(capture, cpu, &sample);
	sample.trace_start = cpu->trace_offset + cpu->trace.size;
	encode_sample(capture, cpu, &sample);
	sample.trace_end = cpu->trace_offset + cpu->trace.size;
	if (capture->expected)
		put(&cpu->samples, &sample, sizeof(sample));
	if (options->samples && chance(capture, 8))
		note_cycles_sample(capture, &sample);
	if (round_is_due(capture, cpu))
		write_round(capture, false);
}

static void free_capture(struct capture *capture)
{
	for (uint32_t i = 0; i < capture->options.cpus; i++) {
		free(capture->cpus[i].trace.data);
		free(capture->cpus[i].samples.data);
	}
	free_images(capture);
	free(capture->threads);
	free(capture->sites);
	free(capture->sideband.data);
	free(capture->late_sideband.data);
	free(capture->aux_index.data);
	free(capture);
}

int main(int argc, char **argv)
{
	struct capture *capture = allocate(1, sizeof(*capture));
	const struct options *options = &capture->options;

	parse_options(&capture->options, argc, argv);
	capture->random = options->seed;
	capture->ticks = FIRST_TICK;
	number_cpus(capture);
	load_images(capture);
	make_sites(capture);
	if (options->expected) {
		capture->expected = create_file(options->expected);
		write_expected_header(capture->expected);
	}

	begin_container(capture);
	start_tasks(capture);
	for (uint32_t i = 0; i < options->records; i++) {
		if (options->exec && i == options->records / 3)
			fork_child(capture);
		if (options->exec && i == options->records / 3 * 2)
			exec_child(capture);
		run_one_sample(capture);
	}
	write_round(capture, true);
	end_container(capture);

	if (capture->expected)
		close_file(capture->expected);
	free_capture(capture);
	return 0;
}
