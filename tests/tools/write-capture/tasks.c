// SPDX-License-Identifier: MIT
/* Threads and processes, and the side-band records that tell of them. */
#include <linux/perf_event.h>
#include <string.h>
#include <sys/mman.h>

#include "tests/tools/write-capture/capture.h"

#define SHARED_FILE "/dev/shm/synthetic-ring"

static void put_task(struct bytes *out, const struct thread *thread)
{
	put32(out, thread->pid);
	put32(out, thread->tid);
}

/* Close a side-band record with its sample id, at a time of its own. */
static void finish(struct capture *capture, size_t start, const struct thread *thread,
		   uint32_t event, uint32_t cpu)
{
	struct bytes *out = &capture->sideband;

	capture->sideband_ticks = capture->ticks + 2;
	capture->ticks += 4;
	put_task(out, thread);
	if (!is_timeless(&capture->options)) {
		put64(out, nanoseconds(capture->sideband_ticks));
		put64(out, cpu);
	}
	put64(out, event_id(event, cpu));
	end_record(out, start);
}

static void finish_tracking(struct capture *capture, size_t start, const struct thread *thread,
			    uint32_t cpu)
{
	finish(capture, start, thread, tracking_event(&capture->options), cpu);
}

static void note_comm(struct capture *capture, const struct thread *thread, bool exec)
{
	struct bytes *out = &capture->sideband;
	size_t start = begin_record(out, PERF_RECORD_COMM, exec ? PERF_RECORD_MISC_COMM_EXEC : 0);

	put_task(out, thread);
	put_padded(out, thread->comm, 8);
	finish_tracking(capture, start, thread, 0);
}

static void note_task(struct capture *capture, uint32_t type, const struct thread *thread,
		      const struct thread *parent)
{
	struct bytes *out = &capture->sideband;
	size_t start = begin_record(out, type, 0);

	put32(out, thread->pid);
	put32(out, parent->pid);
	put32(out, thread->tid);
	put32(out, parent->tid);
	put64(out, nanoseconds(capture->ticks + 2));
	finish_tracking(capture, start, parent, 0);
}

/* A device and an inode made up from the path, so that files differ. */
static void put_inode(struct bytes *out, const char *path, bool anonymous)
{
	uint32_t inode = 0;

	for (; !anonymous && *path; path++)
		inode = inode * 31 + (uint8_t)*path;
	put32(out, anonymous ? 0 : 254);
	put32(out, anonymous ? 0 : 1);
	put64(out, inode);
	put64(out, 0);
}

/* @image, if given, supplies the build id. */
static void note_map(struct capture *capture, const struct thread *thread,
		     const struct segment *segment, const char *path, const struct image *image)
{
	struct bytes *out = &capture->sideband;
	bool data = !(segment->protection & PROT_EXEC);
	bool with_id = image && image->build_id_size && !segment->anonymous &&
		       capture->options.build_id == ID_IN_MMAP;
	size_t start;

	if (data && capture->options.no_data_maps)
		return;
	start = begin_record(out, PERF_RECORD_MMAP2,
			     (uint16_t)(PERF_RECORD_MISC_USER |
					(data ? PERF_RECORD_MISC_MMAP_DATA : 0) |
					(with_id ? PERF_RECORD_MISC_MMAP_BUILD_ID : 0)));
	put_task(out, thread);
	put64(out, segment->address);
	put64(out, segment->size);
	put64(out, segment->anonymous ? segment->address : segment->offset);
	if (with_id) {
		put32(out, image->build_id_size);
		put(out, image->build_id, BUILD_ID_SIZE);
	} else {
		put_inode(out, path, segment->anonymous);
	}
	put32(out, segment->protection);
	put32(out, strcmp(path, SHARED_FILE) ? MAP_PRIVATE : MAP_SHARED);
	put_padded(out, segment->anonymous ? "//anon" : path, 8);
	finish_tracking(capture, start, thread, 0);
}

static void note_data_maps(struct capture *capture, const struct thread *thread)
{
	const uint32_t writable = PROT_READ | PROT_WRITE;
	struct segment data = { DATA_START, DATA_SIZE, 0, writable, true };
	struct segment heap = { HEAP_START, (capture->options.threads + 1) * HEAP_PER_THREAD, 0,
				writable, true };
	struct segment shared = { SHARED_FILE_START + 16 * PAGE * thread->process, PAGE, 0,
				  writable, false };

	note_map(capture, thread, &data, "", NULL);
	note_map(capture, thread, &heap, "", NULL);
	if (capture->options.processes > 1)
		note_map(capture, thread, &shared, SHARED_FILE, NULL);
}

static void note_exec(struct capture *capture, const struct thread *thread)
{
	note_comm(capture, thread, true);
	for (uint32_t i = 1; i < capture->nr_images; i++) {
		const struct image *image = &capture->images[i];

		for (uint32_t j = 0; j < image->nr_segments; j++)
			note_map(capture, thread, &image->segments[j], image_name(image, thread),
				 thread->replaced ? NULL : image);
	}
	note_data_maps(capture, thread);
}

