#!/usr/bin/env bats
# The HTML page in headless Chromium.
# shellcheck disable=SC2016,SC2154
load ../helpers
load ../analyses

# inspect: runs page.html with page-probe.js added, and prints what the probe found.
inspect() {
	need_command chromium
	{
		sed '/^<script id="data"/i <script>const faults = []; onerror = text => faults.push(text);\
			onsecuritypolicyviolation = event => faults.push(event.blockedURI);</script>' page.html
		echo "<script>$(cat "$ROOT/tests/system/page-probe.js")</script>"
	} >probed.html
	HOME=$PWD chromium --headless --no-sandbox --disable-gpu --disable-background-networking \
		--host-resolver-rules='MAP * ~NOTFOUND' --window-size=1280,900 \
		--dump-dom "file://$PWD/probed.html" 2>chromium.log |
		sed -n 's/.*data-probe="\([^"]*\)".*/\1/p' | base64 -d
}

@test "the page draws every part, and its tables sort and filter" {
	build_work
	write-capture -o perf.data --records 50000 --elf "$PWD/work" --metadata 2 \
		--cores cortex-a520:4,cortex-a720:3,cortex-x4:1
	armspe html -o page.html
	inspect >found.json
	holds '.faults == [] and .fitsWindow and .tiles[0] == "50,000"' <found.json
	holds '.lanes == ["Cortex-A520", "Cortex-A720", "Cortex-X4"]' <found.json
	holds '.histograms | any(startswith("DRAM")) and any(startswith("PEER_CORE"))' <found.json
	holds '.lines[0] | contains("false sharing")' <found.json
	holds '.byteMaps == (.lines | length)' <found.json
	holds '.byteMap == [range(8) | "CPU \(.), offset 0x\(["0", "8", "10", "18", "20", "28", "30", "38"][.])"]' \
		<found.json
	armspe report --format json >report.json
	holds --slurpfile report report.json '($report[0].rows | map(.records)) as $records |
		.records == [$records, ($records | sort | reverse, .)]' <found.json
	holds '.filtered == ["mix"]' <found.json
}

@test "names stay text on the page" {
	hostile_capture
	armspe html hostile.data --kallsyms kallsyms --title '</title><b>"&amp;' -o page.html
	inspect | holds '.faults == [] and .foreignElements == 0 and
		(.title | startswith("</title><b>\"&amp;")) and
		(.cells | any(. == "<script>") and any(startswith("</script><!--<img")))'
}

@test "the page copes with no timestamps, and with no records" {
	write-capture -o perf.data --no-timestamps
	armspe html -o page.html
	inspect | holds '.faults == [] and .lanes == [] and (.histograms | length) > 3'
	armspe html -o page.html --min-latency 60000
	inspect | holds '.faults == [] and .tiles[0] == "0" and .cells == []'
}
