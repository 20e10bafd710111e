// SPDX-License-Identifier: MIT
#include "decoder/recording.h"

#include <stdlib.h>

#include "decoder/machine/cores.h"

const char *armspe_version(void)
{
	return VERSION;
}

int32_t armspe_cpu_node(const struct armspe_recording *recording, int32_t cpu)
{
	return cpu >= 0 && (size_t)cpu < recording->nodes.count ? recording->nodes.items[cpu] : -1;
}

const struct armspe_map *spe_kernel_map(const struct armspe_recording *recording)
{
	return recording->machine.kernel_map;
}

static int compare_cpus(const void *left, const void *right)
{
	const struct armspe_cpu *a = left, *b = right;

	return a->cpu != b->cpu ? COMPARE(a->cpu, b->cpu) : COMPARE(a->core->index, b->core->index);
}

static bool list_cpus(struct armspe_recording *recording, const struct capture *capture)
{
	for (size_t i = 0; i < capture->cpus.count; i++) {
		const struct capture_cpu *cpu = &capture->cpus.items[i];
		int32_t number = (int32_t)i - 1;

		if (cpu->has_trace &&
		    !array_push(&recording->cpus,
				(struct armspe_cpu){ number, armspe_cpu_node(recording, number),
						     cpu->core, cpu->trace_bytes, cpu->records }))
			return false;
	}
	return true;
}

/* Several captures may have trace from one CPU. */
static void merge_cpus(struct armspe_recording *recording)
{
	struct armspe_cpu *cpus = recording->cpus.items;
	struct armspe_info *info = &recording->info;
	size_t count = 0;

	array_sort(&recording->cpus, compare_cpus);
	info->trace_bytes = info->records = 0;
	for (size_t i = 0; i < recording->cpus.count; i++) {
		info->trace_bytes += cpus[i].trace_bytes;
		info->records += cpus[i].records;
		if (count && !compare_cpus(&cpus[count - 1], &cpus[i])) {
			cpus[count - 1].trace_bytes += cpus[i].trace_bytes;
			cpus[count - 1].records += cpus[i].records;
		} else {
			cpus[count++] = cpus[i];
		}
	}
	info->cpus = cpus;
	info->cpu_count = count;
}

static enum armspe_status settle_capture(struct armspe_recording *recording,
					 struct capture *capture)
{
	struct armspe_info *info = &recording->info;

	for (size_t i = 0; i < capture->attrs.count; i++) {
		struct armspe_recorded_event event = capture->attrs.items[i].event;

		event.is_spe = capture->has_spe && spe_is_spe_pmu(capture, event.type);
		if (!array_push(&recording->events, event))
			return ARMSPE_E_MEMORY;
	}
	if (!capture->has_spe)
		return ARMSPE_OK;
	for (size_t i = 0; i < capture->cpus.count; i++)
		spe_settle_switches(&capture->cpus.items[i].switches);
	info->has_clock = capture->has_clock && (info->has_clock || !info->has_spe);
	info->has_spe = true;
	info->metadata_version = MAX(info->metadata_version, capture->metadata_version);
	info->buffers += capture->buffers;
	TRY(spe_settle_cores(capture));
	return list_cpus(recording, capture) ? ARMSPE_OK : ARMSPE_E_MEMORY;
}

enum armspe_status spe_settle(struct armspe_recording *recording)
{
	struct armspe_info *info = &recording->info;
	enum armspe_status status = ARMSPE_OK;

	if (!spe_settle_threads(&recording->machine) || !spe_settle_maps(&recording->machine))
		return ARMSPE_E_MEMORY;
	recording->cpus.count = recording->events.count = 0;
	info->has_spe = false;
	info->buffers = 0;
	for (size_t i = 0; !status && i < recording->captures.count; i++)
		status = settle_capture(recording, recording->captures.items[i]);
	merge_cpus(recording);
	info->cores = recording->cores.items;
	info->core_count = recording->cores.count;
	info->events = recording->events.items;
	info->event_count = recording->events.count;
	return status;
}

enum armspe_status spe_conclude(struct armspe_recording *recording, enum armspe_status status,
				struct armspe_error *error)
{
	if (!status)
		status = spe_settle(recording);
	if (!status)
		status = spe_write_notes(recording);
	if (status)
		spe_set_error(error, status, "%s",
			      recording->error.status == status ? recording->error.message :
								  armspe_strerror(status));
	recording->error.status = ARMSPE_OK;
	return status;
}

/* It has no record of its own. */
static bool name_idle_task(struct machine *machine)
{
	static const char name[] = "swapper";
	struct thread_state idle = { .comm = spe_intern(&machine->names, name, strlen(name)),
				     .parent_tid = -1 };

	return idle.comm && spe_add_thread_state(machine, idle);
}

static enum armspe_status read_captures(struct armspe_recording *recording,
					const char *const *paths, size_t count,
					struct armspe_options options)
{
	/* Each capture's records may describe the others' trace, so all are read first. */
	options.rescan |= count > 1;
	recording->info.raw = options.raw;
	if (!count)
		return spe_fail(&recording->error, ARMSPE_E_ARGUMENT, "no input");
	TRY(spe_choose_cores(recording, &options));
	for (size_t i = 0; i < count; i++)
		TRY(spe_add_capture(recording, paths[i], &options));
	return name_idle_task(&recording->machine) ? ARMSPE_OK : ARMSPE_E_MEMORY;
}

enum armspe_status armspe_open(struct armspe_recording **recording, const char *const *paths,
			       size_t path_count, const struct armspe_options *options,
			       struct armspe_error *error)
{
	enum armspe_status status;

	*recording = calloc(1, sizeof(**recording));
	if (!*recording)
		return spe_fail(error, ARMSPE_E_MEMORY, "%s", armspe_strerror(ARMSPE_E_MEMORY));
	status = read_captures(*recording, paths, path_count,
			       options ? *options : (struct armspe_options){ 0 });
	status = spe_conclude(*recording, status, error);
	if (status) {
		armspe_close(*recording);
		*recording = NULL;
	}
	return status;
}

const struct armspe_info *armspe_info(struct armspe_recording *recording)
{
	return &recording->info;
}

void armspe_close(struct armspe_recording *recording)
{
	if (!recording)
		return;
	for (size_t i = 0; i < recording->captures.count; i++)
		spe_free_capture(recording->captures.items[i]);
	free(recording->captures.items);
	spe_free_threads(&recording->machine);
	spe_free_maps(&recording->machine);
	spe_free_notes(recording);
	free(recording->notes.items);
	free(recording->chosen_cores.by_cpu.items);
	free(recording->cores.items);
	free(recording->cpus.items);
	free(recording->events.items);
	free(recording->nodes.items);
	spe_spill_close(&recording->switch_spill);
	spe_arena_free(&recording->arena);
	free(recording);
}
