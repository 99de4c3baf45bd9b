#include "chess/san.h"

#include <string.h>

#include "chess/movegen.h"

static char *write_file(Square square, char *out) {
    *out = (char)('a' + square_file(square));
    return out + 1;
}

static char *write_rank(Square square, char *out) {
    *out = (char)('1' + square_rank(square));
    return out + 1;
}

// As much of the origin as tells the piece from others of its kind that could make the move.
static char *write_origin(const Position *position, Move move, char *out) {
    const Square from = move_from(move);
    const Square to = move_to(move);
    const Piece piece = position->board[from];
    Bitboard others = position_pieces(position, piece_color(piece), piece_type(piece)) &
                      attacks_of(piece, to, position_occupied(position)) & ~bitboard_of(from);
    Bitboard rivals = 0;
    while (others != 0) {
        const Square other = bitboard_pop(&others);
        if (move_is_legal(position, move_make(other, to, MOVE_NORMAL))) {
            rivals |= bitboard_of(other);
        }
    }
    if (rivals == 0) {
        return out;
    }
    if ((rivals & bitboard_file(square_file(from))) == 0) {
        return write_file(from, out);
    }
    if ((rivals & bitboard_rank(square_rank(from))) != 0) {
        out = write_file(from, out);
    }
    return write_rank(from, out);
}

static char *write_ordinary(const Position *position, Move move, char *out) {
    const PieceType type = piece_type(position->board[move_from(move)]);
    const bool capture = position_is_capture(position, move);
    if (type != PAWN) {
        *out++ = piece_letter(piece_make(WHITE, type));
        out = write_origin(position, move, out);
    } else if (capture) {
        out = write_file(move_from(move), out);
    }
    if (capture) {
        *out++ = 'x';
    }
    out = write_rank(move_to(move), write_file(move_to(move), out));
    if (move_kind(move) == MOVE_PROMOTION) {
        *out++ = '=';
        *out++ = piece_letter(piece_make(WHITE, move_promotion(move)));
    }
    return out;
}

SanText san_format_played(const Position *position, Move move, const Position *after) {
    if (move == MOVE_NULL) {
        return (SanText){"--"};
    }
    SanText san = {{0}};
    char *out = move_kind(move) == MOVE_CASTLING
                    ? stpcpy(san.text, castling_is_kingside(move) ? "O-O" : "O-O-O")
                    : write_ordinary(position, move, san.text);
    if (after->checkers != 0) {
        MoveList replies;
        movegen_legal(after, &replies);
        *out = replies.count == 0 ? '#' : '+';
    }
    return san;
}

SanText san_format(const Position *position, Move move) {
    Position after;
    position_play(position, move, &after);
    return san_format_played(position, move, &after);
}

void san_append_line(Buffer *text, const Position *position, const Move *moves, int count) {
    Position current = *position;
    for (int i = 0; i < count; i++) {
        if (i > 0) {
            buffer_append_char(text, ' ');
        }
        if (current.side_to_move == WHITE) {
            buffer_printf(text, "%d.", current.fullmove_number);
        } else if (i == 0) {
            buffer_printf(text, "%d...", current.fullmove_number);
        }
        buffer_append_text(text, san_format(&current, moves[i]).text);
        position_play(&current, moves[i], &current);
    }
}
