// SPDX-License-Identifier: MIT
/* Symbols of the kernel and its modules. */
#include <elf.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "decoder/machine/machine.h"
#include "decoder/symbols/image.h"
#include "decoder/symbols/lists.h"

static bool is_running_kernel(const struct armspe_file *kernel)
{
	FILE *file = fopen("/sys/kernel/notes", "re");
	uint8_t body[1024];
	bool same = false;
	Elf64_Nhdr note;

	if (!file)
		return false;
	while (!same && fread(&note, sizeof(note), 1, file)) {
		size_t name_size = ((size_t)note.n_namesz + 3) / 4 * 4;
		size_t size = name_size + ((size_t)note.n_descsz + 3) / 4 * 4;
		struct build_id id;

		if (size > sizeof(body) || !fread(body, size, 1, file))
			break;
		id = spe_build_id(body + name_size, note.n_descsz);
		same = note.n_type == NT_GNU_BUILD_ID && spe_is_build_of(&id, kernel);
	}
	fclose(file);
	return same;
}

/* The user's list, else one that is known to be of the recorded kernel; NULL if there is none. */
static const char *find_kallsyms(const struct places *places, const struct armspe_file *kernel,
				 char path[PATH_MAX])
{
	struct build_id id;

	if (places->kallsyms || !kernel || !kernel->build_id_size)
		return places->kallsyms;
	id = spe_build_id(kernel->build_id, kernel->build_id_size);
	snprintf(path, PATH_MAX, "%.4000s/.build-id/%.2s/%s/kallsyms", places->cache, id.text,
		 id.text + 2);
	if (!access(path, R_OK))
		return path;
	return is_running_kernel(kernel) ? "/proc/kallsyms" : NULL;
}

static void read_kallsyms(struct image *image, const char *path, const char *module)
{
	FILE *file = fopen(path, "re");
	size_t bad_line;

	if (!file) {
		spe_complain(image, "%s: %s", path, strerror(errno));
		return;
	}
	bad_line = spe_read_kallsyms(&image->table, file, module);
	fclose(file);
	/* A symbol has no size, so one that is left out would lend its code to the one before. */
	if (bad_line) {
		spe_complain(image, "%s:%zu: no symbols: expected ADDRESS TYPE NAME and a newline",
			     path, bad_line);
		spe_table_free(&image->table);
	} else if (!module && !image->table.entries.count) {
		spe_complain(image,
			     "%s: no symbols: it has no addresses; copy /proc/kallsyms as root, "
			     "with kernel.kptr_restrict below 2",
			     path);
	}
}

/* The map gives one symbol's address, and with it how far this boot moved the kernel. */
static void relocate(struct image *image, const struct armspe_map *map, const char *source)
{
	const char *reference = map->file->path + strlen(KERNEL_NAME);
	uint64_t address;

	if (!*reference || !map->offset || !image->table.entries.count)
		return;
	if (spe_table_address_of(&image->table, reference, &address)) {
		image->bias = map->offset - address;
		return;
	}
	spe_complain(image, "%s: no symbols: without %s, the kernel's place is not known", source,
		     reference);
	spe_table_free(&image->table);
}

static void find_vmlinux(struct image *image, const struct places *places,
			 const struct armspe_file *file)
{
	static const char *const usual[][2] = {
		{ "/usr/lib/debug/boot/vmlinux-", "" },
		{ "/usr/lib/debug/lib/modules/", "/vmlinux" },
		{ "/lib/modules/", "/build/vmlinux" },
		{ "/boot/vmlinux-", "" },
	};

	if (places->vmlinux) {
		spe_try_elf(image, file, "%s", places->vmlinux);
		return;
	}
	if (!file->build_id_size)
		return;
	spe_try_build_id(image, places, file);
	for (size_t i = 0; i < ARRAY_SIZE(usual); i++)
		spe_try_elf(image, file, "%s%s%s%s", places->symfs, usual[i][0], places->os_release,
			    usual[i][1]);
	/* These were guesses, so a wrong one is no news. */
	free(image->complaint);
	image->complaint = NULL;
}

static void load_kernel_proper(struct image *image, const struct places *places,
			       const struct armspe_map *map)
{
	char path[PATH_MAX];
	const char *kallsyms = find_kallsyms(places, map->file, path);

	if (places->vmlinux || !places->kallsyms)
		find_vmlinux(image, places, map->file);
	if (image->path) {
		spe_elf_read_symbols(&image->table, image->path, NULL);
		relocate(image, map, image->path);
		if (!map->file->build_id_size)
			image->lack = LACKS_BUILD_ID;
	} else if (kallsyms) {
		read_kallsyms(image, kallsyms, NULL);
		relocate(image, map, kallsyms);
	} else {
		spe_complain(image, "no symbols for the kernel; see --kallsyms%s",
			     armspe_has_elfutils() ? " and --vmlinux" : "");
	}
}

static bool starts_inside(const struct symbol_table *table, const struct armspe_map *map)
{
	uint64_t lowest = UINT64_MAX;

	for (size_t i = 0; i < table->entries.count; i++)
		if (table->entries.items[i].symbol.address < lowest)
			lowest = table->entries.items[i].symbol.address;
	/* Each load starts on a page of its own. */
	return lowest >= map->start && lowest - map->start < 4096;
}

/* A module is "/lib/modules/.../name.ko.xz" or "[name]". */
static void load_module(struct image *image, const struct places *places,
			const struct armspe_map *map)
{
	const char *name = basename(map->file->path);
	char path[PATH_MAX], module[NAME_MAX];
	const char *kallsyms =
		find_kallsyms(places, places->kernel_map ? places->kernel_map->file : NULL, path);

	if (!kallsyms) {
		spe_complain(image, "no symbols for kernel modules; see --kallsyms");
		return;
	}
	name += *name == '[';
	snprintf(module, sizeof(module), "%.*s", (int)strcspn(name, ".]"), name);
	read_kallsyms(image, kallsyms, module);
	if (!starts_inside(&image->table, map)) {
		spe_complain(image, "%s: no symbols for %s: it is not listed where it was loaded",
			     kallsyms, module);
		spe_table_free(&image->table);
	}
}

void spe_load_kernel(struct image *image, const struct places *places, const struct armspe_map *map)
{
	if (!is_kernel_path(map->file->path))
		load_module(image, places, map);
	else
		load_kernel_proper(image, places, map);
}
