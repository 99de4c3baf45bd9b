#include "explain/ask/move_pattern.h"

#include <string.h>

#include "chess/exchange.h"
#include "chess/illegal_move.h"
#include "chess/movegen.h"
#include "explain/phrases/questions.h"

#define CODE "illegal_move"

MovePattern move_pattern_any(void) {
    return (MovePattern){.mover = NO_PIECE_TYPE,
                         .victim = NO_PIECE_TYPE,
                         .promotion = NO_PIECE_TYPE,
                         .origins = ALL_SQUARES,
                         .targets = ALL_SQUARES};
}

MovePattern move_pattern_of_san(const SanMove *san) {
    MovePattern pattern = move_pattern_any();
    if (san->kind != SAN_ORDINARY) {
        pattern.castles = true;
        pattern.targets = bitboard_file(san->kind == SAN_KINGSIDE_CASTLING ? FILE_G : FILE_C);
        return pattern;
    }
    pattern.mover = san->type;
    pattern.promotion = san->promotion;
    pattern.origins = san->origins;
    pattern.targets = san->targets;
    pattern.captures = san->capture;
    return pattern;
}

static bool type_fits(PieceType wanted, PieceType type) {
    return wanted == NO_PIECE_TYPE || wanted == type;
}

static bool fits(const MovePattern *pattern, const Position *position, Move move) {
    Position next;
    position_play(position, move, &next);
    const PieceType promotion = pattern->promotion == NO_PIECE_TYPE ? QUEEN : pattern->promotion;
    // A pawn that is taken en passant may be named by its own square.
    const bool arrives = bitboard_has(pattern->targets, move_destination(move)) ||
                         (move_kind(move) == MOVE_EN_PASSANT && pattern->captures &&
                          bitboard_has(pattern->targets, move_capture_square(move)));
    return arrives && bitboard_has(pattern->origins, move_from(move)) &&
           type_fits(pattern->mover, piece_type(position->board[move_from(move)])) &&
           type_fits(pattern->victim, position_captured_type(position, move)) &&
           (move_kind(move) != MOVE_PROMOTION || move_promotion(move) == promotion) &&
           (!pattern->captures || position_is_capture(position, move)) &&
           (!pattern->checks || next.checkers) &&
           (!pattern->castles || move_kind(move) == MOVE_CASTLING);
}

void move_pattern_match(const MovePattern *pattern, const Position *position, MoveList *moves) {
    MoveList legal;
    movegen_legal(position, &legal);
    moves->count = 0;
    for (int i = 0; i < legal.count; i++) {
        const Move move = legal.moves[i];
        if (!fits(pattern, position, move)) {
            continue;
        }
        int place = moves->count++;
        for (; place > 0 &&
               exchange_value(position, moves->moves[place - 1]) < exchange_value(position, move);
             place--) {
            moves->moves[place] = moves->moves[place - 1];
        }
        moves->moves[place] = move;
    }
}

void move_pattern_offers(PieceType type, const Position *position, MoveList *moves) {
    const Bitboard rivals = position_pieces(position, color_opponent(position->side_to_move), type);
    MoveList legal;
    movegen_legal(position, &legal);
    moves->count = 0;
    for (int i = 0; i < legal.count; i++) {
        const Move move = legal.moves[i];
        const Piece piece = position->board[move_from(move)];
        const Bitboard occupied = position_occupied(position) & ~bitboard_of(move_from(move));
        if (piece_type(piece) == type && (attacks_of(piece, move_to(move), occupied) & rivals) &&
            exchange_at_least(position, move, 0)) {
            moves->moves[moves->count++] = move;
        }
    }
}

static void explain_castling(const MovePattern *pattern, const Position *position, Error *error) {
    if (pattern->targets != ALL_SQUARES) {
        illegal_castling_explain(position, pattern->targets == bitboard_file(FILE_G), error);
        return;
    }
    Error kingside;
    Error queenside;
    illegal_castling_explain(position, true, &kingside);
    illegal_castling_explain(position, false, &queenside);
    const Color mover = position->side_to_move;
    if (!(position->castling_rooks & position->by_color[mover])) {
        error_set(error, CODE, REFUSAL_NO_CASTLING_RIGHT, color_name(mover));
    } else if (strcmp(kingside.message, queenside.message) == 0) {
        *error = kingside;
    } else {
        error_set(error, CODE, REFUSAL_NEITHER_WING, kingside.message, queenside.message);
    }
}

