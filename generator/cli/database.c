// SPDX-License-Identifier: MIT
/* Finds and opens the database that the options name, and the core that a word names. */
#include <err.h>
#include <limits.h>
#include <string.h>
#include <unistd.h>

#include "common/suggest.h"
#include "generator/base/arena.h"
#include "generator/base/text.h"
#include "generator/cli/commands.h"
#include "generator/load/load.h"

static const char *chosen_database;
static struct cli_words overlays;

const struct cli_option database_options[] = {
	CLI_OPTION("db", "DIR", cli_text, &chosen_database, "use this database in place of ours"),
	CLI_OPTION("overlay", "PATH", cli_append, &overlays,
		   "add a file or folder to the database; may be repeated"),
	{ 0 },
};

static bool holds_database(const char *folder)
{
	return !access(path_join(folder, "database.yaml"), F_OK);
}

/* PREFIX/bin/cpudb has PREFIX/share/cpudb/db; a build folder has cpudb/ somewhere above it. */
static struct home find_home(void)
{
	char path[PATH_MAX], *slash;

	if (!realpath("/proc/self/exe", path))
		err(EXIT_TROUBLE, "cannot find the database from /proc/self/exe; give --db DIR");
	while ((slash = strrchr(path, '/'))) {
		const char *installed, *checked_out;

		*slash = '\0';
		installed = arena_printf("%s/share/cpudb/db", path);
		checked_out = arena_printf("%s/cpudb", path);
		if (holds_database(installed))
			return (struct home){ .database = installed, .is_installed = true };
		if (holds_database(checked_out))
			return (struct home){ .database = checked_out,
					      .generated = arena_printf("%s/generated", path) };
	}
	errx(EXIT_TROUBLE, "there is no database beside this program; give --db DIR");
}

struct home database_home(void)
{
	return chosen_database ? (struct home){ .database = chosen_database } : find_home();
}

struct strings database_paths(void)
{
	struct strings paths = { 0 };

	vec_push(&paths, database_home().database);
	for (size_t i = 0; i < overlays.count; i++)
		vec_push(&paths, overlays.items[i]);
	return paths;
}

const struct database *require_valid_database(const struct database *db, struct findings *findings)
{
	if (!db)
		exit(EXIT_TROUBLE);
	if (!findings_count(findings, SEVERITY_ERROR))
		return db;
	findings_print(findings, stderr);
	exit(EXIT_FINDINGS);
}

const struct database *open_database(void)
{
	struct strings paths = database_paths();
	struct findings findings = { 0 };

	return require_valid_database(database_load(&paths, &findings), &findings);
}

const struct cpu *find_cpu(const struct database *db, const char *word, uint32_t *midr)
{
	const struct cpu *cpu = cpu_by_name(db, word);

	*midr = 0;
	return cpu || !midr_parse(trimmed(word), midr) ? cpu : cpu_by_midr(db, *midr);
}

/* Names that hold the word, as Cortex-X4 does "x4", else the nearest in spelling. */
static const char *cpu_hint(const struct database *db, const char *word)
{
	struct suggestion near = { .word = word };
	const char *key = cpu_name_key(word);
	struct strings holders = { 0 };

	vec_each(cpu, &db->cpus) {
		struct strings spellings = cpu_spellings(cpu);

		if (*key && ends_with(cpu_name_key(cpu->name), key))
			vec_push(&holders, cpu->name);
		vec_each(spelling, &spellings)
			suggestion_offer(&near, spelling);
	}
	if (holders.count && holders.count <= 4)
		return arena_printf("; did you mean '%s'?", strings_join(&holders, "' or '"));
	return near.best ? arena_printf("%s", suggestion_hint(&near)) :
			   "; give a name from 'cpudb list', or a MIDR such as 0x410fd820";
}

const struct cpu *require_cpu(const struct database *db, const char *word, uint32_t *midr)
{
	uint32_t given;
	const struct cpu *cpu = find_cpu(db, word, &given);

	if (!cpu && given)
		errx(EXIT_FINDINGS,
		     "unknown core: implementer 0x%02x, part 0x%03x; 'cpudb new NAME --midr 0x%08x' adds it",
		     midr_implementer(given), midr_part(given), given);
	if (!cpu)
		errx(EXIT_FINDINGS, "unknown core '%s'%s", one_line(word), cpu_hint(db, word));
	if (midr)
		*midr = given;
	return cpu;
}
