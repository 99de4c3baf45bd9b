// Whether one move does what an assertion says of it, as far as the board alone shows.
#ifndef KIBITZ_EXPLAIN_CHECK_MOVE_EFFECTS_H
#define KIBITZ_EXPLAIN_CHECK_MOVE_EFFECTS_H

#include "explain/check/reading.h"

typedef enum Truth {
    TRUTH_UNKNOWN,
    TRUTH_TRUE,
    TRUTH_FALSE,
} Truth;

static inline Truth truth_of(bool holds) {
    return holds ? TRUTH_TRUE : TRUTH_FALSE;
}

// Whether the term, a man or a place, can mean this man. `color` is the term's, if it is known.
bool term_means_man(const TextTerm *term, int color, Piece piece, Square square);

// The same for the man that makes the move, on either of its squares.
bool term_means_mover(const TextTerm *term, int color, const Position *position, Move move);

// Whether the move is the one written, by its spelling, number, side and signs.
bool written_move_is(const WrittenMove *written, const Position *position, Move move);

bool move_gives_mate(const Position *position, Move move);

// Knows captures, checks, promotions, castling, and where a man goes. It ignores negation.
Truth move_has_effect(const Reading *reading, const Assertion *assertion, const Position *position,
                      Move move);

// Whether the man that moves then attacks, defends or controls all that the assertion says it does.
bool move_reaches(const Reading *reading, const Assertion *assertion, const Position *position,
                  Move move);

#endif
