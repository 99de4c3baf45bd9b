// King and pawn against king, solved. One look-up in a constant table of 24 KiB.
#ifndef KIBITZ_EVAL_KPK_H
#define KIBITZ_EVAL_KPK_H

#include "chess/position.h"

// Whether the side with the pawn wins, the fifty-move rule aside; if not, the position is drawn.
// The board must hold the two kings, one pawn and nothing else.
bool kpk_is_won(const Position *position);

#endif
