// SPDX-License-Identifier: MIT
/* The directives of a C file. */
#include <string.h>

#include "generator/base/arena.h"
#include "generator/base/text.h"
#include "generator/tree/read/branch.h"
#include "generator/tree/read/definition.h"
#include "generator/tree/read/read.h"

struct reader {
	struct tree *tree;
	const struct file *file;
	const struct branch *branch;
	struct defines *defines;
	struct index *latest; /* struct definition **, by name */
	struct index *included;
};

struct directive {
	const struct token *hash;
	struct cursor words; /* after the directive's name */
};

static struct tokens read_file(struct reader reader);

static struct position position_of(const struct reader *reader, const struct token *token)
{
	return (struct position){ reader->file->path, token->line, 0 };
}

static void not_understood(const struct reader *reader, const struct directive *directive)
{
	tree_fault(reader->tree, SEVERITY_WARNING, "not-understood",
		   position_of(reader, directive->hash), "cannot understand '%.100s'",
		   cursor_text((struct cursor){ directive->hash, directive->words.end }));
}

static void on_if(struct reader *reader, struct directive *directive)
{
	reader->branch = branch_open(reader->branch, directive->hash, directive->words);
}

static bool expect_branch(const struct reader *reader, const struct directive *directive)
{
	if (!reader->branch)
		tree_fault(reader->tree, SEVERITY_ERROR, "syntax",
			   position_of(reader, directive->hash), "#%s has no #if",
			   token_text(directive->hash + 1));
	return reader->branch;
}

static void on_else(struct reader *reader, struct directive *directive)
{
	if (expect_branch(reader, directive))
		reader->branch = branch_next_arm(reader->branch, directive->words);
}

static void on_endif(struct reader *reader, struct directive *directive)
{
	if (expect_branch(reader, directive))
		reader->branch = reader->branch->parent;
}

static void remember(struct reader *reader, struct definition *definition)
{
	struct define *define = &definition->define;
	struct definition **latest = index_get(reader->latest, define->name);

	if (!latest) {
		latest = arena_new(struct definition *);
		index_add(reader->latest, define->name, latest);
	} else if (!(*latest)->undefined && !define->guarded &&
		   !branches_exclude_each_other((*latest)->define.branch, define->branch)) {
		define->repeats = &(*latest)->define;
	}
	*latest = definition;
	vec_push(reader->defines, define);
}

static void on_define(struct reader *reader, struct directive *directive)
{
	struct cursor *words = &directive->words;
	const char *name = cursor_take_name(words);

	if (!name) {
		not_understood(reader, directive);
		return;
	}
	if (words->next[-1].text[words->next[-1].length] == '(') {
		if (define_kind_of(name) == DEFINE_PART ||
		    define_kind_of(name) == DEFINE_IMPLEMENTER)
			not_understood(reader, directive);
		return;
	}

	struct definition *definition = arena_new(struct definition);

	definition->body = *words;
	definition->define = (struct define){
		.place = place_lines(token_place(reader->file, directive->hash, words->end)),
		.kind = define_kind_of(name),
		.name = name,
		.body = cursor_text(*words),
		.guarded = reader->branch && reader->branch->guards,
		.branch = reader->branch,
	};
	remember(reader, definition);
}

static void on_undef(struct reader *reader, struct directive *directive)
{
	const char *name = cursor_take_name(&directive->words);
	struct definition **latest = name ? index_get(reader->latest, name) : NULL;

	if (latest)
		(*latest)->undefined = true;
}

/* Follows the include if it names a cputype*.h beside this file, as a split header would. */
static void on_include(struct reader *reader, struct directive *directive)
{
	const char *target = cursor_text(directive->words), *here = reader->file->path;
	const char *name = strrchr(target, '/') ? strrchr(target, '/') + 1 : target + !!*target;

	if (!starts_with(name, "cputype") || reader->included->count == MAX_NESTING)
		return;

	const char *path = arena_printf("%.*s/%.*s", (int)(strrchr(here, '/') - here), here,
					(int)strcspn(name, "\">"), name);
	struct reader inner = *reader;

	inner.file = tree_file(reader->tree, path);
	if (inner.file && !index_get(reader->included, path))
		read_file(inner);
}

