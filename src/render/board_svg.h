// An annotated board as SVG. It has no scripts, no style sheet and no outside references, scales to
// any size, and needs a font only for its coordinates.
#ifndef KIBITZ_RENDER_BOARD_SVG_H
#define KIBITZ_RENDER_BOARD_SVG_H

#include "explain/explanation.h"

// More than this is clutter, so later marks are left out.
enum {
    DIAGRAM_MAX_ARROWS = 7,
    DIAGRAM_MAX_SQUARES = 16,
};

// All but `position` may be left zero. What the pointers name must outlive the drawing.
typedef struct Diagram {
    const Position *position;
    bool flip;               // Black at the bottom
    Move last_move;          // its squares are tinted
    const char *title;       // any bytes; by default, whose move it is
    const char *description; // any bytes; by default, the FEN
    Bitboard squares;        // highlighted
    Bitboard men;            // framed
    Arrow arrows[DIAGRAM_MAX_ARROWS];
    int arrow_count;
} Diagram;

// Leaves the arrow out if the diagram is full or an earlier one joins the same two squares.
void diagram_add_arrow(Diagram *diagram, Arrow arrow);
void diagram_add_move(Diagram *diagram, ArrowKind kind, Move move);

// Marks the claims that hold on the board shown, heaviest first. `shown` leads from the claims'
// root to that board; NULL stands for the root itself.
void diagram_add_claims(Diagram *diagram, const Claim *claims, int count, const Line *shown);

// Appends a whole SVG file.
void render_board_svg(Buffer *svg, const Diagram *diagram);

// The same for an explanation: its best move and spoken claims, with its text as the description.
void render_explanation_svg(Buffer *svg, const Explanation *explanation, bool flip);

// For a page with many diagrams: put the drawings of the men, which take no room, in its body once,
// and then any number of boards. Only the drawings have ids, and those begin with "kibitz-".
void render_board_svg_drawings(Buffer *html);
void render_board_svg_inline(Buffer *html, const Diagram *diagram);

#endif
