// POSITION as commands take it: typed with or without quotes, a file, or "-".
#ifndef KIBITZ_CLI_POSITION_OPERANDS_H
#define KIBITZ_CLI_POSITION_OPERANDS_H

#include "chess/position_input.h"
#include "cli/arguments.h"

// clang-format off
#define PLACE_FLAGS                                                                                \
    {.name = "at", .value_name = "MOVE", .help = "in a game: before White's 23, or Black's 23..."},\
    {.name = "game", .value_name = "N", .help = "in a file: the Nth game (default 1)"}
// clang-format on

// One of the two is NULL.
typedef struct PositionSource {
    const char *text;
    const char *path;
} PositionSource;

// Prints the result for one position, or returns false. `error` then has no code if it was the
// output that failed.
typedef bool (*PositionHandler)(void *context, PositionSource source, Error *error);

// Reads --at, --game and --pieces. On wrong usage, says so and returns false.
bool position_operands_place(const Arguments *arguments, GamePlace *place);

// Tells a file's name from a position. A name such as games.pgn is a file even if that is missing,
// so that it is not reported as a bad move.
PositionSource position_source_of(const char *operand);

bool position_source_read(PositionSource source, const GamePlace *place, Game *game, Buffer *notes,
                          Error *error);

// Handles the `count` operands from `first`, or the start position if there are none, and reports
// a refusal. "-" is one position for each line of standard input, or PGN with --at or --game.
ExitStatus position_operands_run(const Arguments *arguments, int first, int count,
                                 PositionHandler handle, void *context);

#endif
