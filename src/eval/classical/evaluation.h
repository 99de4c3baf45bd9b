// The state of one call of the classical evaluation, and the way terms are added to it.
#ifndef KIBITZ_EVAL_CLASSICAL_EVALUATION_H
#define KIBITZ_EVAL_CLASSICAL_EVALUATION_H

#include "eval/classical.h"
#include "eval/features.h"
#include "eval/weights.h"

// What survey_side() finds out about one side, and the sum of its terms so far.
typedef struct Side {
    Weight sum;
    Square king;
    Bitboard pinned;                    // to its own king
    Bitboard attacks[PIECE_TYPE_COUNT]; // by the men of each type, pinned or not
    Bitboard attacked;
    Bitboard attacked_twice;
    Bitboard king_attackers; // its pieces that attack the enemy king's zone
    int king_zone_attacks;   // the squares that they attack there, counted for each piece
} Side;

typedef struct Evaluation {
    const Position *position;
    Trace *trace; // or NULL
    int phase;
    Side sides[COLOR_COUNT];
} Evaluation;

static inline void weight_add(Weight *sum, Term term, int grade, int count) {
    sum->middlegame += CLASSICAL_WEIGHTS[term][grade].middlegame * count;
    sum->endgame += CLASSICAL_WEIGHTS[term][grade].endgame * count;
}

static inline void trace_append(Trace *trace, TraceInstance instance) {
    if (instance.count != 0 && trace->instance_count < TRACE_INSTANCE_LIMIT) {
        trace->instances[trace->instance_count++] = instance;
    }
}

// Adds one instance of a term. A count of 0 or false adds nothing, which spares the search a branch
// that it could not predict.
static inline void award(Evaluation *evaluation, Color us, Term term, int grade, int count,
                         Bitboard men, Bitboard squares) {
    weight_add(&evaluation->sides[us].sum, term, grade, count);
    if (evaluation->trace != NULL) {
        trace_append(evaluation->trace, (TraceInstance){term, us, men, squares, grade, count, 0});
    }
}

// Adds an instance for each of the men.
static inline void award_each(Evaluation *evaluation, Color us, Term term, int grade,
                              Bitboard men) {
    weight_add(&evaluation->sides[us].sum, term, grade, bitboard_count(men));
    while (evaluation->trace != NULL && men != 0) {
        const Bitboard man = bitboard_of(bitboard_pop(&men));
        trace_append(evaluation->trace, (TraceInstance){term, us, man, 0, grade, 1, 0});
    }
}

// Adds one instance that counts once for each of the squares.
static inline void award_squares(Evaluation *evaluation, Color us, Term term, int grade,
                                 Bitboard men, Bitboard squares) {
    award(evaluation, us, term, grade, bitboard_count(squares), men, squares);
}

#endif
