// Written by `kibitz-human correct`, from 6000 moves and 3609 analysed moves.
#ifndef KIBITZ_HUMAN_SECOND_LOOK_WEIGHTS_H
#define KIBITZ_HUMAN_SECOND_LOOK_WEIGHTS_H

#include "human/second_look.h"

// clang-format off
static const LookTerms LOOK_APPEAL_WEIGHTS = {{0.0000, 0.0520, 0.1257, -0.1952, 0.0606, 0.2896, -0.2488, -0.2096, 0.0000, -0.1358, -0.1388, -0.3912, 0.0538, -0.3380, -0.0642, -0.2284}};
static const LookTerms LOOK_RISK_WEIGHTS = {{-1.2041, -0.0799, 0.0215, 1.1234, -0.2741, 0.6769, 0.7722, 1.1787, -0.3574, 0.1266, -0.2371, -0.1313, 0.5204, 0.0922, 0.1468, 0.0436}};
// clang-format on

#endif
