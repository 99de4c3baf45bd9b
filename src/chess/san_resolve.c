// Finds the legal move that a spelling describes. It looks back from the target, and so needs no
// list of all the moves.
#include "chess/san.h"

#include <string.h>

#include "base/utf8.h"
#include "chess/illegal_move.h"
#include "chess/movegen.h"

enum {
    MAX_MATCHES = 16, // eight men reach one square, and eight squares make a file
};

typedef struct Matches {
    int count;
    Move moves[MAX_MATCHES];
} Matches;

static Bitboard pawn_origins(const Position *position, const SanMove *san, Square to) {
    const Color other = color_opponent(position->side_to_move);
    if (san->capture || (san->origins & bitboard_file(square_file(to))) == 0) {
        return attacks_pawn(other, to);
    }
    const Bitboard behind = bitboard_forward(other, bitboard_of(to));
    return behind | bitboard_forward(other, behind & ~position_occupied(position));
}

// A promotion is to a queen for now.
static Move pawn_move(const Position *position, Square from, Square to) {
    if (square_relative_rank(position->side_to_move, to) == RANK_8) {
        return move_make_promotion(from, to, QUEEN);
    }
    return move_make(from, to, to == position->en_passant ? MOVE_EN_PASSANT : MOVE_NORMAL);
}

static void find_matches(const Position *position, const SanMove *san, Matches *matches) {
    const Color mover = position->side_to_move;
    const Bitboard men = position_pieces(position, mover, san->type) & san->origins;
    for (Bitboard targets = san->targets; targets != 0;) {
        const Square to = bitboard_pop(&targets);
        Bitboard origins = men & (san->type == PAWN ? pawn_origins(position, san, to)
                                                    : attacks_of(piece_make(mover, san->type), to,
                                                                 position_occupied(position)));
        while (origins != 0) {
            const Square from = bitboard_pop(&origins);
            const Move move = san->type == PAWN ? pawn_move(position, from, to)
                                                : move_make(from, to, MOVE_NORMAL);
            if (move_is_legal(position, move)) {
                matches->moves[matches->count++] = move;
            }
        }
    }
}

static Move refuse_ambiguous(const Position *position, const Matches *matches, Error *error) {
    Buffer choices = {0};
    for (int i = 0; i < matches->count; i++) {
        if (i > 0) {
            buffer_append_text(&choices, i + 1 < matches->count ? ", " : " or ");
        }
        buffer_append_text(&choices, san_format(position, matches->moves[i]).text);
    }
    error_set(error, "ambiguous_move", "it could be %s", buffer_text(&choices));
    buffer_free(&choices);
    return MOVE_NONE;
}

static Move apply_promotion(Move move, PieceType promotion, Error *error) {
    if (move_kind(move) != MOVE_PROMOTION) {
        if (promotion == NO_PIECE_TYPE) {
            return move;
        }
        error_set(error, "illegal_move", "only a pawn that reaches the last rank promotes");
    } else if (promotion == NO_PIECE_TYPE) {
        error_set(error, "ambiguous_move", "it does not say what the pawn becomes, as in %s=Q",
                  square_name(move_to(move)));
    } else if (promotion == PAWN || promotion == KING) {
        error_set(error, "illegal_move", "a pawn must become a queen, rook, bishop or knight");
    } else {
        return move_make_promotion(move_from(move), move_to(move), promotion);
    }
    return MOVE_NONE;
}

static Move resolve_castling(const Position *position, bool kingside, Error *error) {
    const Move move = castling_move(position, kingside);
    if (move != MOVE_NONE && move_is_legal(position, move)) {
        return move;
    }
    illegal_castling_explain(position, kingside, error);
    return MOVE_NONE;
}

// Whether a king's move, given by both its squares, means castling: "e1g1" or "e1h1".
static bool squares_mean_castling(const Position *position, const SanMove *san) {
    const Color mover = position->side_to_move;
    const Square king = position_king(position, mover);
    if (san->type != KING || san->origins != bitboard_of(king)) {
        return false;
    }
    const Square to = bitboard_first(san->targets);
    const Square relative = square_relative(mover, to);
    return bitboard_has(position->castling_rooks & position->by_color[mover], to) ||
           (square_relative(mover, king) == E1 && (relative == G1 || relative == C1));
}

