// SPDX-License-Identifier: MIT
/* page.js describes the JSON. No text from a recording reaches the page in any other way. */
#include "decoder/cli/page/page.h"
#include "decoder/cli/escape.h"

#include <inttypes.h>
#include <sys/param.h>

#define ROWS 100
#define LINES 20
#define CODE_FOR_OFFSET 3
#define HISTOGRAMS 24
#define BINS_IN_OCTAVE 4
#define MAP_CPUS 32

/* Each file becomes a string. mk/page.mk has the dependencies. */
#define EMBED(name, file)                                                                  \
	__asm__(".pushsection .rodata\n" #name ": .incbin \"decoder/cli/page/" file "\"\n" \
		".byte 0\n.popsection");                                                   \
	extern const char(name)[] __attribute__((visibility("hidden")))

EMBED(page_markup, "page.html");
EMBED(page_style, "page.css");
EMBED(page_tables_script, "tables.js");
EMBED(page_charts_script, "charts.js");
EMBED(page_script, "page.js");

static void add_table(struct page *page, const char *section, struct table_spec spec)
{
	page->sections[page->count] = section;
	page->specs[page->count] = spec;
	page->queries[page->count] = spec.query;
	page->queries[page->count++].limit = job_limit(page->job, ROWS);
}

void page_request(struct page *page)
{
	static const struct {
		const char *title, *by;
	} reports[] = {
		{ "Symbols", "sym" },	    { "Instructions", "pc" }, { "Libraries", "dso" },
		{ "Threads", "thread" },    { "CPUs", "cpu,core" },   { "Cores", "core" },
		{ "Source lines", "line" },
	};
	struct armspe_request *request = &page->job->request;

	for (size_t i = 0; i < ARRAY_SIZE(reports) - !request->source_lines; i++) {
		struct table_spec spec = report_table(reports[i].by);

		spec.title = reports[i].title;
		add_table(page, "hot-spots", spec);
	}
	page->sources = page->count + MEM_SOURCES;
	for (size_t i = 0; i < MEM_TABLES; i++)
		add_table(page, "memory", mem_tables[i]);
	if (job_limit(page->job, ROWS))
		page->queries[page->sources].limit = MAX(job_limit(page->job, ROWS), HISTOGRAMS);
	add_table(page, "branches", branch_table);
	request->queries = page->queries;
	request->query_count = page->count;
	request->timeline = request->sharing = true;
	request->line_limit = job_limit(page->job, LINES);
	request->line_code_limit = CODE_FOR_OFFSET;
}

static const char *comma(size_t index)
{
	return index ? "," : "";
}

static void write_text(FILE *out, const char *name, const char *text)
{
	fprintf(out, "\"%s\":", name);
	json_string(out, text);
	fputc(',', out);
}

static void write_notes(FILE *out, const struct job *job)
{
	const char *note;
	size_t count = 0;

	fputs("\"notes\":[", out);
	for (size_t i = 0; (note = armspe_note(job->input.recording, i)); i++) {
		fputs(comma(count++), out);
		json_string(out, note);
	}
	for (size_t i = 0; (note = armspe_symbols_note(job->symbols.symbols, i)); i++) {
		fputs(comma(count++), out);
		json_string(out, note);
	}
	fputs("],\n", out);
}

static void write_summary(FILE *out, const struct page *page, const struct armspe_info *info)
{
	static const struct field counts[] = {
		COUNT_FIELD("branches", NULL, ARMSPE_BRANCHES),
		RATE_FIELD("branch_miss_rate", NULL, ARMSPE_MISPREDICTED, ARMSPE_BRANCHES),
		MEAN_FIELD("mean_total_lat", NULL, ARMSPE_TOTAL_LAT, ARMSPE_WITH_TOTAL_LAT),
		{ 0 },
	};
	static const struct view view = {
		.measures = { latency_fields, access_fields, cache_fields, counts },
	};

	write_text(out, "title", page->title);
	write_text(out, "version", armspe_version());
	write_text(out, "hostname", info->hostname);
	write_text(out, "kernel", info->os_release);
	fprintf(out, "\"recorded\":%" PRIu64 ",", info->records);
	totals_json(&view, &page->results->tables[0], out);
	fputs(",\n", out);
	write_notes(out, page->job);
}

static void write_lane(FILE *out, const struct armspe_timeline *timeline,
		       const struct armspe_info *info, const struct armspe_core *core)
{
	fputc('{', out);
	write_text(out, "core", core->name);
	fputs("\"cpus\":[", out);
	for (size_t i = 0, count = 0; i < info->cpu_count; i++)
		if (info->cpus[i].core == core && info->cpus[i].cpu >= 0)
			fprintf(out, "%s%" PRId32, comma(count++), info->cpus[i].cpu);
	fputs("],\"bins\":[", out);
	for (size_t i = 0; core->index < timeline->lane_count && i < timeline->bin_count; i++) {
		const struct armspe_bin *bin = &timeline->lanes[core->index][i];

		fprintf(out, "%s[%" PRIu64 ",%" PRIu64 ",%" PRIu64 "]", comma(i), bin->records,
			bin->total_lat, bin->l1_misses);
	}
	fputs("]}", out);
}

