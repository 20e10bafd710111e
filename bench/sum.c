// SPDX-License-Identifier: MIT
/* sum FILE: adds up the mapped file's words on one thread. It stands for just reading the file. */
#include <err.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/stat.h>

int main(int argc, char **argv)
{
	const uint64_t *words;
	struct stat status;
	uint64_t sum = 0;
	int fd;

	if (argc != 2)
		errx(EXIT_FAILURE, "usage: sum FILE");
	fd = open(argv[1], O_RDONLY);
	if (fd < 0 || fstat(fd, &status))
		err(EXIT_FAILURE, "%s", argv[1]);
	words = mmap(NULL, (size_t)status.st_size, PROT_READ, MAP_PRIVATE, fd, 0);
	if (words == MAP_FAILED)
		err(EXIT_FAILURE, "%s", argv[1]);
	for (size_t i = 0; i < (size_t)status.st_size / sizeof(*words); i++)
		sum += words[i];
	printf("%" PRIu64 "\n", sum);
	return EXIT_SUCCESS;
}
