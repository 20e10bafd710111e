# SPDX-License-Identifier: MIT
# `make test`. Each bats file, unit test and linter is a job with a result file, so that make
# spreads them over the cores. The slow suites come first, and the short jobs fill in at the end.
SUITES ?= kernel system quick sanitizers threads lint
RESULTS := build/results
# What the quick tests' results are filed under.
FLAVOUR := $(RESULTS)/$(or $(subst $(comma),-,$(SANITIZE)),quick)
TEST_JOB = @BUILD=$(abspath $(BUILD)) scripts/test-job.sh $@

bats_results = $(patsubst tests/%.bats,$(1)/%.tap,$(2))
DECODER_TESTS = $(shell grep -lE '(^|[[:space:]])armspe ' tests/*.bats)

.PHONY: test suites $(addprefix suite-,kernel system quick decoder sanitizers threads lint)

test:
	@scripts/test-all.sh $(SUITES)

suites: $(addprefix suite-,$(SUITES))
suite-kernel: $(call bats_results,$(RESULTS),$(wildcard tests/kernel/*.bats))
suite-system: $(call bats_results,$(RESULTS),$(wildcard tests/system/*.bats))
suite-quick: $(call bats_results,$(FLAVOUR),$(wildcard tests/*.bats)) \
	$(patsubst tests/%.c,$(FLAVOUR)/%.tap,$(wildcard tests/unit/*.c))
suite-decoder: $(call bats_results,$(FLAVOUR),$(DECODER_TESTS))
suite-lint: $(patsubst %,$(RESULTS)/lint/%.tap,$(LINTERS:lint-%=%))

suite-sanitizers:
	@$(MAKE) SANITIZE=address,undefined CFLAGS='-O1 -g' suite-quick

suite-threads:
	@$(MAKE) SANITIZE=thread CFLAGS='-O1 -g' suite-decoder

$(FLAVOUR)/%.tap: tests/%.bats all tools
	$(TEST_JOB) bats --tap --print-output-on-failure $<

$(FLAVOUR)/unit/%.tap: $(BUILD)/unit/% FORCE
	$(TEST_JOB) $<

$(RESULTS)/%.tap: tests/%.bats all tools
	$(TEST_JOB) bats --tap --print-output-on-failure $<

$(RESULTS)/kernel/%.tap: export NO_SKIP = $(CI)
$(RESULTS)/system/%.tap: export NO_SKIP = $(CI)

$(RESULTS)/lint/%.tap: FORCE
	$(TEST_JOB) make -s lint-$*

$(RESULTS)/lint/tidy.tap: FORCE
	$(TEST_JOB) make -s -k -j$(shell nproc) tidy
