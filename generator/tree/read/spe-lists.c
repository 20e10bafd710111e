// SPDX-License-Identifier: MIT
/* The arrays of struct midr_range in arm-spe.c. */
#include <string.h>

#include "generator/base/arena.h"
#include "generator/tree/read/definition.h"
#include "generator/tree/read/read.h"

#define MAX_ARGUMENTS 5

/* Which argument is the first variant and revision, and the last. The model is argument 0. */
static const struct range_form {
	const char *name;
	size_t argument_count;
	size_t bounds[4];
} range_forms[] = {
	{ "MIDR_ALL_VERSIONS", 1, { 0 } },
	{ "MIDR_REV", 3, { 1, 2, 1, 2 } },
	{ "MIDR_REV_RANGE", 4, { 1, 2, 1, 3 } },
	{ "MIDR_RANGE", 5, { 1, 2, 3, 4 } },
};

static const struct range_form *take_form(struct cursor *tokens)
{
	for (size_t i = 0; i < ARRAY_SIZE(range_forms); i++)
		if (cursor_take(tokens, range_forms[i].name))
			return cursor_take(tokens, "(") ? &range_forms[i] : NULL;
	return NULL;
}

static bool read_range(const struct tree *tree, struct cursor tokens, struct spe_list_entry *entry)
{
	const struct range_form *form = take_form(&tokens);
	uint32_t values[MAX_ARGUMENTS] = { 0 };

	if (!form)
		return false;
	for (size_t i = 0; i < form->argument_count; i++) {
		struct cursor argument = cursor_take_argument(&tokens);

		if (!i && argument.end - argument.next == 1 && token_is_name(argument.next))
			entry->macro = token_text(argument.next);
		if (!evaluate_after(&tree->spe, &tree->tools, argument, &values[i],
				    &entry->missing) ||
		    (i && values[i] > 0xf) ||
		    !cursor_take(&tokens, i + 1 < form->argument_count ? "," : ")"))
			return false;
	}
	if (tokens.next != tokens.end || (values[0] >> 16 & 0xf) != 0xf)
		return false;
	entry->midr = midr_model(values[0]);
	entry->release_max = 0xff;
	if (form->argument_count > 1) {
		entry->release_min = values[form->bounds[0]] << 4 | values[form->bounds[1]];
		entry->release_max = values[form->bounds[2]] << 4 | values[form->bounds[3]];
	}
	return true;
}

static bool is_terminator(struct cursor tokens)
{
	if (!cursor_take(&tokens, "{"))
		return false;
	while (cursor_take(&tokens, "0") || cursor_take(&tokens, ","))
		;
	return cursor_take(&tokens, "}");
}

/* The rules report a core's macro that is missing or has no value, so its uses need not be. */
static bool blames_macro(const struct tree *tree, const struct spe_list_entry *entry)
{
	const struct define *model = entry->macro ? header_find(&tree->tools, entry->macro) : NULL;

	if (entry->missing)
		return define_kind_of(entry->missing) != DEFINE_OTHER;
	return model && model->kind == DEFINE_MODEL && !model->understood;
}

static void read_entry(struct tree *tree, struct spe_list *list, struct cursor tokens)
{
	struct place place = token_place(tree->spe.file, tokens.next, tokens.end - 1);

	if (is_terminator(tokens)) {
		if (!list->terminator.file)
			list->terminator = place;
		return;
	}

	struct spe_list_entry *entry = arena_new(struct spe_list_entry);

	entry->place = place;
	if (!read_range(tree, tokens, entry) && !blames_macro(tree, entry))
		tree_fault(tree, SEVERITY_WARNING, "not-understood", place_position(place),
			   "cannot understand '%.100s' in %s", cursor_text(tokens), list->name);
	vec_push(&list->entries, entry);
}

/* After "midr_range": the array's name, if a definition follows. Steps into its braces. */
static const char *take_array_name(struct cursor *code)
{
	cursor_take(code, "const");

	const char *name = cursor_take_name(code);

	if (!name || !cursor_take(code, "["))
		return NULL;
	while (code->next < code->end && !token_is(code->next, ";") && !token_is(code->next, ")")) {
		if (cursor_take(code, "="))
			return cursor_take(code, "{") ? name : NULL;
		code->next++;
	}
	return NULL;
}

static void read_list(struct tree *tree, struct cursor *code)
{
	const struct token *type = code->next - 1;
	const char *name = take_array_name(code);

	if (!name)
		return;

	struct spe_list *list = arena_new(struct spe_list);

	list->name = name;
	do {
		struct cursor entry = cursor_take_argument(code);

		if (entry.next < entry.end)
			read_entry(tree, list, entry);
	} while (cursor_take(code, ","));
	if (!cursor_take(code, "}"))
		tree_fault(tree, SEVERITY_ERROR, "syntax",
			   (struct position){ SPE_SOURCE_PATH, type->line, 0 },
			   "%s has no closing brace", name);
	list->place = token_place(tree->spe.file, type, code->next - 1);
	list->place.start = place_lines(token_place(tree->spe.file, type, type)).start;
	vec_push(&tree->spe_lists, list);
}

/* After "DS": (LIST, DECODER), with which perf gives a list its decoder. */
static void read_pairing(struct tree *tree, struct cursor *code)
{
	const char *name = cursor_take(code, "(") ? cursor_take_name(code) : NULL;
	const char *decoder = name && cursor_take(code, ",") ? cursor_take_name(code) : NULL;
	struct place place = token_place(tree->spe.file, code->next - 1, code->next - 1);

	vec_each(list, &tree->spe_lists)
		if (decoder && !list->decoder.name && !strcmp(list->name, name))
			list->decoder = (struct macro_use){ place, decoder };
}

static void note_uses(struct tree *tree, struct cursor code)
{
	while (code.next < code.end) {
		const struct token *token = code.next;
		const char *name = cursor_take_name(&code);

		if (!name)
			code.next++;
		else if (define_kind_of(name) != DEFINE_OTHER && !cursor_take(&code, "("))
			vec_push(&tree->spe_uses,
				 (struct macro_use){ token_place(tree->spe.file, token, token),
						     name });
	}
}

void read_spe_lists(struct tree *tree, const struct tokens *tokens)
{
	if (!tokens->count)
		return;

	struct cursor code = { tokens->items, tokens->items + tokens->count };

	note_uses(tree, code);
	while (table_fits(tree, tree->spe.file, tree->spe_lists.count, "SPE lists") &&
	       code.next < code.end) {
		if (cursor_take(&code, "midr_range"))
			read_list(tree, &code);
		else if (cursor_take(&code, "DS"))
			read_pairing(tree, &code);
		else
			code.next++;
	}
}
