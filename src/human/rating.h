// Ratings, on the scale of Lichess's blitz, rapid and classical games.
#ifndef KIBITZ_HUMAN_RATING_H
#define KIBITZ_HUMAN_RATING_H

#include "base/buffer.h"
#include "base/numbers.h"

enum {
    HUMAN_RATING_MIN = 800,
    HUMAN_RATING_MAX = 2600,
    HUMAN_RATING_DEFAULT = 1500,
    HUMAN_RATING_INPUT_LIMIT = 9999, // anything higher is a slip, not a rating
};

static inline int human_rating_clamp(int rating) {
    return int_clamp(rating, HUMAN_RATING_MIN, HUMAN_RATING_MAX);
}

// What lies between the two values as the rating lies in its range.
static inline double human_rating_blend(int rating, double at_lowest, double at_highest) {
    const double share = (double)(human_rating_clamp(rating) - HUMAN_RATING_MIN) /
                         (HUMAN_RATING_MAX - HUMAN_RATING_MIN);
    return at_lowest + share * (at_highest - at_lowest);
}

// From -1 at the lowest rating to 1 at the highest.
static inline double human_rating_skill(int rating) {
    return human_rating_blend(rating, -1, 1);
}

// Clamps a rating that a user gave, and says so in a line of `notes`, which may be NULL.
int human_rating_accept(int rating, Buffer *notes);

#endif
