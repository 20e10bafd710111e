// SPDX-License-Identifier: MIT
#include "generator/topdown/tally.h"

#include <math.h>
#include <string.h>

#include "generator/base/arena.h"
#include "generator/base/text.h"

/* The rows of one event in one slice: several if it was in several groups, cgroups or runs. */
struct cell {
	const struct held_row *rows;
	size_t count;
	double mean; /* of those that were counted */
};

void tally_add(struct tally *tally, const struct stat_row *row)
{
	const struct event *event = scope_event(&tally->plan->scope, &row->event->term);
	struct term term = row->event->term;

	if (event)
		term = (struct term){ .kind = TERM_CODE, .code = event->code };
	vec_each(need, &tally->plan->needs) {
		if (!same_event(&need->term, &term))
			continue;
		if (tally->rows.count == MAX_STAT_ROWS) {
			tally->error =
				arena_printf("more than %d counts in one interval", MAX_STAT_ROWS);
			return;
		}
		vec_push(&tally->rows, (struct held_row){ *row, need, tally->rows.count });
	}
}

static void start_part(const struct plan *plan, struct part *part, const char *label)
{
	part->label = one_line(label);
	part->sums = arena_alloc(plan->metrics.count * sizeof(*part->sums));
	for (size_t i = 0; i < plan->metrics.count; i++)
		part->sums[i].counts =
			arena_alloc(plan->metrics.items[i]->uses.count * sizeof(double));
}

static struct part *find_part(struct tally *tally, const char *label)
{
	struct part *part = index_get(&tally->parts_by_label, label);

	if (part)
		return part;
	if ((tally->parts.count + 1) * tally->plan->metrics.count > MAX_STAT_RESULTS) {
		tally->error =
			arena_printf("--by would give more than %d results", MAX_STAT_RESULTS);
		return NULL;
	}
	part = arena_new(struct part);
	start_part(tally->plan, part, label);
	index_add(&tally->parts_by_label, part->label, part);
	vec_push(&tally->parts, part);
	return part;
}

/* perf prints the wall-clock time for the first CPU alone, though it holds for all of them. */
static bool is_duration(const struct need *need)
{
	return need->term.kind == TERM_OTHER && !strcasecmp(need->term.name, "duration_time");
}

static double use_count(const struct tally *tally, const struct use *use)
{
	const struct cell *cell = &tally->cells[use->need->number];

	if (!cell->count)
		return NAN;
	if (cell->count == use->need->group_count && !isnan(cell->rows[use->copy].row.count))
		return cell->rows[use->copy].row.count;
	return cell->mean;
}

static void add_to_sums(const struct tally *tally, const struct uses *uses, struct sums *sums)
{
	vec_each(use, uses)
		if (isnan(use_count(tally, use)))
			return;
	for (size_t i = 0; i < uses->count; i++)
		if (!is_duration(uses->items[i]->need) || sums->last_interval != tally->intervals)
			sums->counts[i] += use_count(tally, uses->items[i]);
	sums->slices++;
	sums->last_interval = tally->intervals;
}

static void add_to_part(const struct tally *tally, struct part *part, bool has_counts)
{
	if (!part || !has_counts)
		return;
	part->slices++;
	for (size_t i = 0; i < tally->plan->metrics.count; i++)
		add_to_sums(tally, &tally->plan->metrics.items[i]->uses, &part->sums[i]);
}

static double mean_count(const struct cell *cell)
{
	double sum = 0, counted = 0;

	for (size_t i = 0; i < cell->count; i++) {
		if (!isnan(cell->rows[i].row.count)) {
			sum += cell->rows[i].row.count;
			counted++;
		}
	}
	return counted > 0 ? sum / counted : NAN;
}

