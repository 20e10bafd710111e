// SPDX-License-Identifier: MIT
/* What the processes map: ELF files, a missing library, JIT code, the kernel. */
#include <elf.h>
#include <err.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include "tests/tools/write-capture/capture.h"

#define LIBRARY_START 0xffff80000000ULL
#define LIBRARY_SPACING 0x8000000ULL
#define JIT_START 0xffff60000000ULL
#define INVENTED_SIZE 0x800
#define INVENTED_NAME_SIZE 24

static const void *file_at(const struct image *image, uint64_t offset, uint64_t size)
{
	if (offset > image->file_size || size > image->file_size - offset)
		errx(2, "%s: cut short", image->path);
	return (const uint8_t *)image->file + offset;
}

static void add_segment(struct image *image, struct segment segment)
{
	if (image->nr_segments == MAX_SEGMENTS)
		errx(2, "%s: too many segments", image->path);
	image->segments[image->nr_segments++] = segment;
}

/* As the kernel does it: whole pages of the file, then anonymous ones. */
static void map_segment(struct image *image, const Elf64_Phdr *load, uint64_t bias)
{
	uint64_t start = (load->p_vaddr + bias) / PAGE * PAGE;
	uint64_t middle = round_up(load->p_vaddr + bias + load->p_filesz, PAGE);
	uint64_t end = round_up(load->p_vaddr + bias + load->p_memsz, PAGE);
	uint32_t protection = PROT_READ | (load->p_flags & PF_W ? PROT_WRITE : 0) |
			      (load->p_flags & PF_X ? PROT_EXEC : 0);

	add_segment(image, (struct segment){ start, middle - start, load->p_offset / PAGE * PAGE,
					     protection, false });
	if (end > middle)
		add_segment(image,
			    (struct segment){ middle, end - middle, middle, protection, true });
}

static void read_build_id(struct image *image, const Elf64_Shdr *section)
{
	const Elf64_Nhdr *note = file_at(image, section->sh_offset, sizeof(*note));

	if (note->n_type != NT_GNU_BUILD_ID || note->n_descsz > BUILD_ID_SIZE)
		return;
	image->build_id_size = (uint8_t)note->n_descsz;
	memcpy(image->build_id,
	       file_at(image, section->sh_offset + sizeof(*note) + 4, note->n_descsz),
	       note->n_descsz);
}

static int by_address(const void *a, const void *b)
{
	const struct symbol *left = a, *right = b;

	return (left->address > right->address) - (left->address < right->address);
}

/* An address with several names has no one right answer. */
static void drop_aliases(struct symbols *symbols)
{
	uint64_t previous = 0;
	uint32_t kept = 0;

	qsort(symbols->list, symbols->count, sizeof(struct symbol), by_address);
	for (uint32_t i = 0; i < symbols->count; i++) {
		struct symbol symbol = symbols->list[i];

		if (symbol.address != previous &&
		    (i + 1 == symbols->count || symbol.address != symbols->list[i + 1].address))
			symbols->list[kept++] = symbol;
		previous = symbol.address;
	}
	symbols->count = kept;
}

static void read_symbols(struct image *image, const Elf64_Shdr *table, const Elf64_Shdr *strings,
			 uint64_t bias)
{
	const Elf64_Sym *list = file_at(image, table->sh_offset, table->sh_size);
	size_t count = table->sh_size / sizeof(*list);

	image->functions.list = allocate(count, sizeof(struct symbol));
	image->objects.list = allocate(count, sizeof(struct symbol));
	for (const Elf64_Sym *sym = list; sym < list + count; sym++) {
		int type = ELF64_ST_TYPE(sym->st_info);
		bool is_code = type == STT_FUNC || type == STT_GNU_IFUNC;
		struct symbols *to = is_code ? &image->functions : &image->objects;

		if ((!is_code && type != STT_OBJECT) || sym->st_size < 4 ||
		    sym->st_shndx == SHN_UNDEF)
			continue;
		to->list[to->count++] =
			(struct symbol){ sym->st_value + bias, sym->st_size,
					 file_at(image, strings->sh_offset + sym->st_name, 1) };
	}
	drop_aliases(&image->functions);
	drop_aliases(&image->objects);
}

static const Elf64_Ehdr *map_file(struct image *image, const char *path)
{
	int fd = open(path, O_RDONLY);
	struct stat status;

	if (fd < 0 || fstat(fd, &status))
		err(2, "%s", path);
	image->file_size = (size_t)status.st_size;
	image->file = mmap(NULL, image->file_size, PROT_READ, MAP_PRIVATE, fd, 0);
	if (image->file == MAP_FAILED)
		err(2, "%s", path);
	close(fd);
	if (memcmp(file_at(image, 0, sizeof(Elf64_Ehdr)), ELFMAG "\2", 5) != 0)
		errx(2, "%s: not a 64-bit ELF file", path);
	return image->file;
}

