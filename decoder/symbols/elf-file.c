// SPDX-License-Identifier: MIT
#include "decoder/symbols/elf-file.h"

#ifdef HAVE_ELFUTILS

#include <elfutils/libdwelf.h>
#include <elfutils/libdwfl.h>
#include <gelf.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define PLT_HEADER_SIZE 32
#define PLT_TLS_STUB_SIZE 32
#define PLT_ENTRY_SIZE 16
#define PLT_GUARDED_ENTRY_SIZE 24 /* with BTI or pointer authentication */

/* From the C++ runtime, whose header is for C++ only. */
char *cxa_demangle(const char *name, char *buffer, size_t *size,
		   int *status) __asm__("__cxa_demangle");

bool armspe_has_elfutils(void)
{
	return true;
}

char *spe_demangle(const char *name)
{
	size_t length = strcspn(name, "@"); /* then comes @plt or a version */
	char *mangled = strndup(name, length), *plain = NULL, *whole = NULL;

	if (mangled)
		plain = cxa_demangle(mangled, NULL, NULL, NULL);
	if (plain && asprintf(&whole, "%s%s", plain, name + length) < 0)
		whole = NULL;
	free(mangled);
	free(plain);
	return whole;
}

static void read_segments(struct elf_summary *summary, Elf *elf)
{
	GElf_Phdr header;

	for (int i = 0; summary->segment_count < MAX_SEGMENTS && gelf_getphdr(elf, i, &header);
	     i++) {
		bool executable = header.p_flags & PF_X;

		if (header.p_type != PT_LOAD)
			continue;
		summary->segments[summary->segment_count++] =
			(struct segment){ header.p_vaddr, header.p_offset, header.p_filesz,
					  executable };
		if (executable && (header.p_filesz == header.p_memsz ||
				   (header.p_flags & PF_W && header.p_filesz)))
			summary->has_code = true;
	}
}

static void summarise(struct elf_summary *summary, Elf *elf, const GElf_Ehdr *header)
{
	const void *id;
	ssize_t id_size = dwelf_elf_gnu_build_id(elf, &id);
	const char *link;

	*summary = (struct elf_summary){ .is_aarch64 = header->e_machine == EM_AARCH64 };
	if (id_size > 0)
		summary->build_id = spe_build_id(id, (size_t)id_size);
	link = dwelf_elf_gnu_debuglink(elf, &summary->debug_link_crc);
	snprintf(summary->debug_link, sizeof(summary->debug_link), "%s", link ? link : "");
	read_segments(summary, elf);
}

bool spe_elf_summarise(struct elf_summary *summary, const char *path)
{
	int fd = spe_open_regular(path);
	GElf_Ehdr header;
	bool is_elf;
	Elf *elf;

	if (fd < 0)
		return false;
	elf_version(EV_CURRENT);
	elf = elf_begin(fd, ELF_C_READ_MMAP, NULL);
	is_elf = gelf_getehdr(elf, &header);
	if (is_elf)
		summarise(summary, elf, &header);
	elf_end(elf);
	close(fd);
	return is_elf;
}

static void add_symbol(struct symbol_table *table, Dwfl_Module *module, int index)
{
	struct armspe_symbol symbol;
	GElf_Word section_index;
	GElf_Shdr section;
	GElf_Sym entry;
	int type, binding;
	Elf *elf;

	symbol.name = dwfl_module_getsym_info(module, index, &entry, &symbol.address,
					      &section_index, &elf, NULL);
	/* $x and $d mark the kind of a stretch, and name nothing. */
	if (!symbol.name || !*symbol.name || *symbol.name == '$' ||
	    !gelf_getshdr(elf_getscn(elf, section_index), &section) ||
	    !(section.sh_flags & SHF_ALLOC))
		return;
	type = GELF_ST_TYPE(entry.st_info);
	binding = GELF_ST_BIND(entry.st_info);
	if (type != STT_FUNC && type != STT_GNU_IFUNC && type != STT_OBJECT && type != STT_NOTYPE)
		return;

	/* Assembly often gives no size: such code runs at most to the end of its section. */
	symbol.size = entry.st_size;
	if (!symbol.size) {
		if (!(section.sh_flags & SHF_EXECINSTR) ||
		    entry.st_value - section.sh_addr > section.sh_size)
			return;
		symbol.size = section.sh_addr + section.sh_size - entry.st_value;
	}
	spe_table_add(table, symbol,
		      binding == STB_WEAK  ? RANK_WEAK :
		      binding == STB_LOCAL ? RANK_LOCAL :
					     RANK_GLOBAL,
		      !entry.st_size);
}

