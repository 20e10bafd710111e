// SPDX-License-Identifier: MIT
// The timeline, the histograms and the byte maps. Widths are percentages, so they fit any window.

/**
 * @typedef {[records: number, cycles: number, l1Misses: number]} TimeBin
 * @typedef {{core: string, cpus: number[], bins: TimeBin[]}} Lane
 * @typedef {{hasClock: boolean, step: number, span: number, lanes: Lane[]}} Timeline
 * @typedef {{op: string, level: string, source: ?string, snoop: string, records: number,
 *            median_lat: number, p99_lat: number,
 *            bins: [from: number, below: number, records: number][]}} Histogram
 * @typedef {[cpu: number, offset: number, loads: number, stores: number, locked: number]} Use
 * @typedef {Table & {address: string, sharing: string, meaning: string, cpuCount: number,
 *                    uses: Use[]}} Line
 */

const AXIS_HEIGHT = 16;

/** @type {(tag: string, attributes: Attributes, children?: (Node | string)[]) => SVGElement} */
const shape = (tag, attributes, children = []) =>
	fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/** @type {(fraction: number) => string} */
const percent = fraction => `${100 * fraction}%`;

/**
 * @param {{from: number, to: number, y: number, height: number}} place from and to are 0 to 1
 * @param {string} kind
 * @param {string} tip
 * @returns {SVGElement}
 */
function bar({from, to, y, height}, kind, tip) {
	return shape("rect", {class: kind, x: percent(from), width: percent(to - from), y, height},
		[shape("title", {}, [tip])]);
}

/** @type {(at: number, height: number, kind?: string) => SVGElement} */
const upright = (at, height, kind = "") =>
	shape("line", {class: kind, x1: percent(at), x2: percent(at), y1: 0, y2: height});

/** @type {(y: number) => SVGElement} */
const baseline = y => shape("line", {x1: 0, x2: "100%", y1: y, y2: y});

/** @type {(at: number, y: number, text: string, anchor?: string) => SVGElement} */
const label = (at, y, text, anchor = "start") =>
	shape("text", {x: percent(at), y, "text-anchor": anchor}, [text]);

/** @type {(timeline: Timeline, time: number) => string} */
function formatTime(timeline, time) {
	if (!timeline.hasClock)
		return `${formatNumber(time)} ticks`;

	const power = Math.min(3, Math.floor(Math.log10(Math.max(timeline.span, 1)) / 3));

	return `${Number((time / 1000 ** power).toPrecision(4))} ${["ns", "µs", "ms", "s"][power]}`;
}

/** @type {(cpus: number[]) => string} */
function formatCpus(cpus) {
	const text = cpus.map((cpu, i) => {
		if (cpus[i - 1] !== cpu - 1)
			return `,${cpu}`;
		return cpus[i + 1] === cpu + 1 ? "" : `–${cpu}`;
	}).join("").slice(1);

	return text && `CPU${cpus.length > 1 ? "s" : ""} ${text}`;
}

/** @type {(timeline: Timeline, binCount: number) => SVGElement} */
function timeAxis(timeline, binCount) {
	const width = binCount * timeline.step;
	const decade = 10 ** Math.floor(Math.log10(Math.max(width / 4, 1)));
	const step = decade * ([5, 2].find(factor => width / (decade * factor) >= 4) ?? 1);
	const labels = [];

	for (let time = 0; time < 0.96 * width; time += step)
		labels.push(label(time / width, 11, formatTime(timeline, time), time ? "middle" : "start"));
	return shape("svg", {height: AXIS_HEIGHT}, labels);
}

/** @type {{title: string, unit: string, of: (bin: TimeBin) => number}[]} */
const MEASURES = [
	{title: "Latency", unit: "cycles", of: bin => bin[1]},
	{title: "Records", unit: "records", of: bin => bin[0]},
	{title: "L1 misses", unit: "misses", of: bin => bin[2]},
	{title: "Mean latency", unit: "cycles", of: bin => bin[0] && bin[1] / bin[0]},
];

/** @type {(timeline: Timeline, lanes: Lane[], measure: typeof MEASURES[0]) => HTMLElement[]} */
function drawLanes(timeline, lanes, measure) {
	const height = 48, count = lanes[0].bins.length;
	const top = Math.max(1, ...lanes.map(lane => Math.max(...lane.bins.map(measure.of))));
	/** @type {(name: (Node | string)[], chart: SVGElement) => HTMLElement} */
	const row = (name, chart) => element("div", {class: "lane"}, [element("div", {}, name), chart]);
	/** @type {(bin: TimeBin, i: number) => SVGElement} */
	const drawBin = (bin, i) => {
		const value = measure.of(bin), size = height * value / top;

		return bar({from: i / count, to: (i + 1) / count, y: height - size, height: size}, "load",
			`${formatTime(timeline, i * timeline.step)}: ${formatNumber(value)} ${measure.unit}`);
	};

	return [
		...lanes.map(lane => row(
			[element("b", {}, [lane.core]), element("small", {}, [formatCpus(lane.cpus)])],
			shape("svg", {height}, [baseline(height), ...lane.bins.map(drawBin)]))),
		row([element("small", {}, [`Peak: ${formatNumber(top)} ${measure.unit}`])],
			timeAxis(timeline, count)),
	];
}

/** @type {(timeline: Timeline) => HTMLElement[]} */
function drawTimeline(timeline) {
	const lanes = timeline.lanes.filter(lane => lane.bins.some(bin => bin[0]));
	const pane = element("div");

	if (!lanes.length)
		return [element("p", {}, ["No record has a timestamp."])];
	lanes.sort((a, b) => (a.cpus[0] ?? -1) - (b.cpus[0] ?? -1));
	return [
		tabs(MEASURES.map(measure => measure.title),
			index => pane.replaceChildren(...drawLanes(timeline, lanes, MEASURES[index]))),
		pane,
	];
}

