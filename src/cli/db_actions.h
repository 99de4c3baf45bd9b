// What `kibitz db` can do. Each gets the operands after its name.
#ifndef KIBITZ_CLI_DB_ACTIONS_H
#define KIBITZ_CLI_DB_ACTIONS_H

#include "cli/arguments.h"
#include "knowledge/db/search.h"

// db_command.c. Appends the database's path, and opens it to read; or else says why not.
Database *db_open_to_read(const Arguments *arguments, Buffer *path);

// db_command.c. Reads all but the position; or else says what is wrong with the usage.
bool db_read_filter(const Arguments *arguments, GameFilter *filter);

// db_import.c
ExitStatus db_import(const Arguments *arguments);

// db_search.c
ExitStatus db_search(const Arguments *arguments);
ExitStatus db_export(const Arguments *arguments);

#endif