/* Fills the cells from the rows of one place. Returns whether any event was counted there. */
static bool fill_cells(struct tally *tally, const struct held_row *rows, size_t count)
{
	bool has_counts = false;

	vec_each(need, &tally->plan->needs)
		if (!is_duration(need))
			tally->cells[need->number].count = 0;
	for (size_t i = 0; i < count; i++) {
		struct cell *cell = &tally->cells[rows[i].need->number];

		if (!is_duration(rows[i].need) && !cell->count++)
			cell->rows = &rows[i];
	}
	vec_each(need, &tally->plan->needs) {
		struct cell *cell = &tally->cells[need->number];

		if (is_duration(need))
			continue;
		cell->mean = mean_count(cell);
		has_counts |= !isnan(cell->mean);
		tally->counted[need->number] |= !isnan(cell->mean);
	}
	return has_counts;
}

static void fill_duration(struct tally *tally)
{
	vec_each(need, &tally->plan->needs)
		tally->cells[need->number].count = 0;
	vec_each(held, &tally->rows) {
		if (is_duration(held.need) && held.row.count > 0) {
			tally->cells[held.need->number] =
				(struct cell){ NULL, 1, held.row.count / 1e9 };
			tally->counted[held.need->number] = true;
		}
	}
}

static int compare_rows(const void *a, const void *b)
{
	const struct held_row *first = a, *second = b;

	if (first->row.place != second->row.place)
		return strverscmp(first->row.place, second->row.place);
	if (first->need != second->need)
		return COMPARE(first->need->number, second->need->number);
	return COMPARE(first->order, second->order);
}

static void start(struct tally *tally)
{
	size_t need_count = tally->plan->needs.count;

	tally->cells = arena_alloc(need_count * sizeof(*tally->cells));
	tally->counted = arena_alloc(need_count * sizeof(*tally->counted));
	tally->parts_by_label.exact = true;
	start_part(tally->plan, &tally->total, "all");
}

static void drop_other_sources(struct tally *tally)
{
	size_t kept = 0;

	vec_each(held, &tally->rows)
		if (tally_takes(tally, &held))
			tally->rows.items[kept++] = held;
	tally->rows.count = kept;
	tally->rows_taken += kept;
}

void tally_end_interval(struct tally *tally, const char *time)
{
	struct held_rows *rows = &tally->rows;

	if (!tally->cells)
		start(tally);
	if (!rows->count)
		return;
	if (!tally->intervals++)
		tally_choose_source(tally);
	drop_other_sources(tally);
	vec_sort(rows, compare_rows);
	fill_duration(tally);
	for (size_t first = 0, end = 0; first < rows->count && !tally->error; first = end) {
		const char *place = rows->items[first].row.place;
		const char *label = tally->split == SPLIT_PLACE ? place : time;
		bool has_counts;

		while (end < rows->count && rows->items[end].row.place == place)
			end++;
		has_counts = fill_cells(tally, &rows->items[first], end - first);
		add_to_part(tally, &tally->total, has_counts);
		if (tally->split != SPLIT_NONE && *label)
			add_to_part(tally, find_part(tally, label), has_counts);
	}
	rows->count = 0;
}

struct lookup {
	const struct uses *uses;
	const struct sums *sums;
};

static double summed_count(const struct term *term, void *context)
{
	const struct lookup *lookup = context;

	for (size_t i = 0; i < lookup->uses->count && lookup->sums->slices; i++) {
		const struct term *needed = &lookup->uses->items[i]->need->term;

		if (same_event(needed, term) && !strcmp(needed->modifiers, term->modifiers))
			return lookup->sums->counts[i];
	}
	return NAN;
}

double tally_value(const struct tally *tally, const struct part *part, size_t metric)
{
	struct planned_metric *planned = tally->plan->metrics.items[metric];
	struct lookup lookup = { &planned->uses, &part->sums[metric] };
	double value;

	planned->evaluation.count = summed_count;
	planned->evaluation.context = &lookup;
	evaluation_restart(&planned->evaluation);
	value = metric_evaluate(&planned->evaluation, planned->metric);
	planned->evaluation.context = NULL;
	return isfinite(value) ? metric_scaled(planned->metric, value) : NAN;
}
