// SPDX-License-Identifier: MIT
/* perf's records, other than the trace itself. One that is too short for its type is ignored. */
#include <sys/mman.h>

#include "decoder/recording.h"

#define MAX_SWITCHES_IN_MEMORY (1 << 19)

/* Who wrote a record of the kernel's, when and where. */
struct origin {
	struct task task;
	uint64_t time;
	int32_t cpu;
	const struct attr *attr; /* or NULL */
};

static enum armspe_status if_stored(bool stored)
{
	return stored ? ARMSPE_OK : ARMSPE_E_MEMORY;
}

static uint64_t trailer_fields(struct capture *capture, const struct cursor *body)
{
	const struct attr *attr = NULL;

	if (capture->trailers_differ && body->left >= sizeof(uint64_t))
		attr = spe_attr_by_id(capture, load_u64(body->at + body->left - sizeof(uint64_t)));
	if (!attr && capture->attrs.count)
		attr = capture->attrs.items;
	return attr ? attr->trailer : 0;
}

/* Takes the sample id off the end of a record's body. */
static struct origin take_origin(struct capture *capture, struct cursor *body)
{
	struct origin origin = { .task = NO_TASK, .cpu = -1 };
	uint64_t fields = trailer_fields(capture, body), id = 0;
	size_t size = (size_t)__builtin_popcountll(fields) * sizeof(uint64_t);
	struct cursor trailer;

	if (size > body->left)
		return origin;
	body->left -= size;
	trailer = (struct cursor){ body->at + body->left, size, false };
	if (fields & PERF_SAMPLE_TID) {
		origin.task.pid = take_s32(&trailer);
		origin.task.tid = take_s32(&trailer);
	}
	if (fields & PERF_SAMPLE_TIME)
		origin.time = take_u64(&trailer);
	if (fields & PERF_SAMPLE_ID)
		id = take_u64(&trailer);
	if (fields & PERF_SAMPLE_STREAM_ID)
		take_u64(&trailer);
	if (fields & PERF_SAMPLE_CPU)
		origin.cpu = (int32_t)take_u64(&trailer);
	if (fields & PERF_SAMPLE_IDENTIFIER)
		id = take_u64(&trailer);
	if (origin.time >= TIME_UNKNOWN)
		origin.time = 0;
	origin.attr = spe_attr_by_id(capture, id);
	return origin;
}

static bool is_cpu(int64_t cpu)
{
	return cpu >= 0 && cpu < ARMSPE_MAX_CPUS;
}

static struct task take_task(struct cursor *body)
{
	int32_t pid = take_s32(body);

	return (struct task){ pid, take_s32(body) };
}

static const char *take_name(struct capture *capture, struct cursor *body)
{
	struct text name = take_text(body, body->left);

	return spe_intern(&capture->recording->machine.names, name.at, name.size);
}

static enum armspe_status read_comm(struct capture *capture, struct perf_record *record)
{
	struct machine *machine = &capture->recording->machine;
	uint64_t time = take_origin(capture, &record->body).time;
	struct task task = take_task(&record->body);
	struct thread_state state = {
		.time = time, .pid = task.pid, .tid = task.tid, .parent_tid = -1
	};

	if (record->body.overrun || task.pid < 0)
		return ARMSPE_OK;
	state.comm = take_name(capture, &record->body);
	if (record->misc & PERF_RECORD_MISC_COMM_EXEC)
		TRY(if_stored(spe_add_address_space(machine, task.pid, time, -1)));
	return if_stored(state.comm && spe_add_thread_state(machine, state));
}

static enum armspe_status read_fork(struct capture *capture, struct perf_record *record)
{
	struct machine *machine = &capture->recording->machine;
	struct thread_state state = { .time = take_origin(capture, &record->body).time };
	int32_t parent_pid;

	state.pid = take_s32(&record->body);
	parent_pid = take_s32(&record->body);
	state.tid = take_s32(&record->body);
	state.parent_tid = take_s32(&record->body);
	if (record->body.overrun || state.pid < 0)
		return ARMSPE_OK;
	/* perf sets the flag on the forks that it makes up for processes already running. */
	if (state.pid != parent_pid && state.pid == state.tid &&
	    !(record->misc & PERF_RECORD_MISC_FORK_EXEC))
		TRY(if_stored(spe_add_address_space(machine, state.pid, state.time, parent_pid)));
	return if_stored(spe_add_thread_state(machine, state));
}

static void take_mmap2_fields(struct perf_record *record, struct armspe_map *map,
			      struct armspe_file *file)
{
	struct cursor identity = take(&record->body, 24);

	if (record->misc & PERF_RECORD_MISC_MMAP_BUILD_ID) {
		size_t size = take_u32(&identity) & 0xff;

		file->build_id_size = (uint8_t)MIN(size, identity.left);
		memcpy(file->build_id, identity.at, file->build_id_size);
	} else {
		file->major = take_u32(&identity);
		file->minor = take_u32(&identity);
		file->inode = take_u64(&identity);
	}
	map->executable = take_u32(&record->body) & PROT_EXEC;
	map->shared = take_u32(&record->body) & MAP_SHARED;
}

