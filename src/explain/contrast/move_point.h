// The concrete point of one move of a searched line: what it wins, threatens, prevents or prepares.
// Each claim is about that move, covers nothing, and can be worded in any MoveRole.
#ifndef KIBITZ_EXPLAIN_CONTRAST_MOVE_POINT_H
#define KIBITZ_EXPLAIN_CONTRAST_MOVE_POINT_H

#include "explain/contrast/threats.h"

// The first move of a line from the root mates, wins material or takes back.
bool move_point_gain(Study *study, const Variation *line, Claim *claim);

// Whether such a claim is about a capture that only answers one, and so wins nothing.
bool move_point_takes_back(const Claim *gain);

// The move makes a threat that was not there before.
bool move_point_threat(Study *study, const Variation *line, int ply, Threat *threat);

// Whether such a threat, by the first move, is worth its words: not a pawn that falls after a quiet
// move or a retreat, an offer to trade, or a long way to say "attacks".
bool move_point_is_telling(const Variation *line, const Threat *threat);

// The first move of a line from the root rules out what the opponent would most like to play.
bool move_point_prevention(Study *study, const Variation *line, Claim *claim);

// The first move of a line from the root makes a later one safe.
bool move_point_preparation(Study *study, const Variation *line, Claim *claim);

#endif
