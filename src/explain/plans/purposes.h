// What a move does, in a coach's words. It works on any move of any line and never searches, so it
// does not judge the move: a blunder may well develop a piece. docs/plans.md defines each purpose.
#ifndef KIBITZ_EXPLAIN_PLANS_PURPOSES_H
#define KIBITZ_EXPLAIN_PLANS_PURPOSES_H

#include "explain/study.h"

enum {
    PURPOSE_LIMIT = 4,
};

// The most telling first. No two are of one kind or speak of the same target. Each weight is a
// merit (see move_view.h), which the caller replaces before adding the claim to a study.
typedef struct Purposes {
    Claim claims[PURPOSE_LIMIT];
    int count;
} Purposes;

// The purposes of the move at `ply` of a line of the study. Their sentences begin with the bare
// move, unless the caller gives them another role.
void purposes_find(const Study *study, const Variation *line, int ply, Purposes *purposes);

// Whether one of them is the same sort of thing, done to the same man. How a move takes back or
// trades is its own.
bool purposes_include(const Purposes *purposes, const Claim *purpose);

// Whether the purpose is an idea of that merit, rather than a routine move or the answer to an
// attack.
bool purpose_is_idea(const Study *study, const Claim *purpose, int merit);

// Whether it is a trade for which no reason has been found.
bool purpose_only_trades(const Claim *purpose);

// Whether it is a trade that leaves the opponent with a lasting weakness.
bool purpose_does_damage(const Claim *purpose);

// The merit of the most telling of them; 0 if there is none.
int purposes_merit(const Study *study, const Variation *line, int ply);

// Whether the first move of `line` attacks two pieces, either of which it could win.
bool purposes_attack_twice(const Study *study, const Variation *line);

#endif
