// Joins the notes of two copies of a game.
#ifndef KIBITZ_KNOWLEDGE_DB_ANNOTATIONS_H
#define KIBITZ_KNOWLEDGE_DB_ANNOTATIONS_H

#include "chess/pgn_game.h"

// Whether it has any comment, glyph or variation.
bool annotations_exist(const PgnGame *game);

// Gives `game` the comments, glyphs and variations of `copy` that it lacks, so that a second call
// changes nothing. Both must start from one position. False if memory ran out.
bool annotations_merge(PgnGame *game, const PgnGame *copy);

#endif
