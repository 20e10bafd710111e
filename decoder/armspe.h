/* SPDX-License-Identifier: MIT */
/*
 * libarmspe: reads traces of Arm's Statistical Profiling Extension.
 *
 * Open a recording, scan it with a consumer, close it. The library has no global state, and
 * never prints or exits. Use a recording from one thread at a time; a scan starts its own
 * threads. What the library returns belongs to the recording, and lasts until it is closed.
 */
#ifndef ARMSPE_H
#define ARMSPE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* ---- Errors ---- */

enum armspe_status {
	ARMSPE_OK,
	ARMSPE_E_MEMORY,
	ARMSPE_E_IO,
	ARMSPE_E_FORMAT, /* not perf.data, or its headers cannot be right */
	ARMSPE_E_LIMIT, /* past a limit that docs/decoder.md states */
	ARMSPE_E_UNSUPPORTED, /* not in this build, or not on this input */
	ARMSPE_E_ARGUMENT,
	ARMSPE_E_STOPPED, /* for a callback to return when it has seen enough */
};

/* A function that takes one of these fills it in when it fails. It may be NULL. */
struct armspe_error {
	enum armspe_status status;
	char message[512]; /* names the file and position */
};

const char *armspe_strerror(enum armspe_status status);

/* The versions of the code, and of the CPU database that was compiled into it. */
const char *armspe_version(void);
const char *armspe_data_version(void);
/* Without zstd, a compressed recording gives its records but no names or maps. */
bool armspe_has_zstd(void);

/* ---- Packets ---- */

enum armspe_packet_type {
	ARMSPE_PACKET_BAD,
	ARMSPE_PACKET_PAD,
	ARMSPE_PACKET_END,
	ARMSPE_PACKET_TIMESTAMP,
	ARMSPE_PACKET_EVENTS,
	ARMSPE_PACKET_SOURCE,
	ARMSPE_PACKET_CONTEXT,
	ARMSPE_PACKET_OPERATION,
	ARMSPE_PACKET_ADDRESS,
	ARMSPE_PACKET_COUNTER,
};

struct armspe_packet {
	enum armspe_packet_type type;
	uint8_t index; /* of an address, counter or context; the class of an operation */
	uint8_t size; /* with its header */
	uint64_t payload;
};

/*
 * The packet at the start of bytes; size is at least 1. One that is invalid or cut short is
 * a single BAD byte. position is its place in the trace, which alignment packets go by.
 */
struct armspe_packet armspe_packet_decode(const uint8_t *bytes, size_t size, uint64_t position);

/*
 * Functions named _text write at most ARMSPE_TEXT_MAX bytes at out, with no terminator, and
 * return the end of the text. They may scribble beyond that end.
 */
#define ARMSPE_TEXT_MAX 1024

/* As perf's dump words it. midr, or 0, selects the core's own names for event bits. */
char *armspe_packet_text(char *out, const struct armspe_packet *packet, uint32_t midr);
/* "RETIRED L1D-ACCESS IMPDEF:12" */
char *armspe_events_text(char *out, uint64_t events, uint32_t midr);

/* ---- Records ---- */

enum armspe_op {
	ARMSPE_OP_OTHER,
	ARMSPE_OP_LOAD,
	ARMSPE_OP_STORE,
	ARMSPE_OP_BRANCH,
	ARMSPE_OP_COUNT,
};