static enum armspe_status read_mmap(struct capture *capture, struct perf_record *record)
{
	unsigned int mode = record->misc & PERF_RECORD_MISC_CPUMODE_MASK;
	uint64_t time = take_origin(capture, &record->body).time, size;
	struct armspe_file file = { .kernel = mode == PERF_RECORD_MISC_KERNEL };
	struct armspe_map map = { .executable = !(record->misc & PERF_RECORD_MISC_MMAP_DATA) };

	map.pid = take_task(&record->body).pid;
	map.start = take_u64(&record->body);
	size = take_u64(&record->body);
	map.end = map.start + MIN(size, UINT64_MAX - map.start);
	map.offset = take_u64(&record->body);
	if (record->type == PERF_RECORD_MMAP2)
		take_mmap2_fields(record, &map, &file);
	if (record->body.overrun || mode == PERF_RECORD_MISC_GUEST_KERNEL ||
	    mode == PERF_RECORD_MISC_GUEST_USER || (map.pid < 0 && !file.kernel))
		return ARMSPE_OK;
	if (file.kernel) {
		map.pid = KERNEL_PID;
		map.executable = true;
		time = 0;
	}
	file.path = take_name(capture, &record->body);
	return if_stored(file.path && spe_add_map(&capture->recording->machine, map, &file, time));
}

static enum armspe_status spill_switches(struct capture *capture)
{
	struct armspe_recording *recording = capture->recording;

	recording->switches_since_spill = 0;
	for (size_t i = 0; i < capture->cpus.count; i++)
		TRY(spe_spill_switches(&capture->cpus.items[i].switches, &recording->switch_spill,
				       &recording->error));
	return ARMSPE_OK;
}

static enum armspe_status add_switch(struct capture *capture, const struct origin *origin,
				     struct task from, struct task to)
{
	struct capture_cpu *cpu;

	if (!is_cpu(origin->cpu))
		return ARMSPE_OK;
	cpu = spe_capture_cpu(capture, origin->cpu);
	if (!cpu)
		return ARMSPE_E_MEMORY;
	/* The first switch also tells who ran until then. */
	if (from.tid >= 0 && !cpu->switches.recent.count && !cpu->switches.spilled.count)
		TRY(if_stored(spe_add_switch(&cpu->switches, 0, from)));
	if (to.tid >= 0)
		TRY(if_stored(spe_add_switch(&cpu->switches, origin->time, to)));
	if (++capture->recording->switches_since_spill < MAX_SWITCHES_IN_MEMORY)
		return ARMSPE_OK;
	return spill_switches(capture);
}

static enum armspe_status read_switch(struct capture *capture, struct perf_record *record)
{
	struct origin origin = take_origin(capture, &record->body);
	struct task other = record->type == PERF_RECORD_SWITCH ? NO_TASK : take_task(&record->body);

	if (record->body.overrun)
		return ARMSPE_OK;
	if (record->misc & PERF_RECORD_MISC_SWITCH_OUT)
		return add_switch(capture, &origin, origin.task, other);
	return add_switch(capture, &origin, other, origin.task);
}

static enum armspe_status read_itrace_start(struct capture *capture, struct perf_record *record)
{
	struct origin origin = take_origin(capture, &record->body);
	struct task task = take_task(&record->body);

	return record->body.overrun ? ARMSPE_OK : add_switch(capture, &origin, NO_TASK, task);
}

static enum armspe_status set_pmu_of_cpu(struct capture *capture, int64_t number,
					 const struct attr *attr)
{
	struct capture_cpu *cpu;

	if (!attr || !is_cpu(number) || !spe_is_spe_pmu(capture, attr->event.type))
		return ARMSPE_OK;
	cpu = spe_capture_cpu(capture, (int32_t)number);
	if (cpu)
		cpu->pmu_type = attr->event.type;
	return if_stored(cpu);
}

static enum armspe_status read_aux(struct capture *capture, struct perf_record *record)
{
	struct armspe_losses *losses = &capture->recording->info.losses;
	struct origin origin = take_origin(capture, &record->body);
	uint64_t flags;

	take(&record->body, 2 * sizeof(uint64_t)); /* offset and size */
	flags = take_u64(&record->body);
	losses->truncated_buffers += !!(flags & PERF_AUX_FLAG_TRUNCATED);
	losses->partial_buffers += !!(flags & PERF_AUX_FLAG_PARTIAL);
	losses->collided_buffers += !!(flags & PERF_AUX_FLAG_COLLISION);
	capture->has_snapshots |= !!(flags & PERF_AUX_FLAG_OVERWRITE);
	if (capture->has_spe && origin.attr)
		TRY(spe_add_spe_pmu(capture, origin.attr->event.type));
	return set_pmu_of_cpu(capture, origin.cpu, origin.attr);
}

