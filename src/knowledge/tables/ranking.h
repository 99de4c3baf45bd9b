// Turns the rulings on single moves into the advice of the tables for a game.
#ifndef KIBITZ_KNOWLEDGE_TABLES_RANKING_H
#define KIBITZ_KNOWLEDGE_TABLES_RANKING_H

#include "knowledge/oracle.h"

// What the move that led to `next` is worth, given the ruling on `next`.
TableRuling ruling_before(const TableRuling *ruling, const Position *next);

// Lets the rules overrule a move that ends the game, then ranks the moves and sorts them. There
// must be at least one.
void rulings_rank(Rulings *rulings, const Game *game);

#endif