// False if the man that is to be taken is there.
static bool explain_victim(const MovePattern *pattern, const Position *position, Error *error) {
    const Color other = color_opponent(position->side_to_move);
    const bool any = pattern->victim == NO_PIECE_TYPE;
    const Bitboard men =
        any ? position->by_color[other] : position_pieces(position, other, pattern->victim);
    if (men & pattern->targets) {
        return false;
    }
    const bool one_square = !bitboard_has_several(pattern->targets);
    if (one_square && (pattern->targets & position->by_color[position->side_to_move])) {
        const Square own = bitboard_first(pattern->targets);
        error_set(error, CODE, REFUSAL_OWN_MAN, piece_type_noun(piece_type(position->board[own])),
                  square_name(own), color_name(position->side_to_move));
        return true;
    }
    const char *side = color_name(other);
    const char *square = one_square ? square_name(bitboard_first(pattern->targets)) : NULL;
    if (any && square) {
        error_set(error, CODE, REFUSAL_NOTHING_ON, side, square);
    } else if (any) {
        error_set(error, CODE, REFUSAL_NOTHING_THERE, side);
    } else if (square) {
        error_set(error, CODE, REFUSAL_NO_VICTIM_ON, side, piece_type_noun(pattern->victim),
                  square);
    } else {
        error_set(error, CODE, REFUSAL_NO_VICTIM_THERE, side, piece_type_noun(pattern->victim));
    }
    return true;
}

static void explain_arrival(const MovePattern *pattern, const Position *position, Error *error) {
    const Color mover = position->side_to_move;
    const Square target = bitboard_first(pattern->targets);
    SanMove san = {.type = pattern->mover,
                   .promotion = NO_PIECE_TYPE,
                   .fallback = NO_PIECE_TYPE,
                   .capture = pattern->captures,
                   .origins = pattern->origins,
                   .targets = pattern->targets};
    if (san.type == NO_PIECE_TYPE) {
        const Bitboard reaching =
            bitboard_has_several(san.origins)
                ? position_attackers(position, target, position_occupied(position))
                : san.origins;
        const Bitboard men = reaching & position->by_color[mover];
        if (!men) {
            error_set(error, CODE, REFUSAL_OUT_OF_REACH, color_name(mover), square_name(target));
            return;
        }
        san.origins = bitboard_of(bitboard_first(men));
        san.type = piece_type(position->board[bitboard_first(men)]);
    }
    if (san_resolve(position, &san, error) != MOVE_NONE) {
        error_set(error, CODE, REFUSAL_NOT_AS_DESCRIBED, square_name(target));
    }
}

void move_pattern_explain(const MovePattern *pattern, const Position *position, Error *error) {
    const char *side = color_name(position->side_to_move);
    const char *man =
        pattern->mover == NO_PIECE_TYPE ? WORD_ANY_MAN : piece_type_noun(pattern->mover);
    if (pattern->castles) {
        explain_castling(pattern, position, error);
    } else if (pattern->captures && explain_victim(pattern, position, error)) {
        return;
    } else if (!bitboard_has_several(pattern->targets)) {
        explain_arrival(pattern, position, error);
    } else if (pattern->captures && pattern->victim != NO_PIECE_TYPE) {
        error_set(error, CODE, REFUSAL_CANNOT_TAKE_MAN, side, man,
                  piece_type_noun(pattern->victim));
    } else if (pattern->captures || pattern->checks) {
        error_set(error, CODE, pattern->checks ? REFUSAL_CANNOT_CHECK : REFUSAL_CANNOT_CAPTURE,
                  side, man);
    } else {
        error_set(error, CODE, REFUSAL_CANNOT_MOVE, side, man);
    }
}
