// Tells the positions that can be judged as they stand.
#ifndef KIBITZ_COMMON_CALM_H
#define KIBITZ_COMMON_CALM_H

#include "chess/position.h"

// Whether the side to move is out of check and has no winning capture or promotion.
bool position_is_calm(const Position *position);

#endif
