// The forms of a report. Each is made from the report's JSON, so that all say the same.
#ifndef KIBITZ_RENDER_REPORT_H
#define KIBITZ_RENDER_REPORT_H

#include "render/document.h"

// For a terminal, or as a whole page.
void render_report(const Document *document, const json_t *report);

// One table, in which no cell can act as a formula.
void render_report_csv(Buffer *csv, const json_t *report);

// Each puzzle as a game: the solution is its main line, and the move played a variation.
void render_report_puzzles_pgn(Buffer *pgn, const json_t *report);

// A whole page: each player's puzzles, and then the answers on sheets of their own.
void render_report_sheet(Buffer *html, const json_t *report);

#endif
