# Puts the small invented tree under git, so that a test can ask what a sync changed.
# shellcheck shell=bash disable=SC2034,SC2154
load tree-helpers
load git

setup() {
	cd "$BATS_TEST_TMPDIR" || return
	copy_small_tree
	use_test_author
	commit_all linux
}

cpudb_sync() {
	cpudb sync --db db --tree linux "$@"
}

changed_files() {
	git -C linux status --porcelain --untracked-files=all --ignored | cut -c 4- | sed 's|^|linux/|' | sort
}

# changes FILE...: exactly these differ from the last commit.
changes() {
	diff <(printf '%s\n' "$@" | grep . | sort) <(changed_files)
}

# edits FILE: its diff without context or headers is standard input.
edits() {
	diff - <(git -C linux diff -U0 -- "${1#linux/}" | tail -n +5 | grep -v '^@@')
}

# follows FILE FIRST SECOND: the line after the one that matches FIRST matches SECOND.
follows() {
	grep -A1 -m1 -E -- "$2" "$1" | tail -n +2 | grep -qE -- "$3"
}

# overlay YAML: writes overlay.yaml.
overlay() {
	printf '%s\n' "$@" >overlay.yaml
}

# Whether arm-spe.c compiles against the tools copy, with the helpers that the small tree lacks.
list_compiles() {
	cc -fsyntax-only -Werror -I linux/tools/perf/util -x c - <<-'EOF'
		struct midr_range { unsigned int model; };
		#define MIDR_ALL_VERSIONS(model) { model }
		#include "arm-spe.c"
	EOF
}
