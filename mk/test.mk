# SPDX-License-Identifier: MIT
UNIT_TESTS := $(patsubst tests/unit/%.c,$(BUILD)/unit/%,$(wildcard tests/unit/*.c))
TOOLS := $(patsubst tests/tools/%,$(BUILD)/tools/%,$(basename $(wildcard tests/tools/*)))
ARCHIVES := $(BUILD)/libgenerator.a $(BUILD)/libarmspe.a $(BUILD)/libcommon.a
BATS = BUILD=$(abspath $(BUILD)) bats --print-output-on-failure
# The bats files that `make check` runs.
TESTS ?= tests

.PHONY: tools check unit-tests kernel-tests system-tests
.SECONDARY: $(UNIT_TESTS) $(call objects,$(call sources,tests/unit tests/tools tests/fuzz))

tools: $(TOOLS)

unit-tests: $(UNIT_TESTS)
	@set -e; for test in $^; do $$test; done

check: all tools unit-tests
	$(BATS) $(TESTS)

kernel-tests system-tests: %-tests: all tools
	$(BATS) tests/$*

$(BUILD)/unit/%: $(BUILD)/obj/tests/unit/%.o $(ARCHIVES)
	@mkdir -p $(@D)
	$(LINK) $(call libs,cmocka) $(GENERATOR_LIBS) $(DECODER_LIBS)

.SECONDEXPANSION:
$(BUILD)/tools/%: $$(call objects,$$(wildcard tests/tools/$$*.c tests/tools/$$*/*.c)) $(ARCHIVES)
	@mkdir -p $(@D)
	$(LINK) $(GENERATOR_LIBS) $(DECODER_LIBS)

$(BUILD)/fuzzer/%: $(BUILD)/obj/tests/fuzz/%.o $(ARCHIVES)
	@mkdir -p $(@D)
	$(LINK) -fsanitize=fuzzer $(GENERATOR_LIBS) $(DECODER_LIBS)

# libFuzzer needs clang and instrumented objects, hence a build of its own.
build/fuzz/%: FORCE
	$(MAKE) CC=clang BUILD=build/fuzz-objects SANITIZE=fuzzer-no-link,address,undefined \
		CFLAGS='-O1 -g' build/fuzz-objects/fuzzer/$*
	install -D build/fuzz-objects/fuzzer/$* $@

.PHONY: FORCE
FORCE:
