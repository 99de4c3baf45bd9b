// Hands every game of a command's inputs to one consumer, saying meanwhile what was mended, what
// was refused and how far it has come.
#ifndef KIBITZ_CLI_GAME_INTAKE_H
#define KIBITZ_CLI_GAME_INTAKE_H

#include "cli/game_inputs.h"

// It points into itself, so do not copy it.
typedef struct GameIntake {
    const Arguments *arguments;
    GameInputs inputs;
    GameFeed feed;
    int64_t refused; // games
    bool incomplete; // some input was refused, and that has been said
} GameIntake;

// A failure ends the intake.
typedef bool (*GameConsumer)(void *context, const PgnGame *game, Error *error);

// Reads --pieces, and lists the operands, none of which may be `output_path`. Unless the result is
// STATUS_DONE, the cause has been said. Either way, call game_intake_close().
ExitStatus game_intake_open(GameIntake *intake, const Arguments *arguments,
                            const char *output_path);

bool game_intake_run(GameIntake *intake, GameConsumer consume, void *context, Error *error);

void game_intake_close(GameIntake *intake);

#endif
