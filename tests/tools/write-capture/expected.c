// SPDX-License-Identifier: MIT
/*
 * What a decoder should find. The columns up to sym are named and written as
 * `armspe records --format csv` writes them; the last two are raw payloads.
 */
#include <inttypes.h>

#include "tests/tools/write-capture/capture.h"

void write_expected_header(FILE *out)
{
	fputs("cpu,pid,tid,comm,time,pc,el,op,va,pa,target,total_lat,issue_lat,"
	      "xlat_lat,dso,sym,event_bits,source_code\n",
	      out);
}

static void write_address(FILE *out, uint64_t address)
{
	if (address)
		fprintf(out, "0x%" PRIx64, address);
	fputc(',', out);
}

static void write_number(FILE *out, bool present, uint64_t value, char end)
{
	if (present)
		fprintf(out, "%" PRIu64, value);
	fputc(end, out);
}

void write_expected(const struct capture *capture, const struct sample *sample)
{
	static const char *const ops[] = { "other", "load", "store", "branch" };
	const struct options *options = &capture->options;
	const struct thread *thread = &sample->thread;
	const struct site *site = sample->site;
	bool replaced = thread->replaced && !site->image->kernel;
	FILE *out = capture->expected;

	write_number(out, options->thread_source != FROM_BUFFER, sample->cpu, ',');
	fprintf(out, "%u,%u,%s,", thread->pid, thread->tid, thread->comm);
	write_number(out, !options->no_timestamps, nanoseconds(sample->ticks), ',');
	write_address(out, site->pc);
	fprintf(out, "%d,%s,", site->image->kernel, ops[site->op]);
	write_address(out, sample->va);
	write_address(out, sample->pa);
	write_address(out, sample->target);
	fprintf(out, "%u,%u,", sample->total_latency, sample->issue_latency);
	write_number(out, sample->va, sample->translation_latency, ',');
	fprintf(out, "%s,%s,0x%" PRIx64 ",", image_name(site->image, thread),
		replaced ? "" : site->function->name, sample->events);
	write_number(out, sample->va, sample->source, '\n');
}
