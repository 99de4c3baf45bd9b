// Turns the info lines of one search into an Analysis: legal, exact, distinct and ordered.
#ifndef KIBITZ_ANALYST_UCI_LINES_H
#define KIBITZ_ANALYST_UCI_LINES_H

#include "analyst/analyst.h"
#include "analyst/uci_message.h"

// Zero all but the first two fields to begin.
typedef struct UciLines {
    const Position *position;
    int wanted;
    Analysis round;        // the lines of one depth, as they arrive
    Analysis result;       // the latest of the fullest rounds
    UciMessage bare_score; // the last exact score that came without moves
} UciLines;

typedef enum UciLinesEvent {
    UCI_LINES_UNCHANGED,
    UCI_LINES_IMPROVED,
    UCI_LINES_ILLEGAL, // the line begins with a move that cannot be played
} UciLinesEvent;

UciLinesEvent uci_lines_add(UciLines *lines, const UciMessage *info);

// Makes a line of the engine's legal best move, if it gave a score but never any moves.
void uci_lines_finish(UciLines *lines, Move best_move);

// Puts the line in its place by score, after its equals, unless its first move is there already.
// At most `limit` lines are kept.
void analysis_insert(Analysis *analysis, const AnalysisLine *line, int limit);

#endif