/** @type {(histogram: Histogram) => string} */
function histogramTitle({op, level, source, snoop}) {
	const named = source !== null && !/^\d+$/.test(source);
	const parts = named ? [source, level] : [level, source && `source ${source}`];

	if (snoop.includes("HITM") && !named)
		parts.push(snoop);
	return [op === "store" && "Stores", ...parts].filter(part => part && part !== "N/A").join(" · ") ||
		"Loads";
}

/** @type {(histogram: Histogram, low: number, high: number) => HTMLElement} */
function drawHistogram(histogram, low, high) {
	const height = 56;
	/** @type {(cycles: number) => number} */
	const at = cycles => (Math.log2(Math.max(cycles, 0.5)) - low) / (high - low);
	// Bins differ in width, so it is a bar's area that stands for its records.
	const densities = histogram.bins.map(([from, below, records]) => records / (at(below) - at(from)));
	const top = Math.max(...densities);
	const parts = [baseline(height)];

	for (let power = Math.max(low, 0); power < high; power += 2)
		parts.push(label(at(2 ** power), height + 13, String(2 ** power), "middle"));
	for (const [i, [from, below, records]] of histogram.bins.entries()) {
		const size = Math.max(1, height * densities[i] / top);
		const range = below - from > 1 ? `${from}–${below - 1}` : from;

		parts.push(bar({from: at(from), to: at(below), y: height - size, height: size},
			histogram.op, `${range} cycles: ${formatNumber(records)} records`));
	}
	for (const cycles of [histogram.median_lat, histogram.p99_lat])
		parts.push(upright(at(cycles + 0.5), height, "mark"));
	return element("figure", {}, [
		element("figcaption", {}, [
			element("b", {}, [histogramTitle(histogram)]),
			element("small", {}, [`${formatNumber(histogram.records)} ${histogram.op}s · ` +
				`median ${histogram.median_lat} · p99 ${histogram.p99_lat}`]),
		]),
		shape("svg", {height: height + AXIS_HEIGHT}, parts),
	]);
}

/**
 * All share one scale, and go from the fastest loads to the slowest, then the stores.
 * @type {(histograms: Histogram[]) => HTMLElement}
 */
function drawHistograms(histograms) {
	const shown = histograms.filter(histogram => histogram.bins.length);
	const bins = shown.flatMap(histogram => histogram.bins);
	const low = Math.floor(Math.log2(Math.max(0.5, Math.min(...bins.map(bin => bin[0])))));
	const high = Math.ceil(Math.log2(Math.max(...bins.map(bin => bin[1]))));

	if (!shown.length)
		return element("p", {}, ["No load or store has a latency."]);
	shown.sort((a, b) => a.op.localeCompare(b.op) || a.median_lat - b.median_lat);
	return element("div", {class: "histograms"}, shown.map(one => drawHistogram(one, low, high)));
}

/**
 * A record says where an access starts, not how long it is. The faint tail runs to the most
 * that an aligned access of up to 8 bytes could cover without reaching the next offset in use.
 * @type {(offset: number, offsets: Set<number>) => number}
 */
function likelyEnd(offset, offsets) {
	const limit = offset + Math.min(8, offset & -offset || 8);
	let end = offset + 1;

	while (end < limit && !offsets.has(end))
		end++;
	return end;
}

/** @type {(line: Line, size: number) => HTMLElement} */
function drawByteMap(line, size) {
	const pitch = 16, margin = 0.06;
	const cpus = [...new Set(line.uses.map(use => use[0]))].sort((a, b) => a - b);
	const offsets = new Set(line.uses.map(use => use[1]));
	const height = AXIS_HEIGHT + pitch * cpus.length;
	/** @type {(offset: number) => number} */
	const at = offset => margin + (1 - margin) * offset / size;
	/** @type {(cpu: number, first: number, end: number) => Parameters<typeof bar>[0]} */
	const place = (cpu, first, end) =>
		({from: at(first), to: at(end), y: AXIS_HEIGHT + pitch * cpus.indexOf(cpu), height: pitch - 2});
	/** @type {(cpu: number) => string} */
	const name = cpu => cpu < 0 ? "Any CPU" : `CPU ${cpu}`;
	const parts = cpus.flatMap(cpu => [
		label(0, place(cpu, 0, 0).y + 11, name(cpu)),
		bar(place(cpu, 0, size), "byte", name(cpu)),
	]);

	for (let offset = 0; offset < size; offset += Math.max(8, size / 16))
		parts.push(upright(at(offset), height),
			label(at(offset) + 0.003, 11, `0x${offset.toString(16).padStart(2, "0")}`));
	for (const [cpu, offset, loads, stores, locked] of line.uses) {
		const kind = !stores && !locked ? "load" : loads ? "both" : "store";
		const tip = `${name(cpu)}, offset 0x${offset.toString(16)}: ` +
			`${loads} loads, ${stores} stores, ${locked} locked`;

		parts.push(bar(place(cpu, offset + 1, likelyEnd(offset, offsets)), `${kind} tail`, tip),
			bar(place(cpu, offset, offset + 1), kind, tip));
	}
	return element("div", {class: "byte-map"}, [
		shape("svg", {height}, parts),
		element("small", {class: "legend"}, [
			element("span", {class: "load"}, ["read"]),
			element("span", {class: "store"}, ["written"]),
			element("span", {class: "both"}, ["read and written"]),
			"Solid: where accesses start. Faint: how far they may reach.",
			line.cpuCount > cpus.length ? ` The busiest ${cpus.length} of ${line.cpuCount} CPUs.` : "",
		]),
	]);
}
