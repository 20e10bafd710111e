# One row of a table, from our seconds and KiB and theirs. See row() in table.bash.
function duration(seconds) {
	if (seconds >= 1)
		return sprintf("%.2f s", seconds)
	return sprintf(seconds >= 0.01 ? "%.0f ms" : "%.1f ms", 1000 * seconds)
}

function times(ratio) {
	return sprintf(ratio >= 20 ? "%.0f×" : "%.1f×", ratio)
}

function judge(target, is_met) {
	verdicts = verdicts (verdicts ? "; " : "") target (is_met ? ": met" : ": **missed**")
}

{
	if (faster)
		judge(faster "× as fast", $3 >= faster * $1)
	if (within)
		judge("within " within "×", $1 <= within * $3)
	if (smaller)
		judge("1/" smaller " of the memory", $4 >= smaller * $2)
	if (mib)
		judge("under " mib " MiB", $2 < 1024 * mib)
	ratio = $3 >= $1 ? times($3 / $1) " as fast" : times($1 / $3) " as long"
	printf "| %s | %s | %.0f MiB | %s | %.0f MiB | %s | %s |\n", job, duration($1), $2 / 1024,
		duration($3), $4 / 1024, ratio, verdicts
}
