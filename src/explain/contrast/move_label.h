// How good a move is, by the winning chances that it gives away. The formula and its thresholds are
// Lichess's.
#ifndef KIBITZ_EXPLAIN_CONTRAST_MOVE_LABEL_H
#define KIBITZ_EXPLAIN_CONTRAST_MOVE_LABEL_H

#include "eval/score.h"

// From best to worst.
typedef enum MoveLabel {
    LABEL_FORCED, // the only legal move
    LABEL_BEST,
    LABEL_GOOD,
    LABEL_INACCURACY,
    LABEL_MISTAKE,
    LABEL_BLUNDER,
} MoveLabel;

// From 0 to 100, for the side whose score it is. Mate counts as ten pawns.
double win_percent(Score score);

// LABEL_GOOD or worse, for a move other than the best. Both scores are the mover's, from the same
// position. A slower mate, given or suffered, is no error.
MoveLabel move_label_of(Score best, Score played);

static inline bool move_label_is_error(MoveLabel label) {
    return label >= LABEL_INACCURACY;
}

// "forced", "best", "good", "inaccuracy", "mistake" or "blunder", as in JSON.
const char *move_label_name(MoveLabel label);

#endif
