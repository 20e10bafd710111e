# SPDX-License-Identifier: MIT
# cpudb finds its data from its own path, so bin/ and share/ stay side by side under PREFIX.
LIBDIR ?= $(PREFIX)/lib
INCLUDEDIR ?= $(PREFIX)/include
MANDIR ?= $(PREFIX)/share/man
OBJCOPY ?= $(shell $(CC) -print-prog-name=objcopy)
CC_FOR_BUILD ?= cc

# Raise it when a program built with the old armspe.h would break.
ABI := 0
SONAME := libarmspe.so.$(ABI)
SHARED_LIBRARY := libarmspe.so.$(VERSION)
PROGRAMS := cpudb armspe cpudb-check-headers

.PHONY: libraries manuals install uninstall

# ---- The library ----

libraries: $(BUILD)/libarmspe-public.a $(BUILD)/$(SHARED_LIBRARY)

$(call objects,$(LIBRARY_SOURCES) $(COMMON_SOURCES)): \
	CODE_FLAGS += -fPIC -fno-semantic-interposition -fno-lto

# One object, with what it needs of common/, in which only the interface is global.
$(BUILD)/libarmspe.o: $(call objects,$(LIBRARY_SOURCES)) $(BUILD)/libcommon.a
	$(CC) -r -nostdlib -o $@ $^
	$(OBJCOPY) --wildcard --keep-global-symbol='armspe_*' $@

$(BUILD)/libarmspe-public.a: $(BUILD)/libarmspe.o

$(BUILD)/$(SHARED_LIBRARY): $(BUILD)/libarmspe.o packaging/libarmspe.map
	$(CC) $(CODE_FLAGS) $(filter-out $(STATIC) -pie,$(LDFLAGS)) -shared -o $@ $< \
		-Wl,-soname,$(SONAME),--version-script,$(word 2,$^) $(DECODER_LIBS) $(LDLIBS)

# ---- Manuals, from each program's --help ----

architecture = $(firstword $(subst -, ,$(shell $(1) -dumpmachine 2>/dev/null)))
CROSS := $(filter-out $(call architecture,$(CC)),$(call architecture,$(CC_FOR_BUILD)))
# A cross build cannot run what it makes, so it asks a second build, made for this machine.
RUNNABLE := $(if $(CROSS),$(BUILD)/native,$(BUILD))

manuals: $(PROGRAMS:%=$(BUILD)/%.1)

$(BUILD)/cpudb.1: $(RUNNABLE)/cpudb
$(BUILD)/armspe.1: $(RUNNABLE)/armspe
$(BUILD)/cpudb-check-headers.1: $(BUILD)/cpudb-check-headers
$(BUILD)/%.1: scripts/man-page.sh
	$< $(filter %/$*,$^) $(VERSION) $(SOURCE_DATE_EPOCH) >$@

$(BUILD)/cpudb-check-headers: check-headers.sh
	install -D $< $@

$(BUILD)/native/cpudb $(BUILD)/native/armspe &: FORCE
	env -u PKG_CONFIG_LIBDIR -u PKG_CONFIG_PATH -u PKG_CONFIG_SYSROOT_DIR \
		$(MAKE) BUILD=$(BUILD)/native CC='$(CC_FOR_BUILD)' AR=ar PKG_CONFIG=pkg-config \
		CFLAGS= CPPFLAGS= LDFLAGS= LDLIBS= WITH_ZSTD=0 WITH_ELFUTILS=0 all

# ---- Installing ----

# Not every shell expands PREFIX=~/.local, which would make a folder named "~".
ifneq ($(and $(filter install uninstall,$(MAKECMDGOALS)),$(filter-out /%,$(firstword $(PREFIX)))),)
$(error PREFIX must be an absolute path, not '$(PREFIX)')
endif

bin = $(DESTDIR)$(PREFIX)/bin
lib = $(DESTDIR)$(LIBDIR)
include_dir = $(DESTDIR)$(INCLUDEDIR)
man = $(DESTDIR)$(MANDIR)/man1
data = $(DESTDIR)$(PREFIX)/share/cpudb
doc = $(DESTDIR)$(PREFIX)/share/doc/cpudb
completions = $(DESTDIR)$(PREFIX)/share/bash-completion/completions

# $(call install_tree,FROM,TO). A file left by an older version would be read as part of the data.
install_tree = $(RM) -r "$(2)" && install -d "$(2)" && cp -R $(1)/. "$(2)" && \
	chmod -R u=rwX,go=rX "$(2)"

install: all libraries manuals
	install -D -t "$(bin)" $(PROGRAMS:%=$(BUILD)/%)
	$(call install_tree,cpudb,$(data)/db)
	$(call install_tree,generated,$(data)/generated)
	install -D -m 644 -t "$(include_dir)" decoder/armspe.h
	install -D -m 644 $(BUILD)/libarmspe-public.a "$(lib)/libarmspe.a"
	install -m 644 -t "$(lib)" $(BUILD)/$(SHARED_LIBRARY)
	ln -sf $(SHARED_LIBRARY) "$(lib)/$(SONAME)"
	ln -sf $(SONAME) "$(lib)/libarmspe.so"
	printf '%s\n' "prefix=$(PREFIX)" "libdir=$(LIBDIR)" "includedir=$(INCLUDEDIR)" '' \
		'Name: armspe' 'Description: Decoder of Arm SPE traces' 'Version: $(VERSION)' \
		'Requires.private: $(strip $(DECODER_PACKAGES))' 'Cflags: -I"$${includedir}"' \
		'Libs: -L"$${libdir}" -larmspe' 'Libs.private: $(DECODER_OTHER_LIBS)' >$(BUILD)/armspe.pc
	install -D -m 644 -t "$(lib)/pkgconfig" $(BUILD)/armspe.pc
	install -D -m 644 -t "$(man)" $(PROGRAMS:%=$(BUILD)/%.1)
	install -D -m 644 -t "$(doc)" README.md CHANGELOG.md
	$(call install_tree,docs,$(doc)/docs)
	$(call install_tree,examples,$(doc)/examples)
	install -D -m 644 packaging/completion.bash "$(completions)/cpudb"
	ln -sf cpudb "$(completions)/armspe"
	ln -sf cpudb "$(completions)/cpudb-check-headers"

uninstall:
	$(RM) $(foreach name,$(PROGRAMS),"$(bin)/$(name)" "$(man)/$(name).1" "$(completions)/$(name)")
	$(RM) $(foreach name,libarmspe.a libarmspe.so $(SONAME) $(SHARED_LIBRARY),"$(lib)/$(name)")
	$(RM) "$(lib)/pkgconfig/armspe.pc" "$(include_dir)/armspe.h"
	$(RM) -r "$(data)/db" "$(data)/generated" "$(doc)"
	[ ! -d "$(data)" ] || rmdir --ignore-fail-on-non-empty "$(data)"
