// SPDX-License-Identifier: MIT
/* Finds the files behind a map, and makes sure that they are the ones that ran. */
#include <fcntl.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "decoder/symbols/image.h"
#include "decoder/symbols/lists.h"

#define DEBUG_ROOT "/usr/lib/debug"

int spe_open_regular(const char *path)
{
	struct stat status;

	if (stat(path, &status) || !S_ISREG(status.st_mode))
		return -1;
	return open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
}

static FILE *open_stream(const char *path)
{
	int fd = spe_open_regular(path);
	FILE *file = fd < 0 ? NULL : fdopen(fd, "r");

	if (fd >= 0 && !file)
		close(fd);
	return file;
}

struct build_id spe_build_id(const uint8_t *bytes, size_t size)
{
	struct build_id id = { "" };

	for (size_t i = 0; i < size && i < BUILD_ID_SIZE; i++)
		sprintf(id.text + 2 * i, "%02x", bytes[i]);
	return id;
}

/* Before 5.10, perf padded a short id with zeros. */
bool spe_is_build_of(const struct build_id *id, const struct armspe_file *file)
{
	struct build_id recorded = spe_build_id(file->build_id, file->build_id_size);
	size_t length = strlen(id->text);

	return length && !strncmp(id->text, recorded.text, length) &&
	       !recorded.text[length + strspn(recorded.text + length, "0")];
}

/* The first complaint stands. */
void spe_complain(struct image *image, const char *format, ...)
{
	va_list arguments;

	va_start(arguments, format);
	if (!image->complaint && vasprintf(&image->complaint, format, arguments) < 0)
		image->complaint = NULL;
	va_end(arguments);
}

void spe_try_elf(struct image *image, const struct armspe_file *file, const char *format, ...)
{
	struct elf_summary elf;
	char path[PATH_MAX];
	va_list arguments;

	va_start(arguments, format);
	vsnprintf(path, sizeof(path), format, arguments);
	va_end(arguments);
	if (image->path || !spe_elf_summarise(&elf, path))
		return;
	if (file->build_id_size && !spe_is_build_of(&elf.build_id, file)) {
		spe_complain(image, "%s: no symbols: its build id is %s, but %s was recorded", path,
			     *elf.build_id.text ? elf.build_id.text : "missing",
			     spe_build_id(file->build_id, file->build_id_size).text);
	} else if (!file->build_id_size && !elf.is_aarch64) {
		spe_complain(image, "%s: no symbols: it is not an AArch64 file; see --symfs", path);
	} else if (!file->kernel && !elf.has_code) {
		spe_complain(image, "%s: no symbols: a debug file needs its binary too", path);
	} else {
		free(image->complaint);
		image->complaint = NULL;
		image->path = strdup(path);
		image->elf = elf;
	}
}

void spe_try_build_id(struct image *image, const struct places *places,
		      const struct armspe_file *file)
{
	static const char *const endings[] = { "/elf", "/vdso", "" };
	struct build_id id = spe_build_id(file->build_id, file->build_id_size);

	if (!file->build_id_size)
		return;
	for (size_t i = 0; i < ARRAY_SIZE(endings); i++) {
		spe_try_elf(image, file, "%s/.build-id/%.2s/%s%s", places->cache, id.text,
			    id.text + 2, endings[i]);
		if (*places->symfs)
			spe_try_elf(image, file, "%s/.debug/.build-id/%.2s/%s%s", places->symfs,
				    id.text, id.text + 2, endings[i]);
	}
	spe_try_elf(image, file, "%s" DEBUG_ROOT "/.build-id/%.2s/%s%s", places->symfs, id.text,
		    id.text + 2, file->kernel ? ".debug" : "");
}

