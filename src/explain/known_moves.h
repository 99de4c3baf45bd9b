// Claims about what a database or a book has in a position.
#ifndef KIBITZ_EXPLAIN_KNOWN_MOVES_H
#define KIBITZ_EXPLAIN_KNOWN_MOVES_H

#include "explain/explanation.h"
#include "knowledge/known_play.h"

// Ends the running text with what is usually played in the game's position, and how often a
// judged move was. The reader asked for these sentences, so they do not compete with the others.
bool explanation_add_known_moves(Explanation *explanation, const KnownPlay *known, const Game *game,
                                 Error *error);

// A claim whose line is that one move.
Claim known_move_claim(ClaimKind kind, const char *variant, const Position *position, Move move);

// Lists all the moves as the claim's alternatives. If they are too many it lists the leading ones,
// adds the amount "moves" and returns false.
bool claim_list_known_moves(Claim *claim, const KnownMoves *moves);

#endif
