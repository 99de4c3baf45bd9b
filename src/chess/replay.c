#include "chess/replay.h"

#include <string.h>

#include "chess/setup.h"

void replay_from_position(Replay *replay, const Position *position) {
    memcpy(replay->by_type, position->by_type, sizeof replay->by_type);
    memcpy(replay->by_color, position->by_color, sizeof replay->by_color);
    replay->castling_rooks = position->castling_rooks;
    replay->side_to_move = position->side_to_move;
    replay->en_passant = position->en_passant;
    replay->halfmove_clock = position->halfmove_clock;
    replay->fullmove_number = position->fullmove_number;
}

void replay_to_position(const Replay *replay, Position *position) {
    Setup setup;
    setup_init(&setup);
    for (PieceType type = PAWN; type <= KING; type++) {
        for (Bitboard men = replay->by_type[type]; men != 0;) {
            const Square square = bitboard_pop(&men);
            setup.board[square] =
                piece_make((Color)bitboard_has(replay->by_color[BLACK], square), type);
        }
    }
    setup.castling_rooks = replay->castling_rooks;
    setup.side_to_move = replay->side_to_move;
    setup.en_passant = replay->en_passant;
    setup.halfmove_clock = replay->halfmove_clock;
    setup.fullmove_number = replay->fullmove_number;
    position_init(position, &setup);
}

// Every square if `condition` holds, else none. The next move of a game cannot be predicted, so
// masks are several times faster here than branches.
static inline Bitboard all_if(bool condition) {
    return -(Bitboard)condition;
}

static inline Bitboard occupied_squares(const Replay *board) {
    return board->by_color[WHITE] | board->by_color[BLACK];
}

// The enemies of `color` that attack `square`.
static inline Bitboard attackers(const Replay *board, Color color, Square square,
                                 Bitboard occupied) {
    const Bitboard *men = board->by_type;
    return ((attacks_pawn(color, square) & men[PAWN]) | (attacks_knight(square) & men[KNIGHT]) |
            (attacks_bishop(square, occupied) & (men[BISHOP] | men[QUEEN])) |
            (attacks_rook(square, occupied) & (men[ROOK] | men[QUEEN])) |
            (attacks_king(square) & men[KING])) &
           board->by_color[color_opponent(color)];
}

static inline Square king_of(const Replay *board, Color color) {
    return bitboard_first(board->by_type[KING] & board->by_color[color]);
}

static inline bool is_in_check(const Replay *board, Color color) {
    return attackers(board, color, king_of(board, color), occupied_squares(board)) != 0;
}

// The men of the move's type that could go to its square, but for their king.
static inline Bitboard men_that_reach(const Replay *board, const PlainMove *plain) {
    const Color mover = board->side_to_move;
    const Color other = color_opponent(mover);
    const Bitboard occupied = occupied_squares(board);
    const Bitboard target = bitboard_of(plain->to) & ~bitboard_relative_rank(mover, RANK_8);
    const Bitboard behind = bitboard_forward(other, target & ~occupied);
    const Bitboard pushes = behind | (bitboard_forward(other, behind & ~occupied) &
                                      bitboard_relative_rank(mover, RANK_2));
    const Bitboard captures =
        attacks_pawn(other, plain->to) & all_if((target & board->by_color[other]) != 0);
    const Bitboard diagonal = attacks_bishop(plain->to, occupied);
    const Bitboard straight = attacks_rook(plain->to, occupied);
    const Bitboard reach[PIECE_TYPE_COUNT] = {
        [PAWN] = (captures & all_if(plain->capture)) | (pushes & all_if(!plain->capture)),
        [KNIGHT] = attacks_knight(plain->to),
        [BISHOP] = diagonal,
        [ROOK] = straight,
        [QUEEN] = diagonal | straight,
        [KING] = attacks_king(plain->to),
    };
    return reach[plain->type] & board->by_type[plain->type] & board->by_color[mover];
}

// For men other than the king.
static Bitboard drop_pinned(const Replay *board, Bitboard men, Square to) {
    const Color mover = board->side_to_move;
    for (Bitboard rest = men; rest != 0;) {
        const Bitboard origin = bitboard_of(bitboard_pop(&rest));
        const Bitboard occupied = (occupied_squares(board) ^ origin) | bitboard_of(to);
        if (attackers(board, mover, king_of(board, mover), occupied) & ~bitboard_of(to)) {
            men ^= origin;
        }
    }
    return men;
}

static inline void pass_turn(const Replay *before, Replay *after) {
    after->side_to_move = color_opponent(before->side_to_move);
    after->fullmove_number = before->fullmove_number + (before->side_to_move == BLACK);
}

