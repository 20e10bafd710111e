// SPDX-License-Identifier: MIT
/* The public look-ups. */
#include "decoder/symbols/symbols.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "common/hash.h"
#include "decoder/recording.h"
#include "decoder/support/error.h"

static enum armspe_status check_path(const char *path, bool directory, struct armspe_error *error)
{
	struct stat status;

	if (!path)
		return ARMSPE_OK;
	if (stat(path, &status) || access(path, directory ? X_OK : R_OK))
		return spe_fail(error, ARMSPE_E_IO, "%s: %s", path, strerror(errno));
	if (S_ISDIR(status.st_mode) != directory)
		return spe_fail(error, ARMSPE_E_ARGUMENT, "%s: %s", path,
				strerror(directory ? ENOTDIR : EISDIR));
	return ARMSPE_OK;
}

static enum armspe_status check_options(const struct armspe_symbol_options *options,
					struct armspe_error *error)
{
	struct elf_summary elf;

	TRY(check_path(options->symfs, true, error));
	TRY(check_path(options->build_id_cache, true, error));
	TRY(check_path(options->kallsyms, false, error));
	TRY(check_path(options->vmlinux, false, error));
	if (!options->vmlinux || spe_elf_summarise(&elf, options->vmlinux))
		return ARMSPE_OK;
	if (!armspe_has_elfutils())
		return spe_fail(error, ARMSPE_E_UNSUPPORTED,
				"%s: this build has no elfutils; use --kallsyms", options->vmlinux);
	return spe_fail(error, ARMSPE_E_FORMAT, "%s: not an ELF file; a boot image has no symbols",
			options->vmlinux);
}

static void choose_places(struct places *places, struct armspe_recording *recording,
			  const struct armspe_symbol_options *options)
{
	const char *cache = options->build_id_cache, *home = getenv("HOME");
	const struct armspe_info *info = armspe_info(recording);

	places->symfs = options->symfs ? options->symfs : "";
	places->kallsyms = options->kallsyms ? options->kallsyms : info->kallsyms;
	places->vmlinux = options->vmlinux;
	places->kernel_map = spe_kernel_map(recording);
	if (!cache)
		cache = getenv("PERF_BUILDID_DIR");
	if (cache)
		snprintf(places->cache, sizeof(places->cache), "%s", cache);
	else
		snprintf(places->cache, sizeof(places->cache), "%s/.debug", home ? home : ".");
	snprintf(places->os_release, sizeof(places->os_release), "%s",
		 info->os_release ? info->os_release : "");
}

enum armspe_status armspe_symbols_open(struct armspe_symbols **symbols,
				       struct armspe_recording *recording,
				       const struct armspe_symbol_options *options,
				       struct armspe_error *error)
{
	static const struct armspe_symbol_options defaults;

	*symbols = NULL;
	if (!options)
		options = &defaults;
	TRY(check_options(options, error));
	*symbols = calloc(1, sizeof(**symbols));
	if (!*symbols)
		return spe_fail(error, ARMSPE_E_MEMORY, "%s", armspe_strerror(ARMSPE_E_MEMORY));
	choose_places(&(*symbols)->places, recording, options);
	(*symbols)->demangle = !options->mangled;
	pthread_mutex_init(&(*symbols)->lock, NULL);
	return ARMSPE_OK;
}

void armspe_symbols_close(struct armspe_symbols *symbols)
{
	if (!symbols)
		return;
	spe_free_bindings(symbols);
	pthread_mutex_destroy(&symbols->lock);
	free(symbols);
}

static struct binding *search_chain(_Atomic(struct binding *) *chain, const struct armspe_map *map)
{
	struct binding *binding = atomic_load_explicit(chain, memory_order_acquire);

	while (binding && binding->map != map)
		binding = binding->next;
	return binding;
}

static struct binding *add_binding(struct armspe_symbols *symbols, _Atomic(struct binding *) *chain,
				   const struct armspe_map *map)
{
	struct binding *binding;

	pthread_mutex_lock(&symbols->lock);
	binding = search_chain(chain, map);
	if (!binding && (binding = spe_bind(symbols, map))) {
		binding->next = *chain;
		*chain = binding;
	}
	symbols->out_of_memory |= !binding;
	pthread_mutex_unlock(&symbols->lock);
	return binding;
}

static const struct binding *binding_of(struct armspe_symbols *symbols,
					const struct armspe_map *map)
{
	static const struct binding nothing;
	_Atomic(struct binding *) *chain =
		&symbols->chains[hash_slot((uintptr_t)map, BINDING_BITS)];
	struct binding *binding = search_chain(chain, map);

	if (!binding && map)
		binding = add_binding(symbols, chain, map);
	return binding ? binding : &nothing;
}

static struct symbol_entry *entry_at(const struct binding *binding, uint64_t address)
{
	return binding->placed ? spe_table_find(&binding->image->table, address - binding->bias) :
				 NULL;
}

