# SPDX-License-Identifier: MIT
CODE_FOLDERS := $(wildcard bench common decoder examples generator tests)
# tests/trees imitates a kernel; its C is input, and does not compile.
code = $(sort $(shell find $(CODE_FOLDERS) -path tests/trees -prune -o -name '$(1)' -print))
# The C files to lint.
FILES ?= $(call code,*.c)
SHELL_FILES = .ci/run $(wildcard *.sh scripts/*.sh packaging/*.bash) \
	$(call code,*.sh) $(call code,*.bash) $(call code,*.bats)
# Programs that use the installed library include <armspe.h>, and tests/downstream our headers.
LINT_FLAGS = $(SOURCE_FLAGS) -Idecoder -Igenerated
TYPE_CHECK = $(LINT_FLAGS) -Werror -fsyntax-only $(FILES)

LINTERS := tidy lint-format lint-shell lint-gcc lint-clang lint-aarch64
TIDY_JOBS := $(addprefix tidy/,$(FILES))
.PHONY: lint format $(LINTERS) $(TIDY_JOBS)

lint:
	@scripts/test-all.sh lint

format:
	clang-format -i $(call code,*.[ch])

lint-format:
	clang-format --dry-run -Werror $(call code,*.[ch])

lint-shell:
	shellcheck --external-sources --source-path=SCRIPTDIR $(SHELL_FILES)

lint-gcc lint-clang: lint-%:
	$* $(TYPE_CHECK)

# Without the optional libraries, so that the other side of each #ifdef is read too.
lint-aarch64:
	aarch64-linux-gnu-gcc $(filter-out $(FEATURES),$(TYPE_CHECK))

tidy: $(TIDY_JOBS)
$(TIDY_JOBS): tidy/%:
	@clang-tidy --quiet $* -- $(LINT_FLAGS) -fno-caret-diagnostics
