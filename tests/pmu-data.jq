# SPDX-License-Identifier: MIT
# Reads published and generated PMU data for pmu-data.bats, with none of cpudb's code.
# An event is printed as "CORE CODE NAME": implementer and part in hex, then a decimal code.

def number:
	ascii_downcase
	| if startswith("0x") then
		.[2:] | reduce explode[] as $c (0; . * 16 + $c - (if $c >= 97 then 87 else 48 end))
	else tonumber end;

def event($core; $code; $name): "\($core) \($code) \($name // "-" | ascii_upcase)";

# The entries of perf's files, by folder; "." holds the architecture's.
def folders:
	reduce (inputs | arrays | [(input_filename | sub("/[^/]*$"; "") | ltrimstr("./")), .]) as $file
		({}; .[$file[0]] += $file[1]);

# Each entry of each core in the mapfile, with its ArchStdEvent filled in.
def perf_entries($mapfile):
	folders as $folders
	| INDEX($folders["."][]; .EventName // .MetricName | ascii_upcase) as $standard
	| $mapfile | split("\n")[] | select(startswith("0x")) | split(",") as [$midr, $_, $folder]
	| $folders[$folder][] | select(.Unit | not)
	| $standard[.ArchStdEvent // "" | ascii_upcase] + .
	| .core = $midr[10:12] + $midr[14:17];

def perf_events($mapfile):
	perf_entries($mapfile) | select(.EventName) | event(.core; .EventCode | number; .EventName);

def arm_data_events:
	inputs | select(.cpuid) | .cpuid[2:] as $core
	| .events[] | select(.code) | event($core; .code; .name);

def telemetry_core: .product_configuration | .implementer[2:] + .part_num[2:];

def telemetry_events:
	inputs | telemetry_core as $core
	| .events | to_entries[] | event($core; .value.code | number; .key);

def perf_metrics($mapfile):
	perf_entries($mapfile) | select(.MetricName) | "\(.core) \(.MetricName)";

def telemetry_metrics: inputs | "\(telemetry_core) \(.metrics | keys[])";

# An invented count for each code.
def count: 1000000 + (. * . * 7919 + . * 104729) % 999983;

# For one of Arm's specifications: the MIDR that it describes,
def telemetry_midr:
	.product_configuration
	| "\(.implementer)\(.major_revision)f\(.part_num[2:])\(.minor_revision)";

# its events' counts, as `perf stat -x,` writes them,
def telemetry_counts:
	.events[].code | "\(number | count),,r\(.[2:] | sub("^0+(?=.)"; "")),1000,100.00,,";

# and awk statements that print each metric's name and value at those counts.
def telemetry_values:
	.events as $events | .metrics | to_entries[]
	| "print \"\(.key)\", \(.value.formula
		| gsub("(?<name>[A-Z][A-Z0-9_]*)"; "\($events[.name].code | number | count)"))";

# "IMPLEMENTER PART slots|counters N", from either of Arm's kinds of file.
def published_sizes:
	inputs
	| (.product_configuration // empty
		| "\(.implementer | number) \(.part_num | number) slots \(.num_slots)"),
	(select(.cpuid and .counters)
		| "\(.cpuid[:4] | number) \("0x" + .cpuid[4:] | number) counters \(.counters)");
