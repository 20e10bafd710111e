// SPDX-License-Identifier: MIT
/*
 * perf records no unmapping, so an address belongs to the latest map that covers it. A fork
 * copies nothing: a look-up that finds no map goes on in the parent, at the time of the fork.
 */
#include <stdlib.h>

#include "decoder/machine/machine.h"

/* Reused pids can make parentage circular. */
#define MAX_ANCESTORS 256

struct address_space {
	uint64_t time;
	int32_t parent_pid; /* -1 after exec */
};

struct mapping {
	uint64_t time, sequence;
	const struct armspe_map *map;
};

/* All the mappings of one range of addresses. */
struct region {
	uint64_t start, end;
	size_t first_mapping, mapping_count;
	size_t wider; /* 1 + the nearest earlier region that ends later, or 0 */
};

struct process {
	ARRAY_OF(struct address_space) spaces; /* by time */
	ARRAY_OF(struct mapping) mappings; /* by region, then time */
	ARRAY_OF(struct region) regions; /* by start */
	bool changed;
};

struct build_id {
	uint8_t size, bytes[20];
};

static struct process *process_to_change(struct machine *machine, int32_t pid)
{
	struct process *process =
		spe_dictionary_get(&machine->processes, &pid, sizeof(pid), sizeof(*process));

	if (!process || (!process->changed && !array_push(&machine->changed_processes, process)))
		return NULL;
	process->changed = true;
	return process;
}

bool spe_add_address_space(struct machine *machine, int32_t pid, uint64_t time, int32_t parent_pid)
{
	struct process *process = process_to_change(machine, pid);

	return process && array_push(&process->spaces, (struct address_space){ time, parent_pid });
}

static const char *short_name(const char *path)
{
	if (*path != '/')
		return is_kernel_path(path) ? KERNEL_NAME : path;
	return path[1] == '/' ? path : basename(path);
}

static const struct armspe_file *intern_file(struct machine *machine,
					     const struct armspe_file *file)
{
	uint64_t key[7] = { (uintptr_t)file->path, (uint64_t)file->major << 32 | file->minor,
			    file->inode, file->kernel };
	struct armspe_file *known;

	memcpy(key + 4, file->build_id, file->build_id_size);
	known = spe_dictionary_get(&machine->files, key, sizeof(key), sizeof(*known));
	if (known && !known->path) {
		*known = *file;
		known->name = short_name(file->path);
		known->index = (uint32_t)machine->files.objects.count - 1;
	}
	return known;
}

static bool is_kernel_image(const struct armspe_file *file)
{
	return file->kernel && is_kernel_path(file->path);
}

bool spe_add_map(struct machine *machine, struct armspe_map map, const struct armspe_file *file,
		 uint64_t time)
{
	struct process *process = process_to_change(machine, map.pid);
	struct armspe_map *kept = spe_arena_alloc(&machine->maps, sizeof(*kept));

	map.file = intern_file(machine, file);
	if (!process || !kept || !map.file)
		return false;
	*kept = map;
	if (is_kernel_image(file))
		machine->kernel_map = kept;
	return array_push(&process->mappings, (struct mapping){ time, machine->sequence++, kept });
}

bool spe_add_build_id(struct machine *machine, struct text path, const uint8_t *id, size_t size)
{
	struct build_id *known =
		spe_dictionary_get(&machine->build_ids, path.at, path.size, sizeof(*known));

	if (!known)
		return false;
	known->size = (uint8_t)MIN(size, sizeof(known->bytes));
	memcpy(known->bytes, id, known->size);
	return true;
}

static void find_build_id(const struct machine *machine, struct armspe_file *file)
{
	const char *path = is_kernel_image(file) ? KERNEL_NAME : file->path;
	const struct build_id *id = spe_dictionary_find(&machine->build_ids, path, strlen(path));

	if (id && !file->build_id_size) {
		file->build_id_size = id->size;
		memcpy(file->build_id, id->bytes, id->size);
	}
}

static int compare_spaces(const void *left, const void *right)
{
	const struct address_space *a = left, *b = right;

	/* At equal times, the fork came before the exec. */
	return a->time != b->time ? COMPARE(a->time, b->time) :
				    COMPARE(b->parent_pid, a->parent_pid);
}

static int compare_ages(const struct mapping *a, const struct mapping *b)
{
	return a->time != b->time ? COMPARE(a->time, b->time) : COMPARE(a->sequence, b->sequence);
}

static int compare_mappings(const void *left, const void *right)
{
	const struct mapping *a = left, *b = right;

	if (a->map->start != b->map->start)
		return COMPARE(a->map->start, b->map->start);
	return a->map->end != b->map->end ? COMPARE(a->map->end, b->map->end) : compare_ages(a, b);
}

