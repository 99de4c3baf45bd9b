// How every command that reads games says that one is broken.
#ifndef KIBITZ_CLI_GAME_REFUSAL_H
#define KIBITZ_CLI_GAME_REFUSAL_H

#include "api/game_feed.h"
#include "cli/arguments.h"

// Whether the item is a broken game, or an input that cannot be read.
static inline bool fed_game_is_refused(const FedGame *item) {
    return item->status == PGN_GAME_REFUSED || item->status == PGN_INPUT_FAILED;
}

// "kibitz: FILE, game 3, line 40, move 12: cause", on standard error.
void game_refusal_say(const FedGame *item);

// The same, or with --json a line on standard output.
void game_refusal_report(const Arguments *arguments, const GameFeed *feed, const FedGame *item);

#endif
