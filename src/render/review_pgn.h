// A review as annotated PGN.
#ifndef KIBITZ_RENDER_REVIEW_PGN_H
#define KIBITZ_RENDER_REVIEW_PGN_H

#include "review/review.h"

// Appends the game with scores, glyphs, reasons, arrows and variations. All that it held is kept,
// except for earlier [%eval] commands, which the new ones replace.
void render_review_pgn(Buffer *output, const Review *review);

#endif