/* Bit numbers in a record's events. */
enum armspe_event {
	ARMSPE_EVENT_EXCEPTION = 0,
	ARMSPE_EVENT_RETIRED = 1,
	ARMSPE_EVENT_L1D_ACCESS = 2,
	ARMSPE_EVENT_L1D_REFILL = 3,
	ARMSPE_EVENT_TLB_ACCESS = 4,
	ARMSPE_EVENT_TLB_REFILL = 5,
	ARMSPE_EVENT_NOT_TAKEN = 6,
	ARMSPE_EVENT_MISPREDICTED = 7,
	ARMSPE_EVENT_LLC_ACCESS = 8,
	ARMSPE_EVENT_LLC_REFILL = 9,
	ARMSPE_EVENT_REMOTE_ACCESS = 10,
	ARMSPE_EVENT_MISALIGNED = 11,
	ARMSPE_EVENT_TRANSACTION = 16,
	ARMSPE_EVENT_PARTIAL_PREDICATE = 17,
	ARMSPE_EVENT_EMPTY_PREDICATE = 18,
	ARMSPE_EVENT_L2D_ACCESS = 19,
	ARMSPE_EVENT_L2D_MISS = 20,
	ARMSPE_EVENT_HITM = 21,
	ARMSPE_EVENT_RECENTLY_FETCHED = 22,
	ARMSPE_EVENT_SNOOPED = 23,
	ARMSPE_EVENT_STREAMING_SVE = 24,
	ARMSPE_EVENT_SMCU = 25,
};

#define ARMSPE_BIT(number) (UINT64_C(1) << (number))

/* Bits of a record's has: the packets that it had. A field without its packet is zero. */
enum armspe_has {
	ARMSPE_HAS_PC = 1 << 0, /* always */
	ARMSPE_HAS_TARGET = 1 << 1,
	ARMSPE_HAS_VA = 1 << 2,
	ARMSPE_HAS_PA = 1 << 3,
	ARMSPE_HAS_PREVIOUS_TARGET = 1 << 4,
	ARMSPE_HAS_TOTAL_LAT = 1 << 5,
	ARMSPE_HAS_ISSUE_LAT = 1 << 6,
	ARMSPE_HAS_XLAT_LAT = 1 << 7,
	ARMSPE_HAS_ALT_ISSUE_LAT = 1 << 8,
	ARMSPE_HAS_OP = 1 << 9,
	ARMSPE_HAS_EVENTS = 1 << 10,
	ARMSPE_HAS_SOURCE = 1 << 11,
	ARMSPE_HAS_CONTEXT = 1 << 12,
	ARMSPE_HAS_TIME = 1 << 13,
};

/* A kind of core in a recording. CPUs that decode alike share one. */
struct armspe_core {
	uint32_t index; /* below armspe_info's core_count */
	uint32_t midr; /* 0 if unknown */
	const char *name; /* "Cortex-X4", "Unknown (implementer 0x41, part 0xfff)" or "Unknown" */
	const char *encoding; /* of its data sources; NULL if levels come from event bits */
	uint64_t filterable_events; /* 0 if unknown */
};

struct armspe_record {
	uint64_t time; /* nanoseconds on perf's clock; raw ticks where the input has no clock */
	uint64_t pc, target, previous_target;
	uint64_t va, pa; /* without their tags */
	uint64_t events; /* ARMSPE_BIT(enum armspe_event) */
	uint64_t data_src; /* union perf_mem_data_src; 0 unless a load, a store or vector work */
	const struct armspe_core *core; /* never NULL */
	const char *comm; /* at the record's time, or NULL; equal names are equal pointers */
	int32_t cpu, pid, tid; /* -1 if unknown */
	uint32_t context;
	uint16_t total_lat, issue_lat, xlat_lat, alt_issue_lat; /* cycles */
	uint16_t source; /* the raw data source */
	uint16_t has; /* enum armspe_has */
	uint8_t op; /* enum armspe_op */
	uint8_t subclass; /* the operation packet's payload */
	uint8_t va_tag; /* bits 63:56 of the data address */
	uint8_t el; /* exception level of the PC */
};

/* A core's name, as in struct armspe_core. */
char *armspe_core_text(char *out, uint32_t midr);
/* "load", "store", "branch" or "other". */
const char *armspe_op_name(enum armspe_op op);
/* The operation in full, as in the dump: "LD AT AR", "B COND". */
char *armspe_operation_text(char *out, const struct armspe_record *record);
/* The database's name for a raw data source ("PEER_CORE"), or NULL. */
const char *armspe_source_name(const struct armspe_core *core, uint16_t source);
/* "L1 hit", "L3 miss", "RAM hit", "remote RAM hit"...; "N/A" if not known. */
const char *armspe_level_name(uint64_t data_src);
/* "none", "hit", "HITM", "peer", "peer HITM"; "N/A" if not known. */
const char *armspe_snoop_name(uint64_t data_src);

