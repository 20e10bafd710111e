// SPDX-License-Identifier: MIT
// Fills in the page from the JSON that page.c writes.

/**
 * @typedef {{records: number, loads: number, stores: number, branches: number,
 *            l1_accesses: number, llc_accesses: number, tlb_accesses: number,
 *            mean_total_lat: ?number, l1_miss_rate: ?number, llc_miss_rate: ?number,
 *            tlb_miss_rate: ?number, branch_miss_rate: ?number}} Totals
 * @typedef {{title: string, version: string, hostname: ?string, kernel: ?string,
 *            recorded: number, totals: Totals, notes: string[], timeline: Timeline,
 *            histograms: Histogram[], tables: (Table & {section: string, title: string})[],
 *            lineSize: number, lineTable: Table, lines: Line[]}} Report
 */

const OPEN_LINES = 1;

/** @type {(id: string) => HTMLElement} */
const byId = id => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {(name: string, value: string, detail: Node | string, kind?: string) => HTMLElement} */
const tile = (name, value, detail, kind = "") =>
	element("div", {class: `tile ${kind}`}, [name, element("b", {}, [value]), element("small", {}, [detail])]);

/** @type {(report: Report) => HTMLElement[]} */
function drawSummary({totals, recorded, lines}) {
	/** @type {(value: ?number, unit: string) => string} */
	const figure = (value, unit) => value === null ? "–" : formatNumber(value, 1) + unit;
	const records = totals.records < 1e7 ? formatNumber(totals.records) : figure(totals.records / 1e6, " M");
	const falselyShared = lines.filter(line => line.sharing === "false").length;

	return [
		tile("Records", records, recorded > totals.records ?
			`filtered from ${formatNumber(recorded)}` : "sampled operations"),
		tile("Mean latency", figure(totals.mean_total_lat, ""), "cycles"),
		tile("L1 misses", figure(totals.l1_miss_rate, "%"),
			`of ${formatNumber(totals.l1_accesses)} accesses`),
		tile("LLC misses", figure(totals.llc_miss_rate, "%"), `of ${formatNumber(totals.llc_accesses)} accesses`),
		tile("TLB misses", figure(totals.tlb_miss_rate, "%"), `of ${formatNumber(totals.tlb_accesses)} accesses`),
		tile("Branch misses", figure(totals.branch_miss_rate, "%"),
			`of ${formatNumber(totals.branches)} branches`),
		tile("False sharing", `${falselyShared} line${falselyShared === 1 ? "" : "s"}`,
			lines.length ? element("a", {href: "#sharing"}, [`of the top ${lines.length}`]) :
				"no contended lines",
			falselyShared ? "alarm" : ""),
	];
}

/** @type {(line: Line, index: number, size: number) => HTMLElement} */
function drawLine(line, index, size) {
	const details = element("details", index < OPEN_LINES ? {open: ""} : {}, [
		element("summary", {}, [
			element("b", {}, [`#${index + 1} ${line.address}`]),
			element("span", {class: line.sharing}, [line.meaning]),
		]),
	]);
	const draw = () => details.append(drawByteMap(line, size), drawTable(line, {fixedOrder: true}));

	if (index < OPEN_LINES)
		draw();
	else
		details.addEventListener("toggle", draw, {once: true});
	return details;
}

/** @type {(report: Report) => void} */
function drawPage(report) {
	const {timeline} = report;

	document.title = `${report.title} – Arm SPE report`;
	byId("title").textContent = report.title;
	byId("subtitle").textContent = [
		"Arm SPE report", report.hostname, report.kernel && `Linux ${report.kernel}`,
		timeline.span && formatTime(timeline, timeline.span),
	].filter(Boolean).join(" · ");
	byId("summary").append(...drawSummary(report));
	byId("notes").append(...report.notes.map(note => element("p", {class: "note"}, [note])));
	byId("timeline").append(...drawTimeline(timeline));
	byId("latency").append(drawHistograms(report.histograms));
	for (const section of new Set(report.tables.map(table => table.section)))
		byId(section).append(...drawTables(report.tables.filter(table => table.section === section)));
	fill(byId("sharing"), {}, [drawTable(report.lineTable),
		...report.lines.map((line, index) => drawLine(line, index, report.lineSize))]);
	byId("footer").textContent = `Written by armspe ${report.version}.`;
}

drawPage(JSON.parse(byId("data").textContent ?? ""));
