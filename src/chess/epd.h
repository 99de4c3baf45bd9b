// Extended Position Description: a position, and operations such as `bm Qg6; id "WAC.001";`.
#ifndef KIBITZ_CHESS_EPD_H
#define KIBITZ_CHESS_EPD_H

#include "base/buffer.h"
#include "base/error.h"
#include "chess/position.h"

enum {
    EPD_MAX_INPUT = 8192, // bytes
};

// A plain value.
typedef struct Epd {
    Position position;
    int operation_count;
    char operations[2 * EPD_MAX_INPUT]; // each opcode and then its operands, all NUL-terminated
} Epd;

// Reads one line, as test suites really write them: with or without move counters, quotes and
// semicolons. The operations hmvc and fmvn set the counters. Errors are as for fen_parse().
bool epd_parse(const char *line, Epd *epd, Buffer *notes, Error *error);

// The operands of the first operation with this opcode, without their quotes; NULL if it is absent.
const char *epd_operands(const Epd *epd, const char *opcode);

// Whether `text`, which follows a FEN, is EPD operations and not a slip in the FEN.
bool epd_looks_like_operations(const char *text);

#endif
