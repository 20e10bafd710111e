# SPDX-License-Identifier: MIT
# `make aarch64`: one static armspe to copy to a device. Each choice of libraries has a folder.
AARCH64_PREFIX ?= aarch64-linux-gnu-
AARCH64_BUILD := $(BUILD)/aarch64$(if $(filter 1,$(WITH_ZSTD)),,-no-zstd)$(if \
	$(filter 1,$(WITH_ELFUTILS)),,-no-elfutils)
EMULATED := $(BUILD)/emulated

.PHONY: aarch64 emulated

aarch64:
	sysroot=$(if $(strip $(DECODER_PACKAGES)),$$(scripts/aarch64-libraries.sh)) && \
	libraries=$$sysroot/usr/lib/aarch64-linux-gnu && \
	PKG_CONFIG_PATH= PKG_CONFIG_LIBDIR=$$libraries/pkgconfig PKG_CONFIG_SYSROOT_DIR=$$sysroot \
	$(MAKE) BUILD=$(AARCH64_BUILD) CC=$(AARCH64_PREFIX)gcc AR=$(AARCH64_PREFIX)ar \
		GENERATOR_PACKAGES= LDFLAGS="-static -L$$libraries $(LDFLAGS)" $(AARCH64_BUILD)/armspe

# A build folder for the tests, whose armspe is that one under qemu-user.
emulated: aarch64 all tools
	mkdir -p $(EMULATED)
	ln -sfr $(BUILD)/cpudb $(BUILD)/tools $(BUILD)/*.a $(EMULATED)
	printf '#!/bin/sh\nexec "%s" "%s" "$$@"\n' "$$(command -v qemu-aarch64)" \
		"$(abspath $(AARCH64_BUILD))/armspe" >$(EMULATED)/armspe
	chmod +x $(EMULATED)/armspe
