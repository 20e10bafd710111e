/* SPDX-License-Identifier: MIT */
/*
 * A seeded writer of synthetic SPE captures, for tests and benchmarks.
 *
 * It shares no code and no table with the decoder, so that a mistake in one
 * cannot hide the same mistake in the other.
 */
#ifndef WRITE_CAPTURE_H
#define WRITE_CAPTURE_H

#include <limits.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

#include "common/macros.h"

#define MAX_CPUS 512
#define MAX_CLUSTERS 8
#define MAX_ELF_FILES 8
#define MAX_IMAGES (MAX_ELF_FILES + 3)
#define MAX_SEGMENTS 8
#define BUILD_ID_SIZE 20
#define PAGE 0x1000ULL

#define FIRST_PID 1000
#define FIRST_PMU_TYPE 8
#define SAMPLED_REGISTERS 33
#define KERNEL_START 0xffff800080000000ULL

/* Each process has this much physical memory to itself. */
#define PROCESS_MEMORY_BITS 36

enum form {
	FORM_FILE,
	FORM_PIPE,
	FORM_RAW
};
enum layout {
	LAYOUT_PADDED,
	LAYOUT_UNPADDED,
	LAYOUT_IRREGULAR
};
enum encoding {
	ENCODING_COMMON,
	ENCODING_AMPEREONE,
	ENCODING_HIP
};
enum build_id_form {
	ID_IN_HEADER,
	ID_IN_MMAP,
	ID_NONE,
	ID_WRONG
};
enum thread_source {
	FROM_CONTEXT,
	FROM_SWITCH,
	FROM_BOTH,
	FROM_TASK_SWITCH,
	FROM_BUFFER,
};

struct cluster {
	uint32_t midr;
	uint32_t cpus;
	enum encoding encoding;
};

struct options {
	const char *output, *expected, *kallsyms, *vmlinux, *perf_map;
	char elf[MAX_ELF_FILES][PATH_MAX];
	struct cluster clusters[MAX_CLUSTERS];
	uint32_t nr_elf, nr_clusters;
	uint32_t seed, records, cpus, threads, processes, sites, nodes;
	uint32_t attr_size, zstd, metadata, block_words;
	uint32_t buffer_size, buffer_padding;
	unsigned int form, layout, thread_source, build_id;
	bool no_timestamps, no_pa, no_data_maps, exotic, backwards, exec;
	bool late, snapshot, split, killed, lossy, samples;
};

struct symbol {
	uint64_t address, size;
	const char *name;
};

struct symbols {
	struct symbol *list;
	uint32_t count;
};

struct segment {
	uint64_t address, size, offset;
	uint32_t protection;
	bool anonymous;
};

/* A file, or the kernel, at the address where every process has it. */
struct image {
	const char *path;
	struct segment segments[MAX_SEGMENTS];
	uint32_t nr_segments;
	struct symbols functions, objects;
	uint8_t build_id[BUILD_ID_SIZE];
	uint8_t build_id_size;
	bool kernel;
	void *file; /* the mapped file, which holds the symbols' names */
	size_t file_size;
};

enum op {
	OP_OTHER,
	OP_LOAD,
	OP_STORE,
	OP_BRANCH
};
enum region {
	REGION_HEAP,
	REGION_TABLE,
	REGION_OBJECT,
	REGION_KERNEL,
	REGION_FALSE_SHARING,
	REGION_TRUE_SHARING,
	REGION_SHARED_FILE,
};

/* One instruction of the made-up program. Chances are out of 256. */
struct site {
	uint64_t pc, target;
	const struct image *image;
	const struct symbol *function, *object;
	enum op op;
	enum region region;
	uint8_t op_payload, miss_chance, taken_chance;
};

struct thread {
	uint32_t pid, tid, process;
	char comm[16];
	bool running, replaced; /* replaced: by exec */
};

/* One SPE record. An address of zero is absent. */
struct sample {
	uint64_t ticks, events, va, pa, target, previous_target;
	uint64_t trace_start, trace_end; /* in its CPU's trace */
	const struct site *site;
	struct thread thread;
	uint32_t cpu;
	uint16_t total_latency, issue_latency, translation_latency, source;
};

struct bytes {
	uint8_t *data;
	size_t size, capacity;
};

struct cpu {
	uint32_t number, cluster;
	struct thread *thread;
	struct bytes trace; /* the bytes from trace_offset on */
	uint64_t trace_offset;
	uint64_t split_offset; /* a packet boundary in the last record */
	struct bytes samples; /* struct sample, not yet written out */
};

