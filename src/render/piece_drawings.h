// The men of the SVG board, as paths in a square of 100 units.
#ifndef KIBITZ_RENDER_PIECE_DRAWINGS_H
#define KIBITZ_RENDER_PIECE_DRAWINGS_H

#include "chess/types.h"

enum {
    DRAWING_SIZE = 100,
    DRAWING_MAX_SHAPES = 6,
};

typedef struct PieceDrawing {
    const char *name;
    const char
        *shapes[DRAWING_MAX_SHAPES + 1]; // filled and outlined, back to front; NULL ends them
    const char *details;                 // lines that contrast with the fill; may be NULL
} PieceDrawing;

const PieceDrawing *piece_drawing(PieceType type);

#endif
