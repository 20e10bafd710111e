// SPDX-License-Identifier: MIT
#include "decoder/cli/record/command.h"

#include <err.h>
#include <errno.h>
#include <spawn.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#define PLAIN_CHARACTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-+.,/:@="

static char *format_text(const char *format, va_list arguments)
{
	char *text;

	if (vasprintf(&text, format, arguments) < 0)
		err(EXIT_TROUBLE, "making a command");
	return text;
}

const char *command_add(struct command *command, const char *format, ...)
{
	char **words = reallocarray(command->words, command->count + 2, sizeof(*words));
	va_list arguments;

	if (!words)
		err(EXIT_TROUBLE, "making a command");
	command->words = words;
	va_start(arguments, format);
	words[command->count++] = format_text(format, arguments);
	va_end(arguments);
	words[command->count] = NULL;
	return words[command->count - 1];
}

void command_add_all(struct command *command, struct cli_words words)
{
	for (size_t i = 0; i < words.count; i++)
		command_add(command, "%s", words.items[i]);
}

void command_extend(struct command *command, const char *format, ...)
{
	char *start = command->words[--command->count], *end;
	va_list arguments;

	va_start(arguments, format);
	end = format_text(format, arguments);
	va_end(arguments);
	command_add(command, "%s%s", start, end);
	free(start);
	free(end);
}

/* A shell takes a first word with = for an assignment, and zsh expands one that starts with =. */
static void print_word(const char *word, bool is_first, FILE *out)
{
	if (*word && !word[strspn(word, PLAIN_CHARACTERS)] && *word != '=' &&
	    !(is_first && strchr(word, '='))) {
		fputs(word, out);
		return;
	}
	fputc('\'', out);
	for (; *word; word++) {
		if (*word == '\'')
			fputs("'\\''", out);
		else
			fputc(*word, out);
	}
	fputc('\'', out);
}

void command_print(const struct command *command, FILE *out)
{
	for (size_t i = 0; i < command->count; i++) {
		if (i)
			fputc(' ', out);
		print_word(command->words[i], !i, out);
	}
}

void command_free(struct command *command)
{
	for (size_t i = 0; i < command->count; i++)
		free(command->words[i]);
	free(command->words);
	*command = (struct command){ 0 };
}

pid_t command_start(const struct command *command, int channel)
{
	posix_spawn_file_actions_t actions;
	pid_t pid;
	int error;

	posix_spawn_file_actions_init(&actions);
	if (channel >= 0) {
		posix_spawn_file_actions_adddup2(&actions, channel, STDIN_FILENO);
		posix_spawn_file_actions_adddup2(&actions, channel, STDOUT_FILENO);
	}
	error = posix_spawnp(&pid, command->words[0], &actions, NULL, command->words, environ);
	posix_spawn_file_actions_destroy(&actions);
	errno = error;
	return error ? -1 : pid;
}

int command_wait(pid_t pid)
{
	int status;

	while (waitpid(pid, &status, 0) < 0)
		if (errno != EINTR)
			return EXIT_TROUBLE;
	return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}
