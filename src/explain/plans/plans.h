// Plans, read off the best lines. docs/plans.md defines each.
#ifndef KIBITZ_EXPLAIN_PLANS_PLANS_H
#define KIBITZ_EXPLAIN_PLANS_PLANS_H

#include "explain/study.h"

// How many plies of a line say something about plans: its early part, before a side has won
// material or several trades have changed the position.
int plan_horizon(const Variation *line);

// How many of the study's lines, from the first, are about as good as the best.
int plan_sound_lines(const Study *study);

// In how many of those lines `side` plays `move` within the horizon.
int plan_support(const Study *study, Color side, Move move);

// The most telling idea of `side` in the best line, after its first move, that no claim of the
// study has named yet. The claim is ready for study_add(). False if the lines show none.
bool plan_find(const Study *study, Color side, Claim *plan);

// Whether the position turns on a tactic or is beyond saving, so that plans are beside the point.
bool plan_is_idle(const Study *study);

#endif
