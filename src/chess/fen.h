// Forsyth-Edwards Notation, with the castling rights of X-FEN and Shredder-FEN for Chess960.
#ifndef KIBITZ_CHESS_FEN_H
#define KIBITZ_CHESS_FEN_H

#include "base/buffer.h"
#include "base/error.h"
#include "chess/position.h"

#define FEN_START "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"

enum {
    FEN_TEXT_SIZE = 112,
    FEN_MAX_INPUT = 1024, // bytes
};

typedef struct FenText {
    char text[FEN_TEXT_SIZE];
} FenText;

// Reads and validates a FEN. Each harmless slip that was mended adds a line to `notes`, which may
// be NULL. Errors are bad_fen, unsupported_variant and those of setup_validate(); they leave
// `position` as it was.
bool fen_parse(const char *text, Position *position, Buffer *notes, Error *error);

// The same for a FEN that other text may follow, as in EPD: `rest` is set to that text. Missing
// counters get no note here.
bool fen_parse_prefix(const char *text, Position *position, const char **rest, Buffer *notes,
                      Error *error);

// Castling rights are X-FEN, and the en passant square is named only if the capture is legal.
FenText fen_format(const Position *position);

#endif
