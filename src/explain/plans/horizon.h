// How much of the searched lines can be read as plans, and how far they agree.
#ifndef KIBITZ_EXPLAIN_PLANS_HORIZON_H
#define KIBITZ_EXPLAIN_PLANS_HORIZON_H

#include "explain/study.h"

enum {
    // An idea that one line alone has must come within so many plies.
    UNSHARED_PLIES = 7,
};

// How many plies of a line say something about plans: its early part, before a side has won
// material, several trades have changed the position, or the moves repeat.
int plan_horizon(const Variation *line);

// How many of the study's lines, from the first, are about as good as the best.
int plan_sound_lines(const Study *study);

// In how many of those lines `side` plays `move` within the horizon. Lines that have transposed
// count once.
int plan_support(const Study *study, Color side, Move move);

// Whether `move` is one of the first three answers in the line.
bool plan_answers_with(const Variation *line, Move move);

// Whether the position turns on a tactic, is beyond saving or only repeats, so that plans are
// beside the point.
bool plan_is_idle(const Study *study);

#endif