static const struct {
	const char *name;
	void (*handle)(struct reader *reader, struct directive *directive);
	bool is_conditional;
} directives[] = {
	{ "define", on_define, false },	  { "undef", on_undef, false },
	{ "include", on_include, false }, { "if", on_if, true },
	{ "ifdef", on_if, true },	  { "ifndef", on_if, true },
	{ "elif", on_else, true },	  { "elifdef", on_else, true },
	{ "elifndef", on_else, true },	  { "else", on_else, true },
	{ "endif", on_endif, true },	  { "error", NULL, false },
	{ "warning", NULL, false },	  { "pragma", NULL, false },
	{ "line", NULL, false },	  { "include_next", NULL, false },
};

static void read_directive(struct reader *reader, struct cursor line)
{
	struct directive directive = { line.next, { line.next + 1, line.end } };
	bool dead = branch_is_dead(reader->branch);

	for (size_t i = 0; i < ARRAY_SIZE(directives); i++) {
		if (!cursor_take(&directive.words, directives[i].name))
			continue;
		if (directives[i].handle && (!dead || directives[i].is_conditional))
			directives[i].handle(reader, &directive);
		return;
	}
	if (!dead && directive.words.next < line.end)
		not_understood(reader, &directive);
}

/* Keeps the tokens, and reports what looks like a definition in another form, such as an enum. */
static void read_code(const struct reader *reader, struct cursor line, struct tokens *code)
{
	bool suspect = false;

	for (const struct token *token = line.next; token < line.end; token++) {
		suspect |= token_is(token, "define") ||
			   (token_is_name(token) && token_is(token + 1, "=") &&
			    define_kind_of(token_text(token)) != DEFINE_OTHER);
		vec_push(code, *token);
	}
	if (suspect)
		not_understood(reader, &(struct directive){ line.next, line });
}

static struct tokens read_file(struct reader reader)
{
	const struct branch *outside = reader.branch;
	struct tokens code = { 0 };

	index_add(reader.included, reader.file->path, reader.file);
	if (!table_is_readable(reader.tree, reader.file, MAX_TABLE_MIB))
		return code;

	struct tokens tokens = c_tokens(reader.tree, reader.file);

	for (const struct token *at = tokens.items; at < tokens.items + tokens.count; at++) {
		struct cursor line = { at, at };

		while (!token_ends_line(at))
			line.end = ++at;
		if (!branch_is_dead(reader.branch) && cursor_has_stray_byte(line))
			tree_fault(
				reader.tree, SEVERITY_ERROR, "syntax",
				position_of(&reader, line.next),
				"a character that is not ASCII, such as a no-break space, is in the code");
		if (token_is(line.next, "#"))
			read_directive(&reader, line);
		else if (!branch_is_dead(reader.branch))
			read_code(&reader, line, &code);
		if (reader.branch && reader.branch->depth > MAX_NESTING) {
			tree_fault(reader.tree, SEVERITY_ERROR, "limit", position_of(&reader, at),
				   "#if is nested more than %d deep", MAX_NESTING);
			return code;
		}
	}
	if (reader.branch && reader.branch != outside)
		tree_fault(reader.tree, SEVERITY_ERROR, "syntax",
			   position_of(&reader, reader.branch->opening), "an #if has no #endif");
	return code;
}

struct tokens read_header(struct tree *tree, struct header *header, const struct header *outer)
{
	struct index latest = { .exact = true }, included = { .exact = true };
	struct defines all = { 0 };
	struct tokens code = { 0 };

	header->by_name.exact = true;
	if (header->file)
		code = read_file(
			(struct reader){ tree, header->file, NULL, &all, &latest, &included });
	if (!table_fits(tree, header->file, all.count, "definitions"))
		return code;
	vec_each(define, &all) {
		if (((struct definition *)define)->undefined)
			continue;
		vec_push(&header->defines, define);
		index_add(&header->by_name, define->name, define);
	}
	evaluate_header(header, outer);
	return code;
}
