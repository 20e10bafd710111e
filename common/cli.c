// SPDX-License-Identifier: MIT
#include "common/cli.h"

#include <ctype.h>
#include <err.h>
#include <errno.h>
#include <getopt.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "common/suggest.h"

#define MAX_OPTIONS 64
#define FIRST_LONG_KEY 256
#define HELP_COLUMN 26

struct option_list {
	const struct cli_option *items[MAX_OPTIONS];
	size_t count;
};

void cli_flag(const struct cli_option *option, const char *value)
{
	(void)value;
	*(bool *)option->target = true;
}

void cli_text(const struct cli_option *option, const char *value)
{
	if (!*value)
		errx(EXIT_TROUBLE, "--%s is empty; it takes %s", option->name, option->argument);
	*(const char **)option->target = value;
}

void cli_append(const struct cli_option *option, const char *value)
{
	struct cli_words *words = option->target;
	const char **items = reallocarray(words->items, words->count + 1, sizeof(*items));

	if (!items)
		err(EXIT_TROUBLE, "--%s", option->name);
	items[words->count++] = value;
	words->items = items;
}

void cli_number(const struct cli_option *option, const char *value)
{
	char *end;

	errno = 0;
	*(uint64_t *)option->target = strtoull(value, &end, strpbrk(value, "xX") ? 16 : 10);
	if (!isdigit((unsigned char)*value) || *end || errno)
		errx(EXIT_TROUBLE, "--%s takes a whole number, not '%s'", option->name, value);
}

void cli_choice(const struct cli_option *option, const char *value)
{
	struct suggestion near = { .word = value };
	char choices[256], *rest = choices;

	snprintf(choices, sizeof(choices), "%s", option->argument);
	for (unsigned int place = 0; rest; place++) {
		const char *choice = strsep(&rest, "|");

		if (!strcasecmp(choice, value)) {
			*(unsigned int *)option->target = place;
			return;
		}
		suggestion_offer(&near, choice);
	}
	errx(EXIT_TROUBLE, "--%s takes %s, not '%s'%s", option->name, option->argument, value,
	     suggestion_hint(&near));
}

bool cli_colour(FILE *stream)
{
	const char *no_colour = getenv("NO_COLOR");

	return isatty(fileno(stream)) && !(no_colour && *no_colour);
}

static void flatten(struct option_list *list, const struct cli_option *options)
{
	for (; options && (options->name || options->group); options++) {
		if (options->group)
			flatten(list, options->group);
		else if (list->count < MAX_OPTIONS)
			list->items[list->count++] = options;
		else
			abort();
	}
}

static void print_usage(FILE *out, const struct cli_command *command)
{
	fprintf(out, "Usage: %s %s [OPTION]...%s%s\n", program_invocation_short_name, command->name,
		command->operands ? " " : "", command->operands ? command->operands : "");
}

static void print_option(const struct cli_option *option)
{
	int width = option->letter ? printf("  -%c, ", option->letter) : printf("      ");

	width += printf("--%s", option->name);
	if (option->argument)
		width += printf(" %s", option->argument);
	if (width + 2 > HELP_COLUMN) {
		putchar('\n');
		width = 0;
	}
	printf("%*s%s\n", HELP_COLUMN - width, "", option->help);
}

static void print_command_help(const struct cli_command *command, const struct option_list *list)
{
	print_usage(stdout, command);
	printf("%s\n\nOptions:\n", command->summary);
	for (size_t i = 0; i < list->count; i++)
		print_option(list->items[i]);
	printf("\nExample:\n  %s\n", command->example);
}

static _Noreturn void reject_option(const struct cli_command *command,
				    const struct option_list *list, const char *word)
{
	struct suggestion near = { 0 };
	char name[128], spelling[128];

	snprintf(name, sizeof(name), "%.*s", (int)strcspn(word, "="), word);
	near.word = name + strspn(name, "-");
	for (size_t i = 0; i < list->count; i++)
		suggestion_offer(&near, list->items[i]->name);
	if (!near.best)
		errx(EXIT_TROUBLE, "unknown option '%s'; see '%s %s --help'", name,
		     program_invocation_short_name, command->name);
	snprintf(spelling, sizeof(spelling), "--%s", near.best);
	near.best = spelling;
	errx(EXIT_TROUBLE, "unknown option '%s'%s", name, suggestion_hint(&near));
}

static const struct cli_option *option_by_key(const struct option_list *list, int key)
{
	for (size_t i = 0; key && i < list->count; i++)
		if (key == list->items[i]->letter || key == FIRST_LONG_KEY + (int)i)
			return list->items[i];
	return NULL;
}

