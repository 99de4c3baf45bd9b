// Claims about how many players of a rating would choose a move.
#ifndef KIBITZ_EXPLAIN_CONTRAST_POPULARITY_H
#define KIBITZ_EXPLAIN_CONTRAST_POPULARITY_H

#include "explain/script.h"

// A move beside the best, which may be the same. Chances are from 0 to 1.
typedef struct Popularity {
    int rating; // 0 if nothing is known
    Move best;
    Move played;
    double best_chance;
    double played_chance;
} Popularity;

Popularity popularity_of(const Prediction *prediction, Move best, Move played);

// How many would find the best move, and, if it is another, how many would play the one played.
Claim popularity_claim(const Position *position, const Popularity *popularity);

// Says that of a judged move, if the study has a rating and there was a choice.
void popularity_tell(Script *script, const Judgement *judgement);

#endif
