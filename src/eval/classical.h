// The classical evaluation: a sum of named terms, each blended between its middlegame and its
// endgame weight. It keeps no state, so any thread may call it.
#ifndef KIBITZ_EVAL_CLASSICAL_H
#define KIBITZ_EVAL_CLASSICAL_H

#include "chess/position.h"
#include "eval/score.h"
#include "eval/terms.h"

// One occurrence of a term. eval/terms.h says what the fields hold for each.
typedef struct TraceInstance {
    Term term;
    Color color;      // the side that it belongs to
    Bitboard men;     // the men of `color` that earned it
    Bitboard squares; // the squares or other men involved
    int grade;        // which of the term's weights applies
    int count;        // how many times it applies
    Value value;      // for `color`: a weakness is negative
} TraceInstance;

// The drawish ending that shrinks a side's lead, should it have one.
typedef struct Discount {
    Term term; // TERM_COUNT if there is none
    int grade;
    Bitboard men;
    Bitboard squares;
} Discount;

enum {
    TRACE_INSTANCE_LIMIT = 640, // more than 32 men can earn
};

// Why a position has its value. Instances sum exactly to their terms, and White's terms less
// Black's sum exactly to `value`. An instance is listed even where it is worth 0.
typedef struct Trace {
    Value value;                          // for White
    Value terms[TERM_COUNT][COLOR_COUNT]; // each for its own side
    int phase;                            // see position_phase()
    Discount discounts[COLOR_COUNT];      // the leader's is among the instances too
    int instance_count;
    TraceInstance instances[TRACE_INSTANCE_LIMIT];
} Trace;

// The value for the side to move, within VALUE_EVALUATION_LIMIT. It is static: it sees neither
// mate nor the outcome of a capture.
Value classical_evaluate(const Position *position);

// The same, knowing only some groups of terms.
Value classical_evaluate_groups(const Position *position, TermGroups groups);

// Returns what classical_evaluate() does, and fills the trace.
Value classical_trace(const Position *position, Trace *trace);

// What a term is worth to `color`, less what it is worth to the opponent.
static inline Value trace_balance(const Trace *trace, Term term, Color color) {
    return trace->terms[term][color] - trace->terms[term][color_opponent(color)];
}

// The sum of the terms of `color` in some groups.
Value trace_group_value(const Trace *trace, TermGroups groups, Color color);

// The first instance of a term among whose men is the one on `square`, or NULL.
const TraceInstance *trace_find(const Trace *trace, Term term, Square square);

// The grade of a square in the placement tables, which are the same for both wings: four to a
// rank, from the edge to the centre.
static inline int placement_grade(Color color, Square square) {
    const int file = square_file(square);
    return square_relative_rank(color, square) * (FILE_COUNT / 2) + int_min(file, FILE_H - file);
}

#endif
