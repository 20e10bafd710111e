// SPDX-License-Identifier: MIT
/* Works out which image a map shows, and where. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "decoder/symbols/symbols.h"

bool spe_is_anonymous(const struct armspe_file *file)
{
	static const char *const prefixes[] = {
		"//anon", "/anon_hugepage", "/dev/ashmem", "/dev/zero", "/memfd:",
		"/SYSV",  "[anon",	    "[heap",	   "[stack",
	};

	for (size_t i = 0; i < ARRAY_SIZE(prefixes); i++)
		if (!strncmp(file->path, prefixes[i], strlen(prefixes[i])))
			return true;
	return false;
}

/* Maps with equal keys share an image. */
static char *image_key(const struct armspe_map *map)
{
	const struct armspe_file *file = map->file;
	bool jit = spe_is_anonymous(file);
	char *key;

	if (asprintf(&key, "%d %" PRIx64 " %s %s", jit ? map->pid : 0,
		     file->kernel ? map->start : 0,
		     spe_build_id(file->build_id, file->build_id_size).text,
		     jit ? "" : file->path) < 0)
		return NULL;
	return key;
}

static void load(struct armspe_symbols *symbols, struct image *image, const struct armspe_map *map)
{
	if (map->file->kernel)
		spe_load_kernel(image, &symbols->places, map);
	else if (spe_is_anonymous(map->file))
		spe_load_jit(image, &symbols->places, map->pid);
	else
		spe_load_file(image, &symbols->places, map->file);
	spe_table_seal(&image->table);
	image->loaded = true;
	symbols->out_of_memory |= image->table.out_of_memory;
}

static struct image *image_of(struct armspe_symbols *symbols, const struct armspe_map *map)
{
	char *key = image_key(map);
	struct image *image =
		key ? spe_dictionary_get(&symbols->images, key, strlen(key), sizeof(*image)) : NULL;

	free(key);
	if (image && !image->loaded)
		load(symbols, image, map);
	return image;
}

uint64_t spe_overlap(const struct segment *segment, const struct armspe_map *map)
{
	uint64_t start = segment->offset > map->offset ? segment->offset : map->offset;
	uint64_t end = map->offset + (map->end - map->start);

	if (end > segment->offset + segment->size)
		end = segment->offset + segment->size;
	return end > start ? end - start : 0;
}

uint64_t spe_bias(const struct segment *segment, const struct armspe_map *map)
{
	return (map->start - map->offset) - (segment->address - segment->offset);
}

/* Segments can share a page of the file, so a map's offset alone does not tell which it is. */
static void place(struct binding *binding)
{
	const struct elf_summary *elf = &binding->image->elf;
	uint64_t most = 0;

	if (binding->map->file->kernel || !binding->image->path) {
		binding->placed = true;
		binding->bias = binding->image->bias;
		return;
	}
	for (size_t i = 0; i < elf->segment_count; i++) {
		uint64_t overlap = spe_overlap(&elf->segments[i], binding->map);

		if (elf->segments[i].executable && overlap > most) {
			most = overlap;
			binding->placed = true;
			binding->bias = spe_bias(&elf->segments[i], binding->map);
		}
	}
}

struct binding *spe_bind(struct armspe_symbols *symbols, const struct armspe_map *map)
{
	struct binding *binding = spe_arena_alloc(&symbols->arena, sizeof(*binding));
	bool is_code = map->executable || map->file->kernel;

	if (!binding)
		return NULL;
	binding->map = map;
	if (!is_code && spe_is_anonymous(map->file))
		return binding;
	binding->image = image_of(symbols, map);
	if (!binding->image)
		return NULL;
	if (is_code) {
		place(binding);
		spe_report_image(symbols, binding->image, map);
	}
	return binding;
}

void spe_free_bindings(struct armspe_symbols *symbols)
{
	for (size_t i = 0; i < symbols->images.objects.count; i++) {
		struct image *image = symbols->images.objects.items[i];

		spe_table_free(&image->table);
		spe_lines_close(image->lines);
		free(image->path);
		free(image->debug_path);
		free(image->complaint);
	}
	spe_dictionary_free(&symbols->images);
	spe_arena_free(&symbols->arena);
}
