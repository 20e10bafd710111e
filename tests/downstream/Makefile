# SPDX-License-Identifier: MIT
CFLAGS = -std=c11 -Wall -Wextra -Wpedantic -Werror

which-core: which-core.c $(wildcard third_party/cpudb/*.h)
	$(CC) $(CFLAGS) -Ithird_party/cpudb -o $@ $<

.PHONY: check
check:
	cd third_party/cpudb && sha256sum --quiet -c cpudb.sha256
