// SPDX-License-Identifier: MIT
// Uses the page as a reader would, and leaves what it saw, as base64 JSON, in an attribute.
// page.bats declares `faults`, and collects script errors and blocked requests in it.
{
	/** @type {(selector: string) => HTMLElement[]} */
	const all = selector => [...document.querySelectorAll(selector)];
	/** @type {(selector: string) => string[]} */
	const texts = selector => all(selector).map(node => node.textContent);
	const records = () => texts("#hot-spots td:nth-child(2)").map(text => Number(text.replaceAll(",", "")));
	const found = {
		faults,
		title: document.title,
		fitsWindow: document.documentElement.scrollWidth <= innerWidth,
		tiles: texts(".tile b"),
		lanes: texts(".lane b"),
		histograms: texts("figcaption b"),
		lines: texts("summary"),
		byteMap: texts("details:first-of-type rect:not(.byte, .tail) title").map(tip => tip.split(":")[0]),
		records: [records()],
		filtered: /** @type {string[]} */ ([]),
		cells: /** @type {string[]} */ ([]),
		byteMaps: 0,
		foreignElements: 0,
	};

	for (let click = 0; click < 2; click++) {
		all("#hot-spots th button")[1]?.click();
		found.records.push(records());
	}
	for (const text of ["MIX", ""]) {
		const [search] = all("#hot-spots input");

		search.value = text;
		search.dispatchEvent(new Event("input"));
		if (text)
			found.filtered = texts("#hot-spots td:last-child");
	}
	for (const details of all("details"))
		details.dispatchEvent(new Event("toggle"));
	found.byteMaps = all(".byte-map").length;
	for (const tab of all(".tabs button")) {
		tab.click();
		found.cells = [...new Set([...found.cells, ...texts("td.text")])];
		found.foreignElements += all("img, main script, td *, h1 *").length;
		if (document.querySelector("main").innerHTML.match(/NaN|undefined|Infinity/))
			faults.push(`a bad value under ${tab.textContent}`);
	}
	document.body.dataset.probe =
		btoa(String.fromCharCode(...new TextEncoder().encode(JSON.stringify(found))));
}