/* ---- Recordings ---- */

#define ARMSPE_MAX_CPUS 8192
#define ARMSPE_MAX_THREADS 64

struct armspe_recording;

/* All zero is the default. */
struct armspe_options {
	bool raw; /* the input is a bare SPE buffer */
	bool rescan; /* a pipe will be scanned more than once: copy it to a temporary file */
	const char *cores; /* "cortex-x4" or "0-3=cortex-a520,7=0x410fd820"; overrides the file */
	const char *encoding; /* of every core's data sources */
};

/*
 * Opens one or more inputs as one recording. Each is a perf.data file, a directory that perf
 * wrote, or "-" for standard input. PATH.midrs, with lines of "CPU 0xMIDR", names the cores
 * where the input does not. Input with no SPE data opens too: see armspe_info's has_spe.
 */
enum armspe_status armspe_open(struct armspe_recording **recording, const char *const *paths,
			       size_t path_count, const struct armspe_options *options,
			       struct armspe_error *error);
void armspe_close(struct armspe_recording *recording);

struct armspe_cpu {
	int32_t cpu; /* -1 for trace that followed a thread, or a bare buffer */
	int32_t node; /* NUMA node, or -1 */
	const struct armspe_core *core;
	uint64_t trace_bytes;
	uint64_t records; /* counted by a scan, before any filter but that of CPUs */
};

/* An event that perf was asked to record. */
struct armspe_recorded_event {
	const char *name; /* "arm_spe_0//", or NULL */
	uint32_t type;
	bool is_spe; /* the rest is for SPE events only */
	bool timestamps, physical_addresses, jitter;
	bool user, kernel;
	uint8_t ops; /* 1 << enum armspe_op for each type filter that was on; 0 for no filter */
	uint16_t min_latency;
	uint64_t period;
	uint64_t required_events, excluded_events;
};

struct armspe_losses {
	uint64_t bad_bytes, partial_records; /* in the trace; counted by a scan */
	uint64_t repeated_bytes; /* that snapshots share, and that were decoded once */
	uint64_t truncated_buffers, partial_buffers, collided_buffers; /* flagged by the kernel */
	uint64_t lost_events; /* perf's own records, dropped while recording */
};

#define ARMSPE_PERF_RECORD_TYPES 128

/* On a pipe, it is complete only after the scan; ask again then. Absent strings are NULL. */
struct armspe_info {
	bool has_spe;
	bool raw, piped, compressed;
	bool has_clock; /* times are nanoseconds */
	uint32_t metadata_version;
	uint32_t cache_line_size; /* 0 if unknown */
	const char *hostname, *os_release, *perf_version, *arch, *command_line;
	const char *other_trace; /* "Intel PT", when the AUX data is not SPE */
	const char *kallsyms; /* path of the copy in a --kcore directory */
	const struct armspe_cpu *cpus; /* those with trace, in order */
	size_t cpu_count;
	const struct armspe_core *const *cores;
	size_t core_count;
	const struct armspe_recorded_event *events;
	size_t event_count;
	uint64_t buffers, trace_bytes;
	uint64_t records; /* counted by a scan, before any filter but that of CPUs */
	struct armspe_losses losses;
	uint64_t perf_records[ARMSPE_PERF_RECORD_TYPES]; /* by type; the last counts all above */
};

const struct armspe_info *armspe_info(struct armspe_recording *recording);
/* "MMAP2", or NULL for a type that is newer than this library. */
const char *armspe_perf_record_name(uint32_t type);
/* NUMA node of a CPU, or -1. Callbacks may call it. */
int32_t armspe_cpu_node(const struct armspe_recording *recording, int32_t cpu);

