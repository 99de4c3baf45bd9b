// What a weaker move does as well as the better one, and so is no reason to prefer that. `rival` is
// the weaker move's line from the root; with NULL, nothing is shared.
#ifndef KIBITZ_EXPLAIN_CONTRAST_RIVAL_H
#define KIBITZ_EXPLAIN_CONTRAST_RIVAL_H

#include "explain/contrast/threats.h"

// `gain` is from move_point_gain().
bool rival_shares_gain(Study *study, const Variation *rival, const Claim *gain);

// Whether it too meets the opponent's threat.
bool rival_shares_defence(const Variation *rival, const Threat *threat);

// Whether it makes a threat on the same square.
bool rival_shares_threat(Study *study, const Variation *rival, const Threat *threat);

// Whether it achieves the purpose too, though its own purposes would put that in other words.
bool rival_shares_effect(const Variation *rival, const Claim *purpose);

#endif
