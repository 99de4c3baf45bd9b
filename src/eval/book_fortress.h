// The fortresses of the endgame manuals that are known by where the men stand. Those known by their
// material are in theory.h. docs/fortresses.md lists them all.
#ifndef KIBITZ_EVAL_BOOK_FORTRESS_H
#define KIBITZ_EVAL_BOOK_FORTRESS_H

#include "chess/position.h"

// The fortress that the opponent of `strong` has set up, as a snake_case name, or NULL. It is a
// draw unless a search finds a quick win.
const char *book_fortress_name(const Position *position, Color strong);

#endif