/* What a user should be told, such as damage or an unknown core. NULL after the last. */
const char *armspe_note(const struct armspe_recording *recording, size_t index);

/* ---- Filters ---- */

/* Matches a record that is one of ops, and has all of events. */
struct armspe_selector {
	uint8_t ops; /* 1 << enum armspe_op; 0 for any */
	uint64_t events;
};

/*
 * Reads perf's names ("branch-misses", "cache-misses:pp", "loads", "c2c"), architectural ones
 * ("br_mis_pred") and the dump's ("L1D-REFILL", "IMPDEF:12"), in any letter case.
 */
enum armspe_status armspe_selector_parse(struct armspe_selector *selector, const char *name,
					 struct armspe_error *error);

struct armspe_filter;

enum armspe_filter_key {
	ARMSPE_FILTER_CPU, /* "0-3,7" */
	ARMSPE_FILTER_PID, /* "1000,1002" */
	ARMSPE_FILTER_TID,
	ARMSPE_FILTER_TIME, /* "START,STOP", inclusive: "12.5" or "12s", "3ms", "5000040" (ns) */
	ARMSPE_FILTER_OP, /* "load,store" */
	ARMSPE_FILTER_EVENT, /* selectors, with commas between */
	ARMSPE_FILTER_MIN_LATENCY, /* total cycles */
};

/*
 * Adds to *filter, which starts as NULL. A record passes when, for each key that was given,
 * it matches any of that key's values.
 */
enum armspe_status armspe_filter_add(struct armspe_filter **filter, enum armspe_filter_key key,
				     const char *text, struct armspe_error *error);
void armspe_filter_free(struct armspe_filter *filter);

/* ---- Scanning ---- */

/* One thread's view of the recording, for armspe_map_at(). */
struct armspe_worker;

/* Records that passed the filter. They last until the callback returns. */
struct armspe_batch {
	const struct armspe_record *records;
	size_t count;
	unsigned int thread; /* below the scan's thread count: an index for per-thread state */
	struct armspe_worker *worker;
};

/* Work that a consumer can do without. */
enum armspe_skip {
	ARMSPE_SKIP_THREADS = 1 << 0, /* pid, tid, comm and maps */
	ARMSPE_SKIP_DATA_SRC = 1 << 1,
};

/* A callback that returns other than ARMSPE_OK ends the scan with that status. */
struct armspe_scan {
	unsigned int threads; /* 1 to ARMSPE_MAX_THREADS; 0 is 1 */
	unsigned int skip; /* enum armspe_skip */
	unsigned int skip_ops; /* 1 << enum armspe_op: counted, but not delivered */
	unsigned int skip_packets; /* enum armspe_has: their fields, but for op, may be left zero */
	bool by_time; /* sort first, then deliver everything on thread 0 */
	const struct armspe_filter *filter; /* or NULL */
	void *context;

	/* Called from all threads at once. Which thread gets which records varies. */
	enum armspe_status (*consume)(void *context, const struct armspe_batch *batch);
	/*
	 * Optional. Called after every few batches, by one thread at a time and in file order:
	 * output that a thread has gathered since its last call belongs here.
	 */
	enum armspe_status (*commit)(void *context, unsigned int thread);
	/* Optional. Called by one thread at a time, in bytes of trace; total is 0 on a pipe. */
	void (*progress)(void *context, uint64_t done, uint64_t total);
};

/* A good number of threads for this machine. */
unsigned int armspe_default_threads(void);

enum armspe_status armspe_scan(struct armspe_recording *recording, const struct armspe_scan *scan,
			       struct armspe_error *error);

/*
 * Hands the packet dump to write, in file order. Of scan, it uses threads, context, progress
 * and the filter's CPUs.
 */
enum armspe_status armspe_dump(struct armspe_recording *recording, const struct armspe_scan *scan,
			       enum armspe_status (*write)(void *context, const char *text,
							   size_t size),
			       struct armspe_error *error);

