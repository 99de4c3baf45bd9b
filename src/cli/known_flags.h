// The flags that bring in the user's own opening knowledge: --db, --book and --repertoire.
#ifndef KIBITZ_CLI_KNOWN_FLAGS_H
#define KIBITZ_CLI_KNOWN_FLAGS_H

#include "cli/arguments.h"
#include "knowledge/known_play.h"
#include "knowledge/repertoire.h"

// clang-format off
#define KNOWN_PLAY_FLAGS                                                                           \
    {.name = "db", .value_name = "FILE", .help = "consult this game database, or 'default'"},      \
    {.name = "book", .value_name = "FILE", .help = "consult this Polyglot book"}
#define REPERTOIRE_FLAG                                                                            \
    {.name = "repertoire", .value_name = "FILE", .help = "say where games leave this repertoire"}
// clang-format on

// Appends the path that --db names, or else KIBITZ_DB, or else the default under XDG_DATA_HOME.
// With `prepare`, the default's folder is made.
bool known_flags_database_path(const Arguments *arguments, bool prepare, Buffer *path,
                               Error *error);

// Opens that database to read.
Database *known_flags_open_database(const Arguments *arguments, Error *error);

// Opens what --db and --book name. Close it even if this fails.
bool known_flags_open(const Arguments *arguments, KnownPlay *known, Error *error);
void known_flags_close(KnownPlay *known);

// Reads every file that `flag` names into one repertoire, which stays empty if there is none. If
// one is refused, it says so and returns false.
bool known_flags_repertoire(const Arguments *arguments, const char *flag,
                            const PieceLetters *letters, Repertoire *repertoire);

// Appends what tells these sources from others, for a journal; nothing if there are none.
void known_flags_describe(const Arguments *arguments, const Repertoire *repertoire, Buffer *text);

#endif
