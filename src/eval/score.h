// The units in which positions are judged. Whose point of view they take is for each user to state.
#ifndef KIBITZ_EVAL_SCORE_H
#define KIBITZ_EVAL_SCORE_H

#include <stdbool.h>

// The internal unit of both evaluations and of the search; never shown. See eval/wdl.h.
typedef int Value;

enum {
    VALUE_EVALUATION_LIMIT = 20000, // no evaluation is larger; what lies beyond is proved
    // Evaluations are fitted so that 1 / (1 + exp(-value / this)) matches their teacher's.
    VALUE_SIGMOID_SCALE = 250,
};

typedef enum ScoreKind {
    SCORE_CENTIPAWNS, // 100 wins half of the games between strong engines
    SCORE_MATE, // in so many moves; negative when being mated, and 0 when mate is on the board
} ScoreKind;

// A judgement as users and other engines see it.
typedef struct Score {
    ScoreKind kind;
    int amount;
} Score;

// Chances per mille. They sum to 1000.
typedef struct Wdl {
    int win;
    int draw;
    int loss;
} Wdl;

static inline Score score_flip(Score score) {
    return (Score){score.kind, -score.amount};
}

static inline Wdl wdl_flip(Wdl wdl) {
    return (Wdl){wdl.loss, wdl.draw, wdl.win};
}

enum {
    SCORE_RANK_MATE = 1000000,
};

// Orders scores on one scale: centipawns, and beyond them the mates, quickest outermost.
// Mate on the board ranks lowest, as it does for the side to move.
static inline int score_rank(Score score) {
    if (score.kind == SCORE_CENTIPAWNS) {
        return score.amount;
    }
    return (score.amount > 0 ? SCORE_RANK_MATE : -SCORE_RANK_MATE) - score.amount;
}

#endif