static void set_options(const struct cli_command *command, int argc, char **argv,
			const struct option_list *list)
{
	struct option long_options[MAX_OPTIONS + 1] = { 0 };
	char letters[2 * MAX_OPTIONS + 3] = "";
	char *next_letter = stpcpy(letters, command->runs_program ? "+:" : ":");
	int key;

	for (size_t i = 0; i < list->count; i++) {
		const struct cli_option *option = list->items[i];

		long_options[i] = (struct option){ option->name, option->argument != NULL, NULL,
						   FIRST_LONG_KEY + (int)i };
		if (option->letter)
			*next_letter++ = option->letter;
		if (option->letter && option->argument)
			*next_letter++ = ':';
	}
	while ((key = getopt_long(argc, argv, letters, long_options, NULL)) != -1) {
		bool misused = key == ':' || key == '?';
		const struct cli_option *option = option_by_key(list, misused ? optopt : key);

		if (!option)
			reject_option(command, list,
				      optopt ? (char[]){ '-', (char)optopt, 0 } : argv[optind - 1]);
		if (misused)
			errx(EXIT_TROUBLE, "--%s takes %s", option->name,
			     option->argument ? option->argument : "no value");
		option->set(option, optarg);
	}
}

static int finish_output(int status)
{
	if (fflush(stdout) || ferror(stdout)) {
		if (errno != EPIPE)
			warn("cannot write the output");
		return EXIT_TROUBLE;
	}
	return status;
}

struct cli_words cli_parse(const struct cli_command *command, int argc, char **argv,
			   const struct cli_option *options)
{
	bool help = false;
	const struct cli_option all[] = {
		{ .group = options ? options : (const struct cli_option[]){ { 0 } } },
		CLI_OPTION("help", NULL, cli_flag, &help, "show this help", .letter = 'h'),
		{ 0 },
	};
	struct option_list list = { 0 };
	struct cli_words operands;

	flatten(&list, all);
	set_options(command, argc, argv, &list);
	if (help) {
		print_command_help(command, &list);
		exit(finish_output(EXIT_SUCCESS));
	}
	operands = (struct cli_words){ (const char **)argv + optind, (size_t)(argc - optind) };
	if (operands.count > command->max_operands)
		warnx("unexpected argument '%s'", operands.items[command->max_operands]);
	else if (operands.count < command->min_operands)
		warnx("%s needs %s", command->name, command->operands);
	else
		return operands;
	print_usage(stderr, command);
	fprintf(stderr, "Example: %s\n", command->example);
	exit(EXIT_TROUBLE);
}

static void print_program_help(FILE *out, const struct cli_program *program)
{
	fprintf(out, "Usage: %s COMMAND [OPTION]...\n%s\n\nCommands:\n", program->name,
		program->summary);
	for (const struct cli_command *const *command = program->commands; *command; command++)
		fprintf(out, "  %-10s %.*s\n", (*command)->name,
			(int)strcspn((*command)->summary, "\n"), (*command)->summary);
	fprintf(out,
		"\n'%s COMMAND --help' lists a command's options; '%s --version' the versions.\n",
		program->name, program->name);
	if (*program->commands)
		fprintf(out, "\nExample:\n  %s\n", program->commands[0]->example);
}

static const struct cli_command *find_command(const struct cli_program *program, const char *name)
{
	for (const struct cli_command *const *command = program->commands; *command; command++)
		if (!strcmp((*command)->name, name))
			return *command;
	return NULL;
}

static int reject_command(const struct cli_program *program, const char *name)
{
	struct suggestion near = { .word = name };

	for (const struct cli_command *const *command = program->commands; *command; command++)
		suggestion_offer(&near, (*command)->name);
	suggestion_offer(&near, "--help");
	suggestion_offer(&near, "--version");
	warnx("unknown command '%s'%s", name,
	      near.best ? suggestion_hint(&near) : "; --help lists the commands");
	return EXIT_TROUBLE;
}

static int run_command(const struct cli_program *program, int argc, char **argv)
{
	static char help_option[] = "--help";

	if (argc < 2) {
		print_program_help(stderr, program);
		return EXIT_TROUBLE;
	}
	if (!strcmp(argv[1], "--version"))
		return program->print_version();
	if (!strcmp(argv[1], "help"))
		argv[1] = help_option;
	/* Options may come before the command. */
	for (int i = 1; i < argc && (i == 1 || argv[1][0] == '-'); i++) {
		const struct cli_command *command = find_command(program, argv[i]);

		if (!command)
			continue;
		memmove(argv + 2, argv + 1, (size_t)(i - 1) * sizeof(*argv));
		argv[1] = argv[0];
		return command->run(command, argc - 1, argv + 1);
	}
	if (strcmp(argv[1], help_option) != 0 && strcmp(argv[1], "-h") != 0)
		return reject_command(program, argv[1]);
	print_program_help(stdout, program);
	return EXIT_SUCCESS;
}

int cli_main(const struct cli_program *program, int argc, char **argv)
{
	return finish_output(run_command(program, argc, argv));
}
