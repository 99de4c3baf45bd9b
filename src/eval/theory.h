// What endgame theory says about a position, with no search. docs/endings.md defines each ending.
#ifndef KIBITZ_EVAL_THEORY_H
#define KIBITZ_EVAL_THEORY_H

#include "chess/position.h"

typedef enum TheoryResult {
    THEORY_UNKNOWN,
    THEORY_WIN,        // certain, for the stronger side
    THEORY_DRAW,       // certain, unless there is a mate in one after the next move
    THEORY_USUAL_DRAW, // unless a search wins something
    THEORY_NO_WIN,     // the same for the stronger side alone: the other's pawns may yet win
} TheoryResult;

typedef enum Ending {
    ENDING_OTHER,
    // Against a bare king
    ENDING_NO_MATERIAL,
    ENDING_PAWN,
    ENDING_QUEEN,
    ENDING_ROOK,
    ENDING_TWO_BISHOPS,
    ENDING_BISHOP_AND_KNIGHT,
    ENDING_TWO_KNIGHTS,
    // Against a king in the corner
    ENDING_ROOK_PAWNS,
    ENDING_WRONG_BISHOP,
    // Without pawns
    ENDING_EQUAL_PIECES,
    ENDING_ROOK_AGAINST_MINOR,
    ENDING_EXTRA_MINOR,
    ENDING_QUEEN_AGAINST_ROOK,
    // With pawns
    ENDING_MINOR_AGAINST_PAWNS,
    ENDING_QUEEN_AGAINST_PAWN,
    ENDING_ROOK_FORTRESS,
    ENDING_BLOCKED_ROOK_ENDING,
    ENDING_OPPOSITE_BISHOPS,
    ENDING_BOOK_FORTRESS, // one of book_fortress.h
    ENDING_COUNT,
} Ending;

typedef struct Theory {
    Ending ending;
    Color strong;
    TheoryResult result; // may be unknown in a named ending
} Theory;

// Returns at once if the board is too full for theory.
Theory theory_of(const Position *position);

static inline bool theory_is_certain(Theory theory) {
    return theory.result == THEORY_WIN || theory.result == THEORY_DRAW;
}

#endif