static Elf_Data *find_section(Elf *elf, const char *name, GElf_Shdr *header)
{
	size_t names;

	if (elf_getshdrstrndx(elf, &names))
		return NULL;
	for (Elf_Scn *section = NULL; (section = elf_nextscn(elf, section));) {
		const char *found = gelf_getshdr(section, header) ?
					    elf_strptr(elf, names, header->sh_name) :
					    NULL;

		if (found && !strcmp(found, name))
			return elf_getdata(section, NULL);
	}
	return NULL;
}

static bool has_plt_entry(const GElf_Rela *relocation)
{
	return GELF_R_TYPE(relocation->r_info) == R_AARCH64_JUMP_SLOT ||
	       GELF_R_TYPE(relocation->r_info) == R_AARCH64_IRELATIVE;
}

/* 0 for a layout that is not one of the linkers' usual ones. */
static uint64_t plt_entry_size(Elf_Data *relocations, uint64_t plt_size)
{
	uint64_t count = 0, tls_stub = 0;
	GElf_Rela relocation;

	for (int i = 0; gelf_getrela(relocations, i, &relocation); i++) {
		count += has_plt_entry(&relocation);
		if (GELF_R_TYPE(relocation.r_info) == R_AARCH64_TLSDESC)
			tls_stub = PLT_TLS_STUB_SIZE;
	}
	for (uint64_t size = PLT_ENTRY_SIZE; size <= PLT_GUARDED_ENTRY_SIZE; size += 8)
		if (plt_size == PLT_HEADER_SIZE + count * size ||
		    plt_size == PLT_HEADER_SIZE + count * size + tls_stub)
			return size;
	return 0;
}

/* Calls into other files pass through stubs, in the order of their relocations. */
static void add_plt_stubs(struct symbol_table *table, Elf *elf)
{
	GElf_Shdr plt, header;
	Elf_Data *relocations = find_section(elf, ".rela.plt", &header);
	Elf_Data *dynamic = find_section(elf, ".dynsym", &header);
	struct armspe_symbol stub;
	GElf_Rela relocation;
	char name[4096];

	if (!relocations || !dynamic || !find_section(elf, ".plt", &plt))
		return;
	stub = (struct armspe_symbol){ name, plt.sh_addr + PLT_HEADER_SIZE,
				       plt_entry_size(relocations, plt.sh_size) };
	for (int i = 0; stub.size && gelf_getrela(relocations, i, &relocation); i++) {
		const char *target = NULL;
		GElf_Sym entry;

		if (!has_plt_entry(&relocation))
			continue;
		if (gelf_getsym(dynamic, (int)GELF_R_SYM(relocation.r_info), &entry))
			target = elf_strptr(elf, header.sh_link, entry.st_name);
		snprintf(name, sizeof(name), "%.4000s@plt", target && *target ? target : "ifunc");
		spe_table_add(table, stub, RANK_GLOBAL, false);
		stub.address += stub.size;
	}
}

/* libdwfl's own search knows nothing of --symfs, and would ask debuginfod over the network. */
static int open_debug_file(Dwfl_Module *module, void **debug_path, const char *name,
			   Dwarf_Addr base, const char *path, const char *link, GElf_Word crc,
			   char **found_path)
{
	(void)module, (void)name, (void)base, (void)path, (void)link, (void)crc, (void)found_path;
	return *debug_path ? spe_open_regular(*debug_path) : -1;
}

static void read_module(struct symbol_table *table, Dwfl_Module *module, const char *debug_path)
{
	void **user_data;
	Dwarf_Addr bias;
	Elf *elf;

	dwfl_module_info(module, &user_data, NULL, NULL, NULL, NULL, NULL, NULL);
	*user_data = (void *)debug_path;
	for (int i = 1, count = dwfl_module_getsymtab(module); i < count; i++)
		add_symbol(table, module, i);
	elf = dwfl_module_getelf(module, &bias);
	if (elf)
		add_plt_stubs(table, elf);
}

/* libdwfl chooses among .symtab, the debug file's, MiniDebugInfo and .dynsym. */
void spe_elf_read_symbols(struct symbol_table *table, const char *path, const char *debug_path)
{
	static const Dwfl_Callbacks callbacks = {
		.find_debuginfo = open_debug_file,
		.section_address = dwfl_offline_section_address,
	};
	Dwfl *session = dwfl_begin(&callbacks);
	Dwfl_Module *module = session ? dwfl_report_elf(session, path, path, -1, 0, true) : NULL;

	if (module && !dwfl_report_end(session, NULL, NULL))
		read_module(table, module, debug_path);
	dwfl_end(session);
}

#endif
