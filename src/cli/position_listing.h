// For commands that look a position up and print a listing: reads it as `explain` does.
#ifndef KIBITZ_CLI_POSITION_LISTING_H
#define KIBITZ_CLI_POSITION_LISTING_H

#include <jansson.h>

#include "base/error.h"
#include "chess/game.h"
#include "cli/arguments.h"
#include "render/terminal.h"

typedef struct PositionListing {
    json_t *(*look_up)(void *context, const Game *game, Error *error); // a new reference, or NULL
    void (*render)(void *context, Buffer *text, const json_t *listing, const TerminalStyle *style);
    void *context;
} PositionListing;

// The position is the operands from `first` on: the start if there are none, and one a line of
// standard input for "-". It heeds --at, --game and --pieces.
ExitStatus position_listing_run(const Arguments *arguments, int first,
                                const PositionListing *listing);

#endif