static enum armspe_status read_id_index(struct capture *capture, struct perf_record *record)
{
	for (uint64_t count = take_u64(&record->body); count; count--) {
		uint64_t id = take_u64(&record->body), cpu;

		take_u64(&record->body); /* the ring */
		cpu = take_u64(&record->body);
		take_u64(&record->body); /* the thread */
		if (record->body.overrun)
			break;
		TRY(set_pmu_of_cpu(capture, (int64_t)cpu, spe_attr_by_id(capture, id)));
	}
	return ARMSPE_OK;
}

static enum armspe_status read_lost(struct capture *capture, struct perf_record *record)
{
	take_u64(&record->body); /* an id */
	capture->recording->info.losses.lost_events += take_u64(&record->body);
	return ARMSPE_OK;
}

static enum armspe_status read_attr(struct capture *capture, struct perf_record *record)
{
	struct cursor start = record->body, attr;
	uint32_t size;

	take_u32(&start); /* its type */
	size = take_u32(&start);
	attr = take(&record->body, size ? size : PERF_ATTR_SIZE_VER0);
	if (attr.left < PERF_ATTR_SIZE_VER0)
		return spe_refuse(capture, ARMSPE_E_FORMAT,
				  "an event of %u bytes in a record of %u", size, record->size);
	TRY(spe_add_attr(capture, attr));
	return spe_add_ids(capture, record->body);
}

static enum armspe_status read_feature(struct capture *capture, struct perf_record *record)
{
	uint64_t feature = take_u64(&record->body);

	return spe_read_feature(capture, feature, record->body);
}

#define KERNEL(name, ...) [PERF_RECORD_##name] = { #name, __VA_ARGS__ }

static const struct {
	const char *name;
	enum armspe_status (*read)(struct capture *capture, struct perf_record *record);
} record_types[] = {
	KERNEL(MMAP, read_mmap),
	KERNEL(LOST, read_lost),
	KERNEL(COMM, read_comm),
	KERNEL(EXIT, NULL),
	KERNEL(THROTTLE, NULL),
	KERNEL(UNTHROTTLE, NULL),
	KERNEL(FORK, read_fork),
	KERNEL(READ, NULL),
	KERNEL(SAMPLE, NULL),
	KERNEL(MMAP2, read_mmap),
	KERNEL(AUX, read_aux),
	KERNEL(ITRACE_START, read_itrace_start),
	KERNEL(LOST_SAMPLES, NULL),
	KERNEL(SWITCH, read_switch),
	KERNEL(SWITCH_CPU_WIDE, read_switch),
	KERNEL(NAMESPACES, NULL),
	KERNEL(KSYMBOL, NULL),
	KERNEL(BPF_EVENT, NULL),
	KERNEL(CGROUP, NULL),
	KERNEL(TEXT_POKE, NULL),
	KERNEL(AUX_OUTPUT_HW_ID, NULL),
	[22] = { "CALLCHAIN_DEFERRED", NULL },
	[RECORD_ATTR] = { "ATTR", read_attr },
	[65] = { "EVENT_TYPE", NULL },
	[RECORD_TRACING_DATA] = { "TRACING_DATA", NULL },
	[RECORD_BUILD_ID] = { "BUILD_ID", spe_read_build_id },
	[RECORD_FINISHED_ROUND] = { "FINISHED_ROUND", NULL },
	[RECORD_ID_INDEX] = { "ID_INDEX", read_id_index },
	[RECORD_AUXTRACE_INFO] = { "AUXTRACE_INFO", spe_read_auxtrace_info },
	[RECORD_AUXTRACE] = { "AUXTRACE", NULL },
	[72] = { "AUXTRACE_ERROR", NULL },
	[73] = { "THREAD_MAP", NULL },
	[74] = { "CPU_MAP", NULL },
	[75] = { "STAT_CONFIG", NULL },
	[76] = { "STAT", NULL },
	[77] = { "STAT_ROUND", NULL },
	[78] = { "EVENT_UPDATE", NULL },
	[RECORD_TIME_CONV] = { "TIME_CONV", spe_read_time_conv },
	[RECORD_FEATURE] = { "FEATURE", read_feature },
	[RECORD_COMPRESSED] = { "COMPRESSED", spe_read_compressed },
	[82] = { "FINISHED_INIT", NULL },
	[RECORD_COMPRESSED2] = { "COMPRESSED2", spe_read_compressed },
	[84] = { "BPF_METADATA", NULL },
	[85] = { "SCHEDSTAT_CPU", NULL },
	[86] = { "SCHEDSTAT_DOMAIN", NULL },
};

const char *armspe_perf_record_name(uint32_t type)
{
	return type < ARRAY_SIZE(record_types) ? record_types[type].name : NULL;
}

enum armspe_status spe_read_record(struct capture *capture, struct perf_record *record)
{
	capture->recording->info.perf_records[MIN(record->type, ARMSPE_PERF_RECORD_TYPES - 1)]++;
	if (record->type >= ARRAY_SIZE(record_types) || !record_types[record->type].read)
		return ARMSPE_OK;
	return record_types[record->type].read(capture, record);
}