static inline void move_man(const Replay *before, PieceType type, Square from, Square to,
                            Replay *after) {
    static const Bitboard ONLY[PIECE_TYPE_COUNT][PIECE_TYPE_COUNT] = {
        [PAWN][PAWN] = ALL_SQUARES, [KNIGHT][KNIGHT] = ALL_SQUARES, [BISHOP][BISHOP] = ALL_SQUARES,
        [ROOK][ROOK] = ALL_SQUARES, [QUEEN][QUEEN] = ALL_SQUARES,   [KING][KING] = ALL_SQUARES,
    };
    const Color mover = before->side_to_move;
    const Color other = color_opponent(mover);
    const Bitboard target = bitboard_of(to);
    const Bitboard touched = bitboard_of(from) | target;
    for (int i = 0; i < PIECE_TYPE_COUNT; i++) {
        after->by_type[i] = (before->by_type[i] & ~touched) | (target & ONLY[type][i]);
    }
    const bool irreversible = (type == PAWN) | ((before->by_color[other] & target) != 0);
    after->by_color[mover] = before->by_color[mover] ^ touched;
    after->by_color[other] = before->by_color[other] & ~target;
    after->castling_rooks = before->castling_rooks & ~touched &
                            ~(bitboard_relative_rank(mover, RANK_1) & ONLY[type][KING]);
    const int double_step = (type == PAWN) & ((from ^ to) == 2 * FILE_COUNT);
    after->en_passant = NO_SQUARE + double_step * ((from + to) / 2 - NO_SQUARE);
    after->halfmove_clock = (before->halfmove_clock + 1) * !irreversible;
    pass_turn(before, after);
}

// Each character is written, and kept only if the cursor moves past it.
static inline void write_san(PieceType type, Square from, Square to, Bitboard rivals, bool capture,
                             bool check, SanText *san) {
    const bool shares_file = (rivals & bitboard_file(square_file(from))) != 0;
    const bool shares_rank = (rivals & bitboard_rank(square_rank(from))) != 0;
    *san = (SanText){{0}};
    char *out = san->text;
    *out = piece_letter(piece_make(WHITE, type));
    out += type != PAWN;
    *out = (char)('a' + square_file(from));
    out += ((type == PAWN) & capture) | ((rivals != 0) & ((int)!shares_file | shares_rank));
    *out = (char)('1' + square_rank(from));
    out += shares_file;
    *out = 'x';
    out += capture;
    out[0] = (char)('a' + square_file(to));
    out[1] = (char)('1' + square_rank(to));
    out[2] = (char)('+' * check);
}

Move replay_play(const Replay *before, const PlainMove *plain, Replay *after, SanText *san) {
    const Color mover = before->side_to_move;
    const Square to = plain->to;
    Bitboard men = men_that_reach(before, plain);
    if (bitboard_has_several(men)) {
        men = drop_pinned(before, men, to);
    }
    const Bitboard origin = men & plain->origins;
    if (origin == 0 || bitboard_has_several(origin) || bitboard_has(before->by_color[mover], to)) {
        return MOVE_NONE;
    }
    const Square from = bitboard_first(origin);
    const bool capture = bitboard_has(before->by_color[color_opponent(mover)], to);
    move_man(before, plain->type, from, to, after);
    if (is_in_check(after, mover)) {
        return MOVE_NONE;
    }
    write_san(plain->type, from, to, men ^ origin, capture,
              is_in_check(after, color_opponent(mover)), san);
    return move_make(from, to, MOVE_NORMAL);
}

Move replay_castle(const Replay *before, bool kingside, Replay *after, SanText *san) {
    const Color mover = before->side_to_move;
    const Square king = square_relative(mover, E1);
    const Square rook = square_relative(mover, kingside ? H1 : A1);
    const Move move = move_make(king, rook, MOVE_CASTLING);
    const Square passed = castling_rook_target(move);
    const Bitboard occupied = occupied_squares(before);
    if (king_of(before, mover) != king || !bitboard_has(before->castling_rooks, rook) ||
        (squares_between(king, rook) & occupied) != 0 || is_in_check(before, mover) ||
        attackers(before, mover, passed, occupied) != 0) {
        return MOVE_NONE;
    }
    move_man(before, KING, king, castling_king_target(move), after);
    after->by_type[ROOK] ^= bitboard_of(rook) | bitboard_of(passed);
    after->by_color[mover] ^= bitboard_of(rook) | bitboard_of(passed);
    *san = kingside ? (SanText){"O-O"} : (SanText){"O-O-O"};
    san->text[strlen(san->text)] = is_in_check(after, color_opponent(mover)) ? '+' : '\0';
    return is_in_check(after, mover) ? MOVE_NONE : move;
}
