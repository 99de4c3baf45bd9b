// Plans, read off the best lines. docs/plans.md defines each.
#ifndef KIBITZ_EXPLAIN_PLANS_PLANS_H
#define KIBITZ_EXPLAIN_PLANS_PLANS_H

#include "explain/study.h"

// How many plies of a line say something about plans: its early part, before a side has won
// material, several trades have changed the position, or the moves repeat.
int plan_horizon(const Variation *line);

// How many of the study's lines, from the first, are about as good as the best.
int plan_sound_lines(const Study *study);

// Whether `move` is one of the first three answers in the line.
bool plan_answers_with(const Variation *line, Move move);

// In how many of those lines `side` plays `move` within the horizon. Lines that have transposed
// count once.
int plan_support(const Study *study, Color side, Move move);

// The most telling idea of `side` in the best line, after its first move, that no claim of the
// study has named yet. The claim is ready for study_add(). False if the lines show none.
bool plan_find(const Study *study, Color side, Claim *plan);

// The same for two or more moves by which `side` brings out its minor pieces and castles.
bool plan_find_development(const Study *study, Color side, Claim *plan);

// Whether a sentence that is likely to be spoken already shows the move.
bool plan_is_named(const Study *study, Move move);

// What `side`, which stands clearly better, picks up early in `line` and keeps. Nothing says that
// the line, which starts at the root, is forced.
bool prospect_of_material(const Study *study, const Variation *line, Color side, Claim *claim);

// Whether the position turns on a tactic, is beyond saving or only repeats, so that plans are
// beside the point.
bool plan_is_idle(const Study *study);

#endif
