// How the moves of a game are labelled, given the scores of the best and of the played move.
#ifndef KIBITZ_REVIEW_LABELS_H
#define KIBITZ_REVIEW_LABELS_H

#include "explain/contrast/move_label.h"

typedef enum Thresholds {
    THRESHOLDS_CHANCES, // Lichess's
    THRESHOLDS_CENTIPAWNS,
} Thresholds;

// "chances" and "cp", as in flags and JSON, and then NULL.
extern const char *const THRESHOLDS_NAMES[];

// Where a review speaks of an advantage, and of a win. The second is as in an explanation's
// verdict.
enum {
    REVIEW_BETTER_CP = 80,
    REVIEW_WINNING_CP = 220,
};

// What sets a move apart, beside its label.
typedef enum Distinction {
    DISTINCTION_NONE,
    DISTINCTION_MISSED_WIN, // an error that lets a win slip, without losing
    DISTINCTION_ONLY_MOVE,  // a best move that is not obvious, where every other one fails
    DISTINCTION_BRILLIANT,  // a best move that is a sound, real sacrifice
    DISTINCTION_COUNT,
} Distinction;

// LABEL_GOOD or worse, for a move other than the best. Here and below, both scores are the mover's,
// from the same position.
MoveLabel review_label_of(Score best, Score played, Thresholds thresholds);

bool review_misses_win(Score best, Score played);

// Limited to ten pawns either way, which is also what a mate counts.
int score_limited_centipawns(Score score);

// "missed_win", "only_move" or "brilliant", as in JSON; NULL for none.
const char *distinction_name(Distinction distinction);

#endif
