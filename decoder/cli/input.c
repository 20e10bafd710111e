// SPDX-License-Identifier: MIT
#include "decoder/cli/input.h"

#include <err.h>
#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "decoder/cli/escape.h"

#define PIPE_SIZE (1 << 20)
#define FIRST_PROGRESS_MS 500
#define PROGRESS_INTERVAL_MS 100
#define MOST_EVENTS_NAMED 4
#define PERF_RECORD_SAMPLE 9

static void set_threads(const struct cli_option *option, const char *value)
{
	struct cli_option number = *option;
	uint64_t count;

	number.target = &count;
	cli_number(&number, value);
	if (count < 1 || count > ARMSPE_MAX_THREADS)
		errx(EXIT_TROUBLE, "--threads takes 1 to %d, not '%s'", ARMSPE_MAX_THREADS, value);
	*(unsigned int *)option->target = (unsigned int)count;
}

/* A second --core adds to the first. */
static void add_cores(const struct cli_option *option, const char *value)
{
	struct input *input = option->target;
	char *earlier = input->cores;

	if (asprintf(&input->cores, "%s%s%s", earlier ? earlier : "", earlier ? "," : "", value) <
	    0)
		err(EXIT_TROUBLE, "--core");
	free(earlier);
	input->options.cores = input->cores;
}

static void add_filter(const struct cli_option *option, const char *value);

static const struct cli_option filter_options[] = {
	[ARMSPE_FILTER_CPU] = CLI_OPTION("cpu", "LIST", add_filter, NULL,
					 "only these CPUs, as in 0-3,7", .letter = 'C'),
	[ARMSPE_FILTER_PID] = CLI_OPTION("pid", "LIST", add_filter, NULL, "only these processes"),
	[ARMSPE_FILTER_TID] = CLI_OPTION("tid", "LIST", add_filter, NULL, "only these threads"),
	[ARMSPE_FILTER_TIME] =
		CLI_OPTION("time", "START,STOP", add_filter, NULL,
			   "only these times: 12.5,13.0 in seconds; whole numbers are ns"),
	[ARMSPE_FILTER_OP] = CLI_OPTION("op", "LIST", add_filter, NULL,
					"only these of load, store, branch, other"),
	[ARMSPE_FILTER_EVENT] = CLI_OPTION(
		"event", "LIST", add_filter, NULL,
		"only records with any of these, as in branch-misses,L1D-REFILL", .letter = 'e'),
	[ARMSPE_FILTER_MIN_LATENCY] = CLI_OPTION("min-latency", "CYCLES", add_filter, NULL,
						 "only records with at least this total latency"),
};

static void add_filter(const struct cli_option *option, const char *value)
{
	struct armspe_error error;
	unsigned int key = 0;

	while (strcmp(filter_options[key].name, option->name) != 0)
		key++;
	if (armspe_filter_add(option->target, key, value, &error))
		errx(EXIT_TROUBLE, "--%s: %s", option->name, error.message);
}

static const struct cli_option *options_with_filters(struct input *input, size_t filter_count)
{
	const struct cli_option reading[] = {
		CLI_OPTION("raw", NULL, cli_flag, &input->options.raw,
			   "the input is a bare SPE buffer"),
		CLI_OPTION("core", "CORES", add_cores, input,
			   "name the cores: cortex-x4, or 0-3=cortex-a520,7=cortex-x4"),
		CLI_OPTION("data-source", "ENCODING", cli_text, &input->options.encoding,
			   "decode every core's data sources with this encoding"),
		CLI_OPTION("threads", "N", set_threads, &input->threads,
			   "decode on N threads; the default is one a CPU, up to 8"),
	};
	struct cli_option *option = mempcpy(input->option_table, reading, sizeof(reading));

	for (size_t key = 0; key < filter_count; key++, option++) {
		*option = filter_options[key];
		option->target = &input->filter;
	}
	return input->option_table;
}

const struct cli_option *input_options(struct input *input)
{
	return options_with_filters(input, ARRAY_SIZE(filter_options));
}

const struct cli_option *input_packet_options(struct input *input)
{
	return options_with_filters(input, ARMSPE_FILTER_CPU + 1);
}

static void show_notes(struct input *input)
{
	const char *note;

	for (; (note = armspe_note(input->recording, input->notes_shown)); input->notes_shown++)
		warnx("%s", note);
}

