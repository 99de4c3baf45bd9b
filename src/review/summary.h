// Each player's accuracy, centipawn loss and counts. The formulas are Lichess's.
#ifndef KIBITZ_REVIEW_SUMMARY_H
#define KIBITZ_REVIEW_SUMMARY_H

#include "review/review.h"

// Fills `players` from the moves' scores, labels and phases.
void review_summarise(Review *review);

#endif
