# Records beside perf's, one by one, wherever that perf is right. $PERF names another perf.
load ../helpers

PERF=${PERF:-perf}
CORES=cortex-a520:2,cortex-x4:1,neoverse-v2:1,ampereone:2,hip12:2

setup() {
	need_command "$PERF"
	cd "$BATS_TEST_TMPDIR" || return
	export HOME=$PWD # for the build-id cache
}

perf_is_at_least() {
	printf '%s\n' "$1" "$("$PERF" --version | cut -d' ' -f3)" | sort -CV
}

capture() {
	write-capture -o perf.data --records 4000 --kallsyms kallsyms "$@"
}

# from_perf ITRACE FIELDS: with one space between the values, and times in nanoseconds.
from_perf() {
	"$PERF" script -i perf.data --kallsyms kallsyms --ns --itrace="$1" -F "$2" 2>perf.log |
		sed -E 's/\|OP.*BLK +[^ ]+//; s/([0-9])\.([0-9]{9}):/\1\2/; s/\[0*([0-9]+)\]/\1/
			s|([0-9])/([0-9])|\1 \2|; s|\(([^()]*/)?([^/()]*)\)|\2|; s/ +/ /g; s/^ | $//g'
}

# from_armspe FIELDS OPTION...: likewise. perf has 0 for an address that is absent.
from_armspe() {
	armspe records perf.data --kallsyms kallsyms --format csv --fields "$@" 2>armspe.log |
		sed -E '1d; s/,(,|$)/,0\1/g; s/,(,|$)/,0\1/g; s/(^|,)0x/\1/g; s/,/ /g'
}

# agree MINIMUM: the files theirs and ours have the same lines, and at least so many.
agree() {
	sort theirs >theirs.sorted
	sort ours | diff theirs.sorted - | head -20 >differences
	cat differences
	[[ ! -s differences && $(wc -l <ours) -ge $1 ]]
}

same_records() {
	from_perf i1i comm,pid,tid,cpu,time,weight,ip,phys_addr >theirs
	from_armspe comm,pid,tid,cpu,time,total_lat,pc,pa >ours
	agree 4000
	from_perf M cpu,time,addr >theirs
	from_armspe cpu,time,va --op load,store >ours
	agree 1000
}

# without MASK: clears those bits of the last value on each line.
without() {
	local cpu time value
	while read -r cpu time value; do
		printf '%s %s %x\n' "$cpu" "$time" $((0x$value & ~($1)))
	done
}

# perf never sets the lock field, and before 6.18 it leaves an unknown snoop as 0, not N/A.
same_data_sources() {
	local mask=$((3 << 24))
	perf_is_at_least 6.18 || mask=$((mask | 1 << 19))
	from_perf M cpu,time,data_src >theirs.whole
	from_armspe cpu,time,data_src --op load,store >ours.whole
	export -f without
	bash -c "without $mask <theirs.whole >theirs; without $mask <ours.whole >ours"
	agree 1000
}

@test "every layout gives perf's records" {
	for layout in padded unpadded irregular; do
		capture --layout $layout --processes 2
		same_records
	done
}

@test "threads are perf's, from context packets and from switch records" {
	for source in context switch both; do
		capture --threads-from $source --threads 24 --processes 3
		same_records
	done
}

@test "names are perf's across fork and exec" {
	capture --exec --processes 2
	same_records
}

@test "compression, ordinary samples, padding and lost trace change nothing" {
	capture --zstd 1 --buffer-padding 4096 --lossy
	same_records
	capture --samples
	from_perf M event,cpu,time,addr | sed -n 's/ memory://p' >theirs
	from_armspe cpu,time,va --op load,store >ours
	agree 1000
}

@test "each event is on the records that perf gives it to" {
	capture
	from_perf fmta event,cpu,time >all
	for pair in l1d-miss=L1D-REFILL l1d-access=L1D-ACCESS llc-miss=LLC-REFILL \
		llc-access=LLC-ACCESS tlb-miss=TLB-REFILL tlb-access=TLB-ACCESS; do
		sed -n "s/ ${pair%=*}://p" all >theirs
		from_armspe cpu,time --event "${pair#*=}" >ours
		agree 1
	done
}

@test "data sources are perf's, on the cores that it knows" {
	for core in neoverse-n1 neoverse-v1; do
		capture --cores $core
		same_data_sources
	done
	perf_is_at_least 6.18 || return 0
	for layout in padded irregular; do
		capture --metadata 2 --cores $CORES --layout $layout --nodes 2
		same_records
		same_data_sources
	done
}

@test "symbols and libraries are perf's" {
	need_command aarch64-linux-gnu-gcc
	aarch64-linux-gnu-gcc -o work "$ROOT/tests/programs/work.c"
	aarch64-linux-gnu-gcc -shared -fPIC -o libwork.so "$ROOT/tests/programs/work.c"
	capture --elf "$PWD/work" --elf "$PWD/libwork.so"
	from_perf i1i cpu,time,ip,sym,dso >theirs
	from_armspe cpu,time,pc,sym,dso >ours
	agree 4000
}

@test "the dump is perf's, line for line" {
	for layout in padded unpadded; do
		capture --layout $layout
		"$PERF" report -D -i perf.data 2>perf.log | grep -E '^\.  [0-9a-f]{8}:' >theirs
		armspe dump perf.data | grep -E '^\.  [0-9a-f]{8}:' | cmp theirs -
		[[ $(wc -l <theirs) -gt 20000 ]]
	done
}

@test "branch targets are perf's" {
	local filter=(--op branch)
	perf_is_at_least 6.13 || filter=(--event MISPRED)
	capture
	from_perf b cpu,time,addr >theirs
	from_armspe cpu,time,target "${filter[@]}" >ours
	agree 10
}
