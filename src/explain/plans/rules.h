// The finders of purposes, a file for each topic.
#ifndef KIBITZ_EXPLAIN_PLANS_RULES_H
#define KIBITZ_EXPLAIN_PLANS_RULES_H

#include "explain/board.h"
#include "explain/plans/move_view.h"

extern const PurposeRules DEVELOPMENT_RULES;
extern const PurposeRules PAWN_PLAY_RULES;
extern const PurposeRules PIECE_PLAY_RULES;
extern const PurposeRules PRESSURE_RULES;
extern const PurposeRules RESTRAINT_RULES;
extern const PurposeRules ROOK_PLAY_RULES;
extern const PurposeRules SAFETY_RULES;
extern const PurposeRules TRADE_RULES;

// The enemy pawns that the move at `ply` attacks, if it is a pawn's step forward.
Bitboard pawn_break_targets(const Variation *line, int ply);

#endif
