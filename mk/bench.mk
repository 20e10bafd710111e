# SPDX-License-Identifier: MIT
# `make bench`, or `make bench BENCH='padded database'` for some groups; see docs/performance.md.
BENCH ?=
BENCH_PROGRAMS := $(patsubst %.c,$(BUILD)/%,$(wildcard bench/*.c))

.PHONY: bench
bench:
	@$(MAKE) --no-print-directory all $(BUILD)/tools/write-capture $(BENCH_PROGRAMS) >&2
	@BUILD=$(abspath $(BUILD)) bench/run.sh $(BENCH)

$(BENCH_PROGRAMS): $(BUILD)/%: $(BUILD)/obj/%.o $(BUILD)/libarmspe.a $(BUILD)/libcommon.a
	@mkdir -p $(@D)
	$(LINK) $(if $(filter %/scan,$@),$(DECODER_LIBS))
