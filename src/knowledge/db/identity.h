// What makes two records the same game. docs/database.md gives the rule in words.
#ifndef KIBITZ_KNOWLEDGE_DB_IDENTITY_H
#define KIBITZ_KNOWLEDGE_DB_IDENTITY_H

#include "chess/pgn_game.h"

// Annotations count in none. Databases store them, so a change of the rule needs a new version
// of their format.
typedef struct GameKeys {
    uint64_t identity; // equal for copies of one game
    // Not 0 if `identity` goes by initials, and the game is so short that namesakes may both have
    // played it. It is then the identity by full names, under which the later of them is stored.
    uint64_t namesake_identity;
    // Equal also if other collections spell the tags in their own ways. 0 for a game that is too
    // short, or too little described, to be known by its moves.
    uint64_t likeness;
    // Not 0 if the game may be a repeat, on another occasion, of one with the same identity. The
    // later is then stored under that identity mixed with this.
    uint64_t occasion;
} GameKeys;

GameKeys game_keys(const PgnGame *game);

// Whether these may be other spellings of its players' names. The game must have both tags.
bool game_players_may_be(const PgnGame *game, const char *white, const char *black);

// For two games of one identity: whether the time control, or a short game's event, differs.
bool game_occasions_differ(const PgnGame *first, const PgnGame *second);

// For two games of one likeness: whether nothing in their tags tells them apart.
bool game_tags_are_compatible(const PgnGame *first, const PgnGame *second);

#endif
