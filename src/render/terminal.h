// What every result for a terminal is made of: boards, headings and wrapped paragraphs.
#ifndef KIBITZ_RENDER_TERMINAL_H
#define KIBITZ_RENDER_TERMINAL_H

#include "base/buffer.h"
#include "chess/position.h"

enum {
    TERMINAL_DEFAULT_WIDTH = 80,
    TERMINAL_BOARD_ROWS = RANK_COUNT + 1, // the last holds the letters of the files
};

// All zeros give plain ASCII, with White at the bottom, 80 columns wide.
typedef struct TerminalStyle {
    bool color; // ANSI colours and Unicode men
    bool flip;  // Black at the bottom
    int width;
} TerminalStyle;

// Appends one row of the board, from 0 at the top, without a newline. All rows are equally wide.
// `marked` squares stand out when there is colour.
void terminal_board_row(Buffer *text, const Position *position, Bitboard marked, int row,
                        const TerminalStyle *style);

// Appends the heading as a line.
void terminal_heading(Buffer *text, const char *heading, const TerminalStyle *style);

// The same after an empty line.
void terminal_section(Buffer *text, const char *heading, const TerminalStyle *style);

// Ends the line, without its trailing spaces.
void terminal_end_line(Buffer *text);

// The columns that UTF-8 text takes, at one for each character.
int terminal_columns(const char *text);

// Appends the paragraph as indented lines, broken at spaces.
void terminal_paragraph(Buffer *text, const char *paragraph, int indent,
                        const TerminalStyle *style);

static inline int terminal_width(const TerminalStyle *style) {
    return style->width > 0 ? style->width : TERMINAL_DEFAULT_WIDTH;
}

#endif