static void note_kernel(struct capture *capture)
{
	const struct thread nobody = { .pid = UINT32_MAX };
	struct bytes *out = &capture->sideband;
	size_t start = begin_record(out, PERF_RECORD_MMAP, PERF_RECORD_MISC_KERNEL);

	put_task(out, &nobody);
	put64(out, KERNEL_START);
	put64(out, 0x2000000);
	put64(out, KERNEL_START);
	put_padded(out, "[kernel.kallsyms]_text", 8);
	finish_tracking(capture, start, &nobody, 0);
}

static void note_switch(struct capture *capture, const struct cpu *cpu, const struct thread *thread,
			const struct thread *other, uint16_t misc)
{
	uint32_t source = capture->options.thread_source;
	struct bytes *out = &capture->sideband;
	size_t start;

	if (source == FROM_SWITCH || source == FROM_BOTH) {
		start = begin_record(out, PERF_RECORD_SWITCH_CPU_WIDE, misc);
		put_task(out, other);
	} else if (source == FROM_TASK_SWITCH && thread->tid) {
		start = begin_record(out, PERF_RECORD_SWITCH, misc);
	} else {
		return;
	}
	finish_tracking(capture, start, thread, cpu->number);
}

static void run_thread(struct capture *capture, struct cpu *cpu, struct thread *next)
{
	struct thread idle = { 0 };
	struct thread *previous = cpu->thread ? cpu->thread : &idle;

	note_switch(capture, cpu, previous, next, PERF_RECORD_MISC_SWITCH_OUT);
	note_switch(capture, cpu, next, previous, 0);
	previous->running = false;
	next->running = true;
	cpu->thread = next;
}

void switch_thread(struct capture *capture, struct cpu *cpu)
{
	struct thread *next = &capture->threads[below(capture, capture->nr_threads)];

	if (!next->running && capture->options.thread_source != FROM_BUFFER)
		run_thread(capture, cpu, next);
}

void start_tasks(struct capture *capture)
{
	const struct options *options = &capture->options;

	/* One more for the child of fork_child(). */
	capture->threads = allocate(options->threads + 1, sizeof(struct thread));
	capture->nr_threads = options->threads;
	note_kernel(capture);
	for (uint32_t i = 0; i < options->threads; i++) {
		struct thread *thread = &capture->threads[i];

		thread->process = i % options->processes;
		thread->pid = FIRST_PID + thread->process;
		thread->tid = FIRST_PID + i;
		snprintf(thread->comm, sizeof(thread->comm), "worker-%hu", (unsigned short)i);
		if (thread->tid == thread->pid) {
			note_exec(capture, thread);
			continue;
		}
		note_task(capture, PERF_RECORD_FORK, thread, &capture->threads[thread->process]);
		note_comm(capture, thread, false);
	}
	for (uint32_t i = 0; i < options->cpus; i++)
		run_thread(capture, &capture->cpus[i], &capture->threads[i]);
}

/* The child has its parent's name and maps, and no record says so. */
void fork_child(struct capture *capture)
{
	struct thread *child = &capture->threads[capture->nr_threads];

	*child = capture->threads[0];
	child->pid = child->tid = FIRST_PID + capture->nr_threads++;
	child->process = capture->options.processes;
	child->running = false;
	note_task(capture, PERF_RECORD_FORK, child, &capture->threads[0]);
	run_thread(capture, &capture->cpus[0], child);
}

void exec_child(struct capture *capture)
{
	struct thread *child = &capture->threads[capture->nr_threads - 1];

	if (!child->running)
		run_thread(capture, &capture->cpus[0], child);
	snprintf(child->comm, sizeof(child->comm), "replacement");
	child->replaced = true;
	note_exec(capture, child);
}

void exit_tasks(struct capture *capture)
{
	for (uint32_t i = capture->nr_threads; i--;)
		note_task(capture, PERF_RECORD_EXIT, &capture->threads[i], &capture->threads[i]);
}

void note_aux(struct capture *capture, const struct cpu *cpu, uint64_t offset, uint64_t size,
	      uint64_t flags)
{
	struct bytes *out = &capture->sideband;
	size_t start = begin_record(out, PERF_RECORD_AUX, 0);

	put64(out, offset);
	put64(out, size);
	put64(out, flags);
	finish(capture, start, cpu->thread, cpu->cluster, cpu->number);
}

void note_cycles_sample(struct capture *capture, const struct sample *sample)
{
	struct bytes *out = &capture->sideband;
	size_t start = begin_record(out, PERF_RECORD_SAMPLE,
				    sample->site->image->kernel ? PERF_RECORD_MISC_KERNEL :
								  PERF_RECORD_MISC_USER);

	put64(out, event_id(tracking_event(&capture->options) + 1, sample->cpu));
	put64(out, sample->site->pc);
	put_task(out, &sample->thread);
	if (!is_timeless(&capture->options)) {
		put64(out, nanoseconds(capture->ticks + 2));
		put64(out, sample->cpu);
	}
	put64(out, PERF_SAMPLE_REGS_ABI_64);
	for (int i = 0; i < SAMPLED_REGISTERS; i++)
		put64(out, random64(capture));
	end_record(out, start);
}
