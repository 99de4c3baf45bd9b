// Whether a capture wins something, or only answers one.
#ifndef KIBITZ_EXPLAIN_CONTRAST_TAKING_BACK_H
#define KIBITZ_EXPLAIN_CONTRAST_TAKING_BACK_H

#include "explain/study.h"

// Whether the best move only takes back what has just been lost, as far as the history or else the
// count of material shows. `gain` is what its line wins. Never call that winning anything.
bool best_move_takes_back(const Study *study, const Gain *gain);

// The same for the first move of any line from the root.
bool line_takes_back(const Study *study, const Variation *line, const Gain *gain);

// Whether a capture at the root makes up for what was lost. One that takes back may get less.
bool capture_gets_material_back(const Study *study, Move capture);

#endif
