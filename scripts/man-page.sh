#!/bin/sh
# SPDX-License-Identifier: MIT
# man-page.sh PROGRAM VERSION EPOCH: prints a manual made of the program's --help and its commands'.
set -eu
program=$1
name=${program##*/}

# to_roff COMMAND: a help text as roff. COMMAND is empty for the program's own.
to_roff() {
	sed -e 's/\\/\\e/g' -e 's/-/\\-/g' -e "s/'/\\\\(aq/g" | awk -v name="$name" -v command="$1" '
	function text(line) { print (line ~ /^\./ ? "\\&" : "") line }
	function heading(title) { print command ? ".PP\n" title ":" : ".SH " toupper(title) }
	function leave() { if (block ~ /^Example/) print ".EE\n.RE"; block = "" }

	NR == 1 { sub(/^Usage: /, ""); usage = $0; next }
	NR == 2 {
		if (command)
			print ".SS " command
		else
			print ".SH NAME\n" name " \\- " $0 "\n.SH SYNOPSIS"
		print ".B " usage "\n" (command ? ".PP" : ".SH DESCRIPTION")
	}
	/^$/ { leave(); gap = 1; next }
	/^(Options|Commands|Examples?):$/ {
		block = substr($0, 1, length($0) - 1)
		if (!command || block != "Options")
			heading(block)
		if (block ~ /^Example/)
			print ".RS\n.EX"
		gap = 0
		next
	}
	block == "Commands" || (block == "Options" && /^  (    )?\\-/) {
		sub(/^ +/, "")
		end = match($0, block == "Commands" ? " " : "  ") ? RSTART : length($0) + 1
		print ".TP\n.B " substr($0, 1, end - 1)
		$0 = substr($0, end)
	}
	gap { print ".PP"; gap = 0 }
	{ sub(/^ +/, ""); if ($0 != "") text($0) }
	END { leave() }'
}

help=$("$program" --help)
commands=$(echo "$help" | awk '/^Commands:/ { on = 1; next } !NF { on = 0 } on { print $1 }')

echo ".TH $(echo "$name" | tr '[:lower:]' '[:upper:]') 1 $(date -uI -d "@$3") \"cpudb $2\""
printf '%s\n' "$help" | to_roff ''
[ -z "$commands" ] || echo '.SH COMMAND REFERENCE'
for command in $commands; do
	help=$("$program" "$command" --help)
	printf '%s\n' "$help" | to_roff "$command"
done
cat <<'END'
.SH EXIT STATUS
0 for success, 1 for findings (drift, stale output, an invalid database, no match), and 2 for
trouble (usage, unreadable input, a failed write).
.SH SEE ALSO
END
for other in armspe cpudb cpudb-check-headers; do
	[ $other = "$name" ] || echo ".BR $other (1),"
done
cat <<'END'
.BR perf (1),
and the guides in
.I share/doc/cpudb
under the installation prefix.
END
