# SPDX-License-Identifier: MIT
# `make test`. Each bats file, unit test and linter is a job with a result file, so that make
# spreads them over the cores. The slow suites come first, and the short jobs fill in at the end.
SUITES ?= kernel system quick sanitizers threads aarch64 lint
RESULTS := build/results
# What the quick tests' results are filed under.
FLAVOUR := $(RESULTS)/$(or $(subst $(comma),-,$(SANITIZE)),quick)
TEST_JOB = @BUILD=$(abspath $(BUILD)) scripts/test-job.sh $@
TAP_BATS := bats --tap --print-output-on-failure

bats_results = $(patsubst tests/%.bats,$(1)/%.tap,$(2))
# `armspe record` decodes nothing, and under qemu posix_spawn() cannot report a missing program.
DECODER_TESTS = $(filter-out tests/completion.bats tests/record.bats tests/record-%, \
	$(shell grep -l '\<armspe ' tests/*.bats))

.PHONY: test suites $(addprefix suite-,kernel system quick sanitizers threads aarch64 lint) \
	suite-threaded suite-emulated

test:
	@scripts/test-all.sh $(SUITES)

suites: $(addprefix suite-,$(SUITES))
suite-kernel: $(call bats_results,$(RESULTS),$(wildcard tests/kernel/*.bats))
suite-system: $(call bats_results,$(RESULTS),$(wildcard tests/system/*.bats))
suite-quick: $(call bats_results,$(FLAVOUR),$(wildcard tests/*.bats)) \
	$(patsubst tests/%.c,$(FLAVOUR)/%.tap,$(wildcard tests/unit/*.c))
suite-threaded: $(call bats_results,$(FLAVOUR),$(DECODER_TESTS) tests/generate.bats)
suite-emulated: $(call bats_results,$(RESULTS)/aarch64,$(DECODER_TESTS))
suite-lint: $(patsubst %,$(RESULTS)/lint/%.tap,$(LINTERS:lint-%=%))

suite-sanitizers:
	@$(MAKE) SANITIZE=address,undefined CFLAGS='-O1 -g' suite-quick

suite-threads:
	@$(MAKE) SANITIZE=thread CFLAGS='-O1 -g' suite-threaded

suite-aarch64: all tools
	@if scripts/aarch64-libraries.sh >/dev/null; then $(MAKE) suite-emulated; \
	else NO_SKIP=$(CI) scripts/test-job.sh $(RESULTS)/aarch64.tap \
		echo "ok 1 # skip Debian's arm64 libraries cannot be had"; fi

$(FLAVOUR)/%.tap: tests/%.bats all tools
	$(TEST_JOB) $(TAP_BATS) $<

$(FLAVOUR)/unit/%.tap: $(BUILD)/unit/% FORCE
	$(TEST_JOB) $<

$(RESULTS)/%.tap: tests/%.bats all tools
	$(TEST_JOB) $(TAP_BATS) $<

$(RESULTS)/aarch64/%.tap: tests/%.bats emulated
	@BUILD=$(abspath $(EMULATED)) scripts/test-job.sh $@ $(TAP_BATS) $<

# It would otherwise build the same folder at the same time.
$(RESULTS)/system/aarch64.tap: $(if $(filter aarch64,$(SUITES)),suite-aarch64)

$(RESULTS)/kernel/%.tap: export NO_SKIP = $(CI)
$(RESULTS)/system/%.tap: export NO_SKIP = $(CI)
# qemu cannot run under a cap on memory, so the tests of limits skip there.
$(RESULTS)/aarch64/%.tap: export NO_SKIP =

$(RESULTS)/lint/%.tap: FORCE
	$(TEST_JOB) make -s lint-$*

$(RESULTS)/lint/tidy.tap: FORCE
	$(TEST_JOB) make -s -k -j$(shell nproc) tidy