// The slow path, for a spelling that matches nothing as it stands.
static Move resolve_unmatched(const Position *position, const SanMove *san, Error *error) {
    if (squares_mean_castling(position, san)) {
        return resolve_castling(position, san->targets > san->origins, error);
    }
    if (san->fallback != NO_PIECE_TYPE && san->fallback != PAWN) {
        SanMove piece_move = *san;
        piece_move.type = san->fallback;
        piece_move.origins = ALL_SQUARES;
        Matches matches = {0};
        find_matches(position, &piece_move, &matches);
        if (matches.count == 1) {
            return apply_promotion(matches.moves[0], san->promotion, error);
        }
    }
    illegal_move_explain(position, san, error);
    return MOVE_NONE;
}

static Move resolve_ordinary(const Position *position, const SanMove *san, Error *error) {
    Matches matches;
    matches.count = 0;
    if (san->type != NO_PIECE_TYPE) {
        find_matches(position, san, &matches);
    }
    if (matches.count == 1) {
        return apply_promotion(matches.moves[0], san->promotion, error);
    }
    return matches.count == 0 ? resolve_unmatched(position, san, error)
                              : refuse_ambiguous(position, &matches, error);
}

Move san_resolve(const Position *position, const SanMove *san, Error *error) {
    if (san->kind == SAN_PASS) {
        if (position->checkers == 0) {
            return MOVE_NULL;
        }
        error_set(error, "illegal_move", "%s is in check, and so cannot pass",
                  color_name(position->side_to_move));
        return MOVE_NONE;
    }
    if (san->kind != SAN_ORDINARY) {
        return resolve_castling(position, san->kind == SAN_KINGSIDE_CASTLING, error);
    }
    if (san->type == NO_PIECE_TYPE && (san->origins & position->by_color[position->side_to_move])) {
        SanMove typed = *san;
        typed.type = piece_type(position->board[bitboard_first(san->origins)]);
        return resolve_ordinary(position, &typed, error);
    }
    return resolve_ordinary(position, san, error);
}

void san_name_refused_move(const Position *position, const char *text, size_t length,
                           Error *error) {
    if (error == NULL) {
        return;
    }
    char token[ERROR_TOKEN_SIZE];
    utf8_copy_printable(token, sizeof token, text, length);
    if (strcmp(error->code, "bad_move") == 0) {
        error_set(error, error->code, "\"%s\" is not a move", token);
    } else {
        error_set(error, error->code, "%d%s%s is %s: %s", position->fullmove_number,
                  position->side_to_move == WHITE ? "." : "...", token,
                  strcmp(error->code, "ambiguous_move") == 0 ? "ambiguous" : "illegal",
                  error->message);
    }
    error->move = position->fullmove_number;
    memcpy(error->token, token, sizeof token);
}

static const char *skip_move_number(const char *text) {
    text += strspn(text, " \t");
    const char *dots = text + strspn(text, "0123456789");
    return *dots == '.' ? dots + strspn(dots, ". ") : text;
}

Move san_parse(const Position *position, const char *text, Error *error) {
    Buffer plain = {0};
    utf8_append_plain(&plain, text, strlen(text));
    const char *spelling = skip_move_number(buffer_text(&plain));
    Buffer closed = {0};
    const size_t typed_length = san_close_gaps(spelling, NULL, &closed);
    buffer_append_text(&closed, spelling + typed_length);
    SanMove san;
    Move move = MOVE_NONE;
    if (san_read(buffer_text(&closed), closed.length, NULL, &san)) {
        move = san_resolve(position, &san, error);
    } else {
        error_set(error, "bad_move", "it is not a move");
    }
    if (move == MOVE_NONE) {
        san_name_refused_move(position, spelling, strlen(spelling), error);
    }
    buffer_free(&closed);
    buffer_free(&plain);
    return move;
}