struct capture {
	struct options options;
	uint64_t random, ticks, sideband_ticks;
	struct cpu cpus[MAX_CPUS];
	struct thread *threads;
	uint32_t nr_threads;
	struct image images[MAX_IMAGES];
	uint32_t nr_images;
	struct site *sites;
	uint64_t false_line, true_line;

	FILE *out, *expected;
	uint64_t position, data_start, rounds;
	struct bytes sideband, late_sideband, aux_index;
	struct ZSTD_CCtx_s *compressor;
};

/* splitmix64 */
static inline uint64_t random64(struct capture *capture)
{
	uint64_t z = capture->random += 0x9e3779b97f4a7c15ULL;

	z = (z ^ (z >> 30)) * 0xbf58476d1ce4e5b9ULL;
	z = (z ^ (z >> 27)) * 0x94d049bb133111ebULL;
	return z ^ (z >> 31);
}

static inline uint32_t below(struct capture *capture, uint32_t limit)
{
	return (uint32_t)(((random64(capture) >> 32) * limit) >> 32);
}

static inline bool chance(struct capture *capture, uint32_t of_256)
{
	return below(capture, 256) < of_256;
}

static inline uint64_t round_up(uint64_t value, uint64_t unit)
{
	return (value + unit - 1) / unit * unit;
}

/* bytes.c */
void *allocate(size_t count, size_t size);
FILE *create_file(const char *path);
void close_file(FILE *file);
uint8_t *reserve(struct bytes *bytes, size_t size);
void put(struct bytes *bytes, const void *data, size_t size);
void put_zeros(struct bytes *bytes, size_t size);
void put32(struct bytes *bytes, uint32_t value);
void put64(struct bytes *bytes, uint64_t value);
void put_padded(struct bytes *bytes, const char *text, size_t unit);
void drop_front(struct bytes *bytes, size_t size);
size_t begin_record(struct bytes *bytes, uint32_t type, uint16_t misc);
void end_record(struct bytes *bytes, size_t start);

/* options.c */
void parse_options(struct options *options, int argc, char **argv);

/* images.c */
void load_images(struct capture *capture);
void free_images(struct capture *capture);
const char *image_name(const struct image *image, const struct thread *thread);

/* workload.c */
#define DATA_START 0xaaaac0de0000ULL
#define DATA_SIZE 0x200000ULL
#define HEAP_START 0xaaab00000000ULL
#define HEAP_PER_THREAD 0x40000ULL
#define SHARED_FILE_START 0xffff70000000ULL
void make_sites(struct capture *capture);
uint32_t node_of(const struct options *options, uint32_t cpu);
void make_sample(struct capture *capture, const struct cpu *cpu, struct sample *sample);

/* packets.c */
void encode_sample(struct capture *capture, struct cpu *cpu, const struct sample *sample);

/* tasks.c */
void start_tasks(struct capture *capture);
void switch_thread(struct capture *capture, struct cpu *cpu);
void fork_child(struct capture *capture);
void exec_child(struct capture *capture);
void exit_tasks(struct capture *capture);
void note_aux(struct capture *capture, const struct cpu *cpu, uint64_t offset, uint64_t size,
	      uint64_t flags);
void note_cycles_sample(struct capture *capture, const struct sample *sample);

/* events.c */
uint32_t nr_events(const struct options *options);
uint32_t tracking_event(const struct options *options);
uint64_t event_id(uint32_t event, uint32_t cpu);
bool is_timeless(const struct options *options);
uint64_t nanoseconds(uint64_t ticks);
void put_event_name(struct bytes *bytes, const struct options *options, uint32_t event);
void put_attr(struct bytes *bytes, const struct options *options, uint32_t event);
void put_ids(struct bytes *bytes, const struct options *options, uint32_t event);
void put_preamble(struct bytes *bytes, const struct options *options);

/* features.c */
#define NR_FEATURES 32
#define FEATURE_BUILD_ID 2
void put_string(struct bytes *bytes, const char *text);
bool put_feature(struct bytes *bytes, const struct capture *capture, uint32_t feature);

/* container.c */
void emit(struct capture *capture, const void *data, size_t size);
void begin_container(struct capture *capture);
void write_sideband(struct capture *capture, struct bytes *records);
void end_container(struct capture *capture);

/* rounds.c */
bool round_is_due(const struct capture *capture, const struct cpu *cpu);
void write_round(struct capture *capture, bool last);

/* expected.c */
void write_expected_header(FILE *out);
void write_expected(const struct capture *capture, const struct sample *sample);

#endif
