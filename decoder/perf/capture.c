// SPDX-License-Identifier: MIT
#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "decoder/machine/cores.h"

#define PIPE_SIZE (1 << 20)

enum armspe_status spe_refuse(struct capture *capture, enum armspe_status status,
			      const char *format, ...)
{
	char reason[256];
	va_list arguments;

	if (capture->reader.failure) {
		errno = capture->reader.failure;
		return spe_fail(&capture->recording->error, ARMSPE_E_IO,
				"%s: offset %#" PRIx64 ": %m", capture->name,
				capture->reader.offset);
	}
	va_start(arguments, format);
	vsnprintf(reason, sizeof(reason), format, arguments);
	va_end(arguments);
	return spe_fail(&capture->recording->error, status, "%s: offset %#" PRIx64 ": %s",
			capture->name, capture->reader.offset, reason);
}

struct capture_cpu *spe_capture_cpu(struct capture *capture, int32_t cpu)
{
	size_t place = (size_t)cpu + 1;

	while (capture->cpus.count <= place)
		if (!array_push(&capture->cpus, (struct capture_cpu){ 0 }))
			return NULL;
	return &capture->cpus.items[place];
}

PRINTF_LIKE(2) static const char *make_path(struct capture *capture, const char *format, ...)
{
	char path[2 * PATH_MAX];
	va_list arguments;

	va_start(arguments, format);
	vsnprintf(path, sizeof(path), format, arguments);
	va_end(arguments);
	return spe_arena_text(&capture->recording->arena, path, strlen(path));
}

static enum armspe_status open_reader(struct capture *capture, const char *path)
{
	struct reader *reader = &capture->reader;
	bool is_stdin = !strcmp(path, "-");
	struct stat status;

	capture->name = make_path(capture, "%s", is_stdin ? "standard input" : path);
	if (!capture->name)
		return ARMSPE_E_MEMORY;
	reader->fd = is_stdin ? fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 0) :
				open(path, O_RDONLY | O_CLOEXEC);
	if (reader->fd < 0 || fstat(reader->fd, &status))
		return spe_fail(&capture->recording->error, ARMSPE_E_IO, "%s: %m", capture->name);
	if (isatty(reader->fd))
		return spe_fail(&capture->recording->error, ARMSPE_E_ARGUMENT,
				"%s is a terminal, not a recording", capture->name);
	reader->is_stream = !S_ISREG(status.st_mode) || lseek(reader->fd, 0, SEEK_CUR);
	if (S_ISFIFO(status.st_mode))
		fcntl(reader->fd, F_SETPIPE_SZ, PIPE_SIZE);
	spe_reader_seek(reader, 0, reader->is_stream ? UINT64_MAX : (uint64_t)status.st_size);
	return ARMSPE_OK;
}

static enum armspe_status copy_to_file(struct capture *capture)
{
	struct reader *reader = &capture->reader;
	struct spill copy = { 0 };
	enum armspe_status status = spe_spill_append(&copy, "", 0, &capture->recording->error);

	while (!status && reader_peek(reader, 1)) {
		size_t size = reader->filled - reader->at;

		status = spe_spill_append(&copy, reader->buffer + reader->at, size,
					  &capture->recording->error);
		spe_reader_skip(reader, size);
	}
	if (status) {
		spe_spill_close(&copy);
		return status;
	}
	close(reader->fd);
	reader->fd = copy.fd;
	reader->is_stream = false;
	spe_reader_seek(reader, 0, copy.size);
	return ARMSPE_OK;
}

static enum armspe_status read_file(struct capture *capture, const char *path, bool rescan)
{
	struct reader *reader = &capture->reader;
	struct armspe_info *info = &capture->recording->info;

	TRY(open_reader(capture, path));
	info->piped |= reader->is_stream;
	TRY(spe_check_magic(capture));
	/* What describes a file's trace comes after it. */
	if (reader->is_stream && (rescan || (!capture->raw && !spe_has_pipe_header(reader))))
		TRY(copy_to_file(capture));
	if (capture->raw) {
		capture->has_spe = true;
		capture->data_end = reader->end;
	} else {
		TRY(spe_read_header(capture));
	}
	return reader->is_stream ? spe_read_pipe(capture) : spe_survey(capture);
}

/* The files that `perf record --threads` adds hold records, with no header and no trace. */
static enum armspe_status read_thread_files(struct capture *capture, const char *folder)
{
	const char *name = capture->name;
	enum armspe_status status = ARMSPE_OK;
	int fd = capture->reader.fd;

	for (unsigned int number = 0; !status; number++) {
		const char *path = make_path(capture, "%s/data.%u", folder, number);

		if (!path || access(path, F_OK))
			break;
		status = open_reader(capture, path);
		if (!status)
			status = spe_survey(capture);
		if (capture->reader.fd != fd && capture->reader.fd >= 0)
			close(capture->reader.fd);
		capture->reader.fd = fd;
		capture->reader.is_stream = false;
	}
	capture->name = name;
	return status;
}

static enum armspe_status read_folder(struct capture *capture, const char *folder)
{
	const char *data = make_path(capture, "%s/data", folder);
	const char *kallsyms = make_path(capture, "%s/kcore_dir/kallsyms", folder);

	if (!data || !kallsyms)
		return ARMSPE_E_MEMORY;
	if (capture->raw || access(data, F_OK))
		return spe_fail(&capture->recording->error, ARMSPE_E_FORMAT,
				"%s is a directory, and %s", folder,
				capture->raw ? "not a bare buffer" :
					       "not a recording: it has no file named data");
	if (!access(kallsyms, F_OK))
		capture->recording->info.kallsyms = kallsyms;
	TRY(read_file(capture, data, true));
	return read_thread_files(capture, folder);
}

static enum armspe_status read_sidecar(struct capture *capture, const char *path)
{
	size_t length = strlen(path);
	const char *sidecar;

	while (length && path[length - 1] == '/')
		length--;
	sidecar = make_path(capture, "%.*s.midrs", (int)length, path);
	return sidecar ? spe_read_midrs(capture, sidecar) : ARMSPE_E_MEMORY;
}

enum armspe_status spe_add_capture(struct armspe_recording *recording, const char *path,
				   const struct armspe_options *options)
{
	struct capture *capture = calloc(1, sizeof(*capture));
	bool is_stdin = !strcmp(path, "-");
	struct stat status;

	if (!capture || !array_push(&recording->captures, capture)) {
		free(capture);
		return ARMSPE_E_MEMORY;
	}
	capture->recording = recording;
	capture->raw = options->raw;
	capture->clock = CLOCK_OF_TICKS;
	capture->reader.fd = -1;
	if (!is_stdin && !stat(path, &status) && S_ISDIR(status.st_mode))
		TRY(read_folder(capture, path));
	else
		TRY(read_file(capture, path, options->rescan));
	return is_stdin ? ARMSPE_OK : read_sidecar(capture, path);
}

void spe_free_capture(struct capture *capture)
{
	capture->held.ready = capture->held.buffers.count;
	spe_release_trace(&capture->held);
	free(capture->held.buffers.items);
	spe_end_compressed(capture);
	for (size_t i = 0; i < capture->cpus.count; i++)
		spe_free_switches(&capture->cpus.items[i].switches);
	free(capture->cpus.items);
	free(capture->attrs.items);
	free(capture->id_runs.items);
	free(capture->spe_pmu_types.items);
	if (capture->reader.fd >= 0)
		close(capture->reader.fd);
	free(capture);
}