/* ---- Maps ---- */

/* Something that was mapped. Each is listed once, so pointers can be compared. */
struct armspe_file {
	uint32_t index; /* counts from 0, for arrays; on a pipe more appear during the scan */
	const char *path; /* as recorded: "/lib/libc.so.6", "//anon", "[kernel.kallsyms]_text" */
	const char *name; /* for people: "libc.so.6", "//anon", "[kernel.kallsyms]" */
	bool kernel; /* the kernel or a module */
	uint8_t build_id_size; /* 0 if unknown */
	uint8_t build_id[20];
	uint32_t major, minor; /* with inode, 0 if unknown */
	uint64_t inode;
};

struct armspe_map {
	uint64_t start, end;
	uint64_t offset; /* in the file; for the kernel, the address of the symbol in its path */
	const struct armspe_file *file;
	int32_t pid; /* that mapped it, perhaps before a fork; -1 for the kernel */
	bool shared, executable;
};

/*
 * The map that held address, in the record's process or the kernel, at the record's time; or
 * NULL. For use in consume. Each worker caches its answers.
 */
const struct armspe_map *armspe_map_at(struct armspe_worker *worker,
				       const struct armspe_record *record, uint64_t address);

/* ---- Symbols ---- */

/*
 * Names for the addresses in maps. A file is read when it is first asked about. All look-ups
 * may be called from any threads at once, during a scan or after it, and take a NULL map.
 * What they return lasts until armspe_symbols_close(), which comes before armspe_close().
 */
struct armspe_symbols;

/* All zero is the default. The strings must outlast the symbols. */
struct armspe_symbol_options {
	const char *symfs; /* the recorded paths are below this directory */
	const char *kallsyms, *vmlinux;
	const char *build_id_cache; /* perf's; by default $PERF_BUILDID_DIR or ~/.debug */
	bool mangled; /* leave C++ names as they are */
};

/* A function or a variable. Each is listed once, so pointers can be compared. */
struct armspe_symbol {
	const char *name;
	uint64_t address, size; /* the address as its file gives it, before relocation */
};

struct armspe_source_line {
	const char *file; /* NULL if unknown */
	uint32_t line;
};

/* Without elfutils, names come only from kallsyms and perf-PID.map files. */
bool armspe_has_elfutils(void);

/* Fails if a file or directory that the options name cannot be used. */
enum armspe_status armspe_symbols_open(struct armspe_symbols **symbols,
				       struct armspe_recording *recording,
				       const struct armspe_symbol_options *options,
				       struct armspe_error *error);
void armspe_symbols_close(struct armspe_symbols *symbols);

/* The symbol that holds address, or NULL. offset, unless NULL, gets the distance into it. */
const struct armspe_symbol *armspe_symbol_at(struct armspe_symbols *symbols,
					     const struct armspe_map *map, uint64_t address,
					     uint64_t *offset);

/* From DWARF. It takes a lock, so ask once for each address rather than for each record. */
struct armspe_source_line armspe_source_line_at(struct armspe_symbols *symbols,
						const struct armspe_map *map, uint64_t address);

/*
 * The map with which to look up a record's data address, or NULL. For a variable it is the
 * code of the file that defines it, as .bss is anonymous and perf maps data only on request.
 * For anything else it is armspe_map_at()'s. For use in consume.
 */
const struct armspe_map *armspe_data_map(struct armspe_symbols *symbols,
					 struct armspe_worker *worker,
					 const struct armspe_record *record);

/* Its file's name; NULL for a NULL map. */
const char *armspe_map_name(const struct armspe_map *map);

/* Why names are missing, such as a wrong build id. NULL after the last. Not during a scan. */
const char *armspe_symbols_note(struct armspe_symbols *symbols, size_t index);

/* ---- Analyses ---- */

