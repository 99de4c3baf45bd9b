// Written by `kibitz-human correct`, from 16223 moves and 9537 analysed moves.
#ifndef KIBITZ_HUMAN_SECOND_LOOK_WEIGHTS_H
#define KIBITZ_HUMAN_SECOND_LOOK_WEIGHTS_H

#include "human/second_look.h"

// clang-format off
static const LookTerms LOOK_APPEAL_WEIGHTS = {{0.0000, -0.0560, 0.0141, -0.3497, -0.2090, -0.0857, -0.2401, -0.4537, -0.1877, -0.1108, -0.8393, -0.0370, 0.0000, -0.0125, 0.0460, -0.4018, -0.0652, -0.0636, 0.2197, -0.2473, -0.2120, -0.2461, -0.7927, -0.0551}};
static const LookTerms LOOK_RISK_WEIGHTS = {{-1.1958, 0.0323, -0.0802, 1.3482, 0.1819, 0.1558, -0.0670, 0.0297, 0.0385, 1.0055, 1.2203, 1.1052, 0.0938, 0.0973, -0.1302, -0.4049, 0.5001, 0.2702, 0.2002, -0.0409, 0.0057, -0.0019, 0.0326, 0.0610}};
// clang-format on

#endif
