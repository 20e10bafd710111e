// SPDX-License-Identifier: MIT
/*
 * measure COMMAND...: runs it for about a second, and at least once, with its output discarded.
 * Prints the median run's seconds, and the peak resident KiB of any process in any run.
 */
#include <err.h>
#include <errno.h>
#include <fcntl.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#define ENOUGH_SECONDS 1.0
#define MAX_RUNS 51

static double now(void)
{
	struct timespec time;

	clock_gettime(CLOCK_MONOTONIC, &time);
	return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

static double time_one_run(char **command)
{
	posix_spawn_file_actions_t actions;
	double start;
	int status;
	pid_t pid;

	posix_spawn_file_actions_init(&actions);
	posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
	start = now();
	errno = posix_spawnp(&pid, command[0], &actions, NULL, command, environ);
	if (errno || waitpid(pid, &status, 0) < 0)
		err(EXIT_FAILURE, "%s", command[0]);
	posix_spawn_file_actions_destroy(&actions);
	if (status)
		errx(EXIT_FAILURE, "%s failed", command[0]);
	return now() - start;
}

static int ascending(const void *left, const void *right)
{
	const double *a = left, *b = right;

	return (*a > *b) - (*a < *b);
}

int main(int argc, char **argv)
{
	double times[MAX_RUNS], end = now() + ENOUGH_SECONDS;
	struct rusage usage;
	size_t runs = 0;

	if (argc < 2)
		errx(EXIT_FAILURE, "usage: measure COMMAND...");
	do
		times[runs++] = time_one_run(argv + 1);
	while (runs < MAX_RUNS && now() < end);
	qsort(times, runs, sizeof(*times), ascending);
	getrusage(RUSAGE_CHILDREN, &usage);
	printf("%.6f %ld\n", (times[(runs - 1) / 2] + times[runs / 2]) / 2, usage.ru_maxrss);
	return EXIT_SUCCESS;
}
