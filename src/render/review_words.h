// The captions that the terminal, PGN and HTML forms of a review share.
#ifndef KIBITZ_RENDER_REVIEW_WORDS_H
#define KIBITZ_RENDER_REVIEW_WORDS_H

#include "review/review.h"

enum {
    SUMMARY_MAX_ROWS = 16,
    SUMMARY_CELL_SIZE = 16,
    REVIEW_SHOWN_PLIES = 10, // of a variation
};

typedef struct MoveBadge {
    const char *title; // "Blunder", "Missed win", "Only move"
    const char *glyph; // "??"; may be empty
    uint8_t nag;       // 0 for none
} MoveBadge;

typedef struct SummaryRow {
    const char *title;
    char cells[COLOR_COUNT][SUMMARY_CELL_SIZE];
} SummaryRow;

MoveBadge review_badge(const ReviewedMove *move);

// "23...Rxd4??"
void review_append_move(Buffer *text, const ReviewedMove *move);

// Its scores for White: "+0.30 -> -2.10" for an error, with `arrow` between them; else the last.
void review_append_swing(Buffer *text, const ReviewedMove *move, const char *arrow);

// The start of the line, which begins in the position before `move`.
void review_append_line(Buffer *text, const ReviewedMove *move, const AnalysisLine *line);

// These two append users' text as it is. "Anna (1650) - Ben (1580), 1-0"
void review_append_title(Buffer *text, const Review *review);
// "Club night, 2026.01.10", or nothing.
void review_append_occasion(Buffer *text, const Review *review);

// Accuracy, loss and counts. Returns the number of rows.
int review_summary_rows(const Review *review, SummaryRow rows[SUMMARY_MAX_ROWS]);

#endif
