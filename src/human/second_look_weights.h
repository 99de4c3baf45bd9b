// Written by `kibitz-human correct`, from 16223 moves and 9537 analysed moves.
#ifndef KIBITZ_HUMAN_SECOND_LOOK_WEIGHTS_H
#define KIBITZ_HUMAN_SECOND_LOOK_WEIGHTS_H

#include "human/second_look.h"

// clang-format off
static const LookTerms LOOK_APPEAL_WEIGHTS = {{0.0000, -0.0839, 0.0257, -0.3623, -0.0900, -0.0286, -0.1653, -0.6021, -0.2059, -0.0710, -0.4751, -0.1058, 0.0000, -0.0009, 0.0570, -0.3876, -0.1507, -0.0609, 0.5049, -0.3054, -0.0505, -0.0094, -0.4170, -0.2049}};
static const LookTerms LOOK_RISK_WEIGHTS = {{-1.2000, 0.0175, -0.0664, 1.3822, 0.0631, -0.0424, -0.4055, -0.1737, 0.0414, 0.8795, 0.8472, 1.1866, 0.1049, 0.1676, -0.2076, -0.0066, -0.0947, -0.0467, -0.0806, 0.0164, 0.0081, 0.0044, 0.0156, 0.1664}};
// clang-format on

#endif
