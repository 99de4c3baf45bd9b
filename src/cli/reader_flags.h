// The flags that suit a result to its reader: --level, --color, --flip, --pieces and --openings.
#ifndef KIBITZ_CLI_READER_FLAGS_H
#define KIBITZ_CLI_READER_FLAGS_H

#include "chess/piece_letters.h"
#include "cli/arguments.h"
#include "explain/level.h"
#include "knowledge/openings.h"
#include "render/terminal.h"

// clang-format off
#define LEVEL_FLAG \
    {.name = "level", .value_name = "LEVEL", .help = "beginner, club (the default) or expert"}
#define PIECES_FLAG \
    {.name = "pieces", .value_name = "LANGUAGE", .help = "read piece letters in de, fr, es, ru..."}
#define COLOR_FLAG \
    {.name = "color", .value_name = "WHEN", .help = "auto (the default), always or never"}
#define OPENINGS_FLAG \
    {.name = "openings", .value_name = "PATH", .help = "name openings from Lichess's TSV files"}
// clang-format on

// On wrong usage these say so and return false.
bool reader_flags_level(const Arguments *arguments, Level *level);
bool reader_flags_letters(const Arguments *arguments, const PieceLetters **letters);
// Text that is `printed`, not saved, follows the terminal's width and colours.
bool reader_flags_style(const Arguments *arguments, bool printed, TerminalStyle *style);

// Loads every --openings; with none, `*openings` is NULL.
bool reader_flags_openings(const Arguments *arguments, Openings **openings, Error *error);

#endif
