# SPDX-License-Identifier: MIT
# The assembler includes these, which the compiler's list of dependencies misses.
$(call objects,decoder/cli/page/page.c): $(wildcard $(addprefix decoder/cli/page/*.,html css js))
