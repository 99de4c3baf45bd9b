// What can be said with certainty, because endgame tables hold the position: see
// docs/tablebases.md. Elsewhere these functions do nothing.
#ifndef KIBITZ_EXPLAIN_ENDINGS_CERTAINTY_H
#define KIBITZ_EXPLAIN_ENDINGS_CERTAINTY_H

#include "explain/script.h"

// The rulings on the position after `after`, which may be NULL for the root, if they are certain
// and the game goes on there. At the root the study's best line must bear them out.
bool certainty_rule(const Study *study, const Line *after, Rulings *rulings);

// "Only 1.Kc3 wins", for the side to move after `after`; false unless few moves keep the result.
bool certainty_only_moves(const Study *study, const Line *after, const Rulings *rulings,
                          Claim *claim);

// False unless whoever has to move after `after` would rather that the other did.
bool certainty_mutual_zugzwang(const Study *study, const Line *after, Claim *claim);

// Replaces the verdict and its kin among the claims so far with what the tables say.
void detect_table_result(Study *study);

// Where only the fifty-move rule draws, all the usual reasons would mislead. This then explains the
// position by itself, and returns true.
bool certainty_explain_late_draw(Study *study);

// Tells all that follows the label of the judged move, unless the board speaks for itself, as with
// a near mate. `line` is the study's line for that move.
bool certainty_tell_move(Script *script, const Variation *line);

// The same in brief, label and all, for one of several moves that are compared.
bool certainty_tell_candidate(Script *script, const Variation *line);

#endif
