// SPDX-License-Identifier: MIT
// Elements, tabs and sortable tables. Text only ever becomes text nodes.
"use strict";

/**
 * @typedef {string | number | null} Value
 * @typedef {{heading: string, kind: "text" | "address" | "number" | "count" | "percent" |
 *            "share", absent: string}} Column
 * @typedef {{columns: Column[], rows: Value[][], rowCount: number}} Table
 * @typedef {Record<string, string | number>} Attributes
 */

/**
 * @template {Element} T
 * @param {T} node
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 * @returns {T}
 */
function fill(node, attributes, children) {
	for (const [name, value] of Object.entries(attributes))
		node.setAttribute(name, String(value));
	for (const child of children)
		node.append(child);
	return node;
}

/**
 * @param {string} tag
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 * @returns {HTMLElement}
 */
function element(tag, attributes = {}, children = []) {
	return fill(document.createElement(tag), attributes, children);
}

/** @type {(value: number, decimals?: number) => string} */
const formatNumber = (value, decimals = 0) =>
	value.toLocaleString("en-US", {minimumFractionDigits: decimals, maximumFractionDigits: decimals});

/**
 * A row of buttons, of which one is pressed: at first, the first.
 * @param {string[]} titles
 * @param {(index: number) => void} show
 * @returns {HTMLElement}
 */
function tabs(titles, show) {
	const buttons = titles.map(title => element("button", {}, [title]));
	/** @type {(chosen: number) => void} */
	const choose = chosen => {
		buttons.forEach((button, i) => button.setAttribute("aria-pressed", String(i === chosen)));
		show(chosen);
	};

	buttons.forEach((button, i) => button.addEventListener("click", () => choose(i)));
	choose(0);
	return element("div", {class: "tabs"}, titles.length > 1 ? buttons : []);
}

/**
 * @param {Column} column
 * @param {Value} value
 * @param {{fractional: boolean, largest: number}} whole what holds for the whole column
 * @returns {HTMLElement}
 */
function tableCell({kind, absent}, value, {fractional, largest}) {
	if (value === null)
		return element("td", {class: `${kind} absent`}, [absent]);
	if (typeof value === "string")
		return element("td", {class: kind, title: value}, [value]);
	if (kind === "count")
		return element("td", {class: kind}, [formatNumber(value)]);
	if (kind === "number")
		return element("td", {class: kind}, [value.toFixed(Number(fractional))]);
	return element("td", {class: kind, style: `--share: ${100 * value / (largest || 1)}%`},
		[`${value.toFixed(1)}%`]);
}

/** @type {(column: Column, a: string | number, b: string | number) => number} */
function compareValues(column, a, b) {
	if (column.kind === "address")
		return Number(BigInt(a) - BigInt(b));
	if (column.kind === "text")
		return String(a).localeCompare(String(b), "en", {numeric: true});
	return Number(a) - Number(b);
}

/**
 * Empty cells go last in both directions.
 * @type {(table: Table, index: number, direction: number) => Value[][]}
 */
function sortedRows(table, index, direction) {
	return [...table.rows].sort((left, right) => {
		const a = left[index], b = right[index];

		if (a === null || b === null)
			return Number(a === null) - Number(b === null);
		return direction * compareValues(table.columns[index], a, b);
	});
}

/**
 * @param {Table} table
 * @param {{filter?: string, fixedOrder?: boolean}} options
 * @returns {HTMLElement}
 */
function drawTable(table, {filter = "", fixedOrder = false} = {}) {
	if (!table.rows.length)
		return element("p", {}, ["None in this recording."]);

	const body = element("tbody");
	const wholes = table.columns.map((_, i) => ({
		fractional: table.rows.some(row => typeof row[i] === "number" && !Number.isInteger(row[i])),
		largest: table.rows.reduce((most, row) => Math.max(most, Number(row[i])), 0),
	}));
	/** @type {(row: Value[]) => boolean} */
	const matches = row => row.join("\n").toLowerCase().includes(filter.toLowerCase());
	/** @type {(rows: Value[][]) => void} */
	const show = rows => {
		body.replaceChildren();
		for (const row of rows.filter(matches))
			body.append(element("tr", {}, row.map((value, i) =>
				tableCell(table.columns[i], value, wholes[i]))));
	};
	/** @type {HTMLElement[]} */
	const headings = table.columns.map((column, index) => {
		const button = element("button", {}, [column.heading]);
		const heading = element("th", {class: column.kind}, [fixedOrder ? column.heading : button]);

		button.addEventListener("click", () => {
			const was = heading.getAttribute("aria-sort");
			const ascending = was ? was === "descending" : ["text", "address"].includes(column.kind);

			headings.forEach(other => other.removeAttribute("aria-sort"));
			heading.setAttribute("aria-sort", ascending ? "ascending" : "descending");
			show(sortedRows(table, index, ascending ? 1 : -1));
		});
		return heading;
	});
	const head = element("thead", {}, [element("tr", {}, headings)]);
	const parts = [element("div", {class: "scroll"}, [element("table", {}, [head, body])])];

	show(table.rows);
	if (table.rowCount > table.rows.length)
		parts.push(element("small", {}, [
			`The first ${formatNumber(table.rows.length)} of ${formatNumber(table.rowCount)}.`]));
	return element("div", {}, parts);
}

/** @type {(tables: (Table & {title: string})[]) => HTMLElement[]} */
function drawTables(tables) {
	const pane = element("div");
	const search = fill(document.createElement("input"),
		{type: "search", placeholder: "Filter rows", "aria-label": "Filter rows"}, []);
	let current = 0;
	const draw = () => pane.replaceChildren(drawTable(tables[current], {filter: search.value}));
	const bar = tabs(tables.map(table => table.title), index => {
		current = index;
		draw();
	});

	search.addEventListener("input", draw);
	bar.append(search);
	return [bar, pane];
}
