/* SPDX-License-Identifier: MIT */
/* One perf.data file, pipe or bare buffer of a recording. */
#ifndef DECODER_PERF_CAPTURE_H
#define DECODER_PERF_CAPTURE_H

#include "decoder/machine/switches.h"
#include "decoder/perf/format.h"
#include "decoder/perf/reader.h"
#include "decoder/trace/decode.h"

#define MAX_EVENTS 65536
#define MAX_ATTR_SIZE 4096
#define MAX_SAMPLE_IDS (UINT64_C(4) << 20)
#define MAX_FEATURE_SIZE (UINT64_C(64) << 20)

struct attr {
	struct armspe_recorded_event event;
	uint64_t trailer; /* the PERF_SAMPLE_ fields that end its records */
};

/* Consecutive sample ids of one attr. */
struct id_run {
	uint64_t first;
	uint32_t count, attr;
};

struct capture_cpu {
	uint32_t midr, sidecar_midr; /* from the metadata and from PATH.midrs; 0 if absent */
	uint32_t pmu_type; /* of the SPE PMU that traced it; 0 if unknown */
	uint64_t filterable_events;
	bool has_trace;
	uint64_t trace_bytes, records;
	const struct armspe_core *core; /* set when it has trace */
	struct switch_log switches;
};

/* The trace of one AUXTRACE record. */
struct trace_buffer {
	uint64_t size;
	uint64_t position; /* in its CPU's or thread's whole trace */
	uint64_t reference;
	uint32_t ring;
	int32_t tid, cpu;
	const uint8_t *memory; /* or NULL, and it is in fd at offset */
	int fd;
	uint64_t offset;
	uint64_t round;
};

/* Trace from a pipe, which waits for the records that describe it. */
struct held_trace {
	ARRAY_OF(struct trace_buffer) buffers;
	size_t ready, taken; /* the first so many of them */
	uint64_t ready_bytes, memory_bytes;
	uint64_t round;
	struct spill spill;
	bool ended;
};

struct inflater;

struct capture {
	struct armspe_recording *recording;
	const char *name;
	bool raw;
	uint64_t data_offset, data_end;

	ARRAY_OF(struct attr) attrs;
	ARRAY_OF(struct id_run) id_runs;
	uint64_t id_count;
	bool ids_sorted, trailers_differ;

	bool has_spe, has_clock, has_snapshots;
	uint32_t metadata_version;
	uint32_t header_midr;
	ARRAY_OF(uint32_t) spe_pmu_types;
	struct clock clock;
	ARRAY_OF(struct capture_cpu) cpus; /* by CPU + 1 */
	uint64_t buffers;

	/* What is wrong with it. */
	bool unfinished, cut_short, bad_metadata, bad_compression, lacks_zstd;
	uint64_t first_bad_offset; /* or 0 */

	struct inflater *inflater;
	struct held_trace held;
	bool scanned;
	struct reader reader;
};

/* capture.c. The recording owns the new capture, even if this fails. */
enum armspe_status spe_add_capture(struct armspe_recording *recording, const char *path,
				   const struct armspe_options *options);
void spe_free_capture(struct capture *capture);
/* Makes the entry if need be; cpu is -1 or below ARMSPE_MAX_CPUS. NULL if out of memory. */
struct capture_cpu *spe_capture_cpu(struct capture *capture, int32_t cpu);
/* An error at the reader's offset. */
PRINTF_LIKE(3)
enum armspe_status spe_refuse(struct capture *capture, enum armspe_status status,
			      const char *format, ...);

/* header.c */
enum armspe_status spe_check_magic(struct capture *capture);
/* Leaves the reader at the first record. */
enum armspe_status spe_read_header(struct capture *capture);
bool spe_has_pipe_header(struct reader *reader);

/* attrs.c */
enum armspe_status spe_add_attr(struct capture *capture, struct cursor bytes);
enum armspe_status spe_check_id_count(struct capture *capture, uint64_t more);
/* Of the latest attr. */
enum armspe_status spe_add_ids(struct capture *capture, struct cursor ids);
struct attr *spe_attr_by_id(struct capture *capture, uint64_t id);
enum armspe_status spe_add_spe_pmu(struct capture *capture, uint32_t type);
bool spe_is_spe_pmu(const struct capture *capture, uint32_t type);

/* features.c */
bool spe_wants_feature(uint64_t feature);
enum armspe_status spe_read_feature(struct capture *capture, uint64_t feature, struct cursor data);
enum armspe_status spe_read_build_id(struct capture *capture, struct perf_record *record);

/* metadata.c */
enum armspe_status spe_read_auxtrace_info(struct capture *capture, struct perf_record *record);
enum armspe_status spe_read_time_conv(struct capture *capture, struct perf_record *record);

/* records.c. Counts any record, and takes in those that describe the trace. */
enum armspe_status spe_read_record(struct capture *capture, struct perf_record *record);

/* inflate.c */
enum armspe_status spe_read_compressed(struct capture *capture, struct perf_record *record);
void spe_end_compressed(struct capture *capture);

/* walk.c. The record's size is 0 at the end. Trace is left for the caller to read or skip. */
enum armspe_status spe_next_record(struct capture *capture, struct perf_record *record);
/* From an AUXTRACE record that spe_next_record() has just given. */
enum armspe_status spe_buffer_of(struct capture *capture, struct perf_record *record,
				 struct trace_buffer *buffer);
enum armspe_status spe_count_buffer(struct capture *capture, const struct trace_buffer *buffer);
/* The first pass over a file: everything but its trace. */
enum armspe_status spe_survey(struct capture *capture);
void spe_rewind(struct capture *capture);
/* The next buffer of a file, or the next ready one of a pipe; its size is 0 if there is none. */
enum armspe_status spe_next_buffer(struct capture *capture, struct trace_buffer *buffer);
/* Any thread may call this. */
enum armspe_status spe_read_buffer(const struct capture *capture, const struct trace_buffer *buffer,
				   uint64_t offset, uint8_t *bytes, size_t size,
				   struct armspe_error *error);

/* pipe.c. Reads on until enough trace is ready to decode, or the pipe ends. */
enum armspe_status spe_read_pipe(struct capture *capture);
/* Frees the buffers that were ready. */
void spe_release_trace(struct held_trace *held);

#endif
