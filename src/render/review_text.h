// A review for the terminal.
#ifndef KIBITZ_RENDER_REVIEW_TEXT_H
#define KIBITZ_RENDER_REVIEW_TEXT_H

#include "render/terminal.h"
#include "review/review.h"

// Appends the graph, the summary, the story and the notable moves; with `all_moves`, every move.
void render_review_text(Buffer *text, const Review *review, bool all_moves,
                        const TerminalStyle *style);

#endif
