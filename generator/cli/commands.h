/* SPDX-License-Identifier: MIT */
/* The commands of cpudb, and what they share. */
#ifndef GENERATOR_CLI_COMMANDS_H
#define GENERATOR_CLI_COMMANDS_H

#include "common/cli.h"
#include "generator/model/model.h"

extern const struct cli_command show_command;
extern const struct cli_command list_command;
extern const struct cli_command events_command;
extern const struct cli_command new_command;
extern const struct cli_command validate_command;
extern const struct cli_command generate_command;
extern const struct cli_command schema_command;
extern const struct cli_command check_command;
extern const struct cli_command sync_command;
extern const struct cli_command vendor_command;
extern const struct cli_command import_command;
extern const struct cli_command topdown_command;

/* --db and --overlay; list them as { .group = database_options }. */
extern const struct cli_option database_options[];

struct home {
	const char *database;
	const char *generated; /* in a checkout; else NULL */
	bool is_installed;
};

/* Ours, unless --db names another. */
struct home database_home(void);

/* The database's folder, then each overlay. */
struct strings database_paths(void);

/* Exits with the faults if the database is invalid. */
const struct database *open_database(void);
const struct database *require_valid_database(const struct database *db, struct findings *findings);

/* NULL for an unknown core. Sets midr as require_cpu() does. */
const struct cpu *find_cpu(const struct database *db, const char *word, uint32_t *midr);

/*
 * The entry that a user means by a name or a MIDR; exits with the nearest name if there is none.
 * Unless midr is NULL, it gets the MIDR that was given, or 0 for a name.
 */
const struct cpu *require_cpu(const struct database *db, const char *word, uint32_t *midr);

/* The argument "text|json" sets one of these. */
enum listing_format {
	FORMAT_TEXT,
	FORMAT_JSON,
};

#define FORMAT_OPTION(format) \
	CLI_OPTION("format", "text|json", cli_choice, format, "how to print the result")

#endif
