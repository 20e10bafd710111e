# SPDX-License-Identifier: MIT
# Completion for cpudb, armspe and cpudb-check-headers. All that it offers comes from their --help.
# shellcheck shell=bash

# _cpudb_offer WORD COMPGEN-OPTION...
_cpudb_offer() {
	mapfile -t COMPREPLY < <(compgen "${@:2}" -- "$1")
}

# _cpudb_argument WORD PLACEHOLDER. What gets no offer is completed as a file name.
_cpudb_argument() {
	case $2 in
	*'|'*) _cpudb_offer "$1" -W "${2//|/ }" ;;
	*CPU* | *CORE*)
		_cpudb_offer "${1,,}" -W "$(cpudb list --format json 2>/dev/null |
			sed -n 's/^    "name": "\([[:alnum:] _.+/-]*\)".*/\L\1/p' | tr ' ' -)"
		;;
	esac
}

_cpudb() {
	local program=${1/#\~/$HOME} word=${2#=} previous=$3 commands command=() help typed

	# Bash splits --format=json into three words.
	[[ $previous != = ]] || previous=${COMP_WORDS[COMP_CWORD - 2]}
	commands=$("$program" --help 2>/dev/null | sed -n '/^Commands:/,/^$/s/^  \([^ ]*\).*/\1/p')
	for typed in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
		[[ ${#command[@]} == 0 && $'\n'$commands$'\n' == *$'\n'"$typed"$'\n'* && $commands ]] &&
			command=("$typed")
	done
	if [[ $commands && ${#command[@]} == 0 ]]; then
		_cpudb_offer "$word" -W "$commands --help --version"
		return
	fi

	help=$("$program" "${command[@]}" --help 2>/dev/null)
	if [[ $previous == -* && $help =~ \ ("$previous"|"$previous",\ --[a-z-]+)\ ([^[:space:]]+) ]]; then
		_cpudb_argument "$word" "${BASH_REMATCH[2]}"
	elif [[ $word == -* ]]; then
		_cpudb_offer "$word" -W "$(sed -nE 's/^ +(-., )?(--[a-z0-9-]+).*/\2/p' <<<"$help")"
	else
		_cpudb_argument "$word" "${help%%$'\n'*}"
	fi
}

complete -o default -F _cpudb cpudb armspe cpudb-check-headers
