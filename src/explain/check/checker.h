// What the tests of the fact-checker share. Each test speaks only where it is sure: a sentence
// about a plan, a later position or a matter of taste is left unchecked rather than refuted.
#ifndef KIBITZ_EXPLAIN_CHECK_CHECKER_H
#define KIBITZ_EXPLAIN_CHECK_CHECKER_H

#include "explain/check/move_effects.h"
#include "explain/study.h"

// A move of the sentence, once it has been found on the board.
typedef struct PlacedMove {
    bool placed;
    bool certain; // the text leaves no doubt about the position that it is played in
    Position position;
    Move move;
    Line path; // from the root, with the move itself
} PlacedMove;

typedef struct Checker {
    Study *study;

    // What the text has said so far.
    Bitboard arrivals; // squares to which it may have moved something
    Line story;        // the moves that this paragraph has played last
    bool story_lost;   // it has played some that could not be followed

    // The sentence in hand.
    const char *text;
    Reading reading;
    bool follows_moves; // earlier sentences of its paragraph played moves
    TermSet moves;      // not counting "the Bc4", which is a man
    PlacedMove placed[READING_MAX_TERMS];
    TermSet confirmed;
    Buffer faults;
    Buffer confirmations;
} Checker;

// Adds one sentence of reasons to the faults or to the confirmations; nothing for TRUTH_UNKNOWN.
void checker_report(Checker *checker, int term, Truth truth, const char *format, ...)
    __attribute__((format(printf, 4, 5)));

// Whether the sentence up to this term is free of conditions, plans, hedges, other times and moves.
bool checker_is_about_now(const Checker *checker, int term);

// Whether the whole sentence is in the present, and no question.
bool checker_is_factual(const Checker *checker);

// The colour of a term as far as the words and the board tell it, or COLOR_UNKNOWN.
int checker_color(const Checker *checker, int term);
int checker_owner(const Checker *checker, const Assertion *assertion);

// The tests, in this order.
void check_moves(Checker *checker);
void check_men(Checker *checker);
void check_standing(Checker *checker);

#endif