/* The checksum in .gnu_debuglink. */
static bool has_crc32(const char *path, uint32_t expected)
{
	uint32_t table[256], crc = UINT32_MAX;
	FILE *file = open_stream(path);

	if (!file)
		return false;
	for (uint32_t i = 0; i < ARRAY_SIZE(table); i++) {
		table[i] = i;
		for (int bit = 0; bit < 8; bit++)
			table[i] = table[i] >> 1 ^ (table[i] & 1 ? 0xedb88320 : 0);
	}
	for (int byte; (byte = getc_unlocked(file)) != EOF;)
		crc = crc >> 8 ^ table[(crc ^ (uint32_t)byte) & 0xff];
	fclose(file);
	return ~crc == expected;
}

PRINTF_LIKE(2) static void try_debug_file(struct image *image, const char *format, ...)
{
	const struct elf_summary *binary = &image->elf;
	struct elf_summary elf;
	char path[PATH_MAX];
	va_list arguments;

	va_start(arguments, format);
	vsnprintf(path, sizeof(path), format, arguments);
	va_end(arguments);
	/* A link can lead back to the binary, or a copy of it; a debug file has no link itself. */
	if (image->debug_path || !spe_elf_summarise(&elf, path) ||
	    (*elf.debug_link && elf.debug_link_crc == binary->debug_link_crc))
		return;
	if (*binary->build_id.text ? !strcmp(elf.build_id.text, binary->build_id.text) :
				     has_crc32(path, binary->debug_link_crc))
		image->debug_path = strdup(path);
}

/* The places that gdb and perf try. */
static void find_debug_file(struct image *image, const struct places *places, const char *path)
{
	const char *id = image->elf.build_id.text, *link = image->elf.debug_link;
	const char *name = basename(path), *symfs = places->symfs;
	int folder = (int)(name - path);

	if (*id) {
		try_debug_file(image, "%s/.build-id/%.2s/%s/debug", places->cache, id, id + 2);
		try_debug_file(image, "%s" DEBUG_ROOT "/.build-id/%.2s/%s.debug", symfs, id,
			       id + 2);
		try_debug_file(image, DEBUG_ROOT "/.build-id/%.2s/%s.debug", id, id + 2);
		try_debug_file(image, "%s" DEBUG_ROOT "%s.debug", symfs, path);
		try_debug_file(image, "%s" DEBUG_ROOT "%s", symfs, path);
		try_debug_file(image, "%s%s.debug", symfs, path);
		try_debug_file(image, "%s.debug", image->path);
	}
	if (*link) {
		try_debug_file(image, "%s%.*s%s", symfs, folder, path, link);
		try_debug_file(image, "%s%.*s.debug/%s", symfs, folder, path, link);
		try_debug_file(image, "%s" DEBUG_ROOT "%.*s%s", symfs, folder, path, link);
	}
}

void spe_load_file(struct image *image, const struct places *places, const struct armspe_file *file)
{
	/* The recorded path comes first: the cache may hold a stripped copy of it. */
	if (*file->path != '[')
		spe_try_elf(image, file, "%s%s%s", places->symfs,
			    *places->symfs && *file->path != '/' ? "/" : "", file->path);
	if (*places->symfs && file->build_id_size)
		spe_try_elf(image, file, "%s/%s", places->symfs, basename(file->path));
	spe_try_build_id(image, places, file);
	if (!image->path) {
		image->lack = image->complaint ? LACKS_NOTHING : LACKS_FILE;
		return;
	}
	if (!file->build_id_size)
		image->lack = LACKS_BUILD_ID;
	find_debug_file(image, places, file->path);
	spe_elf_read_symbols(&image->table, image->path, image->debug_path);
}

void spe_load_jit(struct image *image, const struct places *places, int32_t pid)
{
	const char *roots[] = { places->symfs, "" };
	char path[PATH_MAX];
	FILE *file = NULL;
	size_t bad_line;

	for (size_t i = 0; !file && i < ARRAY_SIZE(roots); i++) {
		snprintf(path, sizeof(path), "%s/tmp/perf-%d.map", roots[i], pid);
		file = open_stream(path);
	}
	if (!file)
		return;
	bad_line = spe_read_perf_map(&image->table, file);
	fclose(file);
	if (bad_line)
		spe_complain(image, "%s:%zu: expected ADDRESS SIZE NAME; such lines are left out",
			     path, bad_line);
}
