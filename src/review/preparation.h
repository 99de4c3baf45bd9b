// The part of a review that holds the game against a repertoire, a database and a book.
#ifndef KIBITZ_REVIEW_PREPARATION_H
#define KIBITZ_REVIEW_PREPARATION_H

#include "knowledge/known_play.h"
#include "knowledge/repertoire_course.h"
#include "review/review.h"

enum {
    // A sentence for each event, two to close the repertoire's course, and one for each source.
    PREPARATION_MAX_CLAIMS = COURSE_MAX_EVENTS + 2 + KNOWN_SOURCE_COUNT,
};

typedef struct Preparation {
    const Repertoire *repertoire; // the request's; NULL if it has none
    RepertoireCourse course;
    bool consulted[KNOWN_SOURCE_COUNT];
    KnownFrontier frontiers[KNOWN_SOURCE_COUNT];
    StoryClaim claims[PREPARATION_MAX_CLAIMS]; // in reading order
    int claim_count;
} Preparation;

// Sets the review's `preparation`, if the settings name anything to hold the game against. Call it
// after the story has been told.
bool review_check_preparation(Review *review, const ReviewSettings *settings, Error *error);

// Appends the sentences about one ply as a paragraph. Accepts NULL.
void preparation_append_text(const Preparation *preparation, int ply, Buffer *text);

#endif
