// Plans, read off the best lines. docs/plans.md defines each.
#ifndef KIBITZ_EXPLAIN_PLANS_PLANS_H
#define KIBITZ_EXPLAIN_PLANS_PLANS_H

#include "explain/study.h"

// The most telling idea of `side` in the best line, after its first move, that no claim of the
// study has named yet. The claim is ready for study_add(). False if the lines show none.
bool plan_find(const Study *study, Color side, Claim *plan);

// Whether a sentence that is likely to be spoken already shows the move.
bool plan_is_named(const Study *study, Move move);

// What `side`, which stands clearly better, picks up early in `line` and keeps. Nothing says that
// the line, which starts at the root, is forced.
bool prospect_of_material(const Study *study, const Variation *line, Color side, Claim *claim);

#endif
