// The flags of every command that searches: --nodes, --depth, --time, --threads, --hash, --engine,
// --syzygy and --option.
#ifndef KIBITZ_CLI_SEARCH_FLAGS_H
#define KIBITZ_CLI_SEARCH_FLAGS_H

#include "analyst/analyst.h"
#include "cli/arguments.h"

enum {
    MAX_OPTION_FLAGS = 64,
    OPTION_NAME_SIZE = 128,
};

extern const Flag SEARCH_FLAGS[];

// `analyst` points into the struct itself, so do not copy it. There is nothing to free.
typedef struct SearchFlags {
    AnalystSettings analyst;
    Effort effort;
    AnalystOption options[MAX_OPTION_FLAGS];
    char option_names[MAX_OPTION_FLAGS][OPTION_NAME_SIZE];
} SearchFlags;

// `default_effort` holds unless the user sets a limit of any kind. On wrong usage, says so and
// returns false.
bool search_flags_read(const Arguments *arguments, Effort default_effort, SearchFlags *flags);

// Says if the cache of endgame tables was damaged, or cannot be written.
void search_flags_note_table_faults(const Tablebases *tablebases);

// Says so for the analyst's tables, and closes it. Accepts NULL.
void search_flags_close_analyst(Analyst *analyst);

#endif
