# SPDX-License-Identifier: MIT
VERSION := 0.1.0

CFLAGS ?= -O2 -g
PKG_CONFIG ?= pkg-config
PREFIX ?= /usr/local
# Optional libraries of the decoder; set to 0 to build without.
WITH_ZSTD ?= 1
WITH_ELFUTILS ?= 1
# A list for -fsanitize=. Each list builds in a folder of its own.
SANITIZE ?=

comma := ,
BUILD ?= build$(if $(SANITIZE),/$(subst $(comma),-,$(SANITIZE)))

GENERATOR_PACKAGES := yaml-0.1 jansson libmd
DECODER_PACKAGES := $(if $(filter 1,$(WITH_ZSTD)),libzstd) \
	$(if $(filter 1,$(WITH_ELFUTILS)),libdw libelf)
STATIC = $(filter -static -static-pie,$(LDFLAGS))
libs = $(if $(strip $(1)),$(shell $(PKG_CONFIG) --libs $(if $(STATIC),--static) $(1)))
GENERATOR_LIBS = $(call libs,$(GENERATOR_PACKAGES)) -lm -pthread
# libstdc++ is there for its demangler.
DECODER_OTHER_LIBS := $(if $(filter 1,$(WITH_ELFUTILS)),-lstdc++) -pthread
DECODER_LIBS = $(call libs,$(DECODER_PACKAGES)) $(DECODER_OTHER_LIBS)

WARNINGS := -Wall -Wextra -Wconversion -Wshadow -Wstrict-prototypes -Wmissing-prototypes
FEATURES := $(if $(filter 1,$(WITH_ZSTD)),-DHAVE_ZSTD) \
	$(if $(filter 1,$(WITH_ELFUTILS)),-DHAVE_ELFUTILS)
PACKAGE_CFLAGS := $(shell for package in $(GENERATOR_PACKAGES) $(DECODER_PACKAGES); do \
	$(PKG_CONFIG) --cflags $$package 2>/dev/null; done)
SOURCE_FLAGS = -std=c11 -I. -D_GNU_SOURCE -D_FILE_OFFSET_BITS=64 -DVERSION='"$(VERSION)"' \
	$(FEATURES) $(PACKAGE_CFLAGS) $(WARNINGS) $(CPPFLAGS)
SANITIZER_FLAGS := -fsanitize=$(SANITIZE) -fno-sanitize-recover=all -DARENA_UNPOOLED
CODE_FLAGS = $(if $(SANITIZE),$(SANITIZER_FLAGS)) $(CFLAGS)
LINK = $(CC) $(CODE_FLAGS) $(LDFLAGS) -o $@ $(filter %.o,$^) $(filter %.a,$^)
# Named for what the objects have compiled in, so that a change of it rebuilds them.
CONFIGURATION := $(BUILD)/configuration/$(VERSION)-zstd$(WITH_ZSTD)-elfutils$(WITH_ELFUTILS)

sources = $(sort $(shell find $(1) -name '*.c' 2>/dev/null))
objects = $(patsubst %.c,$(BUILD)/obj/%.o,$(1))

COMMON_SOURCES := $(call sources,common)
CPUDB_SOURCES := $(call sources,generator/cli)
GENERATOR_SOURCES := $(filter-out $(CPUDB_SOURCES),$(call sources,generator))
ARMSPE_SOURCES := $(call sources,decoder/cli)
LIBRARY_SOURCES := $(filter-out $(ARMSPE_SOURCES),$(call sources,decoder))

.PHONY: all generate clean generator-packages decoder-packages
.DELETE_ON_ERROR:

all: $(BUILD)/cpudb $(BUILD)/armspe

$(BUILD)/cpudb: $(call objects,$(CPUDB_SOURCES)) $(BUILD)/libgenerator.a $(BUILD)/libcommon.a
	$(LINK) $(GENERATOR_LIBS) $(LDLIBS)

$(BUILD)/armspe: $(call objects,$(ARMSPE_SOURCES)) $(BUILD)/libarmspe.a $(BUILD)/libcommon.a
	$(LINK) $(DECODER_LIBS) $(LDLIBS)

$(BUILD)/libcommon.a: $(call objects,$(COMMON_SOURCES))
$(BUILD)/libgenerator.a: $(call objects,$(GENERATOR_SOURCES))
$(BUILD)/libarmspe.a: $(call objects,$(LIBRARY_SOURCES))
$(BUILD)/%.a:
	@$(RM) $@
	$(AR) qcsD $@ $^

$(BUILD)/obj/%.o: %.c $(CONFIGURATION)
	@mkdir -p $(@D)
	$(CC) $(SOURCE_FLAGS) $(CODE_FLAGS) -MMD -MP -c -o $@ $<

$(CONFIGURATION):
	@mkdir -p $(@D) && $(RM) $(@D)/* && touch $@

$(call objects,$(CPUDB_SOURCES) $(GENERATOR_SOURCES)): | generator-packages
$(call objects,$(ARMSPE_SOURCES) $(LIBRARY_SOURCES)): | decoder-packages

generator-packages:
	@PKG_CONFIG='$(PKG_CONFIG)' scripts/require-libraries.sh $(GENERATOR_PACKAGES)

decoder-packages:
	@PKG_CONFIG='$(PKG_CONFIG)' scripts/require-libraries.sh $(DECODER_PACKAGES)

generate: $(BUILD)/cpudb
	$(BUILD)/cpudb generate --db cpudb -o generated

clean:
	$(RM) -r build

include $(sort $(wildcard mk/*.mk))
-include $(shell find $(BUILD)/obj -name '*.d' 2>/dev/null)
