// Ratings, on the scale of Lichess's blitz, rapid and classical games.
#ifndef KIBITZ_HUMAN_RATING_H
#define KIBITZ_HUMAN_RATING_H

#include "base/numbers.h"

enum {
    HUMAN_RATING_MIN = 800,
    HUMAN_RATING_MAX = 2600,
    HUMAN_RATING_DEFAULT = 1500,
};

static inline int human_rating_clamp(int rating) {
    return int_clamp(rating, HUMAN_RATING_MIN, HUMAN_RATING_MAX);
}

#endif
