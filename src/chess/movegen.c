#include "chess/movegen.h"

// Generation is written once and inlined for each colour and selection, which are then constants.
#define SPECIALISED static inline __attribute__((always_inline))

typedef enum Selection {
    SELECT_NOISY = 1,
    SELECT_QUIET = 2,
    SELECT_ALL = SELECT_NOISY | SELECT_QUIET,
} Selection;

static bool is_attacked(const Position *position, Square square, Bitboard occupied) {
    const Bitboard enemies = position->by_color[color_opponent(position->side_to_move)];
    return (position_attackers(position, square, occupied) & enemies) != 0;
}

// Where a man other than the king may land, as far as checks go.
static inline Bitboard check_answers(const Position *position, Square king) {
    if (position->checkers == 0) {
        return ALL_SQUARES;
    }
    if (bitboard_has_several(position->checkers)) {
        return 0;
    }
    return position->checkers | squares_between(king, bitboard_first(position->checkers));
}

// Where a man may land, as far as pins go.
static inline Bitboard pin_freedom(const Position *position, Square king, Square from) {
    return bitboard_has(position->pinned, from) ? line_through(king, from) : ALL_SQUARES;
}

// For a castling move whose right is still held.
static inline bool can_castle(const Position *position, Move move) {
    const Square king = move_from(move);
    const Square rook = move_to(move);
    const Square king_target = castling_king_target(move);
    const Square rook_target = castling_rook_target(move);
    const Bitboard others = position_occupied(position) ^ bitboard_of(king) ^ bitboard_of(rook);
    const Bitboard rook_path = squares_between(rook, rook_target) | bitboard_of(rook_target);
    Bitboard king_path = squares_between(king, king_target) | bitboard_of(king_target);
    if (position->checkers != 0 || ((king_path | rook_path) & others) != 0) {
        return false;
    }
    // The rook is lifted too: in Chess960 it may have shielded the king's target.
    while (king_path != 0) {
        if (is_attacked(position, bitboard_pop(&king_path), others)) {
            return false;
        }
    }
    return true;
}

static inline Move *add_moves(Move *out, Square from, Bitboard targets) {
    while (targets != 0) {
        *out++ = move_make(from, bitboard_pop(&targets), MOVE_NORMAL);
    }
    return out;
}

// Adds the pawn moves that advance by `step` onto `targets`.
SPECIALISED Move *add_pawn_steps(Move *out, Bitboard targets, int step) {
    while (targets != 0) {
        const Square to = bitboard_pop(&targets);
        *out++ = move_make(to - step, to, MOVE_NORMAL);
    }
    return out;
}

SPECIALISED Move *add_promotions(Move *out, Bitboard targets, int step, bool to_queen,
                                 bool to_others) {
    while (targets != 0) {
        const Square to = bitboard_pop(&targets);
        if (to_queen) {
            *out++ = move_make_promotion(to - step, to, QUEEN);
        }
        for (PieceType type = KNIGHT; to_others && type <= ROOK; type++) {
            *out++ = move_make_promotion(to - step, to, type);
        }
    }
    return out;
}

// Adds the moves of `pawns` that land on `allowed`, leaving out en passant.
SPECIALISED Move *add_pawn_moves(Move *out, const Position *position, Color us, Selection selection,
                                 Bitboard pawns, Bitboard allowed) {
    const bool noisy = selection & SELECT_NOISY;
    const bool quiet = selection & SELECT_QUIET;
    const int step = pawn_step(us);
    const Bitboard empty = ~position_occupied(position);
    const Bitboard last_rank = bitboard_relative_rank(us, RANK_8);
    const Bitboard ahead = bitboard_forward(us, pawns);

    if (noisy) {
        const Bitboard victims = position->by_color[color_opponent(us)] & allowed;
        const Bitboard east = bitboard_east(ahead) & victims;
        const Bitboard west = bitboard_west(ahead) & victims;
        out = add_pawn_steps(out, east & ~last_rank, step + 1);
        out = add_pawn_steps(out, west & ~last_rank, step - 1);
        if ((ahead & last_rank) != 0) {
            out = add_promotions(out, east & last_rank, step + 1, true, true);
            out = add_promotions(out, west & last_rank, step - 1, true, true);
        }
    }
    const Bitboard single = ahead & empty;
    out = add_promotions(out, single & allowed & last_rank, step, noisy, quiet);
    if (quiet) {
        const Bitboard twice = bitboard_forward(us, single & bitboard_relative_rank(us, RANK_3));
        out = add_pawn_steps(out, single & allowed & ~last_rank, step);
        out = add_pawn_steps(out, twice & empty & allowed, 2 * step);
    }
    return out;
}

static Move *add_en_passant(Move *out, const Position *position) {
    const Color us = position->side_to_move;
    const Square target = position->en_passant;
    Bitboard pawns = attacks_pawn(color_opponent(us), target) & position_pieces(position, us, PAWN);
    while (pawns != 0) {
        const Square from = bitboard_pop(&pawns);
        if (position_en_passant_is_safe(position, from, target)) {
            *out++ = move_make(from, target, MOVE_EN_PASSANT);
        }
    }
    return out;
}

