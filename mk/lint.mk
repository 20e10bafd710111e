# SPDX-License-Identifier: MIT
CODE_FOLDERS := $(wildcard bench common decoder examples generator tests)
# The C files that `make tidy` reads.
FILES ?= $(call sources,$(CODE_FOLDERS))

.PHONY: tidy
tidy:
	clang-tidy --quiet $(FILES) -- $(SOURCE_FLAGS)
