// The story of a game: where it turned, and how it ended.
#ifndef KIBITZ_REVIEW_STORY_H
#define KIBITZ_REVIEW_STORY_H

#include "review/review.h"

// Fills `turning_points` and `story` from the moves' lines and labels.
void review_tell_story(Review *review);

#endif