static void write_timeline(FILE *out, const struct armspe_timeline *timeline,
			   const struct armspe_info *info)
{
	fprintf(out,
		"\"timeline\":{\"hasClock\":%s,\"step\":%" PRIu64 ",\"span\":%" PRIu64
		",\"lanes\":[",
		info->has_clock ? "true" : "false", timeline->step,
		timeline->last - timeline->first);
	for (size_t i = 0; i < info->core_count; i++) {
		fputs(i ? ",\n" : "\n", out);
		write_lane(out, timeline, info, info->cores[i]);
	}
	fputs("]},\n", out);
}

/* Bins are one cycle wide, then a fixed part of an octave. */
static uint32_t bin_width(uint32_t cycles)
{
	uint32_t width = 1;

	while (cycles / width >= 2 * BINS_IN_OCTAVE)
		width *= 2;
	return width;
}

static void write_bins(FILE *out, const struct armspe_row *row)
{
	for (size_t i = 0; i < row->latency_count;) {
		uint32_t width = bin_width(row->latencies[i].cycles);
		uint32_t low = row->latencies[i].cycles / width * width;
		uint64_t records = 0;

		fputs(comma(i), out);
		while (i < row->latency_count && row->latencies[i].cycles < low + width)
			records += row->latencies[i++].records;
		fprintf(out, "[%" PRIu32 ",%" PRIu32 ",%" PRIu64 "]", low, low + width, records);
	}
}

static void write_histograms(FILE *out, const struct armspe_table *sources)
{
	fputs("\"histograms\":[", out);
	for (size_t i = 0; i < MIN(sources->count, HISTOGRAMS); i++) {
		struct item item = { { &sources->rows[i] }, .totals = sources->totals };

		fputs(i ? ",\n{" : "\n{", out);
		item_json(&mem_tables[MEM_SOURCES].view, &item, out);
		fputs(",\"bins\":[", out);
		write_bins(out, &sources->rows[i]);
		fputs("]}", out);
	}
	fputs("],\n", out);
}

static void write_tables(FILE *out, const struct page *page)
{
	fputs("\"tables\":[", out);
	for (size_t i = 0; i < page->count; i++) {
		fputs(i ? ",\n{" : "\n{", out);
		write_text(out, "section", page->sections[i]);
		write_text(out, "title", page->specs[i].title);
		sheet_page(sheet_of(&page->specs[i].view, &page->results->tables[i]), out);
		fputc('}', out);
	}
	fputs("],\n", out);
}

static bool is_among_busiest(const struct armspe_table *cpus, int32_t cpu)
{
	const struct armspe_row *own = cpus->rows;
	size_t busier = 0;

	while (own->cpu != cpu)
		own++;
	for (const struct armspe_row *other = cpus->rows; other < cpus->rows + cpus->count; other++)
		busier +=
			other->counts[ARMSPE_RECORDS] + (other < own) > own->counts[ARMSPE_RECORDS];
	return busier < MAP_CPUS;
}

static void write_byte_map(FILE *out, const struct armspe_row *line)
{
	const struct armspe_table *offsets = &line->details[ARMSPE_DETAIL_PARTS];
	size_t count = 0;

	fprintf(out, "\"cpuCount\":%zu,\"uses\":[", line->details[ARMSPE_DETAIL_CPUS].count);
	for (size_t i = 0; i < offsets->count; i++) {
		const struct armspe_table *cpus = &offsets->rows[i].details[ARMSPE_DETAIL_CPUS];

		for (const struct armspe_row *use = cpus->rows; use < cpus->rows + cpus->count;
		     use++)
			if (is_among_busiest(&line->details[ARMSPE_DETAIL_CPUS], use->cpu))
				fprintf(out,
					"%s[%" PRId32 ",%" PRIu32 ",%" PRIu64 ",%" PRIu64
					",%" PRIu64 "]",
					comma(count++), use->cpu, use->line_offset,
					use->counts[ARMSPE_LOADS], use->counts[ARMSPE_STORES],
					use->counts[ARMSPE_LOCKED]);
	}
	fputs("],", out);
}

static void write_lines(FILE *out, const struct armspe_results *results)
{
	fprintf(out, "\"lineSize\":%" PRIu64 ",\"lineTable\":{", results->line_size);
	sheet_page(sheet_of(&line_view, &results->lines), out);
	fputs("},\n\"lines\":[", out);
	for (size_t i = 0; i < results->lines.count; i++) {
		const struct armspe_row *line = &results->lines.rows[i];

		fprintf(out, "%s\n{\"address\":\"0x%" PRIx64 "\",", comma(i),
			line_address(line)->data.address);
		write_text(out, "sharing", sharing_name(line->sharing));
		write_text(out, "meaning", sharing_meaning(line->sharing));
		write_byte_map(out, line);
		sheet_page(line_parts(line), out);
		fputc('}', out);
	}
	fputc(']', out);
}

void page_write(FILE *out, const struct page *page)
{
	const struct armspe_info *info = armspe_info(page->job->input.recording);

	fprintf(out, "%s<style>\n%s</style>\n<script id=\"data\" type=\"application/json\">\n{",
		page_markup, page_style);
	write_summary(out, page, info);
	write_timeline(out, &page->results->timeline, info);
	write_histograms(out, &page->results->tables[page->sources]);
	write_tables(out, page);
	write_lines(out, page->results);
	fprintf(out, "}\n</script>\n<script>\n%s%s%s</script>\n", page_tables_script,
		page_charts_script, page_script);
}