static _Noreturn void reject_without_spe(struct input *input)
{
	const struct armspe_info *info = armspe_info(input->recording);
	uint64_t samples = info->perf_records[PERF_RECORD_SAMPLE];

	show_notes(input);
	fprintf(stderr, "%s: %s has no SPE data; it holds ", program_invocation_short_name,
		input->name);
	if (info->other_trace)
		fprintf(stderr, "%s trace and ", info->other_trace);
	fprintf(stderr, "%" PRIu64 " ordinary sample%s", samples, samples == 1 ? "" : "s");
	for (size_t i = 0, named = 0; i < info->event_count && named < MOST_EVENTS_NAMED; i++) {
		if (!info->events[i].name)
			continue;
		fputs(named++ ? ", " : " of ", stderr);
		print_escaped(stderr, escape_terminal, info->events[i].name);
	}
	fputs("\nTo record SPE: 'armspe record -- COMMAND', or 'perf record -e arm_spe// -- COMMAND'\n",
	      stderr);
	exit(EXIT_TROUBLE);
}

void input_open(struct input *input, struct cli_words files)
{
	static const char *default_file = "perf.data";
	struct armspe_error error;

	if (!files.count)
		files = (struct cli_words){ &default_file, 1 };
	input->name = strcmp(files.items[0], "-") != 0 ? files.items[0] : "standard input";
	if (!input->threads)
		input->threads = armspe_default_threads();
	if (armspe_open(&input->recording, files.items, files.count, &input->options, &error))
		errx(EXIT_TROUBLE, "%s", error.message);
	if (!input->spe_optional && !armspe_info(input->recording)->has_spe)
		reject_without_spe(input);
}

/* There is one standard error, so there is one progress line. */
static struct {
	int64_t due_ms;
	bool is_shown;
} progress;

static int64_t now_ms(void)
{
	struct timespec now;

	clock_gettime(CLOCK_MONOTONIC, &now);
	return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

static void show_progress(void *context, uint64_t done, uint64_t total)
{
	(void)context;
	if (now_ms() < progress.due_ms)
		return;
	progress.due_ms = now_ms() + PROGRESS_INTERVAL_MS;
	progress.is_shown = true;
	fprintf(stderr, "\rDecoding: %" PRIu64 " MiB", done >> 20);
	if (total)
		fprintf(stderr, " of %" PRIu64 " (%" PRIu64 "%%)", total >> 20, done * 100 / total);
}

static void clear_progress(void)
{
	if (progress.is_shown)
		fputs("\r\033[K", stderr);
	progress.is_shown = false;
}

/* Output that flows to a terminal, or to a pager on it, would tangle with the progress line. */
static bool has_room_for_progress(const struct input *input)
{
	return isatty(STDERR_FILENO) &&
	       (!input->streams_output ||
		(!isatty(STDOUT_FILENO) && lseek(STDOUT_FILENO, 0, SEEK_CUR) >= 0));
}

static void prepare(struct input *input, struct armspe_scan *scan)
{
	scan->threads = input->threads;
	scan->filter = input->filter;
	scan->progress = has_room_for_progress(input) ? show_progress : NULL;
	progress.due_ms = now_ms() + FIRST_PROGRESS_MS;
	if (input->streams_output)
		fcntl(STDOUT_FILENO, F_SETPIPE_SZ, PIPE_SIZE);
}

static void finish(struct input *input, enum armspe_status status, const struct armspe_error *error)
{
	clear_progress();
	if (status)
		errx(EXIT_TROUBLE, "%s", error->message);
	show_notes(input);
}

void input_scan(struct input *input, struct armspe_scan scan)
{
	struct armspe_error error;

	prepare(input, &scan);
	finish(input, armspe_scan(input->recording, &scan, &error), &error);
}

void input_write(const char *text, size_t size)
{
	while (size) {
		ssize_t written = write(STDOUT_FILENO, text, size);

		if (written >= 0) {
			text += written;
			size -= (size_t)written;
		} else if (errno == EAGAIN) {
			poll(&(struct pollfd){ .fd = STDOUT_FILENO, .events = POLLOUT }, 1, -1);
		} else if (errno != EINTR) {
			if (errno != EPIPE)
				warn("cannot write the output");
			/* Other threads are still at work, so exit() is not safe. */
			_exit(EXIT_TROUBLE);
		}
	}
}

static enum armspe_status write_dump(void *context, const char *text, size_t size)
{
	(void)context;
	input_write(text, size);
	return ARMSPE_OK;
}

void input_dump(struct input *input)
{
	struct armspe_scan scan = { 0 };
	struct armspe_error error;

	input->streams_output = true;
	prepare(input, &scan);
	finish(input, armspe_dump(input->recording, &scan, write_dump, &error), &error);
}

void input_close(struct input *input)
{
	armspe_close(input->recording);
	armspe_filter_free(input->filter);
	free(input->cores);
}
