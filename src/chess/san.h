// Standard Algebraic Notation. It is written strictly, and read as people type it.
#ifndef KIBITZ_CHESS_SAN_H
#define KIBITZ_CHESS_SAN_H

#include "base/buffer.h"
#include "base/error.h"
#include "chess/piece_letters.h"
#include "chess/position.h"

typedef struct SanText {
    char text[8];
} SanText;

typedef enum SanKind {
    SAN_ORDINARY,
    SAN_KINGSIDE_CASTLING,
    SAN_QUEENSIDE_CASTLING,
    SAN_PASS,
} SanKind;

// What a written move says, before it meets a position.
typedef struct SanMove {
    SanKind kind;
    PieceType type;      // NO_PIECE_TYPE for bare squares, as in "g1f3"
    PieceType promotion; // or NO_PIECE_TYPE
    PieceType fallback;  // what a small first letter means if no pawn can: the bishop of "bc4"
    bool capture;
    Bitboard origins;
    Bitboard targets; // one square, or a file for the likes of "exd"
} SanMove;

// A legal move with its check or mate sign, or "--" for MOVE_NULL.
SanText san_format(const Position *position, Move move);

// The same, faster, for a caller that already has the position `after` the move.
SanText san_format_played(const Position *position, Move move, const Position *after);

// Appends legal moves played in turn, numbered as in print: "55...Rxf2 56.Kxf2 Kg7".
void san_append_line(Buffer *text, const Position *position, const Move *moves, int count);

// Reads the spelling of one move: SAN, long algebraic or UCI, with figurines or `letters` (NULL for
// English). Check signs, "!?" and "e.p." are passed over. False if the text is no move at all.
bool san_read(const char *text, size_t length, const PieceLetters *letters, SanMove *san);

// If `text` begins with a move that has spaces inside it, such as "O - O" or "B b5", puts it
// without them in `closed`, which must be empty, and returns its length as typed; else 0.
size_t san_close_gaps(const char *text, const PieceLetters *letters, Buffer *closed);

// The one legal move that `san` describes, which is MOVE_NULL for a pass. Otherwise MOVE_NONE, and
// `error` (illegal_move or ambiguous_move) says why: "the knight on c3 is pinned to its king".
Move san_resolve(const Position *position, const SanMove *san, Error *error);

// Both steps, for one move in English, which may bear its number. On MOVE_NONE the error
// (bad_move, illegal_move or ambiguous_move) names the move and its number.
Move san_parse(const Position *position, const char *text, Error *error);

// Puts the written move in front of the reason that san_resolve() gave, and fills in the error's
// move number and token.
void san_name_refused_move(const Position *position, const char *text, size_t length, Error *error);

#endif
