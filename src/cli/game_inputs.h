// Where a command's games come from: files, folders, standard input, --lichess and --chesscom.
// `GameInputs inputs = {0}` is empty and ready for use.
#ifndef KIBITZ_CLI_GAME_INPUTS_H
#define KIBITZ_CLI_GAME_INPUTS_H

#include <stdio.h>

#include "api/game_feed.h"
#include "cli/arguments.h"

typedef struct GameInputs {
    GameInput *list; // it owns their strings
    FILE **stores;   // for each: the temporary file of a download, or NULL
    int count;
    bool incomplete; // a source failed, and that has been said
} GameInputs;

// On wrong usage, says so and returns false.
bool game_inputs_check_flags(const Arguments *arguments);

// Lists the operands, and in place of a folder its PGN files.
bool game_inputs_add_files(GameInputs *inputs, const Arguments *arguments, Error *error);

// Fetches each user's games. A user who fails is named, and the others go on.
bool game_inputs_add_downloads(GameInputs *inputs, const Arguments *arguments, Error *error);

// As overwrite_spares(), for each of the inputs.
bool game_inputs_spared(const GameInputs *inputs, const Arguments *arguments, const char *output);

bool game_inputs_has_pgn_ending(const char *path);

void game_inputs_free(GameInputs *inputs);

#endif