static bool index_regions(struct process *process)
{
	process->regions.count = 0;
	for (size_t i = 0; i < process->mappings.count; i++) {
		const struct armspe_map *map = process->mappings.items[i].map;
		struct region *regions = process->regions.items;
		size_t wider = process->regions.count;

		if (wider && regions[wider - 1].start == map->start &&
		    regions[wider - 1].end == map->end) {
			regions[wider - 1].mapping_count++;
			continue;
		}
		while (wider && regions[wider - 1].end <= map->end)
			wider = regions[wider - 1].wider;
		if (!array_push(&process->regions,
				(struct region){ map->start, map->end, i, 1, wider }))
			return false;
	}
	return true;
}

bool spe_settle_maps(struct machine *machine)
{
	while (machine->changed_processes.count) {
		struct process *process =
			machine->changed_processes.items[--machine->changed_processes.count];

		process->changed = false;
		array_sort(&process->spaces, compare_spaces);
		array_sort(&process->mappings, compare_mappings);
		if (!index_regions(process))
			return false;
	}
	for (size_t i = 0; machine->build_ids.objects.count && i < machine->files.objects.count;
	     i++)
		find_build_id(machine, machine->files.objects.items[i]);
	return true;
}

static const struct mapping *latest_in_region(const struct process *process,
					      const struct region *region, uint64_t time,
					      struct span *times)
{
	const struct mapping *mappings = process->mappings.items + region->first_mapping;
	size_t rank = spe_rank(&mappings->time, region->mapping_count, sizeof(*mappings), time);

	if (rank < region->mapping_count)
		span_stop_at(times, time, mappings[rank].time);
	if (!rank)
		return NULL;
	span_stop_at(times, time, mappings[rank - 1].time);
	return &mappings[rank - 1];
}

static const struct mapping *latest_mapping(const struct process *process, uint64_t address,
					    uint64_t time, struct span *addresses,
					    struct span *times)
{
	size_t rank = array_rank(&process->regions, start, address);
	const struct mapping *latest = NULL;

	if (rank < process->regions.count)
		span_stop_at(addresses, address, process->regions.items[rank].start);
	while (rank) {
		const struct region *region = &process->regions.items[--rank];
		const struct mapping *mapping;

		span_stop_at(addresses, address, region->start);
		span_stop_at(addresses, address, region->end);
		if (region->end <= address) {
			rank = region->wider;
			continue;
		}
		mapping = latest_in_region(process, region, time, times);
		if (mapping && (!latest || compare_ages(mapping, latest) > 0))
			latest = mapping;
	}
	return latest;
}

static struct address_space space_at(const struct process *process, uint64_t time,
				     struct span *times)
{
	size_t rank = array_rank(&process->spaces, time, time);

	if (rank < process->spaces.count)
		span_stop_at(times, time, process->spaces.items[rank].time);
	if (!rank)
		return (struct address_space){ 0, -1 };
	span_stop_at(times, time, process->spaces.items[rank - 1].time);
	return process->spaces.items[rank - 1];
}

struct map_answer spe_find_map(const struct machine *machine, int32_t pid, uint64_t address,
			       uint64_t time)
{
	struct map_answer answer = { NULL, WHOLE_SPAN, WHOLE_SPAN };
	struct span *times = &answer.times, ancestors_times = WHOLE_SPAN;

	for (unsigned int depth = 0; depth < MAX_ANCESTORS; depth++, times = &ancestors_times) {
		const struct process *process =
			spe_dictionary_find(&machine->processes, &pid, sizeof(pid));
		const struct mapping *mapping;
		struct address_space space;

		if (!process)
			break;
		space = space_at(process, time, times);
		mapping = latest_mapping(process, address, time, &answer.addresses, times);
		if (mapping && mapping->time >= space.time)
			answer.map = mapping->map;
		if (answer.map || space.parent_pid < 0)
			break;
		pid = space.parent_pid;
		time = space.time;
	}
	return answer;
}

void spe_free_maps(struct machine *machine)
{
	for (size_t i = 0; i < machine->processes.objects.count; i++) {
		struct process *process = machine->processes.objects.items[i];

		free(process->spaces.items);
		free(process->mappings.items);
		free(process->regions.items);
	}
	free(machine->changed_processes.items);
	spe_dictionary_free(&machine->processes);
	spe_dictionary_free(&machine->files);
	spe_dictionary_free(&machine->build_ids);
	spe_arena_free(&machine->maps);
}
