# Runs a guide as a reader would: each ```sh block in turn, in one shell, stopping at a failure.
# A ```text block shows lines of what the block before it printed; "..." stands for any text.
# shellcheck shell=bash

# code_blocks GUIDE: writes each block to blocks/NN.LANGUAGE.
code_blocks() {
	mkdir blocks
	awk '/^```./ { file = sprintf("blocks/%02d.%s", ++count, substr($0, 4)); next }
		/^```$/ { file = "" }
		file { print >file }' "$1"
}

# shows EXCERPT OUTPUT
shows() {
	local line pattern

	while IFS= read -r line; do
		pattern=$(sed 's/[][\\.*^$]/\\&/g; s/\\\.\\\.\\\./.*/g' <<<"$line")
		grep -qx -- "$pattern" "$2" || {
			printf 'the guide shows:\n%s\nbut the output is:\n%s\n' "$line" "$(<"$2")" >&2
			return 1
		}
	done <"$1"
}

# follow_guide GUIDE: the commands run in ./reader, which is also their home.
follow_guide() {
	local block printed

	code_blocks "$1"
	compgen -G 'blocks/*.sh' >/dev/null
	for block in "$PWD"/blocks/*.sh; do
		printf 'source %q >%q 2>&1\n' "$block" "$block.out"
	done >guide.bash
	mkdir -p reader
	env -C reader -u MAKEFLAGS -u MAKELEVEL HOME="$PWD/reader" bash -e "$PWD/guide.bash" || {
		tail -n 30 blocks/*.out >&2
		return 1
	}
	for block in blocks/*; do
		case $block in
		*.out) printed=$block ;;
		*.text) shows "$block" "$printed" ;;
		esac
	done
}
