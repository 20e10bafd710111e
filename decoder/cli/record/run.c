// SPDX-License-Identifier: MIT
/*
 * Runs a plan. A single perf runs the program itself. Several attach to a process that waits for
 * them all before it becomes the program: if one perf ran the next, it would record that perf too.
 */
#include <err.h>
#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "decoder/cli/record/plan.h"

/* A process, and our end of a socket to it. */
struct child {
	pid_t pid;
	int channel;
};

static volatile sig_atomic_t signal_target, stop_asked;

static void pass_on(int number, siginfo_t *info, void *context)
{
	int saved = errno;

	(void)context;
	stop_asked = true;
	/* A terminal's signals reach the children by themselves. */
	if (signal_target > 0 && info->si_code != SI_KERNEL)
		kill(signal_target, number);
	errno = saved;
}

/* perf must be waited for, whatever ends the recording: it has yet to finish its file. */
static void outlive_signals(pid_t target)
{
	static const int numbers[] = { SIGINT, SIGTERM, SIGHUP, SIGQUIT };
	struct sigaction action = { .sa_sigaction = pass_on, .sa_flags = SA_SIGINFO };

	signal_target = target;
	for (size_t i = 0; i < ARRAY_SIZE(numbers); i++)
		sigaction(numbers[i], &action, NULL);
}

static pid_t start_perf(const struct command *command, int channel)
{
	pid_t pid = command_start(command, channel);

	if (pid < 0)
		warn("cannot run %s (see --perf)", command->words[0]);
	return pid;
}

static struct command *whole_command(struct plan *plan, const struct request *request)
{
	struct command *command = &plan->recorders[0].command;

	if (request->program.count)
		command_add(command, "--");
	command_add_all(command, request->program);
	return command;
}

static int run_one(const struct command *command)
{
	pid_t pid = start_perf(command, -1);

	if (pid < 0)
		return EXIT_TROUBLE;
	outlive_signals(pid);
	return command_wait(pid);
}

static void make_channel(int ends[2])
{
	if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends))
		err(EXIT_TROUBLE, "socketpair");
}

/* The program starts when it is sent a byte, and never if the channel closes first. */
static struct child hold_program(struct cli_words program)
{
	int ends[2], error;
	pid_t pid;
	char byte;

	make_channel(ends);
	pid = fork();
	if (pid < 0)
		err(EXIT_TROUBLE, "fork");
	close(ends[pid ? 1 : 0]);
	if (pid)
		return (struct child){ pid, ends[0] };
	if (read(ends[1], &byte, 1) != 1)
		_exit(EXIT_TROUBLE);
	execvp(program.items[0], (char *const *)program.items);
	error = errno;
	warn("%s", program.items[0]);
	_exit(error == ENOENT ? 127 : 126);
}

/*
 * perf starts its own command once it is recording, and stops when that ends. With cat as the
 * command, an echo says that perf is ready, and closing the channel stops it.
 */
static struct child start_recorder(struct command *command, pid_t traced)
{
	struct child child;
	int ends[2];

	if (traced) {
		command_add(command, "-p");
		command_add(command, "%d", traced);
	}
	command_add(command, "--");
	command_add(command, "cat");
	make_channel(ends);
	child = (struct child){ start_perf(command, ends[1]), ends[0] };
	close(ends[1]);
	return child;
}

static bool becomes_ready(const struct child *recorder)
{
	char byte;

	return send(recorder->channel, "\n", 1, MSG_NOSIGNAL) == 1 &&
	       recv(recorder->channel, &byte, 1, 0) == 1;
}

/* A perf whose process has ended kills its cat, then dies of the same signal. */
static bool ends_well(const struct child *recorder)
{
	int status = recorder->pid < 0 ? EXIT_TROUBLE : command_wait(recorder->pid);

	return !status || status == 128 + SIGINT || status == 128 + SIGTERM;
}

/* Until a signal comes, or a perf ends, as they do with the process that they trace. */
static void wait_for_stop(void)
{
	siginfo_t info;

	if (!stop_asked)
		waitid(P_ALL, 0, &info, WEXITED | WNOWAIT);
}

static int run_several(struct plan *plan, const struct request *request)
{
	struct child *recorders = calloc(plan->count, sizeof(*recorders)), program = { 0 };
	int status = EXIT_SUCCESS;
	size_t started = 0;
	bool ok = true;

	if (!recorders)
		err(EXIT_TROUBLE, "starting perf");
	if (request->program.count)
		program = hold_program(request->program);
	outlive_signals(program.pid);
	for (; ok && started < plan->count; started++) {
		recorders[started] =
			start_recorder(&plan->recorders[started].command,
				       request_follows_program(request) ? program.pid : 0);
		ok = becomes_ready(&recorders[started]) && !stop_asked;
	}
	if (program.pid) {
		if (ok)
			send(program.channel, "\n", 1, MSG_NOSIGNAL);
		close(program.channel);
		status = command_wait(program.pid);
		signal_target = 0;
	} else if (ok) {
		wait_for_stop();
	}
	for (size_t i = 0; i < started; i++)
		close(recorders[i].channel);
	if (!ok)
		warnx("recording to %s did not start%s", plan->recorders[started - 1].output,
		      program.pid ? ", so the program was not run" : "");
	for (size_t i = 0; i < started; i++) {
		if (!ends_well(&recorders[i]) && ok) {
			warnx("perf failed while recording to %s", plan->recorders[i].output);
			status = EXIT_TROUBLE;
		}
	}
	free(recorders);
	return ok ? status : EXIT_TROUBLE;
}

int plan_run(struct plan *plan, const struct request *request)
{
	return plan->count == 1 ? run_one(whole_command(plan, request)) :
				  run_several(plan, request);
}

void plan_print(struct plan *plan, const struct request *request)
{
	bool follows = request_follows_program(request);
	struct command program = { 0 };

	if (plan->count == 1) {
		command_print(whole_command(plan, request), stdout);
		putchar('\n');
		return;
	}
	command_add_all(&program, request->program);
	if (program.count) {
		fputs("sh -c 'kill -STOP $$; exec \"$@\"' sh ", stdout);
		command_print(&program, stdout);
		puts(" & program=$!");
	}
	for (size_t i = 0; i < plan->count; i++) {
		command_print(&plan->recorders[i].command, stdout);
		printf("%s & perf%zu=$!\n", follows ? " -p $program" : "", i);
	}
	fputs(program.count ? "sleep 1; kill -CONT $program; " : "read -r enter; ", stdout);
	if (!follows) {
		fputs(program.count ? "wait $program; kill" : "kill", stdout);
		for (size_t i = 0; i < plan->count; i++)
			printf(" $perf%zu", i);
		fputs("; ", stdout);
	}
	puts("wait");
	command_free(&program);
}
