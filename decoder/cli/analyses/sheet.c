// SPDX-License-Identifier: MIT
#include "decoder/cli/analyses/sheet.h"

#include <err.h>
#include <stdlib.h>
#include <string.h>
#include <sys/param.h>

#include "common/cli.h"
#include "common/table.h"
#include "decoder/cli/analyses/columns.h"
#include "decoder/cli/escape.h"

static bool is_numeric(const struct field *field)
{
	return field->kind >= FIELD_NUMBER;
}

static const char *absent(const struct field *field)
{
	return field->absent ? field->absent : "-";
}

void sheet_add(struct sheet *sheet, struct item item)
{
	if (powerof2(sheet->count))
		sheet->items = reallocarray(sheet->items, MAX(2 * sheet->count, 1), sizeof(item));
	if (!sheet->items)
		err(EXIT_TROUBLE, "cannot build a table");
	sheet->items[sheet->count++] = item;
}

struct sheet sheet_of(const struct view *view, const struct armspe_table *table)
{
	struct sheet sheet = { view, .full_count = table->full_count };

	for (size_t i = 0; i < table->count; i++)
		sheet_add(&sheet, (struct item){ { &table->rows[i] }, 0, i + 1, table->totals });
	return sheet;
}

void sheet_text(struct sheet sheet, FILE *out)
{
	struct table table = { 0 };
	struct scratch scratch;
	struct columns columns;

	open_scratch(&scratch);
	columns = visible_columns(&scratch, &sheet);
	for (size_t i = 0; i < columns.count; i++)
		table_column(&table, columns.fields[i]->heading,
			     is_numeric(columns.fields[i]) ? TABLE_RIGHT : TABLE_LEFT);
	for (size_t row = 0; row < sheet.count; row++) {
		for (size_t i = 0; i < columns.count; i++) {
			const struct field *field = columns.fields[i];
			const char *value = value_of(&scratch, field, &sheet.items[row], PEOPLE);

			table_cell(&table, "%s%s", value ? value : absent(field),
				   value && field->kind >= FIELD_PERCENT ? "%" : "");
		}
	}
	table_print(&table, out);
	if (sheet.full_count > sheet.count)
		fprintf(out, "(%zu more; --limit 0 shows all)\n", sheet.full_count - sheet.count);
	close_scratch(&scratch);
	free(sheet.items);
}

void sheet_csv(struct sheet sheet, FILE *out)
{
	struct columns columns = columns_of(sheet.view, PROGRAMS);
	struct scratch scratch;

	open_scratch(&scratch);
	for (size_t i = 0; i < columns.count; i++)
		fprintf(out, "%s%c", columns.fields[i]->name, i + 1 < columns.count ? ',' : '\n');
	for (size_t row = 0; row < sheet.count; row++) {
		for (size_t i = 0; i < columns.count; i++) {
			const struct field *field = columns.fields[i];
			const char *value = value_of(&scratch, field, &sheet.items[row], PROGRAMS);

			if (value && field->kind == FIELD_TEXT)
				print_escaped(out, escape_csv, value);
			else if (value)
				fputs(value, out);
			fputc(i + 1 < columns.count ? ',' : '\n', out);
		}
	}
	close_scratch(&scratch);
	free(sheet.items);
}

static void json_value(FILE *out, const struct field *field, const char *value)
{
	if (value && is_numeric(field))
		fputs(value, out);
	else
		json_string(out, value);
}

static void json_members(struct scratch *scratch, const struct columns *columns,
			 const struct item *item, FILE *out);

static void json_details(struct scratch *scratch, const struct field *field,
			 const struct item *item, FILE *out)
{
	struct columns columns = columns_of(field->nested, PROGRAMS);

	fputc('[', out);
	for (size_t i = 0; i < item_row(item)->details[field->a].count; i++) {
		struct item detail = item_detail(*item, field->a, i);

		fputs(i ? ",{" : "{", out);
		json_members(scratch, &columns, &detail, out);
		fputc('}', out);
	}
	fputc(']', out);
}

static void json_members(struct scratch *scratch, const struct columns *columns,
			 const struct item *item, FILE *out)
{
	for (size_t i = 0; i < columns->count; i++) {
		const struct field *field = columns->fields[i];

		fputs(i ? ",\"" : "\"", out);
		fputs(field->name, out);
		fputs("\":", out);
		if (field->nested)
			json_details(scratch, field, item, out);
		else
			json_value(out, field, value_of(scratch, field, item, PROGRAMS));
	}
}

void item_json(const struct view *view, const struct item *item, FILE *out)
{
	struct columns columns = columns_of(view, PROGRAMS);
	struct scratch scratch;

	open_scratch(&scratch);
	json_members(&scratch, &columns, item, out);
	close_scratch(&scratch);
}

void totals_json(const struct view *view, const struct armspe_table *table, FILE *out)
{
	struct armspe_row row = { 0 };

	memcpy(row.counts, table->totals, sizeof(row.counts));
	fputs("\"totals\":{", out);
	item_json(view, &(struct item){ { &row }, .totals = table->totals }, out);
	fputs("}", out);
}

void sheet_json(struct sheet sheet, FILE *out)
{
	struct columns columns = columns_of(sheet.view, PROGRAMS);
	struct scratch scratch;

	open_scratch(&scratch);
	fputc('[', out);
	for (size_t row = 0; row < sheet.count; row++) {
		fputs(row ? ",\n{" : "\n{", out);
		json_members(&scratch, &columns, &sheet.items[row], out);
		fputc('}', out);
	}
	fputs("\n]", out);
	close_scratch(&scratch);
	free(sheet.items);
}

void sheet_page(struct sheet sheet, FILE *out)
{
	static const char *const kinds[] = { "text",  "address", "number",
					     "count", "percent", "share" };
	struct scratch scratch;
	struct columns columns;

	open_scratch(&scratch);
	columns = visible_columns(&scratch, &sheet);
	fputs("\"columns\":[", out);
	for (size_t i = 0; i < columns.count; i++)
		fprintf(out, "%s{\"heading\":\"%s\",\"kind\":\"%s\",\"absent\":\"%s\"}",
			i ? "," : "", columns.fields[i]->heading, kinds[columns.fields[i]->kind],
			absent(columns.fields[i]));
	fputs("],\"rows\":[", out);
	for (size_t row = 0; row < sheet.count; row++) {
		fputs(row ? ",\n" : "\n", out);
		for (size_t i = 0; i < columns.count; i++) {
			fputc(i ? ',' : '[', out);
			json_value(
				out, columns.fields[i],
				value_of(&scratch, columns.fields[i], &sheet.items[row], PEOPLE));
		}
		fputc(']', out);
	}
	fprintf(out, "],\"rowCount\":%zu", MAX(sheet.count, sheet.full_count));
	close_scratch(&scratch);
	free(sheet.items);
}
