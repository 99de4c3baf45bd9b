// Lasting advantages in an ending, for a position on the board or at the end of a trade.
#ifndef KIBITZ_EXPLAIN_ENDINGS_ASSETS_H
#define KIBITZ_EXPLAIN_ENDINGS_ASSETS_H

#include "explain/study.h"

bool has_more_active_king(const Position *position, Color side);

// Each of these gives the pawn's square, or NO_SQUARE.
Square find_outside_passer(const Position *position, Color side);
Square find_protected_passer(const Position *position, Color side);

// What such an asset weighs: little beside a large lead in material.
int asset_weight(const Study *study, Color side);

#endif
