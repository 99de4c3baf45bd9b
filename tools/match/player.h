// One engine at the board.
#ifndef KIBITZ_MATCH_PLAYER_H
#define KIBITZ_MATCH_PLAYER_H

#include "analyst/uci_client.h"
#include "settings.h"

// Begin with the settings set and no client.
typedef struct Player {
    const PlayerSettings *settings;
    UciClient *client; // NULL while the engine is not running
} Player;

// Starts the engine if it is not running, or no longer answers, and has it begin a new game.
bool player_prepare(Player *player, bool chess960, Error *error);

void player_stop(Player *player);

#endif
