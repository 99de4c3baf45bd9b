// What one game says about one of its players. A lesson is JSON, since journals save it:
//
//     {"accuracy", "opening", "inaccuracies", "moves": [by Part], "errors": [by Part],
//      "mistakes": [as the examples and puzzles of docs/report.md]}
#ifndef KIBITZ_COACH_LESSON_H
#define KIBITZ_COACH_LESSON_H

#include <jansson.h>

#include "coach/player_clock.h"
#include "review/review.h"

typedef struct LessonRequest {
    const Review *review;
    Color side;
    Level level;
    Analyst *analyst; // confirms puzzles
    Effort effort;    // the review's
    const atomic_bool *cancel;
} LessonRequest;

// A new reference, or NULL.
json_t *lesson_create(const LessonRequest *request, Error *error);

// A rating of 0 gives LEVEL_CLUB.
Level level_of_rating(int rating);

#endif