/* What is counted for a group of records. Those before ARMSPE_RECORDS count some of them. */
enum armspe_count {
	ARMSPE_L1_ACCESSES, /* accesses include misses */
	ARMSPE_L1_MISSES,
	ARMSPE_TLB_ACCESSES,
	ARMSPE_TLB_MISSES,
	ARMSPE_TAKEN,
	ARMSPE_MISPREDICTED,
	ARMSPE_LLC_ACCESSES,
	ARMSPE_LLC_MISSES,
	ARMSPE_LOADS,
	ARMSPE_STORES,
	ARMSPE_BRANCHES,
	ARMSPE_WITH_TOTAL_LAT,
	ARMSPE_WITH_ISSUE_LAT,
	ARMSPE_WITH_XLAT_LAT,
	ARMSPE_WITH_ADDRESS, /* loads and stores that have a virtual address */
	ARMSPE_LOCKED, /* atomic or exclusive */
	ARMSPE_SNOOPS, /* loads that are in any of the next four */
	ARMSPE_LOCAL_PEER,
	ARMSPE_REMOTE_PEER,
	ARMSPE_LOCAL_HITM,
	ARMSPE_REMOTE_HITM,
	ARMSPE_UNSOURCED_MISSES, /* loads that missed L1 on a core that cannot report a snoop */
	ARMSPE_CONDITIONAL,
	ARMSPE_INDIRECT,
	ARMSPE_RECORDS,
	ARMSPE_TOTAL_LAT, /* these three are sums of cycles */
	ARMSPE_ISSUE_LAT,
	ARMSPE_XLAT_LAT,
	ARMSPE_COUNTS,
};

/* What records are grouped by, and the fields of a row that each key sets. */
enum armspe_key {
	ARMSPE_KEY_CORE, /* core */
	ARMSPE_KEY_CPU, /* cpu, node */
	ARMSPE_KEY_PID, /* pid */
	ARMSPE_KEY_TID, /* tid */
	ARMSPE_KEY_COMM, /* comm */
	ARMSPE_KEY_LIBRARY, /* code.library */
	ARMSPE_KEY_SYMBOL, /* code.library, code.symbol */
	ARMSPE_KEY_SOURCE_LINE, /* code.library, code.source */
	ARMSPE_KEY_PC, /* code; an instruction has one row wherever its file is mapped */
	ARMSPE_KEY_TARGET, /* target, likewise */
	ARMSPE_KEY_OP, /* op */
	ARMSPE_KEY_LEVEL, /* level */
	ARMSPE_KEY_DATA_SOURCE, /* source, source_name; for loads only */
	ARMSPE_KEY_SNOOP, /* snoop */
	ARMSPE_KEY_DATA_SYMBOL, /* data.library, data.symbol */
	ARMSPE_KEY_PAGE, /* pid (-1 in the kernel), data.address, data.library */
	ARMSPE_KEY_VIRTUAL_LINE, /* the same for a cache line */
	ARMSPE_KEY_LINE_OFFSET, /* line_offset */
	ARMSPE_KEY_CONTENDED_LINE, /* pa; only in armspe_results' lines */
	ARMSPE_KEYS,
};

/* One table to be made. */
struct armspe_query {
	uint32_t keys; /* 1 << enum armspe_key; with none, one row has all the records */
	uint32_t only; /* 1 << enum armspe_count: records that add to any of these; 0 for all */
	enum armspe_count rank; /* largest first; ties go by records, then by key */
	bool by_key; /* in the order of the keys instead */
	bool latencies; /* keep the distribution of total latency */
	size_t limit; /* on rows; 0 for none */
	const struct armspe_query *details; /* tables of the records in each row */
	size_t detail_count;
};

/* Strings that are not known are NULL. */
struct armspe_location {
	uint64_t address;
	const char *library, *symbol;
	uint64_t symbol_offset;
	struct armspe_source_line source;
};

struct armspe_latency {
	uint64_t records;
	uint16_t cycles;
};

