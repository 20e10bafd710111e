# Makes traces and perf.data records byte by byte. Until `binary`, bytes are hex text.
# shellcheck shell=bash disable=SC2034,SC2154
load "${BASH_SOURCE[0]%/*}/helpers.bash"

# The columns of `write-capture --expected`, but for sym.
KNOWN_FIELDS=cpu,pid,tid,comm,time,pc,el,op,va,pa,target,total_lat,issue_lat,xlat_lat,dso,event_bits,source
LOAD='49 00' STORE='49 01' RETIRED='42 02' END=01

binary() {
	local digits=$*

	# shellcheck disable=SC2001
	printf %b "$(sed 's/../\\x&/g' <<<"${digits//[[:space:]]/}")"
}

# le SIZE NUMBER...: each number in SIZE bytes, lowest first.
le() {
	local size=$1 number digits

	for number in "${@:2}"; do
		printf -v digits %016x "$number"
		digits=${digits:14:2}${digits:12:2}${digits:10:2}${digits:8:2}${digits:6:2}${digits:4:2}${digits:2:2}${digits:0:2}
		printf %s "${digits:0:2*size}"
	done
}

# text SIZE TEXT: padded with zeros.
text() {
	printf '%s' "$2" | cat - /dev/zero | od -An -v -tx1 -N "$1" | tr -d ' \n'
}

# record PC [PACKET...]: by default a retired load, closed by END.
record() {
	local packets=${*:2}

	echo "b0$(le 8 "$1") ${packets:-$LOAD $RETIRED $END}"
}

# poke FILE OFFSET BYTES
poke() {
	binary "$3" | dd of="$1" bs=1 seek=$(($2)) conv=notrunc status=none
}

# peek FILE OFFSET: the 64-bit number there.
peek() {
	echo $(($(od -An -tu8 -j $(($2)) -N 8 "$1")))
}

# perf_record TYPE MISC BODY...
perf_record() {
	local body=${*:3}

	body=${body//[[:space:]]/}
	binary "$(le 4 "$1")$(le 2 "$2" $((8 + ${#body} / 2)))$body"
}

# auxtrace_header CPU OFFSET SIZE
auxtrace_header() {
	perf_record 71 0 "$(le 8 "$3" "$2" 0)$(le 4 "$1" -1 "$1" 0)"
}

# auxtrace CPU OFFSET TRACE...: padded as perf pads it.
auxtrace() {
	local trace=${*:3} zeros=00000000000000

	trace=${trace//[[:space:]]/}
	trace+=${zeros:0:-${#trace} & 15}
	auxtrace_header "$1" "$2" $((${#trace} / 2))
	binary "$trace"
}

# A recording with no trace, to which records can be appended. Takes write-capture's options.
empty_capture() {
	write-capture -o - --form pipe --records 0 "$@"
}

# rows FIELDS ARGUMENT...: CSV, without its header.
rows() {
	armspe records --format csv --fields "$@" >rows.csv && tail -n +2 rows.csv
}

# The rows of expected.csv, as `rows $KNOWN_FIELDS` gives them.
written_rows() {
	tail -n +2 expected.csv | cut -d, -f1-15,17,18 | sed 's|,/[^,]*/|,|'
}

# decodes_as_written ARGUMENT...: the records are those of expected.csv, in any order.
decodes_as_written() {
	rows "$KNOWN_FIELDS" "$@" >actual
	[[ -s actual ]]
	written_rows | sort | diff - <(sort actual) >differences || {
		head differences
		return 1
	}
}

# info_is FILTER VALUE ARGUMENT...: jq finds VALUE in the output of info.
info_is() {
	armspe info --format json "${@:3}" >info.json
	diff <(echo "$2") <(jq -c "$1" info.json)
}