static void load_elf(struct image *image, const char *path, uint64_t base)
{
	const Elf64_Ehdr *header = map_file(image, path);
	const Elf64_Phdr *segments =
		file_at(image, header->e_phoff, header->e_phnum * sizeof(*segments));
	const Elf64_Shdr *sections =
		file_at(image, header->e_shoff, header->e_shnum * sizeof(*sections));
	const Elf64_Shdr *table = NULL;
	uint64_t bias = header->e_type == ET_DYN ? base : 0;

	/* A kernel's _text is taken to be its entry point. */
	if (image->kernel)
		bias = base - header->e_entry;
	for (size_t i = 0; i < header->e_phnum; i++)
		if (segments[i].p_type == PT_LOAD)
			map_segment(image, &segments[i], bias);
	for (size_t i = 0; i < header->e_shnum; i++) {
		if (sections[i].sh_type == SHT_NOTE)
			read_build_id(image, &sections[i]);
		if (sections[i].sh_type == SHT_SYMTAB ||
		    (sections[i].sh_type == SHT_DYNSYM && !table))
			table = &sections[i];
	}
	if (table && table->sh_link < header->e_shnum)
		read_symbols(image, table, &sections[table->sh_link], bias);
	if (!image->functions.count)
		errx(2, "%s: no functions to sample", path);
}

/* With no @prefix the functions have no names. */
static void invent(struct image *image, uint64_t start, uint32_t count, const char *prefix)
{
	struct symbol *list = allocate(count, sizeof(*list) + INVENTED_NAME_SIZE);
	char *name = (char *)(list + count);

	for (uint64_t i = 0; i < count; i++, name += INVENTED_NAME_SIZE) {
		if (prefix)
			snprintf(name, INVENTED_NAME_SIZE, "%s_%u", prefix, (unsigned int)i);
		list[i] = (struct symbol){ start + (i + 1) * INVENTED_SIZE, INVENTED_SIZE, name };
	}
	image->functions = (struct symbols){ list, count };
	add_segment(image, (struct segment){
				   .address = start,
				   .size = round_up((count + 1ULL) * INVENTED_SIZE, PAGE),
				   .protection = PROT_READ | PROT_EXEC,
			   });
}

static void write_symbols(const struct image *image, const char *path)
{
	const struct symbol *symbol = image->functions.list;
	const struct symbol *last = symbol + image->functions.count - 1;
	FILE *out = create_file(path);

	if (image->kernel)
		fprintf(out, "%016llx T _text\n", KERNEL_START);
	for (; symbol <= last; symbol++) {
		if (image->kernel)
			fprintf(out, "%016" PRIx64 " T %s\n", symbol->address, symbol->name);
		else
			fprintf(out, "%" PRIx64 " %" PRIx64 " %s\n", symbol->address, symbol->size,
				symbol->name);
	}
	if (image->kernel)
		fprintf(out, "%016" PRIx64 " D _etext\n", last->address + last->size);
	close_file(out);
}

static struct image *add_image(struct capture *capture, const char *path)
{
	capture->images[capture->nr_images].path = path;
	return &capture->images[capture->nr_images++];
}

/* The kernel comes first, then the program. */
void load_images(struct capture *capture)
{
	struct options *options = &capture->options;
	struct image *image = add_image(capture, "[kernel.kallsyms]");

	image->kernel = true;
	if (options->vmlinux)
		load_elf(image, options->vmlinux, KERNEL_START);
	else
		invent(image, KERNEL_START, 256, "kernel_function");
	if (options->kallsyms)
		write_symbols(image, options->kallsyms);

	for (uint32_t i = 0; i < options->nr_elf; i++) {
		char *name = options->elf[i];
		const char *file = strsep(&name, "=");

		load_elf(add_image(capture, name ? name : file), file,
			 LIBRARY_START + i * LIBRARY_SPACING);
	}
	if (!options->nr_elf)
		invent(add_image(capture, "/synthetic/libwork.so"), LIBRARY_START,
		       options->sites / 16, NULL);
	if (options->perf_map) {
		image = add_image(capture, "//anon");
		invent(image, JIT_START, 32, "jit function");
		image->segments[0].anonymous = true;
		write_symbols(image, options->perf_map);
	}
	if (options->build_id == ID_WRONG)
		for (uint32_t i = 0; i < capture->nr_images; i++)
			capture->images[i].build_id[0] ^= 0xff;
}

/* After exec, a file that does not exist lies where each library was. */
const char *image_name(const struct image *image, const struct thread *thread)
{
	return thread->replaced && !image->kernel ? "/synthetic/replacement" : image->path;
}

void free_images(struct capture *capture)
{
	for (uint32_t i = 0; i < capture->nr_images; i++) {
		struct image *image = &capture->images[i];

		free(image->functions.list);
		free(image->objects.list);
		if (image->file)
			munmap(image->file, image->file_size);
	}
}