SPECIALISED Move *add_officer_moves(Move *out, const Position *position, Color us, Square king,
                                    Bitboard targets) {
    const Bitboard own = position->by_color[us];
    const Bitboard occupied = position_occupied(position);
    for (Bitboard knights = own & position->by_type[KNIGHT] & ~position->pinned; knights != 0;) {
        const Square from = bitboard_pop(&knights);
        out = add_moves(out, from, attacks_knight(from) & targets);
    }
    for (Bitboard sliders = own & position_diagonal_sliders(position); sliders != 0;) {
        const Square from = bitboard_pop(&sliders);
        const Bitboard allowed = targets & pin_freedom(position, king, from);
        out = add_moves(out, from, attacks_bishop(from, occupied) & allowed);
    }
    for (Bitboard sliders = own & position_straight_sliders(position); sliders != 0;) {
        const Square from = bitboard_pop(&sliders);
        const Bitboard allowed = targets & pin_freedom(position, king, from);
        out = add_moves(out, from, attacks_rook(from, occupied) & allowed);
    }
    return out;
}

SPECIALISED Move *add_king_moves(Move *out, const Position *position, Color us, Selection selection,
                                 Square king, Bitboard targets) {
    const Bitboard without_king = position_occupied(position) ^ bitboard_of(king);
    for (Bitboard steps = attacks_king(king) & targets; steps != 0;) {
        const Square to = bitboard_pop(&steps);
        *out = move_make(king, to, MOVE_NORMAL);
        out += !is_attacked(position, to, without_king);
    }
    if (selection & SELECT_QUIET) {
        for (Bitboard rooks = position->castling_rooks & position->by_color[us]; rooks != 0;) {
            const Move castling = move_make(king, bitboard_pop(&rooks), MOVE_CASTLING);
            if (can_castle(position, castling)) {
                *out++ = castling;
            }
        }
    }
    return out;
}

SPECIALISED void generate_for(const Position *position, Color us, Selection selection,
                              MoveList *list) {
    const Square king = position_king(position, us);
    const Bitboard answers = check_answers(position, king);
    const Bitboard pawns = position_pieces(position, us, PAWN);
    const Bitboard targets =
        (selection & SELECT_NOISY ? position->by_color[color_opponent(us)] : 0) |
        (selection & SELECT_QUIET ? ~position_occupied(position) : 0);

    Move *out = list->moves;
    out = add_pawn_moves(out, position, us, selection, pawns & ~position->pinned, answers);
    for (Bitboard pinned = pawns & position->pinned; pinned != 0;) {
        const Square from = bitboard_pop(&pinned);
        const Bitboard allowed = answers & line_through(king, from);
        out = add_pawn_moves(out, position, us, selection, bitboard_of(from), allowed);
    }
    if ((selection & SELECT_NOISY) && position->en_passant != NO_SQUARE) {
        out = add_en_passant(out, position);
    }
    out = add_officer_moves(out, position, us, king, targets & answers);
    out = add_king_moves(out, position, us, selection, king, targets);
    list->count = (int)(out - list->moves);
}

SPECIALISED void generate(const Position *position, Selection selection, MoveList *list) {
    if (position->side_to_move == WHITE) {
        generate_for(position, WHITE, selection, list);
    } else {
        generate_for(position, BLACK, selection, list);
    }
}

void movegen_legal(const Position *position, MoveList *list) {
    generate(position, SELECT_ALL, list);
}

void movegen_noisy(const Position *position, MoveList *list) {
    generate(position, SELECT_NOISY, list);
}

void movegen_quiet(const Position *position, MoveList *list) {
    generate(position, SELECT_QUIET, list);
}

// Where a pawn can go by an ordinary step, capture or promotion, checks and pins aside.
static Bitboard pawn_reach(const Position *position, Color us, Square from) {
    const Bitboard empty = ~position_occupied(position);
    const Bitboard single = bitboard_forward(us, bitboard_of(from)) & empty;
    const Bitboard twice =
        bitboard_forward(us, single & bitboard_relative_rank(us, RANK_3)) & empty;
    return single | twice | (attacks_pawn(us, from) & position->by_color[color_opponent(us)]);
}

bool move_is_legal(const Position *position, Move move) {
    const Color us = position->side_to_move;
    const Bitboard own = position->by_color[us];
    const Square from = move_from(move);
    const Square to = move_to(move);
    const MoveKind kind = move_kind(move);
    const PieceType type = piece_type(position->board[from]);
    if (!bitboard_has(own, from) || (kind != MOVE_PROMOTION && move != move_make(from, to, kind))) {
        return false;
    }
    if (kind == MOVE_CASTLING) {
        return type == KING && bitboard_has(position->castling_rooks & own, to) &&
               can_castle(position, move);
    }
    if (kind == MOVE_EN_PASSANT) {
        return type == PAWN && to == position->en_passant &&
               bitboard_has(attacks_pawn(us, from), to) &&
               position_en_passant_is_safe(position, from, to);
    }

    const bool must_promote = type == PAWN && square_relative_rank(us, to) == RANK_8;
    const Bitboard occupied = position_occupied(position);
    const Bitboard reach = type == PAWN ? pawn_reach(position, us, from)
                                        : attacks_of(position->board[from], from, occupied) & ~own;
    if (must_promote != (kind == MOVE_PROMOTION) || !bitboard_has(reach, to)) {
        return false;
    }
    if (type == KING) {
        return !is_attacked(position, to, occupied ^ bitboard_of(from));
    }
    const Square king = position_king(position, us);
    return bitboard_has(check_answers(position, king) & pin_freedom(position, king, from), to);
}

uint64_t perft(const Position *position, int depth) {
    if (depth <= 0) {
        return 1;
    }
    MoveList list;
    movegen_legal(position, &list);
    if (depth == 1) {
        return (uint64_t)list.count;
    }
    uint64_t nodes = 0;
    for (int i = 0; i < list.count; i++) {
        Position next;
        position_play(position, list.moves[i], &next);
        nodes += perft(&next, depth - 1);
    }
    return nodes;
}