/* Most names are never shown, so each is demangled when it is first found. */
static void demangle(struct armspe_symbols *symbols, struct symbol_entry *entry)
{
	char *name, *kept = NULL;

	pthread_mutex_lock(&symbols->lock);
	name = entry->mangled ? spe_demangle(entry->symbol.name) : NULL;
	if (name)
		kept = spe_arena_text(&symbols->arena, name, strlen(name));
	if (kept)
		entry->symbol.name = kept;
	free(name);
	entry->mangled = false;
	pthread_mutex_unlock(&symbols->lock);
}

const struct armspe_symbol *armspe_symbol_at(struct armspe_symbols *symbols,
					     const struct armspe_map *map, uint64_t address,
					     uint64_t *offset)
{
	const struct binding *binding = binding_of(symbols, map);
	struct symbol_entry *entry = entry_at(binding, address);

	if (!entry)
		return NULL;
	if (atomic_load_explicit(&entry->mangled, memory_order_acquire) && symbols->demangle)
		demangle(symbols, entry);
	if (offset)
		*offset = address - binding->bias - entry->symbol.address;
	return &entry->symbol;
}

struct armspe_source_line armspe_source_line_at(struct armspe_symbols *symbols,
						const struct armspe_map *map, uint64_t address)
{
	const struct binding *binding = binding_of(symbols, map);
	struct armspe_source_line line = { 0 };
	struct image *image = binding->image;

	if (!binding->placed || !image->path || (map->file->kernel && !image->table.entries.count))
		return line;
	pthread_mutex_lock(&symbols->lock);
	if (!image->lines_tried) {
		image->lines_tried = true;
		if (image->debug_path)
			image->lines = spe_lines_open(image->debug_path);
		if (!image->lines)
			image->lines = spe_lines_open(image->path);
	}
	if (image->lines)
		line = spe_lines_find(image->lines, address - binding->bias);
	pthread_mutex_unlock(&symbols->lock);
	return line;
}

/* The code that a loader would have mapped along with a file's data, if it is there. */
static const struct armspe_map *code_beside(struct armspe_symbols *symbols,
					    struct armspe_worker *worker,
					    const struct armspe_record *record,
					    const struct binding *data)
{
	const struct elf_summary *elf = &data->image->elf;
	const struct segment *text = elf->segments, *end = text + elf->segment_count;

	while (text < end && !text->executable)
		text++;
	for (const struct segment *segment = elf->segments; text < end && segment < end;
	     segment++) {
		uint64_t bias = spe_bias(segment, data->map);
		const struct binding *code;

		if (!spe_overlap(segment, data->map))
			continue;
		code = binding_of(symbols, armspe_map_at(worker, record, bias + text->address));
		if (code->bias == bias && code->placed && code->image->path &&
		    !strcmp(code->map->file->path, data->map->file->path) &&
		    entry_at(code, record->va))
			return code->map;
	}
	return NULL;
}

/* .bss runs on from the file's last page into anonymous ones. */
static const struct binding *data_binding(struct armspe_symbols *symbols,
					  struct armspe_worker *worker,
					  const struct armspe_record *record,
					  const struct armspe_map *map)
{
	const struct binding *data = binding_of(symbols, map);

	return data->image ? data :
			     binding_of(symbols, armspe_map_at(worker, record, map->start - 1));
}

struct extent spe_variable_extent(struct armspe_symbols *symbols, struct armspe_worker *worker,
				  const struct armspe_record *record)
{
	const struct binding *code = binding_of(symbols, armspe_map_at(worker, record, record->pc));
	const struct armspe_map *map = armspe_map_at(worker, record, record->va);
	const struct image *data = map ? data_binding(symbols, worker, record, map)->image : NULL;
	struct extent extent = { 0 };

	if (data && (data->path || data->table.entries.count))
		return (struct extent){ map->start, map->end - map->start };
	if (code->placed)
		extent = spe_table_extent(&code->image->table);
	extent.start += code->bias;
	return extent;
}

const struct armspe_map *armspe_data_map(struct armspe_symbols *symbols,
					 struct armspe_worker *worker,
					 const struct armspe_record *record)
{
	const struct armspe_map *map, *code;
	const struct binding *data;

	if (!(record->has & ARMSPE_HAS_VA))
		return NULL;
	code = armspe_map_at(worker, record, record->pc);
	if (entry_at(binding_of(symbols, code), record->va))
		return code;
	map = armspe_map_at(worker, record, record->va);
	if (!map || map->executable)
		return map;
	data = data_binding(symbols, worker, record, map);
	code = data->image ? code_beside(symbols, worker, record, data) : NULL;
	return code ? code : map;
}

const char *armspe_map_name(const struct armspe_map *map)
{
	return map ? map->file->name : NULL;
}
