// The two tests that a finding must pass. Both count games as the independent unit, since the
// errors of one game come in runs. docs/report.md states them.
#ifndef KIBITZ_COACH_EVIDENCE_H
#define KIBITZ_COACH_EVIDENCE_H

#include <stdbool.h>

enum {
    EVIDENCE_MIN_GAMES = 5,
};

typedef struct Count {
    int moves;
    int errors;
} Count;

// One game's moves, inside and outside the group that is in question.
typedef struct Split {
    Count inside;
    Count outside;
} Split;

typedef struct Comparison {
    Count inside;
    Count outside;
    int games_inside;
    bool tested; // each side has moves in at least EVIDENCE_MIN_GAMES games
    double p;    // the chance of an excess of errors inside as large as this; 1 if not tested
} Comparison;

// A score test for two rates, with its variance taken from the games.
Comparison evidence_compare(const Split *games, int count);

// The chance of a fault in at least `hits` of `games`, were it to happen in one game in ten. Exact.
double evidence_recurrence(int hits, int games);

// Whether `p` is beyond chance at 5%, as one of `tests` tries (Bonferroni).
bool evidence_holds(double p, int tests);

// Errors in 100 moves; 0 without moves.
double count_rate(Count count);

#endif
