// What makes two records the same game. docs/database.md gives the rule in words.
#ifndef KIBITZ_KNOWLEDGE_DB_IDENTITY_H
#define KIBITZ_KNOWLEDGE_DB_IDENTITY_H

#include "chess/pgn_game.h"

// Equal for copies of one game, whatever their annotations. Databases store it, so a change of the
// rule needs a new version of their format.
uint64_t game_identity(const PgnGame *game);

#endif
