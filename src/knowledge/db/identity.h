// What makes two records the same game. docs/database.md gives the rule in words.
#ifndef KIBITZ_KNOWLEDGE_DB_IDENTITY_H
#define KIBITZ_KNOWLEDGE_DB_IDENTITY_H

#include "chess/pgn_game.h"

// Annotations count in neither. Databases store both, so a change of the rule needs a new version
// of their format.
typedef struct GameKeys {
    uint64_t identity; // equal only for copies of one game
    // Equal also if other collections spell the tags in their own ways. 0 for a game that is too
    // short, or too little described, to be known by its moves.
    uint64_t likeness;
} GameKeys;

GameKeys game_keys(const PgnGame *game);

// For two games of one likeness: whether nothing in their tags tells them apart.
bool game_tags_are_compatible(const PgnGame *first, const PgnGame *second);

#endif