enum armspe_sharing {
	ARMSPE_SHARING_UNKNOWN, /* only one CPU was sampled */
	ARMSPE_SHARING_MIGRATION, /* one thread, on several CPUs */
	ARMSPE_SHARING_FALSE,
	ARMSPE_SHARING_MIXED,
	ARMSPE_SHARING_TRUE,
};

/* What the query's keys do not set is NULL, -1 or 0. */
struct armspe_row {
	uint64_t counts[ARMSPE_COUNTS];
	const struct armspe_latency *latencies; /* ascending, if the query asked */
	size_t latency_count;
	const struct armspe_table *details; /* one for each of the query's */
	struct armspe_location code, target, data;
	const char *core, *comm, *level, *snoop, *source_name;
	uint64_t pa;
	int32_t cpu, node, pid, tid, source;
	uint32_t line_offset;
	enum armspe_op op;
	enum armspe_sharing sharing;
};

struct armspe_table {
	struct armspe_row *rows;
	size_t count;
	size_t full_count; /* of rows, had there been no limit */
	const uint64_t *totals; /* counts over all of those; NULL in a row's details */
};

/* The smallest total latency that percent of the row's records do not exceed. Exact. */
uint16_t armspe_percentile(const struct armspe_row *row, unsigned int percent);

/* The details of a contended line, of an offset in it, and of the code that uses the offset. */
enum armspe_line_detail {
	ARMSPE_DETAIL_CPUS, /* all three; by number */
	ARMSPE_DETAIL_THREADS, /* all three; busiest first */
	ARMSPE_DETAIL_PARTS, /* a line's offsets, ascending; an offset's code, busiest first */
	ARMSPE_DETAIL_DATA, /* a line's virtual addresses; an offset's variable; busiest first */
};

#define ARMSPE_TIMELINE_BINS 256

struct armspe_bin {
	uint64_t records, total_lat, l1_misses;
};

/* Bin i covers the times from start + i * step. Records with no time are left out. */
struct armspe_timeline {
	uint64_t first, last; /* times of records */
	uint64_t start, step;
	size_t bin_count; /* 0 if no record has a time */
	struct armspe_bin (*lanes)[ARMSPE_TIMELINE_BINS]; /* by armspe_core's index */
	size_t lane_count;
};

/* The queries must outlast the analysis. */
struct armspe_request {
	const struct armspe_query *queries;
	size_t query_count;
	unsigned int threads; /* as in the scans */
	bool source_lines; /* look them up for instructions too */
	bool timeline;
	bool sharing; /* find contended cache lines; it takes a second scan */
	size_t line_limit, line_code_limit; /* on lines, and on code for an offset; 0 for none */
	uint64_t page_size; /* a power of two; 0 is 4096 */
	uint64_t line_size; /* a power of two; 0 is the recording's, or else 64 */
};

/* The same for any number of threads. They last until the analysis is freed. */
struct armspe_results {
	const struct armspe_table *tables; /* one for each query */
	struct armspe_timeline timeline;
	struct armspe_table lines; /* most contended first; no totals */
	size_t snooped_lines; /* how many of lines.full_count had a snoop */
	uint64_t page_size, line_size;
};

struct armspe_analysis;

/* symbols may be NULL, for no names. Free the analysis before closing them. */
enum armspe_status armspe_analysis_new(struct armspe_analysis **result,
				       struct armspe_recording *recording,
				       struct armspe_symbols *symbols,
				       const struct armspe_request *request,
				       struct armspe_error *error);

/*
 * Sets threads, the skips, consume and context for the next scan that the analysis needs. Run it,
 * with the same filter each time, and call again, until consume is NULL: the results are ready.
 * Adding ARMSPE_SKIP_DATA_SRC saves time where no level, snoop or locked access is wanted.
 */
enum armspe_status armspe_analysis_next(struct armspe_analysis *analysis, struct armspe_scan *scan,
					struct armspe_error *error);
const struct armspe_results *armspe_analysis_results(const struct armspe_analysis *analysis);
void armspe_analysis_free(struct armspe_analysis *analysis);

#ifdef __cplusplus
}
#endif

#endif
