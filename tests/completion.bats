# Bash completion, called as bash calls it.
load helpers

# offers WORD...: what is offered for the last word of a command line, on one line.
offers() {
	# shellcheck disable=SC2016
	bash -c 'source "$0"
		COMP_WORDS=("$@") COMP_CWORD=$(($# - 1))
		_cpudb "$1" "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"
		echo "${COMPREPLY[*]}"' "$ROOT/packaging/completion.bash" "$@"
}

@test "commands complete" {
	[[ $(offers cpudb gen) == generate ]]
	[[ $(offers armspe du) == dump ]]
	[[ $(offers cpudb --v) == --version ]]
}

@test "each command's own options complete" {
	[[ $(offers cpudb check --wr) == --write-baseline ]]
	[[ $(offers armspe records perf.data --fie) == --fields ]]
	[[ $(offers "$ROOT/check-headers.sh" --re) == --rev ]]
	[[ -z $(offers cpudb show --wr) ]]
}

@test "an option's choices complete, after a space or an equals sign" {
	[[ $(offers cpudb check --format '') == "text json sarif" ]]
	[[ $(offers cpudb check --format =) == "text json sarif" ]]
	[[ $(offers armspe records --format = j) == jsonl ]]
}

@test "cores complete, in any case" {
	[[ $(offers cpudb show Neoverse-V3) == "neoverse-v3ae neoverse-v3" ]]
	[[ $(offers armspe dump --core cortex-x9) == cortex-x925 ]]
}

@test "all that is offered as a core is one" {
	local names

	read -ra names < <(offers cpudb show '')
	((${#names[@]} == $(cpudb list --format json | jq length)))
	for name in "${names[@]}"; do
		[[ $name != *[!a-z0-9-]* ]] || cpudb show "$name"
	done
}

@test "files and folders are left to the shell" {
	[[ -z $(offers armspe info '') ]]
	[[ -z $(offers cpudb sync --tree '') ]]
	[[ -z $(offers cpudb generate -o '') ]]
	[[ -z $(offers "$ROOT/check-headers.sh" '') ]]
}
